package cabinet

import (
	"github.com/quarter/quarter/cmd/internal/platform/web"
	"github.com/quarter/quarter/space/game"
)

func start(name string, games []game.Game) { web.Run(name, games) }
