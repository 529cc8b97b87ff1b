package main

import (
	"bytes"
	"image"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

// centre lies inside either game's window, clear of the frame.
var centre = image.Rect(340, 300, 940, 720)

// flyAbout turns and fires, with the keys of either game, for about as long as asked.
func flyAbout(d *testdesktop.Desktop, turn, fire string, seconds int) {
	d.Do("keydown " + turn + strings.Repeat(" key "+fire+" sleep 0.24", 4*seconds) + " keyup " + turn)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

type figures struct{ lit, ready, cpu, memory []float64 }

func (f *figures) addPlay(p *testdesktop.Process, play func()) {
	f.cpu = append(f.cpu, p.CPU(play))
	f.memory = append(f.memory, p.Memory())
	p.Stop()
}

func (f *figures) addQuarter(d *testdesktop.Desktop, program, data string) {
	start := time.Now()
	g := d.Launch(program, "--seed", "1", "--data", data)
	d.Until("a lit pixel", func() bool { return d.Lit(centre) > 0 })
	f.lit = append(f.lit, time.Since(start).Seconds())
	d.Do("key q keydown j")
	d.Until("a ship that flies", func() bool { return g.Events("thrust") > 0 })
	f.ready = append(f.ready, time.Since(start).Seconds())
	d.Do("keyup j sleep 2")
	f.addPlay(g.Process, func() { flyAbout(d, "d", "k", 12) })
}

func (f *figures) addMaelstrom(d *testdesktop.Desktop) {
	start := time.Now()
	p := d.Start(exec.Command("/usr/games/maelstrom", "-windowed"))
	d.Until("a lit pixel", func() bool { return d.Lit(centre) > 0 })
	f.lit = append(f.lit, time.Since(start).Seconds())
	// A narrow picture, a wide one, darkness, and then the menu.
	d.Until("its loading screen", func() bool { return d.Lit(image.Rect(400, 350, 490, 700)) > 0 })
	d.Until("the end of loading", func() bool { return d.Lit(centre) == 0 })
	d.Until("its menu", func() bool { return d.Lit(centre) > 0 })
	f.ready = append(f.ready, time.Since(start).Seconds())
	d.Do("sleep 1.5 key p sleep 5")
	f.addPlay(p, func() { flyAbout(d, "Left", "Tab", 12) })
}

// BenchmarkBesideMaelstrom plays both games in turn, three times, with sound, and takes medians.
func BenchmarkBesideMaelstrom(b *testing.B) {
	program, d := testdesktop.Build(b), testdesktop.New(b)
	d.Speakers()
	var ours, theirs figures
	for b.Loop() {
		for range 3 {
			ours.addQuarter(d, program, b.TempDir())
			d.Until("a dark screen", func() bool { return d.Lit(centre) == 0 })
			theirs.addMaelstrom(d)
			d.Until("a dark screen", func() bool { return d.Lit(centre) == 0 })
		}
	}
	for name, pair := range map[string][2][]float64{
		"first-pixel-s": {ours.lit, theirs.lit}, "ready-s": {ours.ready, theirs.ready},
		"cpu-%": {ours.cpu, theirs.cpu}, "MiB": {ours.memory, theirs.memory},
	} {
		b.Logf("%s: %.2f against %.2f", name, pair[0], pair[1])
		b.ReportMetric(median(pair[0])/median(pair[1]), name+"-ratio")
	}
}

// BenchmarkIdle is the processor time of a game that is paused, and of a title that is minimised.
func BenchmarkIdle(b *testing.B) {
	program, d := testdesktop.Build(b), testdesktop.New(b)
	d.Speakers()
	for b.Loop() {
		for name, rest := range map[string]string{"paused": "key q sleep 3 key p", "minimised": "getactivewindow windowminimize"} {
			g := d.Play(program)
			d.Do(rest + " sleep 2")
			b.ReportMetric(g.CPU(func() { d.Do("sleep 5") }), name+"-cpu-%")
			g.Stop()
		}
	}
}

// BenchmarkKeyToPicture times from telling xdotool to press fire until the
// screen shows it, so it includes the X server's share in both directions.
func BenchmarkKeyToPicture(b *testing.B) {
	program, d := testdesktop.Build(b), testdesktop.New(b)
	d.Speakers()
	g := d.Play(program, "--coin", "flight")
	typist := exec.Command("xdotool", "-")
	keys, _ := typist.StdinPipe()
	d.Start(typist)
	d.Do("sleep 9") // for the opening message to fade
	nose, random := g.Around(512, 400, 12), rand.New(rand.NewPCG(1, 1))
	var frames []float64
	for b.Loop() {
		for range 200 {
			time.Sleep(300*time.Millisecond + time.Duration(random.IntN(17_000))*time.Microsecond)
			before, start := d.Greens(nose), time.Now()
			_, _ = io.WriteString(keys, "key k\n")
			for bytes.Equal(d.Greens(nose), before) {
				if time.Sleep(300 * time.Microsecond); time.Since(start) > 5*time.Second {
					b.Fatal("a press was lost")
				}
			}
			frames = append(frames, time.Since(start).Seconds()*60)
		}
	}
	slices.Sort(frames)
	b.ReportMetric(median(frames), "median-frames")
	b.ReportMetric(frames[len(frames)*99/100-1], "p99-frames")
}

// BenchmarkAnHour plays game after game in one window, with sound, and watches its memory.
func BenchmarkAnHour(b *testing.B) {
	program, d := testdesktop.Build(b), testdesktop.New(b)
	d.Speakers()
	g := d.Play(program, "--coin", "quarter")
	var memory []float64
	for b.Loop() {
		for start := time.Now(); time.Since(start) < time.Hour; {
			if flyAbout(d, "d", "k", 10); g.Screen() != "playing" {
				d.Do("key q")
			}
			if time.Since(start) >= time.Duration(len(memory)+1)*5*time.Minute {
				memory = append(memory, g.Memory())
			}
		}
	}
	b.Logf("MiB every five minutes, over %d games: %.1f", g.Count(quarterDropped), memory)
	b.ReportMetric(memory[len(memory)-1]/memory[0], "last/first")
}
