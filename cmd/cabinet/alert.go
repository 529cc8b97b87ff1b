//go:build !js

package cabinet

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/cli"
)

// run carries out a command line and returns the exit status. A program with no
// stderr gives an alert, which is shown the error that ended it.
func run(p cli.Program, args []string, alert func(title, text string)) int {
	if alert == nil {
		return cli.Run(p, args)
	}
	var said lastLine
	p.Stderr = &said
	status := cli.Run(p, args)
	if status != 0 {
		alert(p.Name, strings.TrimPrefix(said.text, p.Name+": "))
	}
	return status
}

// lastLine keeps the last of the lines that are written to it, one at a time.
type lastLine struct{ text string }

func (l *lastLine) Write(line []byte) (int, error) {
	l.text = strings.TrimSpace(string(line))
	return len(line), nil
}
