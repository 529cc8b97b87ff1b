package pilot

import (
	"math"

	"github.com/quarter/quarter/input"
)

const (
	lastResort = 3   // ticks before a crash that nothing else can prevent
	stride     = 2   // ticks between the places that are checked
	elbowRoom  = 7.0 // px that it likes to keep beyond a contact
	never      = math.MaxInt
)

// plan is a manoeuvre: turn for a while, thrust for a while, then coast.
type plan struct {
	turn   int // ticks; negative for right
	thrust int // ticks, starting as the turn nears its end
}

const (
	overlap       = 4  // ticks of both
	planLookAhead = 44 // ticks that the plans are made for; a longer look-ahead stretches them
)

func (p plan) buttons() input.Buttons {
	buttons := steer(float64(p.turn), 0)
	if p.thrust > 0 && max(p.turn, -p.turn) <= overlap {
		buttons |= input.Thrust
	}
	return buttons
}

// threats returns the things that could matter within the look-ahead.
func (v *view) threats(room []*thing) []*thing {
	ticks := float64(v.LookAhead)
	stray := (v.Thrust + length(v.pull(0))) * ticks * ticks / 2
	for i := range v.things {
		t := &v.things[i]
		if t.danger == 0 {
			continue
		}
		when, miss := passes(t.pos, t.vel-v.vel, ticks)
		if t.shot && when >= ticks*v.skill.foresight || miss > t.danger+elbowRoom+stray {
			continue
		}
		room = append(room, t)
	}
	return room
}

// rehearse flies a plan in the head, and returns how bad it is and when it would
// crash. It gives up on a plan that has already cost more than enough.
func (v *view) rehearse(p plan, threats []*thing, enough float64) (cost float64, crashIn int) {
	var pos vec
	vel, nose, turning := v.vel, direction(v.heading), max(p.turn, -p.turn)
	spin := direction(math.Copysign(v.Turn*stride, float64(p.turn)))
	for tick := 0; tick < v.LookAhead && cost <= enough; tick += stride {
		if tick < turning {
			nose *= spin
		}
		if start := max(turning-overlap, 0); tick >= start && tick < start+p.thrust {
			vel += times(nose, v.Thrust*stride)
		} else {
			vel = times(vel, v.Drag*v.Drag)
		}
		vel += times(v.pull(pos), stride)
		pos += times(vel, stride)
		now, urgency := float64(tick+stride), 1.5-float64(tick)/float64(v.LookAhead)
		for _, t := range threats {
			if t.doomedIn > 0 && !t.splits && now > t.doomedIn {
				continue
			}
			d, room := t.at(now)-pos, t.danger+elbowRoom
			if t.vel == 0 && v.Gravity > 0 {
				room += 45 // near the star, a small error grows fast
			}
			if dot(d, d) >= room*room {
				continue
			}
			gap := length(d)
			if gap < t.danger {
				return cost + 1000*urgency + t.danger - gap, tick
			}
			cost += (room - gap) * urgency
		}
	}
	return cost, never
}

// dodge reports whether coasting is dangerous, and if so the best way out.
func (v *view) dodge() (buttons input.Buttons, crashIn int, dodging bool) {
	var room [16]*thing
	threats := v.threats(room[:0])
	if len(threats) == 0 {
		return 0, never, false
	}
	least, crashIn := v.rehearse(plan{}, threats, math.Inf(1))
	if least == 0 {
		return 0, never, false
	}
	coasting, best := least, plan{}
	for _, turn := range [...]int{0, 4, -4, 10, -10, 16, -16, 24, -24, 36, -36} {
		for _, thrust := range [...]int{6, 16, 36} {
			p := plan{turn * v.LookAhead / planLookAhead * 3 / 4, thrust * v.LookAhead / planLookAhead}
			effort := float64(thrust+max(turn, -turn)) / 4
			if cost, crash := v.rehearse(p, threats, least-effort); cost+effort < least {
				least, best, crashIn = cost+effort, p, crash
			}
		}
	}
	// With no way out, or only a close shave ahead, it is better to go on shooting.
	if crashIn > lastResort && (crashIn != never || least == coasting) && v.Gravity == 0 {
		return 0, crashIn, false
	}
	return best.buttons(), crashIn, least < coasting || crashIn <= lastResort
}

func (v *view) safeToThrust() bool {
	var room [16]*thing
	cost, _ := v.rehearse(plan{thrust: 12}, v.threats(room[:0]), 0)
	return cost == 0
}
