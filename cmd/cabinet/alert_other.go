//go:build !windows && !js

package cabinet

// systemAlert returns nil: here a program always has a stderr.
func systemAlert() func(title, text string) { return nil }
