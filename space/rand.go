package space

import "math/bits"

// Rand is a random generator (SplitMix64) whose whole state is one number, so
// that an object can carry one as plain data. Any value is a good seed. The
// sequence is part of every replay and must never change.
type Rand uint64

func (r *Rand) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Split returns a new generator that is independent of r.
func (r *Rand) Split() Rand { return Rand(r.next()) }

// IntN returns a number from 0 to n-1. n must be positive.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

// Between returns a length from low to high, both included.
func (r *Rand) Between(low, high Fixed) Fixed {
	offset, _ := bits.Mul64(r.next(), uint64(high-low+1))
	return low + Fixed(offset)
}

// Chance returns true n times out of every outOf.
func (r *Rand) Chance(n, outOf int) bool { return r.IntN(outOf) < n }

// Angle returns any direction.
func (r *Rand) Angle() Angle { return Angle(r.IntN(256)) }
