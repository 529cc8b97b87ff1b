package cli

import (
	"io"
	"strings"

	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/input"
)

const maxScriptBytes = 16 << 20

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
