// Icon writes the program's icon to standard output as a PNG, for packages.
package main

import (
	"image/png"
	"log"
	"os"

	"github.com/quarter/quarter/cmd/internal/media/vector"
)

func main() {
	if err := png.Encode(os.Stdout, vector.Icon(256)); err != nil {
		log.Fatal(err)
	}
}
