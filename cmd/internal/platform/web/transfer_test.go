//go:build !js

package web_test

import (
	"os"
	"path/filepath"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

func onDisk(t testing.TB, name string, data []byte) (path string) {
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// pasted returns what the browser's own Paste puts in a field.
func pasted(p *testbrowser.Page) string {
	testbrowser.Eval[bool](p, `window.field = document.body.appendChild(document.createElement("textarea")); field.focus(); true`)
	testbrowser.Call(p, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
	return testbrowser.Eval[string](p, `field.remove(); field.value`)
}

func TestThePickerOpensAFileAndThenTheSameOneAgain(t *testing.T) {
	p, _ := visit(t, "")
	p.AnswerPickers(onDisk(t, "data.zip", backupWith(t, 100)))
	for _, answer := range []string{"Escape", "Enter"} {
		p.AwaitScreen("title")
		p.Press("ArrowUp", "ArrowUp", "Enter")
		p.AwaitScreen("past")
		p.Press("ArrowUp", "Enter")
		p.AwaitScreen("import")
		p.Press(answer)
	}
	p.Await(`"msg":"imported"`)
	if got := scoresIn(download(t, p)); len(got) != 1 || got[0].Score < 100 {
		t.Errorf("the scores are %v", got)
	}
}

func TestAReplaysLinkIsCopiedOnPlainHTTPAndTheKeysComeBack(t *testing.T) {
	_, p, r := offerALink(t)
	p.Do(chromedp.Click("#copy"))
	p.Until(`!sharing.open`)
	p.Press("Escape")
	p.AwaitScreen("title")
	link := pasted(p)
	if shared, err := replay.DecodeLink(link); err != nil || shared.Hash != r.Hash {
		t.Errorf("the clipboard has %q: %v", link, err)
	}
}

func TestARoomsLinkIsCopiedInTheLobbyAndPastedToJoin(t *testing.T) {
	link, p := roomWithThePilot(t, "duel"), testbrowser.Open(t)
	p.Go(link.Server.String() + "?log")
	p.AwaitScreen("title")
	p.Press("ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter")
	p.AwaitScreen("join")
	testbrowser.Call(p, cdpinput.InsertText, cdpinput.InsertTextParams{Text: "Come and play: " + link.String() + " now"})
	p.Press("Enter")
	enterTheLobby(p)

	testbrowser.Eval[bool](p, `addEventListener("copy", () => console.log("copied")); true`)
	p.Press("ArrowUp", "ArrowUp", "ArrowUp", "Enter")
	p.Await("copied")
	if got := pasted(p); got != link.String() {
		t.Errorf("the clipboard has %q, want %s", got, link)
	}
}
