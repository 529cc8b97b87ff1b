//go:build !js

package cabinet

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/cli"
	"github.com/quarter/quarter/cmd/internal/ui/app"
	"github.com/quarter/quarter/objects/catalog"
)

func TestWithNoStderrTheErrorThatEndsTheProgramIsAnAlert(t *testing.T) {
	for _, c := range []struct {
		args   string
		window error
		status int
		want   string
	}{
		{"", nil, 0, ""},
		{"", errors.New("no OpenGL"), 1, "quarter|no OpenGL"},
		{"--sed 1", nil, 2, "quarter|unknown flag --sed"},
		{"watch missing.qreplay", nil, 1, "quarter|missing.qreplay"},
	} {
		program := cli.Program{Name: "quarter", Games: catalog.Games(), Stdout: io.Discard, Window: func(config app.Config) error {
			config.Warn("a problem that play survives")
			return c.window
		}}
		var shown string
		status := run(program, strings.Fields(c.args), func(title, text string) { shown += title + "|" + text })
		if status != c.status || !strings.HasPrefix(shown, c.want) || (shown == "") != (c.want == "") {
			t.Errorf("%q: status %d, and the alert is %q", c.args, status, shown)
		}
	}
}
