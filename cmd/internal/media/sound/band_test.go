package sound

import (
	"math"
	"slices"
	"testing"

	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// barTicks is a bar of the test's pieces: a step is eight ticks.
const (
	barTicks = 8 * stepsInBar
	tempo    = Rate * 60.0 / (8 * tickFrames * stepsInBeat)
)

var theme = objects.QuarterGame().Theme

func playing(piece *game.Music, danger float64) *Mixer {
	m := newMixer()
	m.SetMusicVolume(1)
	m.PlayMusic(piece, danger)
	return m
}

// hertz counts the rising crossings of a plain tone.
func hertz(samples []float64) float64 {
	var crossings []int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			crossings = append(crossings, i)
		}
	}
	return float64(len(crossings)-1) * Rate / float64(crossings[len(crossings)-1]-crossings[0])
}

func TestAPartPlaysItsPitchForAsLongAsItIsTied(t *testing.T) {
	part := game.Part{Like: game.Note{Level: 0.3}, Pitches: []float64{440, game.Tie, 0, 0}}
	samples := listen(playing(&game.Music{Tempo: tempo, Parts: []game.Part{part}}, 0), 23)[0]
	if got := hertz(samples[:12*tickFrames]); math.Abs(got-440) > 0.5 {
		t.Errorf("it plays %v Hz", got)
	}
	if tied, after := peak(samples[9*tickFrames:]), peak(samples[17*tickFrames:]); tied < 0.02 || after > 1e-6 {
		t.Errorf("the second step peaks at %v, and the third at %v", tied, after)
	}
}

func TestAPartJoinsOnTheBeatAndLeavesAfterACalmBar(t *testing.T) {
	piece := &game.Music{Tempo: tempo, Parts: []game.Part{{Like: game.Note{Level: 0.3}, Pitches: []float64{440}, Danger: 0.5}}}
	m := playing(piece, 0)
	for _, c := range []struct {
		name   string
		danger float64
		ticks  int
		want   bool
	}{
		{"in calm", 0, 4, false},
		{"just before the next beat", 1, barTicks/4 - 5, false},
		{"on it", 1, 2, true},
		{"to the end of the first calm bar", 0, 7*barTicks/4 - 4, true},
		{"after it", 0, 8, false},
	} {
		m.PlayMusic(piece, c.danger)
		listen(m, c.ticks)
		if got := slices.ContainsFunc(m.band.voices[:], func(v voice) bool { return v.playing }); got != c.want {
			t.Errorf("%s: playing is %v", c.name, got)
		}
	}
}

func TestMusicFadesToSilenceAndTakesUpItsBarAgain(t *testing.T) {
	piece := &game.Music{Tempo: tempo, Parts: []game.Part{{Like: game.Note{Seconds: 1, Level: 0.05}, Pitches: []float64{110}}}}
	for name, set := range map[string]func(m *Mixer, on float64){
		"a pause":         func(m *Mixer, on float64) { m.PlayMusic([]*game.Music{nil, piece}[int(on)], 0) },
		"mute":            (*Mixer).SetVolume,
		"no music":        (*Mixer).SetMusicVolume,
		"a hidden window": func(m *Mixer, on float64) { m.SetHidden(on == 0) },
	} {
		m := playing(piece, 0)
		samples := listen(m, barTicks+40)[0]
		if m.Silent() {
			t.Fatal("it is silent while it plays")
		}
		set(m, 0)
		samples = append(samples, listen(m, 20)[0]...)
		if !m.Silent() || peak(listen(m, 1)[0]) != 0 {
			t.Errorf("the music goes on after %s", name)
		}
		set(m, 1)
		samples = append(samples, listen(m, 4)[0]...)
		if m.band.step != stepsInBar+1 {
			t.Errorf("after %s the next step is %d", name, m.band.step)
		}
		for i := 1; i < len(samples); i++ {
			if math.Abs(samples[i]-samples[i-1]) > 0.01 {
				t.Fatalf("%s clicks at sample %d", name, i)
			}
		}
	}
}

func TestRepeatedSoundsVaryButTunesAndTheHeartbeatDoNot(t *testing.T) {
	for kind, varies := range map[space.EventKind]bool{objects.Fired: true, objects.RockBroken: true, objects.Beat: false, objects.ExtraShip: false} {
		m, written := newMixer(), sounds[kind][0][0].From
		var pitches []float64
		for range 30 {
			clear(m.voices[:])
			m.Hear(sounds, []space.Event{{Kind: kind}})
			pitches = append(pitches, m.voices[len(m.voices)-1].From/written)
		}
		low, high := slices.Min(pitches), slices.Max(pitches)
		if varies && (high-low < pitchPlay || low < 0.95 || high > 1.05) || !varies && (low != 1 || high != 1) {
			t.Errorf("%s is from %v to %v of its pitch", kind, low, high)
		}
	}
}

func TestMusicAllocatesNothing(t *testing.T) {
	m, buffer := playing(theme, 1), make([]byte, Rate/4*FrameSize)
	if n := testing.AllocsPerRun(10, func() { m.PlayMusic(theme, 1); _, _ = m.Read(buffer) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkASecondOfMusic(b *testing.B) {
	m, buffer := playing(theme, 1), make([]byte, Rate*FrameSize)
	for b.Loop() {
		_, _ = m.Read(buffer)
	}
}
