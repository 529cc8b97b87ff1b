package cockpit

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const medalWon space.EventKind = "medal"

var medalSounds = game.Sounds{medalWon: {game.Tune(game.Note{Seconds: 0.45, Level: 0.13}, 0.09, 784, 988, 1175, 1568)}}

// AnnounceMedals tells, quietly, of those that have just been won. At the end
// of a game the result screen names them, so there is only the sound.
func AnnounceMedals(sh *kit.Shell, k *keep.Keeper) {
	medals := k.Unannounced()
	if len(medals) == 0 {
		return
	}
	if k.Result() == nil {
		sh.Say(wonText(medals))
	}
	sh.Mixer.Hear(medalSounds, []space.Event{{Kind: medalWon, Pos: space.Centre()}})
	for _, m := range medals {
		sh.Log.Info("medal", "name", m.Name)
	}
}

func wonText(medals []game.Medal) string {
	if len(medals) == 1 {
		return "Medal won: " + medals[0].Title
	}
	var titles []string
	for _, m := range medals {
		titles = append(titles, m.Title)
	}
	return "Medals won: " + strings.Join(titles, ", ")
}

// honoursOf returns the medals that a game has won, and one to try for next.
func honoursOf(k *keep.Keeper) (badges []kit.Block) {
	if won := k.Won(); len(won) > 0 {
		badges = append(badges, kit.Badge{Title: wonText(won), Detail: won[len(won)-1].How, Share: 1})
	}
	if near, ok := k.Nearest(); ok {
		badges = append(badges, kit.Badge{
			Title: "Next medal: " + near.Title, Detail: near.How, Aside: words.Progress(near.Medal, near.Progress),
			Share: float64(near.Progress) / float64(keep.Goal(near.Medal)),
		})
	}
	return badges
}
