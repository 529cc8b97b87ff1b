package movie

import "math/bits"

// mostCodes is how many fit in GIF's 12 bits, less one so that none asks for a 13th.
const mostCodes = 1<<12 - 1

// A code stands for a string of colours. The lowest are the colours themselves, alone.
type code uint16

// An entry is the string of its prefix, and one colour more.
type entry struct {
	prefix         code
	child, sibling code // the list of entries that have the same prefix; 0 ends it
	first, last    uint8
	isRun          bool // of nothing but unchanged
}

// table writes LZW codes, and learns from them the same strings as their reader will.
// Once full it stays as it is, which GIF allows, so as not to forget the long runs.
type table struct {
	colourBits int
	entries    [mostCodes]entry
	free       code   // the next to be given a string
	previous   code   // the last that was written
	learning   bool   // the next code will add an entry
	runs       []code // runs[n-1] is n unchanged pixels

	out      []byte
	held     uint32 // bits that do not yet fill a byte
	heldBits int
}

// begin starts an image.
func (t *table) begin() {
	clearCode := code(1) << t.colourBits
	for c := range clearCode {
		t.entries[c] = entry{first: uint8(c), last: uint8(c), isRun: c == unchanged}
	}
	t.free, t.learning, t.runs = clearCode+2, false, append(t.runs[:0], unchanged)
	t.out, t.held, t.heldBits = t.out[:0], 0, 0
	t.write(clearCode)
}

// longestRun returns the code for the most unchanged pixels, and how many they are.
// Straight after the longest it is one longer still: a code may be the entry that it adds.
func (t *table) longestRun() (c code, length int) {
	longest := t.runs[len(t.runs)-1]
	if t.learning && t.previous == longest {
		return t.free, len(t.runs) + 1
	}
	return longest, len(t.runs)
}

// put writes a code. The string before it, with this one's first colour, becomes an entry.
func (t *table) put(c code) {
	t.write(c)
	if t.learning {
		prefix, last := &t.entries[t.previous], uint8(unchanged)
		if c != t.free {
			last = t.entries[c].first
		}
		isRun := prefix.isRun && last == unchanged
		t.entries[t.free] = entry{prefix: t.previous, sibling: prefix.child, first: prefix.first, last: last, isRun: isRun}
		prefix.child = t.free
		if isRun && t.previous == t.runs[len(t.runs)-1] {
			t.runs = append(t.runs, t.free)
		}
		t.free++
	}
	t.previous, t.learning = c, t.free < mostCodes
}

func (t *table) write(c code) {
	t.held |= uint32(c) << t.heldBits
	t.heldBits += bits.Len16(uint16(t.free))
	for t.heldBits >= 8 {
		t.out = append(t.out, byte(t.held))
		t.held, t.heldBits = t.held>>8, t.heldBits-8
	}
}

// end returns the image's bytes, which last until the next begins.
func (t *table) end() []byte {
	endCode := code(1)<<t.colourBits + 1
	t.write(endCode)
	if t.heldBits > 0 {
		t.out = append(t.out, byte(t.held))
	}
	return t.out
}
