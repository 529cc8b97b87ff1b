// Package prefs is the settings while the game runs.
package prefs

import (
	"maps"

	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/input"
)

// File is where the settings last.
type File interface {
	Settings() settings.Settings
	ChangeSettings(before, after settings.Settings)
	ReadPadMappings(learn func(text string) error)
	AddPadMappings(lines string)
}

// Prefs are the player's settings, and the controls and the volume that follow from them.
type Prefs struct {
	settings.Settings
	Controls *controls.Controls
	Pads     *controls.Pads
	Muted    bool

	file  File
	mixer *sound.Mixer
}

// New reads the settings, and applies them to some controls and a mixer.
func New(file File, c *controls.Controls, mixer *sound.Mixer) *Prefs {
	p := &Prefs{Settings: file.Settings(), Controls: c, Pads: controls.NewPads(), file: file, mixer: mixer}
	file.ReadPadMappings(p.Pads.Learn)
	p.use()
	return p
}

// Change makes a change that the player asked for, and stores it.
func (p *Prefs) Change(change func(*settings.Settings)) {
	before := p.Settings
	change(&p.Settings)
	p.use()
	p.file.ChangeSettings(before, p.Settings)
}

func (p *Prefs) use() {
	volume := float64(p.Volume) / 100
	if p.Muted {
		volume = 0
	}
	p.mixer.SetVolume(volume)
	p.mixer.SetMusicVolume(float64(p.MusicVolume) / 100)
	p.Controls.Bind(p.Keys, p.Controls.Layout())
}

// SetLayout says what the keys print.
func (p *Prefs) SetLayout(layout input.Layout) {
	if !maps.Equal(layout, p.Controls.Layout()) {
		p.Controls.Bind(p.Keys, layout)
	}
}

// Teach uses a gamepad's mapping from now on, and stores it.
func (p *Prefs) Teach(mapping string) {
	_ = p.Pads.Learn(mapping) // a wrong line is told of when the file is next read
	p.file.AddPadMappings(mapping)
}

// Adopt takes a backup's settings, unless they are nil, and its gamepad mappings.
func (p *Prefs) Adopt(theirs *settings.Settings, pads string) {
	if theirs != nil {
		p.Change(func(chosen *settings.Settings) { *chosen = *theirs })
	}
	if pads != "" {
		p.Teach(pads)
	}
}

// Mute turns the sound off or on, until the program ends.
func (p *Prefs) Mute(muted bool) {
	p.Muted = muted
	p.use()
}

// Presets returns the choice of flight keys. None is chosen if they are the player's own.
func (p *Prefs) Presets() *kit.Choice {
	choice := &kit.Choice{Label: "keys", Chosen: p.Preset(), Choose: func(index int) {
		p.Change(func(s *settings.Settings) { s.UsePreset(settings.Presets[index]) })
	}}
	for _, preset := range settings.Presets {
		choice.Values = append(choice.Values, preset.Name)
	}
	return choice
}
