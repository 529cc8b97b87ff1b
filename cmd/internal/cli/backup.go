package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

type backupCommand struct {
	Out string `arg:"" type:"path" name:"out.zip" help:"The archive to write, or - for standard output."`
	dataFlag
}

func (c backupCommand) Run(p Program) error {
	if err := c.checkFolder(); err != nil {
		return err
	}
	if err := p.checkOutputs(c.ownFiles(p, c.Out), []file{{"the backup", c.Out, ""}}); err != nil {
		return err
	}
	folders := disk.New(p.Name, c.Data)
	kept := store.New(folders, p.Games)
	err := p.stream(c.Out, func(ctx context.Context, w io.Writer) error {
		out := bufio.NewWriterSize(w, 1<<16)
		if err := kept.Pack(ctx, out); err != nil {
			return err
		}
		return out.Flush()
	})
	p.sayProblems(kept)
	if errors.Is(err, store.ErrNoGames) {
		return textfile.WithPath(folders.Path("."), store.ErrNoGames)
	}
	return err
}

type restoreCommand struct {
	File     string `arg:"" type:"path" help:"A backup, or - for standard input."`
	Settings bool   `help:"Take its settings and gamepad mappings too."`
	dataFlag
}

func (c restoreCommand) Run(p Program) error {
	if err := c.checkFolder(); err != nil && !errors.Is(err, errNoFolder) {
		return err
	}
	opened, err := p.openAnywhere(c.File)
	if err != nil {
		return textfile.WithPath(inputName(c.File), err)
	}
	defer func() { _ = opened.Close() }() // it was only read
	if !store.IsBackup(opened) {
		return fmt.Errorf("%s: it is not a backup, which is a zip archive", inputName(c.File))
	}
	backup, err := store.OpenBackup(opened, opened.Size())
	if err != nil {
		return textfile.WithPath(inputName(c.File), err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	kept := store.New(disk.New(p.Name, c.Data), p.Games)
	arrived, err := kept.Restore(ctx, backup, p.slowProgress("restoring"))
	if err == nil && c.Settings {
		err = takeSettings(kept, backup)
	}
	lost := kept.Close()
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted; restore it again for the rest")
	}
	if err = cmp.Or(err, lost); err != nil {
		return fmt.Errorf("%w (so far, %v)", err, arrived)
	}
	p.sayProblems(kept)
	_, err = fmt.Fprintln(p.Stdout, textfile.OneLine(arrived.String()))
	return err
}

func takeSettings(kept *store.Store, backup *store.Backup) error {
	theirs, pads, err := backup.Settings()
	if err != nil {
		return err
	}
	if theirs != nil {
		kept.ChangeSettings(kept.Settings(), *theirs)
	}
	if pads != "" {
		kept.AddPadMappings(pads)
	}
	return nil
}

// openAnywhere opens a file to be read in any order. A pipe cannot be, so that is first copied to a temporary file.
func (p Program) openAnywhere(path string) (host.File, error) {
	source := p.Stdin
	if path != standard {
		opened, err := disk.Open(path)
		if !errors.Is(err, files.ErrNotAFile) {
			return opened, err
		}
		pipe, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = pipe.Close() }() // it was only read
		source = pipe
	}
	return disk.Spool(io.LimitReader(source, store.MaxBackup))
}

// isBackup reports whether a file is one, and refuses one that could not be restored.
func isBackup(path string) (bool, error) {
	opened, err := disk.Open(path)
	if err != nil { // reading it as a replay will say why, and a pipe can be read only once
		return false, nil //nolint:nilerr
	}
	defer func() { _ = opened.Close() }() // it was only read
	if !store.IsBackup(opened) {
		return false, nil
	}
	_, err = store.OpenBackup(opened, opened.Size())
	return true, textfile.WithPath(path, err)
}
