//go:build js

package web

import (
	"encoding/base64"
	"strings"
	"syscall/js"

	"github.com/quarter/quarter/cmd/internal/storage/legacy"
)

// notepad is a host.Notepad in localStorage, which alone can be written by a page that is closing.
// Its keys begin with the program's name. It holds only second copies, so its failures are not told.
type notepad string

func (n notepad) keyFor(at string) string {
	if at == legacy.Autosave {
		return string(n) + " autosave"
	}
	return string(n) + " note " + at
}

// withLocalStorage asks by a call, since a browser that refuses throws at the very asking.
func withLocalStorage(use func(storage js.Value)) {
	_ = attempt(func() {
		if storage := window.Get("Reflect").Call("get", window, "localStorage"); storage.Truthy() {
			use(storage)
		}
	})
}

func (n notepad) Notes() map[string][]byte {
	notes := map[string][]byte{}
	withLocalStorage(func(storage js.Value) {
		for i := range storage.Length() {
			key := storage.Call("key", i).String()
			for _, at := range []string{strings.TrimPrefix(key, n.keyFor("")), legacy.Autosave} {
				if n.keyFor(at) == key {
					notes[at], _ = base64.StdEncoding.DecodeString(storage.Call("getItem", key).String())
				}
			}
		}
	})
	return notes
}

func (n notepad) Write(at string, content []byte) {
	withLocalStorage(func(storage js.Value) {
		storage.Call("setItem", n.keyFor(at), base64.StdEncoding.EncodeToString(content))
	})
}

func (n notepad) Erase(at string) {
	withLocalStorage(func(storage js.Value) { storage.Call("removeItem", n.keyFor(at)) })
}
