//go:build js

package web

import (
	"path"
	"syscall/js"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/screens"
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

// listenForFiles opens a file that is dropped on the page, or chosen in its picker.
func listenForFiles(open func(screens.Arrival)) {
	first := func(list js.Value) {
		if list.Length() > 0 {
			open(arrivalOf(list.Index(0)))
		}
	}
	on(window, "dragover", preventDefault)
	on(window, "drop", func(e event) {
		preventDefault(e)
		first(e.Get("dataTransfer").Get("files"))
	})
	picker := element("picker")
	on(picker, "change", func(event) {
		first(picker.Get("files"))
		picker.Set("value", "") // so that the same file can be chosen again
	})
}

// pickFile opens the picker. A browser allows that only after a gesture, and a finger has made none until it lifts.
func pickFile() {
	pick := func(event) { element("picker").Call("click") }
	if gesture := navigator.Get("userActivation"); gesture.Truthy() && !gesture.Get("isActive").Bool() {
		window.Call("addEventListener", "pointerup", callback(pick), map[string]any{"once": true})
		return
	}
	pick(js.Undefined())
}

func arrivalOf(file js.Value) screens.Arrival {
	name := file.Get("name").String()
	return screens.Arrival{Name: name, Read: func() ([]byte, error) {
		if file.Get("size").Float() > screens.MaxArrival {
			return nil, textfile.WithPath(name, tooLarge(screens.MaxArrival))
		}
		reader := window.Get("FileReader").New()
		reader.Call("readAsArrayBuffer", file)
		if err := await(reader, "load", "error"); err != nil {
			return nil, textfile.WithPath(name, err)
		}
		return fromArray(window.Get("Uint8Array").New(reader.Get("result")), screens.MaxArrival)
	}}
}
