package voyage

import "github.com/quarter/quarter/space"

// level is how hard a voyage is.
type level int8

const (
	captain level = iota
	cadet
	ace
)

var levels = [...]struct {
	name, about string
	ships       int
	pace        pace
	crowd       int // threats and a boss's health, in percent
	armour      int // on each new ship
	recharge    int // ticks for the shield to regain one tick of use
}{
	captain: {"captain", "Captain", 4, 100, 100, 0, 5},
	cadet:   {"cadet", "Cadet: slower, with more ships", 8, 72, 65, 1, 2},
	ace:     {"ace", "Ace: faster, with fewer ships", 3, 140, 160, 0, 7},
}

func levelNamed(name string) level {
	for l, about := range levels {
		if about.name == name {
			return level(l)
		}
	}
	return captain
}

func (l *level) state(s space.State) { space.Int(s, "level", l, captain, ace) }

// pace is how quickly foes move and shoot, in percent. It never shortens a warning.
type pace int

const fastestPace pace = 220

func (p pace) speed(full space.Fixed) space.Fixed { return full * space.Fixed(p) / 100 }
func (p pace) ticks(full int) int                 { return full * 100 / max(int(p), 1) }

func (p *pace) state(s space.State) { space.Int(s, "pace", p, 0, fastestPace) }
