package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/quarter/quarter/cmd/internal/cli/movie"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/platform/atomicfile"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space/game"
)

// openReplay reads a file, and opens it as a playback, a tape or a game to go on with.
func openReplay[T session.Playback | session.Tape | session.Session](p Program, path string, open func([]game.Game, *replay.Replay) (*T, error)) (*T, error) {
	r, err := readReplay(path)
	if err != nil {
		return nil, err
	}
	opened, err := open(p.Games, r)
	return opened, textfile.WithPath(path, err)
}

type verifyCommand struct {
	File string `arg:"" help:"A replay or a save."`
}

func (c verifyCommand) Run(p Program) error {
	r, err := readReplay(c.File)
	if err != nil {
		return err
	}
	g, mix, err := session.Verify(p.Games, r)
	if err != nil {
		return textfile.WithPath(c.File, err)
	}
	return report.Write(p.Stdout, g, mix)
}

type exportCommand struct {
	File string  `arg:"" help:"A replay or a save."`
	Out  string  `arg:"" name:"out.gif" help:"The GIF to write."`
	From uint32  `placeholder:"TICK" help:"The first tick to show."`
	To   *uint32 `placeholder:"TICK" help:"The last tick to show."`
}

func (c exportCommand) Run(p Program) error {
	playback, err := openReplay(p, c.File, session.NewPlayback)
	if err != nil {
		return err
	}
	from, to := max(int64(c.From), 1), int64(playback.Replay.Ticks)
	if c.To != nil {
		to = min(to, int64(*c.To))
	}
	if from > to {
		return usageError{fmt.Errorf("there is nothing from tick %d to tick %d (the replay has %d)", from, to, playback.Replay.Ticks)}
	}
	if sameFile(c.File, c.Out) {
		return usageError{fmt.Errorf("%s: the GIF would replace the replay", c.Out)}
	}
	// The replay's faults are kept apart from the output's, to name the right file.
	var disagreement error
	err = atomicfile.Stream(c.Out, func(w io.Writer) error {
		out := bufio.NewWriterSize(w, 1<<16)
		err := movie.Write(out, playback, defaultLook(), int(from), int(to), p.progress("exporting"))
		if errors.Is(err, session.ErrDisagrees) {
			disagreement = textfile.WithPath(c.File, err)
		}
		return cmp.Or(err, out.Flush())
	})
	return cmp.Or(disagreement, err)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// progress returns a function that reports each tenth of a job on standard error.
func (p Program) progress(job string) func(share float64) {
	told := 0
	return func(share float64) {
		if tenths := int(share * 10); tenths > told {
			told = tenths
			p.say(fmt.Sprintf("%s: %d%%", job, 10*tenths))
		}
	}
}

// defaultLook is how pictures are drawn without a window, and so without settings.
func defaultLook() vector.Look {
	defaults := settings.Default()
	look := defaults.Look()
	look.Keys = controls.New(defaults.Keys, nil).Names(true)
	return look
}
