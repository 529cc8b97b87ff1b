package app

import "testing"

func TestMusicPlaysOnTheTitleAndInAVoyageUntilAPause(t *testing.T) {
	for _, c := range []struct {
		name, coin, keys string
		want             bool
	}{
		{"the title", "", "", true},
		{"the main game", "", "q", false},
		{"a voyage", "voyage", "", true},
		{"its pause", "voyage", "p", false},
	} {
		d := launch(t, Config{Coin: c.coin})
		d.wait(2)
		d.keys(c.keys)
		if piece, _ := d.music(); (piece != nil) != c.want {
			t.Errorf("%s: music is %v", c.name, piece != nil)
		}
	}
}
