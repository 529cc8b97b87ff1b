package textfile

import "strings"

// Alphabets for SpeltWith.
const (
	Digits   = "0123456789"
	Hex      = Digits + "abcdef"
	Capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	Small    = "abcdefghijklmnopqrstuvwxyz"
)

// SpeltWith reports whether text is from least to most letters of an ASCII alphabet.
// Package regexp would add a twentieth to the browser's download.
func SpeltWith(text, alphabet string, least, most int) bool {
	return len(text) >= least && len(text) <= most && strings.Trim(text, alphabet) == ""
}
