//go:build unix

package atomicfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
	"testing"
)

func TestADanglingLinkIsWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.MkdirAll("a/b", 0o777), os.Symlink("a/b", "short"), os.Symlink("../target", "a/b/link"),
		os.Symlink("short/link", "first"), Write("first", []byte("new")))
	if data, _ := os.ReadFile("a/target"); err != nil || string(data) != "new" {
		t.Errorf("the target holds %q: %v", data, err)
	}
}

func TestACircleOfLinksIsLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	_ = os.Symlink("loop", "loop")
	err := Write("loop", nil)
	if next, _ := os.Readlink("loop"); err == nil || next != "loop" {
		t.Errorf("the link leads to %q: %v", next, err)
	}
}

func TestAnOpenFileIsAddedToThroughItsDescriptor(t *testing.T) {
	t.Chdir(t.TempDir())
	file, _ := os.Create("out")
	_, _ = file.WriteString("old ")
	err := errors.Join(Write(fmt.Sprint("/dev/fd/", file.Fd()), []byte("new")), file.Close())
	if data, _ := os.ReadFile("out"); err != nil || string(data) != "old new" {
		t.Errorf("it holds %q: %v", data, err)
	}
}

func TestASignalLeavesTheOldFileAndNothingElse(t *testing.T) {
	t.Chdir(t.TempDir())
	_ = Write("file", []byte("old"))
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		err := Stream("file", func(ctx context.Context, w io.Writer) error {
			_, _ = io.WriteString(w, "ne")
			_ = syscall.Kill(os.Getpid(), signal)
			<-ctx.Done()
			return nil
		})
		data, _ := os.ReadFile("file")
		entries, _ := os.ReadDir(".")
		if !errors.Is(err, errInterrupted) || string(data) != "old" || len(entries) != 1 {
			t.Errorf("%v: error %v, contents %q, %d files", signal, err, data, len(entries))
		}
	}
}
