package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/movie"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/space"
)

// hugeGIF is more than most places let anyone post.
const hugeGIF = 25 << 20 // bytes

type exportCommand struct {
	File string  `arg:"" type:"path" help:"A replay or a save, or - for standard input."`
	Out  string  `arg:"" type:"path" name:"out.gif" help:"The GIF to write."`
	From moment  `placeholder:"WHEN" help:"Where to begin: a tick, or a time such as 0:10, 1:02.5 or 10s."`
	To   *moment `placeholder:"WHEN" help:"Where to end."`
}

func (c exportCommand) Run(p Program) error {
	if err := p.checkOutputs([]file{{"the replay", c.File, ""}}, []file{{"the GIF", c.Out, ""}}); err != nil {
		return err
	}
	playback, err := openReplay(p, c.File, session.NewPlayback)
	if err != nil {
		return err
	}
	from, to, err := c.span(playback.Replay.Ticks)
	if err != nil {
		return err
	}
	if size := movie.Estimate(to - from); size > hugeGIF {
		p.say(fmt.Sprintf("warning: %s of play makes a large GIF, roughly %d MB; to choose a part, press Ctrl+C and give --from and --to",
			space.AppendTime(nil, to-from+1), size>>20))
	}
	// The replay's faults are kept apart from the output's, to name the right file.
	var disagreement error
	err = p.stream(c.Out, func(ctx context.Context, w io.Writer) error {
		out := bufio.NewWriterSize(w, 1<<16)
		err := movie.Write(ctx, out, playback, defaultLook(), from, to, p.progress("exporting"))
		if errors.Is(err, session.ErrDisagrees) {
			disagreement = textfile.WithPath(inputName(c.File), err)
		}
		return cmp.Or(err, out.Flush())
	})
	return cmp.Or(disagreement, err)
}

// span returns the first and last ticks to show, of a replay that has so many.
func (c exportCommand) span(ticks int) (from, to int, _ error) {
	first, last := max(c.From, 1), moment(ticks)
	if c.To != nil {
		last = min(last, *c.To)
	}
	if first > last {
		return 0, 0, usageError{fmt.Errorf("there is nothing from tick %d to tick %d (the replay has %d, and ends at %s)",
			first, last, ticks, space.AppendTime(nil, ticks))}
	}
	return int(first), int(last), nil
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

// slowProgress is progress that keeps quiet for a job's first second.
func (p Program) slowProgress(job string) func(share float64) {
	began, tell := time.Now(), p.progress(job)
	return func(share float64) {
		if time.Since(began) > time.Second {
			tell(share)
		}
	}
}
