// Package legacy reads the files that players had before there were records,
// and turns them into records and facts. A file always gives the same result,
// whatever else is there, so a migration can be repeated or stopped at any point.
package legacy

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/document"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/space/game"
)

// The folders of the old files.
var (
	// First has what the title needs.
	First = []string{".", "saves"}
	// Rest may hold thousands of files.
	Rest = []string{"history", "replays"}
)

// Autosave is the name of the game in Continue.
const Autosave = "saves/continue.qsave"

var slots = []string{"slot1", "slot2", "slot3"}

// parts returns a file's folder, its name without the number of a stand-in
// ("scores" for "scores.2.json"), and its extension.
func parts(name string) (folder, stem, ext string) {
	ext = path.Ext(name)
	stem, number, numbered := strings.Cut(strings.TrimSuffix(path.Base(name), ext), ".")
	if numbered && !textfile.SpeltWith(number, textfile.Digits, 1, 9) {
		stem = ""
	}
	return path.Dir(name), stem, ext
}

// Owns reports whether the game wrote the file of some name. Any other is the player's own, and is left alone.
func Owns(name string) bool {
	folder, stem, ext := parts(name)
	endsInHex := func(prefix string) bool {
		digits, found := strings.CutPrefix(stem, prefix)
		return found && textfile.SpeltWith(digits, textfile.Hex, 16, 16)
	}
	switch folder + "/*" + ext {
	case "./*.json":
		return slices.Contains([]string{"scores", "profile", "medals", "recent"}, stem) || endsInHex("scores-archive-")
	case "history/*.json":
		return textfile.SpeltWith(stem, textfile.Digits+"-part", len("2026-12"), 20)
	case "saves/*.qsave":
		return stem == "continue" || stem == "kept" || slices.Contains(slots, stem) || endsInHex("earlier-")
	case "replays/*.qreplay":
		return endsInHex("")
	}
	return false
}

// Record returns the record for an old replay or save.
func Record(ctx context.Context, games []game.Game, name string, file []byte) (*replay.Replay, error) {
	old, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	old.Kind, old.Own = replay.AReplay, replay.Own{}
	folder, stem, _ := parts(name)
	if folder != "saves" {
		return old, nil // it may be a friend's. Only the old scores and history can tell
	}
	s, err := session.LoadUntil(ctx, games, old)
	if err != nil {
		return nil, err
	}
	slot := slices.Index(slots, stem) + 1
	if slot == 0 {
		s.PlayOut()
	}
	r := keep.RecordOf(s, replay.Played)
	r.Date = old.Date
	r.Own.Slot = slot
	// Dates are in whole seconds, and within one the game in Continue is the last.
	r.Own.Serial = max(old.Date.UnixMilli(), 0) + int64(1+slices.Index([]string{"kept", "continue"}, stem))
	return r, nil
}

// linesInFacts keeps each file of facts small enough to be read between two frames.
const linesInFacts = 200

// Facts returns what an old JSON file says. After an error it still returns
// all that it could read. The list of recent replays says nothing that is still needed.
func Facts(name string, file []byte) ([]keep.Facts, error) {
	folder, stem, _ := parts(name)
	switch {
	case folder == "history":
		return lines("history", file, func(some []keep.OldGame) keep.Facts { return keep.Facts{History: some} })
	case strings.HasPrefix(stem, "scores"):
		return lines("scores", file, func(some []keep.OldGame) keep.Facts { return keep.Facts{Scores: some} })
	case stem == "medals":
		medals, err := document.Decode[keep.Medals]("medals", file)
		return whole(keep.Facts{Medals: medals}, err)
	case stem == "profile":
		profile, err := document.Decode[keep.Facts]("profile", file)
		return whole(keep.Facts{Initials: replay.Initials(profile.Initials), Passed: profile.Passed}, err)
	}
	return nil, nil
}

// lines reads a list of games. One that is wrong costs only itself.
func lines(kind string, file []byte, factsOf func([]keep.OldGame) keep.Facts) (all []keep.Facts, _ error) {
	listed, err := document.Decode[[]keep.OldGame](kind, file)
	var sound []keep.OldGame
	for i, line := range listed {
		line.Initials = replay.Initials(line.Initials)
		if line.Sound() {
			sound = append(sound, line)
		} else if err == nil {
			err = fmt.Errorf("game %d has a value out of range, and is passed over", i+1)
		}
	}
	for some := range slices.Chunk(sound, linesInFacts) {
		all = append(all, factsOf(some))
	}
	return all, err
}

func whole(facts keep.Facts, err error) ([]keep.Facts, error) {
	if err != nil {
		return nil, err
	}
	return []keep.Facts{facts}, nil
}
