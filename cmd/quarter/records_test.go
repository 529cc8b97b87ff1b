//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/sprint"
)

// cost runs the program, and returns its time in seconds, its peak of resident memory in MB, and what it said.
// The peak is watched for, since the one that the system reports for a child begins at its parent's.
func cost(b *testing.B, program string, args ...string) (seconds, megabytes float64, said string) {
	var out bytes.Buffer
	cmd, start := exec.Command(program, args...), time.Now()
	cmd.Stdout, cmd.Stderr = &out, &out
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the caller judges by what it said
		close(ended)
	}()
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		if _, peak, found := strings.Cut(string(status), "VmHWM:"); found {
			kilobytes, _ := strconv.ParseFloat(strings.Fields(peak)[0], 64)
			megabytes = kilobytes * 1024 / 1e6
		}
		select {
		case <-ended:
			return time.Since(start).Seconds(), megabytes, out.String()
		case <-time.After(5 * time.Millisecond):
		}
	}
}

func inAFile(b *testing.B, content []byte) string {
	path := filepath.Join(b.TempDir(), "backup.zip")
	if err := os.WriteFile(path, content, 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkManyRecords restores 2,000 and 20,000 records, and then starts the window on each, and on none, in turn.
func BenchmarkManyRecords(b *testing.B) {
	program, d := testdesktop.Build(b), testdesktop.New(b)
	counts, folders, took := []int{0, 2000, 20_000}, map[int]string{0: b.TempDir()}, map[int]float64{}
	for _, count := range counts[1:] {
		folders[count] = b.TempDir()
		backup := inAFile(b, storetest.Zip(storetest.Years(sprint.Game(), objects.QuarterGame(), count)))
		seconds, megabytes, said := cost(b, program, "restore", backup, "--data", folders[count])
		if !strings.Contains(said, fmt.Sprintf("new games: %d;", count)) {
			b.Fatal(said)
		}
		took[count] = seconds
		b.ReportMetric(seconds, fmt.Sprint("restore-s-", count))
		b.ReportMetric(megabytes, fmt.Sprint("restore-MB-", count))
	}
	b.ReportMetric(took[20_000]/took[2000], "restore-growth")

	starts, memory := map[int][]float64{}, map[int][]float64{}
	for range 9 {
		for _, count := range counts {
			start := time.Now()
			g := d.Launch(program, "--data", folders[count])
			for g.Count(testdesktop.Line{Msg: "first frame"}) == 0 && !g.Ended() {
				time.Sleep(2 * time.Millisecond)
			}
			starts[count] = append(starts[count], time.Since(start).Seconds())
			time.Sleep(2 * time.Second)
			memory[count] = append(memory[count], g.Memory())
			g.Stop()
		}
	}
	b.ReportMetric(median(starts[0]), "first-frame-s-0")
	for _, count := range counts {
		b.ReportMetric(median(starts[count])/median(starts[0]), fmt.Sprint("first-frame-x-", count))
		b.ReportMetric(median(memory[count]), fmt.Sprint("window-MiB-", count))
	}
}

// BenchmarkRefusingABackup gives the worst cost among archives that are beyond each limit.
func BenchmarkRefusingABackup(b *testing.B) {
	program, slowest, largest := testdesktop.Build(b), 0.0, 0.0
	for _, c := range []struct {
		files int
		size  uint64
		name  string
	}{{200_001, 0, "records/#.qreplay"}, {2_000_000, 0, "x"}, {300, 16 << 20, "records/#.qreplay"}, {5, 16 << 20, "facts/#.json"}, {1, 1 << 40, "scores.json"}} {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for i := range c.files {
			_, _ = archive.CreateRaw(&zip.FileHeader{Name: strings.ReplaceAll(c.name, "#", replay.Hex(i).String()), UncompressedSize64: c.size})
		}
		_ = archive.Close()
		seconds, megabytes, said := cost(b, program, "restore", inAFile(b, packed.Bytes()), "--data", b.TempDir())
		if !strings.Contains(said, "limit") {
			b.Fatal(said)
		}
		slowest, largest = max(slowest, seconds), max(largest, megabytes)
	}
	b.ReportMetric(slowest, "s")
	b.ReportMetric(largest, "MB")
}
