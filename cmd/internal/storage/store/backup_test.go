package store

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
)

func pack(t testing.TB, s *Store) []byte {
	t.Helper()
	var packed bytes.Buffer
	if err := s.Pack(t.Context(), &packed); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func openBackup(packed []byte) (*Backup, error) {
	return OpenBackup(bytes.NewReader(packed), int64(len(packed)))
}

func tryRestore(ctx context.Context, s *Store, packed []byte, progress func(float64)) (Arrived, error) {
	b, err := openBackup(packed)
	if err != nil {
		return Arrived{}, err
	}
	return s.Restore(ctx, b, progress)
}

func restore(t testing.TB, s *Store, packed []byte) Arrived {
	t.Helper()
	arrived, err := tryRestore(t.Context(), s, packed, func(float64) {})
	if err != nil || arrived.Cause != nil {
		t.Fatal(err, arrived)
	}
	return arrived
}

// exchange restores each of two computers into the other, twice, and checks that they then agree.
func exchange(t *testing.T, a, b *Store) {
	t.Helper()
	a.Wait()
	b.Wait()
	fromA, fromB := pack(t, a), pack(t, b)
	restore(t, a, fromB)
	restore(t, b, fromA)
	once := everyFile(a.files)
	if again := restore(t, a, fromB); again.Games > 0 || !maps.Equal(everyFile(a.files), once) {
		t.Errorf("the second time changed a file, and brought %v", again)
	}
	if a.shown() != b.shown() || open(t, a.files).shown() != a.shown() {
		t.Fatalf("one shows\n%s\nand the other\n%s", a.shown(), b.shown())
	}
}

func twoComputers(t *testing.T) (a, b *Store) {
	return open(t, &files.Memory{}), open(t, &files.Memory{})
}

func TestOneSaveFinishedOnTwoComputersIsTwoGames(t *testing.T) {
	a, b := twoComputers(t)
	save := a.leave(10)
	a.Wait()
	restore(t, b, pack(t, a))
	a.Keep(storetest.Lost(storetest.Score(resume(t, save), 1)))
	b.Keep(storetest.Lost(storetest.Score(resume(t, save), 2)))
	exchange(t, a, b)
	for _, e := range a.library.Table("tally") {
		if r, err := a.Replay(e.Record); err != nil || resume(t, r).Score() != e.Score {
			t.Errorf("the replay of %+v: %v", e, err)
		}
	}
	if a.table("tally") != "--- 12, --- 11" || len(a.entries()) != 2 {
		t.Errorf("it shows\n%s", a.shown())
	}
}

func TestNoSaveOrSlotIsLostHoweverManyThereAre(t *testing.T) {
	a, b := twoComputers(t)
	for _, s := range []*Store{a, b} {
		for points := range 75 {
			s.leave(1 + points)
		}
		for slot := range keep.Slots {
			s.saveIn(1+slot, 5, nil, nil)
		}
	}
	exchange(t, a, b)
	a.play(10)
	mustClose(t, a)
	if a = open(t, a.files); len(a.entries()) != 2*78+1 || len(a.library.InSlot(3)) != 2 {
		t.Errorf("there are %d games, and %d in the last slot", len(a.entries()), len(a.library.InSlot(3)))
	}
}

func TestAnOldBackupCannotReopenAGameThatItsPlayerEnded(t *testing.T) {
	s, game := open(t, &files.Memory{}), storetest.Scoring(10)
	s.Keep(storetest.Left(game))
	s.Wait()
	backup := pack(t, s)
	ended := storetest.Left(storetest.Score(game, 5))
	ended.Own.Ended = true
	s.Keep(ended)
	s.Wait()
	before := everyFile(s.files)
	if restore(t, s, backup); s.library.Continue() != nil || s.table("tally") != "--- 15" || !maps.Equal(everyFile(s.files), before) {
		t.Errorf("it shows\n%s", s.shown())
	}
}

func TestASignatureFollowsItsScoreAndGamesKeepTheirDates(t *testing.T) {
	a, b := twoComputers(t)
	old := storetest.Lost(storetest.Scoring(10))
	old.Date = old.Date.AddDate(-1, 0, 0)
	b.play(10)
	a.Keep(old)
	exchange(t, a, b)
	a.Remember(a.library.Find(old.Header).Signed("OLD"))
	exchange(t, a, b)
	if b.table("tally") != "OLD 10, --- 10" || b.entries()[1].ID != old.ID {
		t.Errorf("it shows\n%s", b.shown())
	}
}

func TestAScoreThatItsReplayDoesNotGiveIsKeptButNotRanked(t *testing.T) {
	a, b := twoComputers(t)
	forged := storetest.Lost(storetest.Scoring(10))
	forged.Score = 9999
	a.Keep(forged)
	a.play(20)
	a.Wait()
	if arrived := restore(t, b, pack(t, a)); arrived != (Arrived{Games: 2, Scores: 1, Unsound: 1}) || b.table("tally") != "--- 20" {
		t.Errorf("with %v it shows\n%s", arrived, b.shown())
	}
}

func TestARestoreMendsADamagedRecord(t *testing.T) {
	s := open(t, &files.Memory{})
	e := s.play(10)
	s.Wait()
	backup := pack(t, s)
	_ = s.files.Write(recordPath(e.Record), []byte("?"))
	s = open(t, s.files)
	if restore(t, s, backup); open(t, s.files).table("tally") != "--- 10" {
		t.Errorf("it shows\n%s", s.shown())
	}
}

func manyGames(t *testing.T, count int) []byte {
	s := open(t, &files.Memory{})
	for range count {
		s.play(1)
	}
	s.Wait()
	return pack(t, s)
}

func TestAutosavesGoOnDuringARestoreWhichTellsOfItsProgressAndCanBeCancelled(t *testing.T) {
	s, backup := open(t, &files.Memory{}), manyGames(t, 10)
	ctx, cancel := context.WithCancel(t.Context())
	arrived, err := tryRestore(ctx, s, backup, func(share float64) {
		if share == 0.4 {
			s.leave(7)
			if s.Wait(); open(t, s.files).library.Continue() == nil {
				t.Error("the autosave waits for the restore")
			}
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || arrived.Games != 4 || len(open(t, s.files).entries()) != 5 {
		t.Errorf("got %v, with %v", err, arrived)
	}
	if rest := restore(t, s, backup); rest.Games != 6 {
		t.Errorf("the next brings %v", rest)
	}
}

func TestARestoreThatCannotWriteClaimsOnlyWhatIsStored(t *testing.T) {
	memory, writes := &files.Memory{}, 0
	full := &storetest.Faulty{Files: memory}
	full.FailWhen(func(operation, _ string) bool {
		if operation == "write" {
			writes++
		}
		return operation == "write" && writes > 3
	})
	s := open(t, full)
	arrived, err := tryRestore(t.Context(), s, manyGames(t, 10), func(float64) {})
	if err == nil || arrived.Games != 3 || len(s.entries()) != 3 || len(open(t, memory).entries()) != 3 {
		t.Errorf("got %v, with %v and %d games shown", err, arrived, len(s.entries()))
	}
}

func TestABackupMissesNoGameThatIsSavedAgainMeanwhile(t *testing.T) {
	memory := &files.Memory{}
	playing, game := open(t, memory), storetest.Scoring(1)
	playing.Keep(storetest.Left(game))
	playing.Wait()
	watched := &storetest.Faulty{Files: memory}
	watched.FailWhen(func(operation, name string) bool {
		if operation == "read" && nameAt(name) != "" && game.Score() == 1 {
			playing.Keep(storetest.Left(storetest.Score(game, 1)))
			playing.Wait()
		}
		return false
	})
	other := open(t, &files.Memory{})
	if restore(t, other, pack(t, New(watched, games))); other.library.Continue() == nil {
		t.Error("the game is not in the backup")
	}
}

func TestABackupArrivesHoweverItWasZippedAgain(t *testing.T) {
	for _, from := range []*Store{openFixture(t, "v1.1/data"), New(copyOfFixture(t, "v1.1/data"), games)} {
		want := open(t, &files.Memory{})
		restore(t, want, pack(t, from))
		for _, rename := range []func(string) string{
			func(name string) string { return strings.ReplaceAll(name, "/", `\`) },
			func(name string) string { return "backup/quarter/" + name },
			func(name string) string { return "../" + name },
		} {
			named := map[string][]byte{"__MACOSX/._scores.json": nil, "notes.txt": nil}
			for name, content := range everyFile(from.files) {
				named[rename(name)] = []byte(content)
			}
			s := open(t, &files.Memory{})
			if restore(t, s, storetest.Zip(named)); s.shown() != want.shown() || len(s.entries()) != 13 {
				t.Errorf("as %s it shows\n%s", rename("a/b"), s.shown())
			}
		}
	}
}

func TestEveryFileInABackupHasADate(t *testing.T) {
	packed := pack(t, openFixture(t, "v1"))
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range archive.File {
		if time.Since(f.Modified).Abs() > 48*time.Hour {
			t.Errorf("%s is dated %v", f.Name, f.Modified)
		}
	}
}

// claiming returns an archive of empty files that each claim a size. A # in their name is their number.
func claiming(count int, size uint64, name string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := range count {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: strings.ReplaceAll(name, "#", replay.Hex(i).String()), UncompressedSize64: size})
	}
	_ = archive.Close()
	return packed.Bytes()
}

func TestAStrangersArchiveIsRefusedWithItsCause(t *testing.T) {
	for want, file := range map[string][]byte{
		"cut off":                 claiming(1, 0, "scores.json")[:40],
		"no Quarter data":         claiming(1, 0, "saves/../../x.qsave"),
		"limit of 16 MB":          claiming(1, maxFile+1, "scores.json"),
		"limit of 4 GB":           claiming(300, maxFile, "records/#.qreplay"),
		"limit of 64 MB":          claiming(5, maxFile, "facts/#.json"),
		"limit of 200000 files":   claiming(maxBackupFiles+1, 0, "records/#.qreplay"),
		"the limit of 200000 fil": claiming(500, 0, strings.Repeat("x", 60_000)),
	} {
		if _, err := openBackup(file); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Both count by the same tally. This is the one limit that only reading has.
func TestTheListOfTheLargestBackupThatCanBeWrittenIsNotTooLong(t *testing.T) {
	var packed bytes.Buffer
	p := &packer{archive: zip.NewWriter(&packed), tried: map[string]bool{}}
	var err error
	for i := 0; err == nil; i++ {
		err = p.add(fmt.Sprintf("replays/%v.123456789.qreplay", replay.Hex(i)), nil)
	}
	if !errors.Is(err, errTooManyFiles) || p.archive.Close() != nil {
		t.Fatal(err)
	}
	if b, err := openBackup(packed.Bytes()); err != nil || b.Games != maxBackupFiles {
		t.Errorf("got %v", err)
	}
}
