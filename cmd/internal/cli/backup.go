package cli

import (
	"io"
	"os"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/screens"
)

type backupCommand struct {
	Out string `arg:"" type:"path" name:"out.zip" help:"The archive to write, or - for standard output."`
	dataFlag
}

func (c backupCommand) Run(p Program) error {
	if err := c.checkFolder(); err != nil {
		return err
	}
	if err := p.checkOutputs(c.ownFiles(p), []file{{"the backup", c.Out, ""}}); err != nil {
		return err
	}
	kept := store.New(disk.New(p.Name, c.Data), p.Games)
	packed, err := kept.Pack()
	if err != nil {
		return err
	}
	for _, problem := range kept.Problems() {
		p.say(problem.Error())
	}
	return p.write(c.Out, packed)
}

// backupAt returns the backup in a file, or nil if the file is something else.
func backupAt(p Program, path string) (*screens.Arrival, error) {
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() { // a pipe can be read only once
		return nil, nil
	}
	data, err := textfile.Read(path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, screens.MaxArrival+1)) })
	if err != nil || !store.IsBackup(data) {
		return nil, err
	}
	if _, err := store.New(&files.Memory{}, p.Games).Unpack(data); err != nil {
		return nil, textfile.WithPath(path, err)
	}
	return &screens.Arrival{Name: path, Read: func() ([]byte, error) { return data, nil }}, nil
}
