package school

import (
	"github.com/quarter/quarter/objects/internal/feat"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func medals() []game.Medal {
	return []game.Medal{{
		Name: "school/wings", Title: "Wings", How: "Pass every lesson, from the first, without skipping one.",
		Judge: feat.With("lesson", []string{lessons[0].name}, feat.Count(feat.Is(space.GameWon), feat.Is())),
	}}
}
