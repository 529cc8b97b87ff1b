package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"testing"
)

func TestEachEntryOfTheWindowsIconLeadsToA32BitPictureOfItsSize(t *testing.T) {
	var written bytes.Buffer
	if err := writeICO(&written); err != nil {
		t.Fatal(err)
	}
	file := written.Bytes()
	if want := []byte{0, 0, 1, 0, byte(len(icoSizes)), 0}; !bytes.HasPrefix(file, want) {
		t.Fatalf("it begins % x, want % x", file[:len(want)], want)
	}
	for i, size := range icoSizes {
		entry := file[6+16*i:]
		length, offset := binary.LittleEndian.Uint32(entry[8:]), binary.LittleEndian.Uint32(entry[12:])
		picture, err := png.Decode(bytes.NewReader(file[offset : offset+length]))
		if err != nil {
			t.Fatalf("size %d: %v", size, err)
		}
		if picture.ColorModel() != color.NRGBAModel {
			t.Errorf("size %d has no alpha channel", size)
		}
		if int(entry[0]) != size%256 || entry[1] != entry[0] || picture.Bounds() != image.Rect(0, 0, size, size) {
			t.Errorf("size %d: the entry says %d x %d, and the picture is %v", size, entry[0], entry[1], picture.Bounds())
		}
	}
}
