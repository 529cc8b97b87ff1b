package store

import "testing"

func TestABackupsFilesAreKnownByName(t *testing.T) {
	for name, want := range map[string]string{
		"settings.toml":                      "settings.toml",
		"quarter/gamecontrollerdb.txt":       "gamecontrollerdb.txt",
		"scores.2.json":                      "scores.2.json",
		"history/scores.json":                "history/scores.json",
		"quarter/saves/slot-1.qsave":         "saves/slot-1.qsave",
		"replays/0123456789abcdef.qreplay":   "replays/0123456789abcdef.qreplay",
		"replays/0123456789abcdef.2.qreplay": "replays/0123456789abcdef.2.qreplay",
		"replays/0123.qreplay":               "",
		"saves/../../away.qsave":             "",
		"saves/.qsave":                       "",
		"/scores.json":                       "",
		"two/folders/scores.json":            "",
		"scores\n.json":                      "",
	} {
		if got := nameInBackup(name); got != want {
			t.Errorf("%q is taken as %q, not %q", name, got, want)
		}
	}
}
