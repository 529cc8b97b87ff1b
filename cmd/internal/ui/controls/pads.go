package controls

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
)

// leastButtons tells a gamepad from a touchpad or a tilt sensor, which some systems also call joysticks.
const leastButtons = 4

// Pads turns whatever devices are plugged in into events.
type Pads struct {
	system         string // as in GOOS
	exact, byModel map[string]mapping

	devices []Device
	known   []Pad
	met     []acquaintance
	seats   Seats
}

// acquaintance is what has been worked out about a device that is plugged in.
type acquaintance struct {
	id                 int
	guid, exact, model string
	reported           bool // as unknown
}

// NewPads returns Pads that know only what the system does.
func NewPads() *Pads {
	return &Pads{system: runtime.GOOS, exact: map[string]mapping{}, byModel: map[string]mapping{}}
}

// Learn takes in SDL mappings, one to a line. The last for a pad wins. A wrong
// line costs only itself, and the first of them is returned.
func (p *Pads) Learn(text string) (problem error) {
	for i, line := range strings.Split(text, "\n") {
		guid, m, err := parseMapping(line, p.system)
		if err != nil && problem == nil {
			problem = fmt.Errorf("line %d: %w", i+1, err)
		}
		if guid != "" {
			exact, model := identify(guid)
			p.exact[exact], p.byModel[model] = m, m
		}
	}
	return problem
}

// Devices returns those of the last Update.
func (p *Pads) Devices() []Device { return p.devices }

// Update appends to events what has changed since the last call. It also names
// each pad that it cannot read, once for each time that it is plugged in.
func (p *Pads) Update(devices []Device, events []Event) (_ []Event, unknown []string) {
	p.devices, p.known = devices, p.known[:0]
	p.met = slices.DeleteFunc(p.met, func(a acquaintance) bool { return !slices.ContainsFunc(devices, a.is) })
	for i := range devices {
		d := &devices[i]
		a := p.meet(d)
		if pad, ok := p.read(d, a); ok {
			pad.ID = d.ID
			p.known = append(p.known, pad)
		} else if !a.reported && len(d.Buttons) >= leastButtons {
			a.reported, unknown = true, append(unknown, d.Name)
		}
	}
	return p.seats.Update(p.known, events), unknown
}

func (a acquaintance) is(d Device) bool { return a.id == d.ID && a.guid == d.GUID }

func (p *Pads) meet(d *Device) *acquaintance {
	for i := range p.met {
		if p.met[i].is(*d) {
			return &p.met[i]
		}
	}
	exact, model := identify(d.GUID)
	p.met = append(p.met, acquaintance{id: d.ID, guid: d.GUID, exact: exact, model: model})
	return &p.met[len(p.met)-1]
}

func (p *Pads) read(d *Device, a *acquaintance) (Pad, bool) {
	if m, ok := p.exact[a.exact]; ok {
		return m.read(d), true
	}
	if d.Standard != nil {
		return *d.Standard, true
	}
	m, ok := p.byModel[a.model]
	return m.read(d), ok
}
