package main

import (
	"io"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

// timeToReturn starts a sound server under a game that is thrusting, and returns it once the game is heard.
func timeToReturn(tb testing.TB, g *testdesktop.Game) (*testdesktop.Process, time.Duration) {
	server, start := g.Speakers(), time.Now()
	for {
		if delay, heard := g.Record(func() { time.Sleep(300 * time.Millisecond) }).FirstSound(start); heard {
			return server, delay
		}
		if time.Since(start) > 20*time.Second {
			tb.Fatal("the sound did not come")
		}
	}
}

func TestSoundComesWithinThreeSecondsOfItsDevice(t *testing.T) {
	t.Parallel()
	program, d := testdesktop.Built(t), testdesktop.New(t)
	d.Speakers().Stop()
	g := d.Play(program, "--coin", "flight")
	g.Do("keydown j")
	for _, step := range []struct {
		name   string
		unplug func(server *testdesktop.Process)
	}{
		{"there was none at the start", func(s *testdesktop.Process) { s.Stop() }},
		{"it went in play", func(s *testdesktop.Process) {
			g.Press("p", "paused")
			g.Do("sleep 0.8") // for the speaker to rest
			s.Stop()
			g.Press("p", "playing")
			g.Do("sleep 1.2") // the countdown
		}},
		{"it went in the pause", func(*testdesktop.Process) {}},
	} {
		server, delay := timeToReturn(t, g)
		if t.Logf("when %s: %v", step.name, delay); delay > 3*time.Second {
			t.Error("that is too long")
		}
		step.unplug(server)
	}
	if g.Stop(); g.Stderr.Len() > 0 || !g.ProcessState.Success() {
		t.Errorf("it ended with %v, and stderr has %q", g.ProcessState, g.Stderr.String())
	}
}

// BenchmarkKeyToSound times from telling xdotool to press fire until a recorder has the shot.
func BenchmarkKeyToSound(b *testing.B) {
	eachBuild(b, func(g *testdesktop.Game, prefix string) {
		typist, random := exec.Command("xdotool", "-"), rand.New(rand.NewPCG(1, 1))
		keys, _ := typist.StdinPipe()
		g.Start(typist)
		var presses []time.Time
		recording := g.Record(func() {
			for range 31 {
				presses = append(presses, time.Now())
				_, _ = io.WriteString(keys, "key k\n")
				time.Sleep(600*time.Millisecond + time.Duration(random.IntN(17_000))*time.Microsecond)
			}
		})
		var delays []float64
		for _, press := range presses {
			delay, heard := recording.FirstSound(press)
			if !heard {
				b.Fatal("a shot was not heard")
			}
			delays = append(delays, delay.Seconds()*1000)
		}
		b.ReportMetric(slices.Min(delays), prefix+"least-ms")
		b.ReportMetric(median(delays), prefix+"median-ms")
	})
}

// BenchmarkSoundGaps counts the breaks in ten seconds of thrust, with a busy process for every core.
func BenchmarkSoundGaps(b *testing.B) {
	eachBuild(b, func(g *testdesktop.Game, prefix string) {
		for range runtime.NumCPU() {
			defer g.Start(exec.Command("sh", "-c", "while :; do :; done")).Stop()
		}
		g.Do("keydown j")
		recording := g.Record(func() { g.Do("sleep 10") })
		g.Do("keyup j")
		if _, heard := recording.FirstSound(time.Time{}); !heard {
			b.Fatal("the thrust was not heard")
		}
		b.ReportMetric(float64(recording.Gaps()), prefix+"gaps")
	})
}
