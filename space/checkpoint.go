package space

import "github.com/quarter/quarter/input"

// Checkpoint is a moment that one mix can be wound back to. Unlike a [Snapshot]
// it is no use to any other mix, and checks nothing; in return it is many times
// quicker, and allocates nothing once it has been used. The zero value is ready.
type Checkpoint struct {
	objects []Object
	bodies  []Body
	coin    Object

	stamp  Stamp
	phase  Phase
	now    int
	lastID int32
	rand   Rand
	held   input.Held
	events []Event

	// The objects' fields, in the order that State shows them.
	numbers    tape[int64]
	texts      tape[string]
	blueprints tape[Blueprint]

	saving, rewinding State
}

// tape is values that are read back in the order they were written.
type tape[T int64 | string | Blueprint] struct {
	values []T
	read   int
}

func (t *tape[T]) write(v T) T {
	t.values = append(t.values, v)
	return v
}

func (t *tape[T]) next() T {
	t.read++
	return t.values[t.read-1]
}

func (c *Checkpoint) prepare() {
	c.saving = State{
		number:    func(_ string, v, _, _ int64, _ bool) int64 { return c.numbers.write(v) },
		text:      func(_, v string) string { return c.texts.write(v) },
		blueprint: c.blueprints.write, unnamed: true,
	}
	c.rewinding = State{
		number:    func(string, int64, int64, int64, bool) int64 { return c.numbers.next() },
		text:      func(string, string) string { return c.texts.next() },
		blueprint: func(Blueprint) Blueprint { return c.blueprints.next() }, unnamed: true,
	}
}

// Save notes the mix as it is between two ticks, in place of whatever c held.
// Do not copy c afterwards.
func (m *Mix) Save(c *Checkpoint) {
	if c.saving.number == nil {
		c.prepare()
	}
	c.coin, c.stamp, c.phase, c.now, c.lastID, c.rand, c.held = m.coin, m.stamp, m.phase, m.now, m.lastID, m.rand, m.held
	c.events, c.objects, c.bodies = append(c.events[:0], m.events...), append(c.objects[:0], m.objects...), c.bodies[:0]
	c.numbers.values, c.texts.values, c.blueprints.values = c.numbers.values[:0], c.texts.values[:0], c.blueprints.values[:0]
	if m.coin != nil {
		c.save(m.coin)
	}
	for _, o := range m.objects {
		c.save(o)
	}
}

func (c *Checkpoint) save(o Object) {
	c.bodies = append(c.bodies, *o.body())
	if stateful, ok := o.(Stateful); ok {
		stateful.State(c.saving)
	}
}

// Rewind puts the mix back as it was when it saved c, with the very objects
// that it had then. A checkpoint can be rewound to any number of times.
func (m *Mix) Rewind(c *Checkpoint) {
	m.coin, m.stamp, m.phase, m.now, m.lastID, m.rand, m.held = c.coin, c.stamp, c.phase, c.now, c.lastID, c.rand, c.held
	m.events = append(m.events[:0], c.events...)
	m.setObjects(append(m.objects[:0], c.objects...))
	c.numbers.read, c.texts.read, c.blueprints.read = 0, 0, 0
	bodies := c.bodies
	if m.coin != nil {
		c.rewind(m.coin, &bodies[0])
		bodies = bodies[1:]
	}
	for i, o := range m.objects {
		c.rewind(o, &bodies[i])
	}
}

func (c *Checkpoint) rewind(o Object, body *Body) {
	*o.body() = *body
	if stateful, ok := o.(Stateful); ok {
		stateful.State(c.rewinding)
	}
}
