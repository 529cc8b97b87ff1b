package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
)

var (
	games    = catalog.Games()
	mainGame = games[0]
)

// open returns a store that has read the files.
func open(t testing.TB, f files.Files) *Store {
	s := New(f, games)
	s.Refresh()
	s.Wait()
	t.Cleanup(s.Wait)
	return s
}

// saved returns a save of a game one tick long that claims a score.
func saved(score int) *replay.Replay {
	stamp, _ := mainGame.Stamp(uint64(replay.NewID()), nil)
	s := session.Start(space.NewMix(), mainGame, stamp)
	s.Step(input.Held{})
	save, _ := s.Save()
	save.Score = score
	return save
}

func ended(save *replay.Replay) *replay.Replay {
	r := *save
	r.State, r.Phase = nil, space.Lost
	return &r
}

func (s *Store) finish(r *replay.Replay) replay.Hex {
	if score, earned := keep.ScoreOf(mainGame, r); earned {
		s.Finish(r, &score)
	} else {
		s.Finish(r, nil)
	}
	return r.ID
}

func (s *Store) play(score int) replay.Hex { return s.finish(ended(saved(score))) }

func (s *Store) leave(save *replay.Replay) {
	s.Offer(keep.Offer{Save: save, Scored: true, Games: games}, keep.Continue)
}

func exists(f files.Files, name string) bool {
	_, err := f.Read(name, maxDocument)
	return err == nil
}

func mustClose(t testing.TB, s *Store) {
	t.Helper()
	if err := s.Close(); err != nil {
		t.Error(err)
	}
}

func TestCopiesOfTheGameLoseNoneOfEachOthersScoresOrGames(t *testing.T) {
	for range 5 {
		f := disk.New("", t.TempDir())
		var copies sync.WaitGroup
		for range 5 {
			copies.Go(func() {
				s := open(t, f)
				s.Sign("quarter", s.play(10), "A")
				s.play(20)
				s.leave(saved(30))
				mustClose(t, s)
			})
		}
		copies.Wait()
		s := open(t, f)
		if scores := s.Scores().List(); len(scores) != 10 || scores[5].Initials+scores[9].Initials != "AA" || len(s.Saves()) != 5 {
			t.Fatalf("of 5 games there are %d, and of 10 scores %+v", len(s.Saves()), scores)
		}
	}
}

func TestOneGameFinishedTwiceIsTwoScores(t *testing.T) {
	f, first, second := &files.Memory{}, ended(saved(10)), ended(saved(20))
	second.ID = first.ID
	copies := []*Store{open(t, f), open(t, f)}
	for i, r := range []*replay.Replay{first, second} {
		copies[i].Sign("quarter", copies[i].finish(r), strconv.Itoa(r.Score))
		mustClose(t, copies[i])
	}
	s := open(t, f)
	for _, score := range s.Scores().List() {
		if r, err := s.Replay(score.ID); err != nil || r.Score != score.Score || score.Initials != score.Result() {
			t.Errorf("the replay of %+v: %v", score, err)
		}
	}
	if n := len(s.Scores().List()); n != 2 {
		t.Errorf("%d scores", n)
	}
}

func TestOnlyOurOwnReplaysThatAreNeitherRecentNorRankedArePruned(t *testing.T) {
	dir := t.TempDir()
	f := disk.New("", dir)
	s, friend := open(t, f), ended(saved(0))
	pushedOff, best, forgotten, damaged := s.play(5), s.play(500), s.play(0), s.play(0)
	for range keep.TableSize - 1 {
		s.play(10)
	}
	s.Wait()
	copied, _ := replay.Encode(friend)
	err := errors.Join(
		f.Write(replayName(friend.ID, 1), copied), f.Write(replayName(damaged, 1), []byte("?")), f.Write("replays/mine.qreplay", copied),
		os.Rename(f.Path("scores.json"), filepath.Join(dir, "moved away")))
	if err != nil {
		t.Fatal(err)
	}
	for range recentGames {
		id := s.play(0)
		s.Wait()
		_ = os.Chtimes(s.ReplayPath(id), time.Time{}, time.Now().AddDate(1, 0, 0))
	}
	latest := s.play(0)
	s.Wait()
	if recent, _ := s.Recent(); len(recent) != 20 || recent[0].ID != latest {
		t.Errorf("%d recent games, led by %v", len(recent), recent[0].ID)
	}
	for _, c := range []struct {
		what, name string
		kept       bool
	}{
		{"a high score's", replayName(best, 1), true},
		{"the latest, after twenty from the future", replayName(latest, 1), true},
		{"a friend's", replayName(friend.ID, 1), true},
		{"a damaged one", replayName(damaged, 1), true},
		{"one with a name", "replays/mine.qreplay", true},
		{"an old one", replayName(forgotten, 1), false},
		{"that of a score that was pushed off", replayName(pushedOff, 1), false},
	} {
		if exists(f, c.name) != c.kept {
			t.Errorf("%s: kept should be %v", c.what, c.kept)
		}
	}
}

func TestAnUnreadableFileIsNamedAndKeptAndNothingNewIsLost(t *testing.T) {
	for _, c := range []struct{ file, contents, cause string }{
		{"scores.json", `{"format":"quarter scores","version":2,"data":{}}`, "newer version"},
		{"scores.json", `{"format":"quarter scores","version":1,"data":[{"ta`, "cut off"},
		{"scores.json", `{"format":"quarter scores","version":1,"data":[{"table":"\u001b[2J"}]}`, "out of range"},
		{"scores.json", `{"format":"quarter scores","version":1,"data":[{"table":"t","id":"../../x"}]}`, "hexadecimal"},
		{"scores.json", `[` + strings.Repeat("{},", 500_000), "limit"},
		{"profile.json", `{}`, "not a Quarter profile"},
		{"saves/continue.qsave", "", "empty"},
	} {
		f := disk.New("", t.TempDir())
		_ = f.Write(c.file, []byte(c.contents))
		s := open(t, f)
		s.Sign("quarter", s.play(10), "ABC")
		s.leave(saved(30))
		s.Wait()
		if p := s.Problems(); len(p) != 1 || !strings.Contains(p[0].Error(), f.Path(c.file)+": ") || !strings.Contains(p[0].Error(), c.cause) {
			t.Errorf("%s: problems %v, want %q", c.file, p, c.cause)
		}
		if after, _ := os.ReadFile(f.Path(c.file)); string(after) != c.contents {
			t.Errorf("%s was changed", c.file)
		}
		s = open(t, f)
		if s.Saves()[keep.Continue] == nil || len(s.Scores().List()) != 1 || s.Profile().Initials != "ABC" {
			t.Errorf("with a bad %s, something new was lost", c.file)
		}
	}
}

func TestASaveThatStoodInIsKeptWhenTheFirstIsMended(t *testing.T) {
	f, first := &files.Memory{}, saved(10)
	_ = f.Write("saves/continue.qsave", nil)
	s := open(t, f)
	s.leave(saved(20))
	s.Wait()
	mended, _ := replay.Encode(first)
	_ = f.Write("saves/continue.qsave", mended)
	s.leave(saved(30))
	s.Wait()
	if saves := open(t, f).Saves(); len(saves) != 3 || exists(f, "saves/continue.2.qsave") {
		t.Errorf("the saves are in %v", slices.Collect(maps.Keys(saves)))
	}
}

func TestSettingsThatCannotBeReadAreNeverOverwritten(t *testing.T) {
	const unmarked = "g\x00l\x00o\x00w\x00=\x005\x00"
	f := &files.Memory{}
	_ = f.Write(files.Settings, []byte(unmarked))
	s := open(t, f)
	before := s.Settings()
	after := before
	after.Volume = 10
	s.ChangeSettings(before, after)
	err := s.Close()
	if text, _ := f.Read(files.Settings, 100); string(text) != unmarked || !strings.Contains(fmt.Sprint(err), "save it as UTF-8") {
		t.Errorf("%v, and the file is %q", err, text)
	}
}
