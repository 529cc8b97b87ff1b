package testdesktop

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// Build compiles the program, with any extra build flags, and returns its path.
func Build(tb testing.TB, flags ...string) string {
	tb.Helper()
	program, err := buildIn(tb.TempDir(), flags...)
	if err != nil {
		tb.Fatal(err)
	}
	return program
}

func buildIn(dir string, flags ...string) (program string, _ error) {
	program = filepath.Join(dir, "quarter")
	args := append(append([]string{"build", "-o", program}, flags...), "github.com/quarter/quarter/cmd/quarter")
	if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return program, nil
}

var scratch string

// Main is for TestMain. It gives Built a folder, and clears it away.
func Main(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "quarter-program-"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is only temporary
	m.Run()
}

// Quick is a build flag that leaves out the debugger's data, on which the linker spends much of its time.
const Quick = "-ldflags=-s"

var build = sync.OnceValues(func() (string, error) { return buildIn(scratch, Quick) })

// Built is Build, done once for all tests.
func Built(tb testing.TB) string {
	tb.Helper()
	if scratch == "" {
		tb.Fatal("TestMain must call testdesktop.Main")
	}
	program, err := build()
	if err != nil {
		tb.Fatal(err)
	}
	return program
}
