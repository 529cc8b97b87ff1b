//go:build !js

package cabinet_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

// guideFiles returns the code in docs/new-coin.md, having checked that its program is the Example.
func guideFiles(t *testing.T) fs.FS {
	t.Helper()
	page, _ := os.ReadFile("../../docs/new-coin.md")
	example, _ := os.ReadFile("example_test.go")
	var blocks []string
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(page, -1) {
		blocks = append(blocks, string(block[1]))
	}
	last := len(blocks) - 1
	program, test := strings.Join(blocks[:last], "\n"), blocks[last]
	if want := strings.NewReplacer("package cabinet_test", "package main", "func Example", "func main").Replace(string(example)); program != want {
		t.Fatalf("the page's code is not the Example's:\n%s", program)
	}
	return fstest.MapFS{"main.go": {Data: []byte(program)}, "main_test.go": {Data: []byte(test)}}
}

func TestTheGuideWorksFromAnotherModule(t *testing.T) {
	t.Parallel()
	m := buildModule(t, "gems", guideFiles(t))
	m.run(m.program, "sim", "--pilot", "--ticks", "3000", "--save", "a.qsave")
	if out := m.run(m.program, "verify", "a.qsave"); !strings.Contains(out, `"kind":"gem"`) {
		t.Errorf("the save verifies as %s", out)
	}

	t.Run("in a window", func(t *testing.T) {
		g := testdesktop.New(t).Play(m.program)
		g.Press("q", "playing")
		g.Until("the game's first line", func() bool {
			return g.Count(testdesktop.Line{Msg: "event", Kind: "say", Text: "Collect the gems."}) == 1
		})
	})
}

func TestTheGuidesGamePlaysInABrowser(t *testing.T) {
	testbrowser.Need(t)
	guide, _ := os.ReadFile("../../docs/new-coin.md")
	command := regexp.MustCompile(`(?m)^go run (\S+) -serve$`).FindSubmatch(guide)
	if command == nil {
		t.Fatal("the page has no command that builds a site")
	}
	m := newModule(t, "gems", guideFiles(t))
	m.run("go", "run", string(command[1]))
	page := testbrowser.Open(t)
	page.Go(testbrowser.Serve(t, filepath.Join(m.dir, "dist", "web")).Address + "?log#coin=dime")
	page.Await("Collect the gems.")
	if title := testbrowser.Eval[string](page, "document.title"); title != "Gems" {
		t.Errorf("the page is called %q", title)
	}
}
