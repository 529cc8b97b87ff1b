package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

const version = 1

// The limits. An hour of busy play is about 70 KB, or 600 KB in 45,000 lines unpacked.
const (
	MaxFile     = 8 << 20 // bytes
	maxUnpacked = 24 << 20
	maxJSON     = 1 << 20 // for the header, and for the state
	maxValues   = 200_000 // in each of those: more than fit with their names, but a bare "0," costs 72 bytes
	maxLines    = 1_500_000
	maxScore    = 2_000_000_000
)

var errTooLong = fmt.Errorf("it is longer than the limit of %d lines or %d MB", maxLines, maxUnpacked>>20)

// Encode returns the file for r. It refuses what Decode would.
func Encode(r *Replay) ([]byte, error) {
	if len(r.Buttons) > maxLines {
		return nil, errTooLong
	}
	var text, file bytes.Buffer
	kind := AReplay
	if r.State != nil {
		kind = ASave
	}
	fmt.Fprintf(&text, "quarter %s %d\n", kind, version)
	lines := json.NewEncoder(&text)
	err := lines.Encode(r.Header)
	if err == nil && r.State != nil {
		err = lines.Encode(r.State)
	}
	if err != nil {
		return nil, err
	}
	text.WriteString(r.Buttons.String())
	if _, err := parse(text.Bytes()); err != nil {
		return nil, err
	}
	zip := gzip.NewWriter(&file)
	_, err = zip.Write(text.Bytes())
	if err = errors.Join(err, zip.Close()); err == nil && file.Len() > MaxFile {
		err = errors.New("it is too large")
	}
	return file.Bytes(), err
}

// Decode reads a replay or a save, gzipped or not.
func Decode(file io.Reader) (*Replay, error) {
	text, err := unpack(file)
	if err != nil {
		return nil, err
	}
	return parse(text)
}

func parse(text []byte) (*Replay, error) {
	kind, v := firstLine(text)
	if kind == "" {
		return nil, whyNot(text)
	}
	_, rest, _ := bytes.Cut(text, []byte("\n"))
	if v > version {
		return nil, fmt.Errorf("it is from a newer version (format %d; this one reads up to %d)", v, version)
	}
	if len(text) > maxUnpacked || bytes.Count(rest, []byte("\n")) > maxLines {
		return nil, errTooLong
	}
	r := &Replay{}
	rest, err := jsonLine(rest, "header", &r.Header)
	if err == nil && kind == ASave {
		r.State = &space.Snapshot{}
		rest, err = jsonLine(rest, "state", r.State)
	}
	if err != nil {
		return nil, err
	}
	if r.Buttons, err = input.ReadScript(bytes.NewReader(rest)); err != nil {
		return nil, fmt.Errorf("in its buttons, %w", err)
	}
	return r, r.check()
}

func jsonLine[T Header | space.Snapshot](text []byte, what string, into *T) (rest []byte, err error) {
	line, rest, _ := bytes.Cut(text, []byte("\n"))
	if len(line) > maxJSON {
		return nil, fmt.Errorf("its %s is larger than the limit of %d MB", what, maxJSON>>20)
	}
	if bytes.Count(line, []byte(",")) > maxValues {
		return nil, fmt.Errorf("its %s holds more than the limit of %d values", what, maxValues)
	}
	if err := json.Unmarshal(line, into); err != nil {
		return nil, fmt.Errorf("its %s is damaged (%.120s)", what, err.Error())
	}
	return rest, nil
}

func (r *Replay) check() error {
	switch {
	case r.Ticks < 1 || r.Ticks != r.Buttons.Ticks():
		return fmt.Errorf("it claims %d ticks but has buttons for %d", r.Ticks, r.Buttons.Ticks())
	case len(r.Hashes) != r.Ticks/HashEvery:
		return fmt.Errorf("it has %d hashes where its length needs %d", len(r.Hashes), r.Ticks/HashEvery)
	case r.Score < 0 || r.Score > maxScore || r.Wave < 0 || r.Wave > input.MaxScriptTicks:
		return fmt.Errorf("its score of %d or its wave of %d is out of range", r.Score, r.Wave)
	case r.Phase != space.Playing && r.Phase != space.Won && r.Phase != space.Lost:
		return fmt.Errorf("%.30q is not a phase", r.Phase)
	case slices.ContainsFunc(r.Buttons, func(run input.Run) bool { return run.Quarter }):
		return errors.New("its buttons insert a second coin")
	}
	return nil
}
