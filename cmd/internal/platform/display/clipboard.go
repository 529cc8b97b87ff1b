package display

// Copy puts text on the system's clipboard.
func (w *Window) Copy(text string) { w.glfw.SetClipboardString(text) }

// Paste returns the text on the system's clipboard, or "".
func (w *Window) Paste() (text string) {
	defer func() { _ = recover() }() // glfw panics when the clipboard's owner fails
	return w.glfw.GetClipboardString()
}
