package movie

import (
	"encoding/binary"
	"io"
	"slices"
)

// The fixed parts of a GIF file.
const (
	signature   = "GIF89a"
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	control     = "\x21\xf9\x04"
	descriptor  = "\x2c\x00\x00\x00\x00" // of an image in the top left corner
	trailer     = "\x3b"

	hasColours     = 0xf0 // a table of 8-bit colours follows
	leaveInPlace   = 0x04 // the next frame is drawn over this one
	hasTransparent = 0x01
	longestBlock   = 255 // bytes
)

// reel writes a GIF a frame at a time, which image/gif cannot. Each frame is
// one image of the full size: browsers would pause after every part of a divided one.
type reel struct {
	w       io.Writer
	palette *palette
	packer  *packer
	pending []byte
}

func newReel(w io.Writer, p *palette) *reel {
	r := &reel{w: w, palette: p, packer: newPacker(p, width*height)}
	r.pending = append(appendSize([]byte(signature)), hasColours|byte(p.bits-1), black, 0)
	table := make([]rgb, 1<<p.bits)
	copy(table, p.colours)
	for _, colour := range table {
		r.pending = append(r.pending, colour[:]...)
	}
	r.pending = append(r.pending, loopForever...)
	return r
}

func appendSize(b []byte) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(b, width), height)
}

func (r *reel) add(picture []tone) error {
	b := r.pending
	b = append(b, control...)
	b = append(b, leaveInPlace|hasTransparent, frameDelay, 0, unchanged, 0)
	b = append(appendSize(append(b, descriptor...)), 0, byte(r.palette.bits))
	for block := range slices.Chunk(r.packer.pack(picture), longestBlock) {
		b = append(append(b, byte(len(block))), block...)
	}
	b = append(b, 0)
	r.pending = b[:0]
	_, err := r.w.Write(b)
	return err
}

func (r *reel) end() error {
	_, err := r.w.Write(append(r.pending, trailer...))
	return err
}
