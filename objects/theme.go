package objects

import (
	"github.com/quarter/quarter/objects/internal/compose"
	"github.com/quarter/quarter/space/game"
)

// theme is the title's music, in A minor. Its motif is a leap of a fifth that is held, and then turns.
var theme = compose.Song{
	Tempo:  92,
	Chords: "Am F C G  Am F Dm E  F G Em Am  Dm G C E",
	Tune: `A4 - E5 - - - D5 E5 | C5 - - - A4 - - . | G4 - E5 - - - D5 C5 | D5 - - . |
		A4 - E5 - - - D5 E5 | A5 - F5 E5 | D5 F5 E5 D5 | B4 - - . |
		A4 - C5 - F5 - - E5 | D5 - - - G5 - - F5 | E5 - B4 D5 | C5 - - B4 A4 - - . |
		F5 - - E5 D5 - A5 - | G5 - - F5 D5 - B4 - | C5 E5 G5 E5 | E5 - G#4 B4`,
	Variation: `A4 C5 E5 - - D5 E5 A5 | F5 - - E5 C5 - A4 . | G4 C5 E5 - - D5 E5 G5 | D5 - - C5 B4 - G4 . |
		. A4 E5 - A5 - G5 E5 | F5 - A5 - C6 - A5 - | F5 - E5 D5 A4 - D5 - | E5 - B4 . |
		. C5 F5 G5 A5 - - . | . D5 G5 A5 B5 - - . | G5 - E5 - B4 - E5 D5 | C5 - E5 . |
		D5 - A5 - - - G5 F5 | D5 - G5 - - - F5 D5 | E5 - - D5 C5 - G4 - | G#4 B4 E5 .`,
	Lead:    game.Note{Seconds: 0.55, Swell: 0.02, Level: 0.15, Edge: 1, Wobble: 5, Depth: 0.004},
	Bass:    "1 - - 1 - - 2 - | 1 - - 1 - - 3 2",
	Bells:   ". | . . . . . 9 8 7 | . | . . . . 7 8 9 .",
	Ripples: [3]string{"4 5 6 7 6 5 6 5", "4 6 5 7 6 8 7 6", "4 . 6 7 . 6 5 ."},
	Alarm:   ".",
	Kick:    "x . . . . . . . | x . . x . . . .",
	Hat:     ". . x . . . x .",
}.Arrange()
