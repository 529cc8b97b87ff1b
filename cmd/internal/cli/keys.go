package cli

import (
	"io"
	"strings"

	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/input"
)

const maxScriptBytes = 16 << 20

// readKeys reads the key script in a file, or in standard input for "-".
func (p Program) readKeys(path string) (input.Script, error) {
	if path == "-" {
		script, err := parseKeys(p.Stdin)
		return script, textfile.WithPath("standard input", err)
	}
	return textfile.Read(path, parseKeys)
}

func parseKeys(r io.Reader) (input.Script, error) {
	data, err := textfile.ReadAtMost(r, maxScriptBytes)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	return input.ReadScript(strings.NewReader(text))
}
