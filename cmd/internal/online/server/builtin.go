//go:build site

package server

import (
	"embed"
	"io/fs"
)

//go:embed built
var built embed.FS

// BuiltIn returns the browser game that make build has put in the program.
func BuiltIn() fs.FS {
	files, _ := fs.Sub(built, "built") // the name is valid
	return files
}
