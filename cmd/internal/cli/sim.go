package cli

import (
	"cmp"
	"os"

	"github.com/quarter/quarter/cmd/internal/report"
	"github.com/quarter/quarter/cmd/internal/vector"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

type simCommand struct {
	coinFlags
	Keys  string `placeholder:"FILE"`
	Ticks *uint32
	Trace bool
	PNG   string `name:"png"`
}

func (c simCommand) Run(p Program) (err error) {
	game, stamp, err := c.stamp(p.Games, 1)
	if err != nil {
		return err
	}
	var script input.Script
	if c.Keys != "" {
		if script, err = p.readKeys(c.Keys); err != nil {
			return err
		}
	}
	mix, reader := space.NewMix(), script.Reader()
	mix.Insert(game.Coin(space.Coin{Stamp: stamp}))
	for n := 0; c.Ticks != nil && n < int(*c.Ticks) || c.Ticks == nil && (n < script.Ticks() || c.Keys == "" && mix.Phase() == space.Playing && n < 221_484); n++ {
		held, quarter := reader.Next()
		if quarter {
			stamp, _ = p.Games[0].Stamp(stamp.Seed, nil)
			mix.Insert(p.Games[0].Coin(space.Coin{Stamp: stamp}))
		}
		if mix.Step(held); c.Trace {
			if err := report.Write(p.Stdout, mix); err != nil {
				return err
			}
		}
	}
	if c.PNG != "" {
		canvas := vector.Canvas{Look: vector.Look{Palette: vector.Palettes[0], Glow: 0.7}}
		canvas.Mix(mix, 0, 1)
		data, err := canvas.PNG()
		if err = cmp.Or(err, os.WriteFile(c.PNG, data, 0o666)); err != nil {
			return err
		}
	}
	if c.Trace {
		return nil
	}
	return report.Write(p.Stdout, mix)
}
