package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

func TestALinkOpensWhereverAReplayDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, coin := range []string{"quarter", "sprint"} {
		want := last(t, "", "sim --pilot --ticks 300 --record a.qreplay --coin "+coin)
		r, _ := textfile.Read("a.qreplay", replay.Decode)
		fragment, _ := replay.Fragment(r)
		link := "http://127.0.0.1/" + fragment
		if got := last(t, "", "verify "+link); got.Hash != want.Hash {
			t.Errorf("%s: the link ends in %s, not %s", coin, got.Hash, want.Hash)
		}
		if o := run("", link); o.window == nil || (o.window.Open != nil) != (coin == "sprint") {
			t.Errorf("%s: %+v", coin, o)
		}
		if o := run("", "watch "+link); o.window == nil || o.window.Watch == nil {
			t.Errorf("%s: watch: %+v", coin, o)
		}
		if o := run("", "export "+link+" a.gif --to 5"); o.status != 0 {
			t.Errorf("%s: export: %s", coin, o.err)
		}
		if o := run("", "verify "+link[:80]); o.status != failed || !strings.HasPrefix(o.err, "quarter: the link: it is cut off") {
			t.Errorf("%s: %+v", coin, o)
		}
	}
}

func TestABackupIsWrittenAndOffered(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir+"/data", os.DirFS("../storage/store/testdata/v1")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	if o := run("", "backup all.zip --data data"); o.status != 0 {
		t.Fatal(o.err)
	}
	if o := run("", "all.zip --data other"); o.window == nil || o.window.Open == nil {
		t.Errorf("%+v", o)
	}
	if o := run("", "backup data/scores.json --data data"); o.status == 0 {
		t.Error("the scores were written over")
	}
}
