package cabinet_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

// guideProgram returns the code in docs/new-coin.md, having checked that it is the Example.
func guideProgram(t *testing.T) string {
	t.Helper()
	page, _ := os.ReadFile("../../docs/new-coin.md")
	example, _ := os.ReadFile("example_test.go")
	var blocks []string
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(page, -1) {
		blocks = append(blocks, string(block[1]))
	}
	program := strings.Join(blocks, "\n")
	if want := strings.NewReplacer("package cabinet_test", "package main", "func Example", "func main").Replace(string(example)); program != want {
		t.Fatalf("the page's code is not the Example's:\n%s", program)
	}
	return program
}

func TestTheGuideWorksFromAnotherModule(t *testing.T) {
	dir, program := t.TempDir(), guideProgram(t)
	root, _ := filepath.Abs("../..")
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(program), 0o666); err != nil {
		t.Fatal(err)
	}
	run := func(name string, args ...string) []byte {
		cmd := exec.Command(name, args...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s %v: %v: %s", name, args, err, out)
		}
		return out
	}
	run("go", "mod", "init", "gems")
	run("go", "work", "init", ".", root)
	run("go", "build", "-o", "gems")
	gems := filepath.Join(dir, "gems")
	run(gems, "sim", "--pilot", "--ticks", "3000", "--save", "a.qsave")
	if out := run(gems, "verify", "a.qsave"); !strings.Contains(string(out), `"kind":"gem"`) {
		t.Errorf("the save verifies as %s", out)
	}

	t.Run("in a window", func(t *testing.T) {
		g := testdesktop.New(t).Play(gems)
		g.Press("q", "playing")
		g.Until("the game's first line", func() bool {
			return g.Count(testdesktop.Line{Msg: "event", Kind: "say", Text: "Collect the gems."}) == 1
		})
	})
}
