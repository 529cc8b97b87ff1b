//go:build js

package web

// copyText does without navigator.clipboard, which a host's plain http page lacks.
// It works only within a gesture. Outside one, as after a gamepad's button, it shows the link instead.
func copyText(text string) (copied bool) {
	focused, field := document.Get("activeElement"), document.Call("createElement", "textarea")
	field.Set("value", text)
	field.Set("readOnly", true) // or a phone shows its keyboard
	document.Get("body").Call("append", field)
	field.Call("select")
	field.Call("setSelectionRange", 0, len(text))
	copied = document.Call("execCommand", "copy").Bool()
	field.Call("remove")
	focused.Call("focus", map[string]any{"preventScroll": true})
	if !copied {
		showLink(text)
	}
	return copied
}
