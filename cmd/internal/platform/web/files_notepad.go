//go:build js

package web

import (
	"encoding/base64"
	"syscall/js"
)

// notepad is a store.Notepad under one key of localStorage, which alone can be
// written by a page that is closing. It is only a second copy, so its failures are not told.
type notepad string

// localStorage asks by a call, since a browser that refuses throws at the very asking.
func localStorage() js.Value { return window.Get("Reflect").Call("get", window, "localStorage") }

func (key notepad) Read() (file []byte) {
	_ = attempt(func() {
		if pad := localStorage(); pad.Truthy() && pad.Call("getItem", string(key)).Truthy() {
			file, _ = base64.StdEncoding.DecodeString(pad.Call("getItem", string(key)).String())
		}
	})
	return file
}

func (key notepad) Write(file []byte) {
	_ = attempt(func() {
		switch pad := localStorage(); {
		case !pad.Truthy():
		case file == nil:
			pad.Call("removeItem", string(key))
		default:
			pad.Call("setItem", string(key), base64.StdEncoding.EncodeToString(file))
		}
	})
}
