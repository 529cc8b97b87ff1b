//go:build !js

package web_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// catchDownloads keeps each download in the page, as window.downloaded.
const catchDownloads = `HTMLAnchorElement.prototype.click = async function () {
	window.downloaded = { name: this.download, data: new Uint8Array(await (await fetch(this.href)).arrayBuffer()).toBase64() }
}`

// played returns a short game of a coin.
func played(t *testing.T, coin string) *replay.Replay {
	g, _ := game.Find(catalog.Games(), coin)
	stamp, err := g.Stamp(77, nil)
	if err != nil {
		t.Fatal(err)
	}
	s := session.Start(space.NewMix(), g, stamp)
	s.Step(input.Held{})
	for range 300 {
		s.Step(input.Held{input.Left})
	}
	return s.Replay()
}

// backupWith returns the data of a desktop player who has one score, of at least some points.
func backupWith(t *testing.T, points int) []byte {
	g := catalog.Games()[0]
	stamp, _ := g.Stamp(77, nil)
	flown := session.Start(space.NewMix(), g, stamp)
	for flown.Ticks() == 0 || flown.Score() < points {
		flown.Step(flown.Piloted(input.Held{}, session.Skills{game.Best}))
	}
	r := keep.RecordOf(flown, replay.Played)
	r.Own.Ended = true
	s := store.New(&files.Memory{}, catalog.Games())
	s.Keep(r)
	var packed bytes.Buffer
	if err := errors.Join(s.Close(), s.Pack(t.Context(), &packed)); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func drop(p *testbrowser.Page, name string, data []byte) {
	testbrowser.Eval[bool](p, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer()
		dataTransfer.items.add(new File([Uint8Array.fromBase64(%q)], %q))
		dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }))
	}`, base64.StdEncoding.EncodeToString(data), name))
}

func front(p *testbrowser.Page) { testbrowser.Call(p, page.BringToFront, struct{}{}) }

func bringIn(p *testbrowser.Page, backup []byte) {
	front(p)
	drop(p, "data.zip", backup)
	p.AwaitScreen("import")
	p.Press("Enter")
	p.Await(`"msg":"imported"`)
}

// download saves all the data from the title, and restores it as the desktop would.
func download(t *testing.T, p *testbrowser.Page) *store.Store {
	testbrowser.Eval[bool](p, catchDownloads+"; true")
	p.Press("ArrowUp", "ArrowUp", "Enter")
	p.AwaitScreen("past")
	p.Press("ArrowUp", "ArrowUp", "Enter")
	p.Until(`window.downloaded?.name.startsWith("quarter-data-") == true`)
	p.Screenshot("data")
	data, _ := base64.StdEncoding.DecodeString(testbrowser.Eval[string](p, "downloaded.data"))
	s := store.New(&files.Memory{}, catalog.Games())
	backup, err := store.OpenBackup(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if arrived, err := s.Restore(t.Context(), backup, func(float64) {}); err != nil || arrived.Unread+arrived.Unsound > 0 {
		t.Fatal(err, arrived)
	}
	return s
}

func scoresIn(s *store.Store) keep.Table { return s.Library().Table("quarter") }

// plainly returns a site's address on a host that the browser does not trust.
func plainly(site testbrowser.Site) string {
	return strings.Replace(site.Address, "127.0.0.1", testbrowser.PlainHost, 1) + "?log"
}

func TestAGameLeftInFlightIsContinuedAfterAReload(t *testing.T) {
	p, site := visit(t, "#coin=quarter&seed=5")
	p.Await(shipArrived)
	p.Go(site.Address + "?log")
	p.AwaitScreen("title")
	p.Press("Enter")
	p.AwaitScreen("paused") // as only a loaded game begins
	p.Until(`localStorage.length == 0`)
	p.Go(site.Address + "?log")
	p.AwaitScreen("title")
	if download(t, p).Library().Continue().Coin.Seed != 5 {
		t.Error("another game is in Continue")
	}
}

func TestTwoTabsKeepEachOthersScoresOnPlainHTTP(t *testing.T) {
	site, first := testbrowser.Serve(t, testbrowser.Built(t)), testbrowser.Open(t)
	first.Go(plainly(site))
	second := first.NewTab()
	second.Go(plainly(site))
	bringIn(first, backupWith(t, 100))
	bringIn(second, backupWith(t, 500))
	if got := scoresIn(download(t, second)); len(got) != 2 || got[0].Score < 500 || got[1].Score >= 500 {
		t.Errorf("the scores are %v", got)
	}
}

func TestStorageThatFailsIsToldOfOnceAndPlayGoesOn(t *testing.T) {
	site := testbrowser.Serve(t, testbrowser.Built(t))
	for cause, script := range map[string]string{
		"SecurityError": `for (const name of ["indexedDB", "localStorage"])
			Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })`,
		"it is full": `IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`,
	} {
		p := testbrowser.Open(t)
		p.Prepare(script)
		p.Go(site.Address + "?log")
		p.Await(cause)
		p.Press("KeyQ")
		score(p)
		quitToTitle(p)
		if got := download(t, p).Library().Continue(); got == nil || got.Score == 0 {
			t.Errorf("%s: Continue has %v", cause, got)
		}
		if told := strings.Count(strings.Join(p.Console(), "\n"), `"msg":"problem"`); told != 1 {
			t.Errorf("%s: told %d times", cause, told)
		}
	}
}

// offerALink drops a replay on a plain http page, and asks to share it.
func offerALink(t *testing.T) (testbrowser.Site, *testbrowser.Page, *replay.Replay) {
	site, p := testbrowser.Serve(t, testbrowser.Built(t)), testbrowser.Open(t)
	p.Go(plainly(site))
	r := played(t, "quarter")
	file, _ := replay.Encode(r)
	drop(p, "a.qreplay", file)
	p.AwaitScreen("replay")
	p.Press("Tab")
	p.AwaitScreen("share")
	p.Press("Enter")
	p.Until(`sharing.open`)
	return site, p, r
}

func TestADroppedReplayIsSharedAsALinkThatOpens(t *testing.T) {
	site, p, r := offerALink(t)
	p.Screenshot("sharing")
	link := testbrowser.Eval[string](p, "link.value")
	if shared, err := replay.DecodeLink(link); err != nil || shared.Hash != r.Hash {
		t.Fatalf("%s: %v", link, err)
	}
	p.Go(strings.Replace(link, "#", "?log#", 1))
	p.AwaitScreen("title")
	p.AwaitScreen("replay")

	sprint := played(t, "sprint")
	fragment, _ := replay.Fragment(sprint)
	p.Go(plainly(site) + fragment)
	p.AwaitScreen("choice")
	p.Press("Enter")
	p.AwaitScreen("playing")
	p.Go(plainly(site))
	p.AwaitScreen("title")
	if sent := download(t, p).Library().Entries(func(e *keep.Entry) bool { return e.Own.Role == replay.Sent }); len(sent) != 2 {
		t.Errorf("of two links, %d are kept", len(sent))
	}
	p.Go(plainly(site) + fragment[:60])
	p.Await("the link: it is cut off")
}
