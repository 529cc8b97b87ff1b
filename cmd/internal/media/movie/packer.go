package movie

import (
	"encoding/binary"
	"slices"
)

// lookBack is from how many of a run's last pixels a string that goes beyond it is sought.
const lookBack = 2

// packer compresses frames with LZW. Unlike compress/lzw it has a choice of colours for each
// pixel, and takes those that make the longest string it knows; and it crosses the empty sky in one step.
type packer struct {
	palette *palette
	table   table
	wanted  []tone
	earlier [2][]tone // what was wanted in the last two frames
	shown   []uint8   // the colours on the screen of whoever has read this far
	best    match
}

// A match is a string that may stand for the pixels up to end. miss is the sum of their errors.
type match struct {
	code      code
	end, miss int
}

func newPacker(p *palette, pixels int) *packer {
	// No tone accepts unchanged as its colour, so the first frame is drawn in full.
	return &packer{palette: p, table: table{colourBits: p.bits}, shown: slices.Repeat([]uint8{unchanged}, pixels)}
}

// pack returns the codes that turn the last frame into this one. They last until the next call.
func (p *packer) pack(wanted []tone) []byte {
	p.table.begin()
	p.wanted = wanted
	if p.earlier[0] == nil {
		p.earlier = [2][]tone{slices.Clone(wanted), slices.Clone(wanted)}
	}
	stale := -1
	for at := 0; at < len(wanted); at = p.best.end {
		if at > stale {
			stale = p.nextStale(at)
		}
		p.choose(at, stale-at)
		p.table.put(p.best.code)
		p.show(at)
	}
	p.earlier[0], p.earlier[1] = append(p.earlier[1][:0], wanted...), p.earlier[0]
	return p.table.end()
}

// fitAt returns the colours that a pixel may have. Grain passes unseen in what
// moves, but not in words and gauges, so a pixel that keeps its tone has no leeway.
func (p *packer) fitAt(at int) *fit {
	t := p.wanted[at]
	if p.earlier[0][at] != t || p.earlier[1][at] != t {
		return &p.palette.loose[t]
	}
	return &p.palette.exact[t]
}

// nextStale returns the first pixel, from at on, that cannot stay as it is.
func (p *packer) nextStale(at int) int {
	wanted, shown := p.wanted[at:], p.shown[at:]
	for len(wanted) > 0 && p.fitAt(len(p.wanted) - len(wanted)).miss[shown[0]] != unfit {
		wanted, shown = wanted[1:], shown[1:]
		for len(wanted) >= 8 && len(shown) >= 8 && binary.LittleEndian.Uint64(wanted)|binary.LittleEndian.Uint64(shown) == black {
			wanted, shown = wanted[8:], shown[8:]
		}
	}
	return len(p.wanted) - len(wanted)
}

// choose finds the best match at a pixel, from which a run of them can stay as they are.
func (p *packer) choose(at, run int) {
	p.best = match{}
	if c, length := p.table.longestRun(); run >= length {
		p.best = match{code: c, end: at + length}
	}
	for length := min(run, len(p.table.runs)); length > max(run-lookBack, 0); length-- {
		p.extend(p.table.runs[length-1], at+length, 0)
	}
	if run <= lookBack {
		fit := p.fitAt(at)
		for _, colour := range fit.colours {
			p.extend(code(colour), at+1, int(fit.miss[colour]))
		}
	}
}

// extend tries a string that fits up to end, and every longer one that begins with it, other than runs.
func (p *packer) extend(c code, end, miss int) {
	if end > p.best.end || end == p.best.end && miss < p.best.miss {
		p.best = match{c, end, miss}
	}
	next := p.table.entries[c].child
	if next == 0 || end == len(p.wanted) {
		return
	}
	misses := &p.fitAt(end).miss
	for next != 0 {
		longer := &p.table.entries[next]
		colour := longer.last
		if colour == unchanged {
			colour = p.shown[end]
		}
		if misses[colour] != unfit && !longer.isRun {
			p.extend(next, end+1, miss+int(misses[colour]))
		}
		next = longer.sibling
	}
}

// show notes what the best match, which begins at start, does to the screen.
func (p *packer) show(start int) {
	e := &p.table.entries[p.best.code]
	for at := p.best.end - 1; at >= start && !e.isRun; at-- {
		if e.last != unchanged {
			p.shown[at] = e.last
		}
		e = &p.table.entries[e.prefix]
	}
}
