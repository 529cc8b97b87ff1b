//go:build !js

package pace

// Yield is for slow work in the background to call often, so that frames go
// on. Only a browser needs it: here the work has a thread of its own.
func Yield() {}
