//go:build !site

package server

import "io/fs"

// BuiltIn returns nil: only make build puts the browser game in the program.
func BuiltIn() fs.FS { return nil }
