//go:build !linux || wayland

package display

import "github.com/quarter/quarter/input"

// remapped returns "": here keys are remapped before glfw sees them.
func remapped(int) input.Key { return "" }
