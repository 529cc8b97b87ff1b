// Package compose turns written songs into the music that a cabinet plays.
//
// Bars are parted by "|", and a bar's words share its sixteen steps evenly.
// "-" holds the last note and "." is a rest. Songs are part of the program, so
// a slip in one panics as the program starts.
package compose

import (
	"fmt"
	"math"
	"strings"

	"github.com/quarter/quarter/space/game"
)

const stepsInBar = 16

// pitch returns the Hz of a note such as "A4" or "G#3".
func pitch(name string) float64 {
	const scale, a4 = "C.D.EF.G.A.B", 4*12 + 9
	semitone, octave := strings.IndexByte(scale, name[0]), int(name[len(name)-1])-'0'
	if semitone < 0 || octave < 1 || octave > 8 {
		panic(fmt.Sprintf("compose: %q is not a note", name))
	}
	return 440 * math.Exp2(float64(12*octave+semitone+strings.Count(name, "#")-a4)/12)
}

// appendBar appends a bar's steps, asking pitchOf about each word that is a note.
func appendBar(steps []float64, bar string, pitchOf func(word string) float64) []float64 {
	words := strings.Fields(bar)
	if len(words) == 0 || stepsInBar%len(words) != 0 {
		panic(fmt.Sprintf("compose: %q does not fill a bar", bar))
	}
	for _, word := range words {
		switch word {
		case "-":
			steps = append(steps, game.Tie)
		case ".":
			steps = append(steps, 0)
		default:
			steps = append(steps, pitchOf(word))
		}
		for range stepsInBar/len(words) - 1 {
			steps = append(steps, game.Tie)
		}
	}
	return steps
}

// melody reads bars of named notes.
func melody(bars string) (steps []float64) {
	for bar := range strings.SplitSeq(bars, "|") {
		steps = appendBar(steps, bar, pitch)
	}
	return steps
}

// voicings are each chord's bass note, the fifth over that, and three upper
// voices, which lie close so that they move little from chord to chord.
var voicings = map[string][5]string{
	"Am":    {"A2", "E3", "A3", "C4", "E4"},
	"C":     {"C3", "G3", "G3", "C4", "E4"},
	"Dm":    {"D2", "A2", "A3", "D4", "F4"},
	"E":     {"E2", "B2", "G#3", "B3", "E4"},
	"Em":    {"E2", "B2", "G3", "B3", "E4"},
	"F":     {"F2", "C3", "A3", "C4", "F4"},
	"Fmaj7": {"F2", "C3", "A3", "C4", "E4"},
	"G":     {"G2", "D3", "G3", "B3", "D4"},
	"G/F":   {"F2", "D3", "G3", "B3", "D4"},
}

// figure plays a pattern over chords, a bar to each. In it 1, 2 and 3 are the
// bass, its fifth and its octave; 4 to 6 the upper voices; 7 to 9 their octaves.
func figure(chords, pattern string) (steps []float64) {
	bars := strings.Split(pattern, "|")
	for i, chord := range strings.Fields(chords) {
		v, known := voicings[chord]
		if !known {
			panic(fmt.Sprintf("compose: %q is not a chord", chord))
		}
		bass, low, middle, high := pitch(v[0]), pitch(v[2]), pitch(v[3]), pitch(v[4])
		tones := [...]float64{bass, pitch(v[1]), 2 * bass, low, middle, high, 2 * low, 2 * middle, 2 * high}
		steps = appendBar(steps, bars[i%len(bars)], func(word string) float64 { return tones[word[0]-'1'] })
	}
	return steps
}

// beats reads a drum's bars, in which any word is a stroke. A stroke is never held.
func beats(bars string, hz float64) (steps []float64) {
	if bars == "" {
		return nil
	}
	for bar := range strings.SplitSeq(bars, "|") {
		steps = appendBar(steps, bar, func(string) float64 { return hz })
	}
	for i := range steps {
		steps[i] = max(steps[i], 0)
	}
	return steps
}
