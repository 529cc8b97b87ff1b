package input

// Latch stands between one player's keys, which go up and down at any moment,
// and the ticks, which see only what is held. It stretches a short tap to one
// tick and puts a released tick between two taps, so every press is seen as a
// press. The zero value has nothing held.
type Latch struct {
	presses [len(buttonNames)]int // not yet shown to a tick
	last    Buttons
}

// Press notes that a key for each of b has just gone down.
func (l *Latch) Press(b Buttons) {
	for i := range l.presses {
		if b.Has(1 << i) {
			l.presses[i]++
		}
	}
}

// Next returns the buttons for the next tick, given those that are down now.
func (l *Latch) Next(down Buttons) Buttons {
	for i := range l.presses {
		switch b := Buttons(1 << i); {
		case l.presses[i] == 0:
		case l.last.Has(b):
			down &^= b
		default:
			down |= b
			l.presses[i]--
		}
	}
	l.last = down
	return down
}
