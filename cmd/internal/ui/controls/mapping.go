package controls

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/quarter/quarter/cmd/internal/textfile"
)

// Device is a joystick or gamepad as the system reports it: numbered buttons, axes and hats.
type Device struct {
	ID         int // the same for as long as it stays plugged in
	GUID, Name string
	Buttons    []bool
	Axes       []float32 // from -1 to 1
	Hats       []uint8   // a bit each for up, right, down and left
	Standard   *Pad      // its state, if the system knows which button is which
}

// control is a part of a Device, in SDL's notation: b3, h0.4, a2, a2~, -a0.
type control struct {
	kind     byte // 'b', 'h' or 'a'
	index    int
	bits     uint8  // of a hat
	half     string // of an axis: "+", "-", or "" for the whole
	inverted bool
}

func parseControl(text string) (c control, ok bool) {
	if strings.HasPrefix(text, "+") || strings.HasPrefix(text, "-") {
		c.half, text = text[:1], text[1:]
	}
	if text == "" || !textfile.SpeltWith(text[:1], "abh", 1, 1) {
		return control{}, false
	}
	c.kind = text[0]
	text, c.inverted = strings.CutSuffix(text[1:], "~")
	index, bits, dotted := strings.Cut(text, ".")
	if !textfile.SpeltWith(index, textfile.Digits, 1, 3) || dotted && !textfile.SpeltWith(bits, textfile.Digits, 1, 2) {
		return control{}, false
	}
	c.index, _ = strconv.Atoi(index) // they are only digits
	n, _ := strconv.Atoi(bits)
	c.bits = uint8(n)
	return c, true
}

func (c control) String() string {
	text := fmt.Sprintf("%s%c%d", c.half, c.kind, c.index)
	if c.kind == 'h' {
		text += fmt.Sprintf(".%d", c.bits)
	}
	if c.inverted {
		text += "~"
	}
	return text
}

// level returns how far c is pressed, from 0 to 1, and whether d has it at all.
func (c control) level(d *Device) (level float32, ok bool) {
	switch {
	case c.kind == 'b' && c.index < len(d.Buttons):
		return levelOf(d.Buttons[c.index]), true
	case c.kind == 'h' && c.index < len(d.Hats):
		return levelOf(d.Hats[c.index]&c.bits != 0), true
	case c.kind != 'a' || c.index >= len(d.Axes):
		return 0, false
	}
	at := d.Axes[c.index]
	if c.inverted != (c.half == "-") {
		at = -at
	}
	if c.half == "" {
		return (at + 1) / 2, true
	}
	return max(at, 0), true
}

// padParts sets each part of a Pad that the game uses, by SDL's name for it.
var padParts = map[string]func(p *Pad, level float32){
	"a": PadA.set, "b": PadB.set, "x": PadX.set, "y": PadY.set, "back": PadBack.set, "start": PadStart.set,
	"leftshoulder": PadLeftBumper.set, "rightshoulder": PadRightBumper.set,
	"dpup": PadUp.set, "dpright": PadRight.set, "dpdown": PadDown.set, "dpleft": PadLeft.set,

	"leftx":        func(p *Pad, level float32) { p.X = 2*level - 1 },
	"+leftx":       func(p *Pad, level float32) { p.X += level },
	"-leftx":       func(p *Pad, level float32) { p.X -= level },
	"lefty":        func(p *Pad, level float32) { p.Y = 2*level - 1 },
	"+lefty":       func(p *Pad, level float32) { p.Y += level },
	"-lefty":       func(p *Pad, level float32) { p.Y -= level },
	"lefttrigger":  func(p *Pad, level float32) { p.Triggers[0] = 2*level - 1 },
	"righttrigger": func(p *Pad, level float32) { p.Triggers[1] = 2*level - 1 },
}

func (b PadButton) set(p *Pad, level float32) { p.Buttons[b] = p.Buttons[b] || level > stickPress }

// mapping says which control of a Device is which part of a Pad.
type mapping []wire

type wire struct {
	part string
	from control
}

func (m mapping) read(d *Device) Pad {
	var p Pad
	for _, w := range m {
		if level, ok := w.from.level(d); ok {
			padParts[w.part](&p, level)
		}
	}
	return p
}

// sdlPlatforms are SDL's names for the values of GOOS.
var sdlPlatforms = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "Mac OS X"}

// parseMapping reads a line of SDL's: "GUID,name,a:b0,leftx:a0,platform:Linux,".
// The GUID is "" if the line is not for this system.
func parseMapping(line, system string) (guid string, m mapping, _ error) {
	fields := strings.Split(strings.TrimSpace(line), ",")
	guid = fields[0]
	if guid == "" && len(fields) == 1 || strings.HasPrefix(guid, "#") || guid == "xinput" || guid == "default" || guid == "hidapi" {
		return "", nil, nil // the words stand for whole families of pads, which the system knows
	}
	if _, platform, ok := strings.Cut(line, ",platform:"); ok && !strings.HasPrefix(platform, sdlPlatforms[system]) {
		return "", nil, nil
	}
	if !textfile.SpeltWith(guid, textfile.Digits+"abcdefABCDEF", 32, 32) || len(fields) < 3 {
		return "", nil, errors.New("a mapping is a GUID of 32 hex digits, a name and the buttons, between commas")
	}
	for _, field := range fields[2:] {
		part, from, _ := strings.Cut(strings.TrimSpace(field), ":")
		if padParts[part] == nil || from == "" {
			continue
		}
		c, ok := parseControl(from)
		if !ok {
			return "", nil, fmt.Errorf("%s is not followed by a button, hat or axis such as b0, h0.1 or a0", part)
		}
		m = append(m, wire{part, c})
	}
	return guid, m, nil
}

// identify returns a GUID without the checksum that newer SDLs put in it, and
// then without the firmware's version too, which changes with every update.
func identify(guid string) (exact, model string) {
	guid = strings.ToLower(guid)
	if !textfile.SpeltWith(guid, textfile.Digits+"abcdefABCDEF", 32, 32) || guid[12:16] != "0000" || guid[20:24] != "0000" {
		return guid, guid // it is not made of a vendor and a product
	}
	exact = guid[:4] + "0000" + guid[8:]
	return exact, exact[:24] + "0000" + exact[28:]
}
