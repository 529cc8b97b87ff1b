package display

// Copy puts text on the system's clipboard, and reports whether it is there.
func (w *Window) Copy(text string) bool {
	w.glfw.SetClipboardString(text)
	return w.Paste() == text
}

// Paste returns the text on the system's clipboard, or "".
func (w *Window) Paste() (text string) {
	defer func() { _ = recover() }() // glfw panics when the clipboard's owner fails
	return w.glfw.GetClipboardString()
}
