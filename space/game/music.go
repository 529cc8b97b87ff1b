package game

// Music is a piece that goes round for as long as it is wanted. It is counted
// in steps: four to a beat, and sixteen to a bar. The cabinet knows a piece by
// its address, so make each once and leave it unchanged.
type Music struct {
	Tempo float64 // beats a minute
	Parts []Part
}

// Part is one player in a piece.
type Part struct {
	// Like is the instrument. Its Seconds is how long a note rings on after its
	// steps. If it has a From and a To, every note bends by as much.
	Like Note
	// Pitches has one for each step: Hz, 0 for a rest, or Tie. Each part goes
	// round by itself, so parts of unlike lengths keep meeting in new ways.
	Pitches []float64
	// Danger is the least at which the part plays, from 0 to 1. It joins on the
	// next beat, and leaves at the end of a bar.
	Danger float64
	Side   float64 // from -1 for the left to 1 for the right
}

// Tie stands in place of a pitch, and makes the note before it one step longer.
const Tie = -1
