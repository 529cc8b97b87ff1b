package files

import (
	"errors"
	"io/fs"
	"testing"
)

type full struct{ *Memory }

func (full) Write(string, []byte) error { return errors.New("it is full") }

func TestFullStorageIsToldOfOnceAndLeftAsItWas(t *testing.T) {
	stored, told := &Memory{}, 0
	for _, name := range []string{"a", "b", "c"} {
		_ = stored.Write(name, []byte("old"))
	}
	f := &Fallback{Files: full{stored}, Failed: func(error) { told++ }}
	if err := errors.Join(f.Write("a", []byte("new")), f.Write("d", nil), f.Remove("b")); err != nil || told != 1 {
		t.Fatalf("told %d times: %v", told, err)
	}
	a, _ := f.Read("a", 9)
	c, _ := f.Read("c", 9)
	_, err := f.Read("b", 9)
	if string(a) != "new" || string(c) != "old" || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a is %q, c is %q, and b gives %v", a, c, err)
	}
	if list, _ := f.List("."); len(list) != 3 || list[0].Name+list[1].Name+list[2].Name != "acd" {
		t.Errorf("it lists %v", list)
	}
	if b, _ := stored.Read("b", 9); string(b) != "old" {
		t.Error("a stored file was removed")
	}
}
