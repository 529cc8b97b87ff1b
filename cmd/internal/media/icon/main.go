// Icon writes the program's icon to standard output, for packages: as a PNG, or with -ico for Windows.
package main

import (
	"flag"
	"image/png"
	"log"
	"os"

	"github.com/quarter/quarter/cmd/internal/media/vector"
)

func main() {
	ico := flag.Bool("ico", false, "write a Windows icon, in every size")
	size := flag.Int("size", 256, "the side of the PNG, in `pixels`")
	flag.Parse()
	var err error
	if *ico {
		err = writeICO(os.Stdout)
	} else {
		err = png.Encode(os.Stdout, vector.Icon(*size))
	}
	if err != nil {
		log.Fatal(err)
	}
}
