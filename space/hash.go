package space

import (
	"encoding/binary"
	"hash/fnv"
)

// Hash sums up everything that decides how play goes on: the clock, the
// generator, and the objects' bodies and fields. Cosmetic objects and wording
// stay out, so they can change without breaking a replay. The last tick's
// buttons and events show in the next tick's hash, through what they cause.
func (m *Mix) Hash() uint64 {
	var data []byte
	add := func(name string, v int64) {
		data = binary.LittleEndian.AppendUint64(append(data, name...), uint64(v))
	}
	add(string(m.phase), int64(m.now))
	add("id", int64(m.lastID))
	add("rand", int64(m.rand))
	s := State{
		number: func(name string, v, _, _ int64, hashed bool) int64 {
			if hashed && v != 0 {
				add(name, v)
			}
			return v
		},
		text:   func(_, v string) string { return v },
		refuse: func(error) {},
	}
	sum := fnv.New64a()
	flush := func() {
		_, _ = sum.Write(data) // a hash cannot fail
		data = data[:0]
	}
	flush()
	for _, o := range m.objects {
		if !o.body().Cosmetic {
			add(KindOf(o), 0)
			visit(o, s)
			flush()
		}
	}
	return sum.Sum64()
}
