package settings

import (
	"slices"
	"testing"
)

func TestEveryPresetIsWrittenOverEveryOtherAndReadBack(t *testing.T) {
	if s := Default(); s.Preset() != 0 {
		t.Errorf("the default keys are preset %d", s.Preset())
	}
	for _, from := range Presets {
		for i, to := range Presets {
			before, after := Default(), Default()
			before.UsePreset(from)
			after.UsePreset(to)
			read, problems := Read(Patch(Text(before), before, after))
			if read.Preset() != i || problems != nil || !slices.Equal(read.Keys, after.Keys) {
				t.Errorf("from %s to %s: %v, %v", from.Name, to.Name, read.Keys, problems)
			}
			if key := read.Keys.On(nil).Key("commands.quarter"); key != "q" {
				t.Errorf("%s moves the quarter to %s", to.Name, key)
			}
		}
	}
}

func TestAFileThatUsesRKeepsItWithNoComplaint(t *testing.T) {
	for action, text := range map[string]string{
		"commands.pause":   "[keys.commands]\npause = \"r\"\nmute = \"t\"",
		"commands.quarter": "[keys.commands]\nquarter = \"r\"\nrestart = \"r\"",
		"player1.fire":     "[keys.player1]\nfire = \"r\"",
	} {
		s, problems := Read(text)
		placed := s.Keys.On(nil)
		restart, _ := placed.At(placed.Key(restartAction))
		if problems != nil || placed.Key(action) != "r" || restart.Action != restartAction || restart.Key == "" {
			t.Errorf("%s: %v, %v", action, placed, problems)
		}
	}
}
