//go:build !linux

package speaker

func hushLibrary() {}
