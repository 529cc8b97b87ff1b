//go:build js

package web

import "syscall/js"

// clipboard does without navigator.clipboard, which a host's plain http page lacks.
type clipboard struct{}

func (clipboard) Copy(text string) {
	field := document.Call("createElement", "textarea")
	field.Set("value", text)
	field.Set("readOnly", true) // or a phone shows its keyboard
	document.Get("body").Call("append", field)
	field.Call("select")
	copied := document.Call("execCommand", "copy").Bool()
	field.Call("remove")
	if !copied { // as after a gamepad's button, which is no gesture
		window.Call("prompt", "Copy this link", text)
	}
}

// Paste asks, since a page may not read the clipboard unbidden. That gives a phone its keyboard, too.
func (clipboard) Paste() string {
	if text := window.Call("prompt", "Paste it here"); text.Type() == js.TypeString {
		return text.String()
	}
	return ""
}
