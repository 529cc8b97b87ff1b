package cabinet

import "golang.org/x/sys/windows"

// systemAlert returns a message box if the program has no stderr, as when it is opened by its icon.
func systemAlert() func(title, text string) {
	if stderr, err := windows.GetStdHandle(windows.STD_ERROR_HANDLE); err == nil && stderr != 0 {
		return nil
	}
	return func(title, text string) {
		// Neither holds a NUL, and if the box fails there is nowhere left to complain.
		heading, _ := windows.UTF16PtrFromString(title)
		body, _ := windows.UTF16PtrFromString(text)
		_, _ = windows.MessageBox(0, body, heading, windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}
