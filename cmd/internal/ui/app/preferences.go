package app

import (
	"maps"

	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

// settingsFile is where the settings last.
type settingsFile interface {
	Settings() settings.Settings
	ChangeSettings(before, after settings.Settings)
	ReadPadMappings(learn func(text string) error)
	AddPadMappings(lines string)
}

// preferences are the player's settings, and the controls and the volume that follow from them.
type preferences struct {
	settings.Settings
	controls *controls.Controls
	pads     *controls.Pads
	muted    bool

	file  settingsFile
	mixer *sound.Mixer
}

func newPreferences(file settingsFile, mixer *sound.Mixer, fullscreen, muted bool) *preferences {
	p := &preferences{Settings: file.Settings(), muted: muted, file: file, mixer: mixer}
	p.Fullscreen = p.Fullscreen || fullscreen
	p.controls, p.pads = controls.New(p.Keys, nil), controls.NewPads()
	file.ReadPadMappings(p.pads.Learn)
	p.use()
	return p
}

// change makes a change that the player asked for, and stores it.
func (p *preferences) change(change func(*settings.Settings)) {
	before := p.Settings
	change(&p.Settings)
	p.use()
	p.file.ChangeSettings(before, p.Settings)
}

func (p *preferences) use() {
	volume := float64(p.Volume) / 100
	if p.muted {
		volume = 0
	}
	p.mixer.SetVolume(volume)
	p.mixer.SetMusicVolume(float64(p.MusicVolume) / 100)
	p.controls.Bind(p.Keys, p.controls.Layout())
}

func (p *preferences) setLayout(layout input.Layout) {
	if !maps.Equal(layout, p.controls.Layout()) {
		p.controls.Bind(p.Keys, layout)
	}
}

// teach uses a gamepad's mapping from now on, and stores it.
func (p *preferences) teach(mapping string) {
	_ = p.pads.Learn(mapping) // a wrong line is told of when the file is next read
	p.file.AddPadMappings(mapping)
}

// adopt takes a backup's settings, unless they are nil, and its gamepad mappings.
func (p *preferences) adopt(theirs *settings.Settings, pads string) {
	if theirs != nil {
		p.change(func(chosen *settings.Settings) { *chosen = *theirs })
	}
	if pads != "" {
		p.teach(pads)
	}
}

// toggleMute returns what to tell the player.
func (p *preferences) toggleMute() string {
	p.muted = !p.muted
	p.use()
	if p.muted {
		return "Sound off"
	}
	return "Sound on"
}
