package space

// NewMixOfSize returns a mix on a field of the given number of grid cells, so
// that benchmarks can hold the density constant.
func NewMixOfSize(columns, rows int) (m *Mix, field Vec) {
	field = Vec{Fixed(columns) << cellShift, Fixed(rows) << cellShift}
	return newMix(field), field
}

// AllPairs counts the contacts of the last move without the grid.
func (m *Mix) AllPairs() int { return len(allPairs(m.bodies, m.grid.field)) }

func allPairs(bodies []*Body, field Vec) (found []contact) {
	for i := range bodies {
		for j := range bodies {
			if c := (contact{int32(i), int32(j)}); c.happened(bodies, field) {
				found = append(found, c)
			}
		}
	}
	return found
}
