//go:build !js

package web_test

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"

	"github.com/chromedp/chromedp"
)

func awaitMessage(page *testbrowser.Page, text string) {
	page.T.Helper()
	page.Until(`document.getElementById("reload").checkVisibility() && document.getElementById("message").textContent.includes("` + text + `")`)
}

func TestAGameThatCannotStartSaysWhy(t *testing.T) {
	site := testbrowser.Serve(t, testbrowser.Built(t))
	for fault, message := range map[string]string{
		`HTMLCanvasElement.prototype.getContext = () => null`:        "no WebGL2",
		`window.fetch = async () => new Response("", {status: 404})`: "answered 404",
		`window.fetch = async () => new Response("not a program")`:   "could not be loaded",
	} {
		page := testbrowser.Tab(t)
		page.Prepare(fault)
		page.Do(chromedp.Navigate(site.Address))
		awaitMessage(page, message)
	}
}

func TestAWrongAddressIsToldOfOnTheTitle(t *testing.T) {
	page, _ := visit(t, "#coin=chess")
	page.Await("chess")
	page.AwaitScreen("title")
}

func TestACrashIsToldOfAndReloadMendsIt(t *testing.T) {
	page, _ := visit(t, "#coin=quarter")
	testbrowser.Eval[bool](page, `WebGL2RenderingContext.prototype.clear = () => { throw new Error("<b>broken") }; true`)
	awaitMessage(page, "the game crashed (JavaScript error: <b>broken)")
	page.Screenshot("crash")
	page.Do(chromedp.Click("#reload"))
	page.AwaitScreen("title")
}

func TestALostContextPausesAndComesBack(t *testing.T) {
	page, _ := visit(t, "#coin=quarter")
	testbrowser.Eval[bool](page, `window.loser = document.getElementById("picture").getContext("webgl2").getExtension("WEBGL_lose_context");
		loser.loseContext(); true`)
	page.AwaitScreen("paused")
	awaitMessage(page, "graphics")
	testbrowser.Eval[bool](page, recordSegments+`loser.restoreContext(); true`)
	page.Until(`document.getElementById("notice").hidden && !!window.drawn`)
	comparePicture(page, "restored")
}
