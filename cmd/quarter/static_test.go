package main

import (
	"debug/elf"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

func TestWithoutCgoTheProgramIsStaticAndDoesAllButOpenAWindow(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it reads the program as ELF")
	}
	t.Setenv("CGO_ENABLED", "0")
	program := testdesktop.Build(t, testdesktop.Quick)
	file, err := elf.Open(program)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if libraries, _ := file.ImportedLibraries(); len(libraries) > 0 {
		t.Errorf("it needs %v", libraries)
	}
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		line, want string
		status     int
	}{
		{"sim --ticks 200 --record a.qreplay", `"tick":200`, 0},
		{"verify a.qreplay", `"tick":200`, 0},
		{"export a.qreplay a.gif --to 5", "100%", 0},
		{"scores --data .", "No scores yet", 0},
		{"--data .", "this build has no window", 1},
	} {
		cmd := exec.Command(program, strings.Fields(c.line)...)
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != c.status || !strings.Contains(string(out), c.want) {
			t.Errorf("%s: %v: %s", c.line, cmd.ProcessState, out)
		}
	}
}
