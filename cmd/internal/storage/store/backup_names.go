package store

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// backedUp reports whether a backup holds the file of some name.
func backedUp(name string) bool {
	between := func(start, end, alphabet string, least, most int) bool {
		rest, starts := strings.CutPrefix(name, start)
		middle, ends := strings.CutSuffix(rest, end)
		return starts && ends && textfile.SpeltWith(middle, alphabet, least, most)
	}
	const plain, hex = textfile.Small + textfile.Capitals + textfile.Digits + "_.-", textfile.Digits + "abcdef"
	for _, document := range [...]string{"scores", "profile", "medals"} {
		if between(document, ".json", plain, 0, 40) {
			return true
		}
	}
	for _, copied := range [...]string{"", ".0", ".1", ".2", ".3", ".4", ".5", ".6", ".7", ".8", ".9"} {
		if between(replaysFolder+"/", copied+".qreplay", hex, 16, 16) {
			return true
		}
	}
	return name == files.Settings || name == files.PadMappings ||
		between(historyFolder+"/", ".json", plain, 1, 40) || between(savesFolder+"/", ".qsave", plain, 1, 40)
}

// nameInBackup returns which of the player's files an archive's is, or "". It
// may be inside one folder, as zipping the data folder leaves it.
func nameInBackup(name string) string {
	if backedUp(name) {
		return name
	}
	if folder, inside, _ := strings.Cut(name, "/"); folder != "" && backedUp(inside) {
		return inside
	}
	return ""
}
