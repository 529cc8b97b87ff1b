// Quarter is a vector arcade game in the style of the 1979 cabinet.
// Run quarter --help for its commands.
package main

import (
	"github.com/quarter/quarter/cmd/cabinet"
	"github.com/quarter/quarter/objects/catalog"
)

func main() { cabinet.Main("quarter", catalog.Games()...) }
