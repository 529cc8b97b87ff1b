//go:build !linux

package speaker

func hushLibraries() (undo func()) { return func() {} }
