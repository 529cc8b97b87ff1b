package viewer

// In ticks.
const (
	usualGIF   = 615  // ten seconds
	longestGIF = 3690 // a minute: it is made in memory, and few places take a larger one
)

// stretch is the part of a replay that has been marked. A tick of 0 is a mark not yet made.
type stretch struct{ from, to int }

// mark makes the first mark, then the second, and then takes both away.
func (s *stretch) mark(tick int) {
	switch {
	case s.from == 0:
		s.from = tick
	case s.to == 0 && tick != s.from:
		s.from, s.to = min(s.from, tick), max(s.from, tick)
	default:
		*s = stretch{}
	}
}

// next says what mark would do.
func (s stretch) next() string {
	switch {
	case s.from == 0:
		return "mark start"
	case s.to == 0:
		return "mark end"
	}
	return "unmark"
}

// clip returns the ticks for a GIF, when the viewer is at now in a replay of
// that length. The present stands in for a missing mark, and with none it is the last ten seconds.
func (s stretch) clip(now, length int) stretch {
	switch {
	case s.to != 0:
	case s.from != 0 && s.from != now:
		s.mark(now)
	default:
		s.from = max(now-usualGIF, 1)
		s.to = min(s.from+usualGIF, length)
	}
	s.to = min(s.to, s.from+longestGIF)
	return s
}
