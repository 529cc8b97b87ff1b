package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"io"

	"github.com/quarter/quarter/cmd/internal/media/vector"
)

// icoSizes are those that Explorer and the taskbar ask for, in pixels.
var icoSizes = []int{16, 24, 32, 48, 64, 256}

type icoHeader struct{ _, Kind, Count uint16 }

type icoEntry struct {
	Width, Height  uint8 // 0 is 256
	_, _           uint8
	Planes, Depth  uint16
	Length, Offset uint32
}

// withAlpha keeps its alpha channel in a PNG, since an icon's must have 32 bits a pixel.
type withAlpha struct{ *image.RGBA }

func (withAlpha) Opaque() bool { return false }

// writeICO writes a header, an entry for each size, and then their PNGs.
func writeICO(w io.Writer) error {
	const anIcon = 1 // and not a cursor
	header := icoHeader{Kind: anIcon, Count: uint16(len(icoSizes))}
	entries := make([]icoEntry, len(icoSizes))
	start := binary.Size(header) + binary.Size(entries)
	var pictures bytes.Buffer
	for i, size := range icoSizes {
		before := pictures.Len()
		if err := png.Encode(&pictures, withAlpha{vector.Icon(size)}); err != nil {
			return err
		}
		entries[i] = icoEntry{
			Width: uint8(size), Height: uint8(size), Planes: 1, Depth: 32,
			Length: uint32(pictures.Len() - before), Offset: uint32(start + before),
		}
	}
	if err := binary.Write(w, binary.LittleEndian, header); err != nil {
		return err
	}
	if err := binary.Write(w, binary.LittleEndian, entries); err != nil {
		return err
	}
	_, err := pictures.WriteTo(w)
	return err
}
