package atomicfile

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const fileSize = 1 << 18

// TestMain turns the test program into a writer for the kill test.
func TestMain(m *testing.M) {
	path := os.Getenv("WRITE_UNTIL_KILLED")
	if path == "" {
		os.Exit(m.Run())
	}
	_ = os.Stdout.Close() // tells the test that writing begins
	for fill := byte(os.Getpid()); ; fill++ {
		if Write(path, bytes.Repeat([]byte{fill}, fileSize)) != nil {
			os.Exit(1)
		}
	}
}

func TestAKilledWriteLeavesTheOldFileOrTheNew(t *testing.T) {
	path, random := filepath.Join(t.TempDir(), "file"), rand.New(rand.NewPCG(1, 1))
	if err := Write(path, make([]byte, fileSize)); err != nil {
		t.Fatal(err)
	}
	for kill := range 300 {
		writer := exec.Command(os.Args[0])
		writer.Env = append(os.Environ(), "WRITE_UNTIL_KILLED="+path)
		out, _ := writer.StdoutPipe()
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = io.ReadAll(out)
		time.Sleep(time.Duration(random.IntN(4000)) * time.Microsecond)
		_, _ = writer.Process.Kill(), writer.Wait()
		if data, err := os.ReadFile(path); err != nil || len(data) != fileSize || bytes.Count(data, data[:1]) != fileSize {
			t.Fatalf("after kill %d the file has %d bytes, or mixed ones: %v", kill, len(data), err)
		}
	}
	leftovers, _ := filepath.Glob(filepath.Join(filepath.Dir(path), tempPrefix+"*"))
	if t.Logf("%d of 300 kills fell inside a write", len(leftovers)); len(leftovers) == 0 {
		t.Error("no kill fell inside a write, so nothing was shown")
	}
	for _, name := range leftovers {
		_ = os.Chtimes(name, time.Time{}, time.Now().Add(-2*time.Hour))
	}
	Sweep(filepath.Dir(path))
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("%d files are left after sweeping", len(entries))
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	_ = Write(path, []byte("old"))
	err := Stream(path, func(_ context.Context, w io.Writer) error {
		_, _ = w.Write([]byte("ne"))
		return errors.New("no space left")
	})
	data, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(dir)
	if err == nil || !strings.HasSuffix(err.Error(), "file: no space left") || string(data) != "old" || len(entries) != 1 {
		t.Errorf("error %v, contents %q, %d files", err, data, len(entries))
	}
}

func TestALinkStaysALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := errors.Join(Write(target, nil), os.Symlink(target, link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(target); string(data) != "new" {
		t.Errorf("the target holds %q", data)
	}
}
