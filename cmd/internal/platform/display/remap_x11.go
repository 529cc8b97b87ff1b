//go:build linux && !wayland

package display

/*
#cgo LDFLAGS: -lX11
#include <X11/XKBlib.h>

static const char *symbolAt(void *display, int code) {
	return XKeysymToString(XkbKeycodeToKeysym(display, code, 0, 0));
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/quarter/quarter/input"
)

// remapped returns the key that the system makes of a scancode. On X11 glfw
// tells only of the place, so Caps Lock made into Esc would stay Caps Lock.
func remapped(scancode int) input.Key {
	return keyOfSymbol(C.GoString(C.symbolAt(unsafe.Pointer(glfw.GetX11Display()), C.int(scancode))))
}
