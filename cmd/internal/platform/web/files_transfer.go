//go:build js

package web

import (
	"io"
	"path"
	"syscall/js"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/storage/files"
)

// downloadLingers is how long the browser is given to take a download, while it may be asking where to put it.
const downloadLingers = 5 * time.Minute

// downloads are Files that hand over whatever is written for the player to take away.
type downloads struct{ files.Files }

func (d downloads) Write(name string, data []byte) error {
	if !files.ToTakeAway(name) {
		return d.Files.Write(name, data)
	}
	address := window.Get("URL").Call("createObjectURL", window.Get("Blob").New([]any{toArray(data)}))
	anchor := document.Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", path.Base(name))
	anchor.Call("click")
	time.AfterFunc(downloadLingers, func() { window.Get("URL").Call("revokeObjectURL", address) })
	return nil
}

func (d downloads) Path(name string) string {
	if files.ToTakeAway(name) {
		return path.Base(name)
	}
	return d.Files.Path(name)
}

// listenForFiles opens the files that are dropped on the page, or chosen in its picker.
func listenForFiles(open func(...host.Arrival)) {
	openAll := func(list js.Value) {
		var arrivals []host.Arrival
		for i := range list.Length() {
			arrivals = append(arrivals, arrivalOf(list.Index(i)))
		}
		open(arrivals...)
	}
	on(window, "dragover", preventDefault)
	on(window, "drop", func(e event) {
		preventDefault(e)
		openAll(e.Get("dataTransfer").Get("files"))
	})
	picker := element("picker")
	on(picker, "change", func(event) {
		openAll(picker.Get("files"))
		picker.Set("value", "") // so that the same file can be chosen again
	})
}

// pickFile opens the picker. Safari allows that only within the click or the key itself, which is why those hurry their frame.
func pickFile() { element("picker").Call("click") }

func arrivalOf(file js.Value) host.Arrival {
	return host.Arrival{Name: file.Get("name").String(), Open: func() (host.File, error) { return &chosenFile{blob: file}, nil }}
}

// blockSize is how much of a file is read at once. Each reading is a trip to the browser.
const blockSize = 1 << 20

// chosenFile is a host.File that the player has dropped or picked.
type chosenFile struct {
	blob  js.Value
	block []byte // the last that was read
	start int64  // of that
}

func (f *chosenFile) Size() int64  { return int64(f.blob.Get("size").Float()) }
func (f *chosenFile) Close() error { return nil }

func (f *chosenFile) ReadAt(p []byte, at int64) (n int, _ error) {
	for n < len(p) {
		if at < f.start || at >= f.start+int64(len(f.block)) {
			if err := f.readBlock(at); err != nil {
				return n, err
			}
		}
		copied := copy(p[n:], f.block[at-f.start:])
		n += copied
		at += int64(copied)
	}
	return n, nil
}

func (f *chosenFile) readBlock(start int64) (err error) {
	if start < 0 || start >= f.Size() {
		return io.EOF
	}
	reader := window.Get("FileReader").New()
	reader.Call("readAsArrayBuffer", f.blob.Call("slice", start, start+blockSize))
	if err := await(reader, "load", "error"); err != nil {
		return err
	}
	f.start = start
	f.block, err = fromArray(window.Get("Uint8Array").New(reader.Get("result")), blockSize)
	return err
}
