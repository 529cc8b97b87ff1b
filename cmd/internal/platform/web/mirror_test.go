//go:build !js

package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
)

func TestAPhoneSwipesTypesAndGoesBack(t *testing.T) {
	site, p := testbrowser.Serve(t, testbrowser.Built(t)), openPhone(t, 390, 664)
	p.Go(site.Address + "?log")
	p.press("settings", "Settings")
	p.touch("touchStart", &cdpinput.TouchPoint{X: 100, Y: 500})
	for y := 480.0; y > 200; y -= 20 {
		p.touch("touchMove", &cdpinput.TouchPoint{X: 100, Y: y})
	}
	p.touch("touchEnd")
	p.Until(`document.getElementById("window").scrollTop > 60`)
	p.Screenshot("phone-swiped")
	p.press("", "Previous: Glow")
	p.Until(`page.querySelector("[aria-label=Glow]").value == "60%"`)
	if changed := testbrowser.Eval[string](p.Page, `[...page.querySelectorAll("select")].map(e => e.value).join()`); !strings.HasPrefix(changed, "70%,70%,off") {
		t.Errorf("after a swipe the settings are %s", changed)
	}

	testbrowser.Eval[bool](p.Page, `history.back(); true`)
	p.AwaitScreen("title")
	p.press("initials", "Play together", "Your initials")
	p.Until(`document.activeElement.type == "text"`)
	testbrowser.Call(p.Page, cdpinput.InsertText, cdpinput.InsertTextParams{Text: "q<r>sx"})
	p.Until(`document.activeElement.value == "QRS"`)
	p.Screenshot("phone-initials")
	p.press("together", "Accept")
	p.Until(`page.textContent.includes("QRS")`)
	p.press("playing", "Back", "Insert quarter")
	testbrowser.Eval[bool](p.Page, `history.back(); true`)
	p.AwaitScreen("paused")
	p.press("playing", "Resume")
	p.Do(chromedp.EmulateViewport(844, 340, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.AwaitScreen("paused")
}

// Safari opens a picker or takes a copy only while the click is still being handled.
func TestThePickerOpensWithinTheClickItself(t *testing.T) {
	page, _ := visit(t, "")
	within := testbrowser.Eval[bool](page, `new Promise(done => {
		const press = name => [...document.querySelectorAll("button")].find(e => e.textContent == name).click();
		let opened = false;
		picker.click = () => opened = true;
		press("Scores and saves");
		press("Open a file");
		done(opened);
	})`)
	if !within {
		t.Error("it did not")
	}
}

func TestADoubleClickIsOneClickAndTheFocusIsTheDrawnOne(t *testing.T) {
	page, _ := visit(t, "")
	page.Do(chromedp.EmulateViewport(1024, 768))
	page.Press("ArrowDown", "ArrowDown")
	page.Until(`document.activeElement.textContent == "Games"`)
	x, y := centreOf(page, "Games")
	page.Do(chromedp.MouseClickXY(x, y))
	page.AwaitScreen("games")
	page.Press("Escape")
	page.AwaitScreen("title")
	testbrowser.Eval[bool](page, `new Promise(done => setTimeout(() => {
		for (const name of ["Settings", "Next: Hold to fire"]) {
			const button = [...document.querySelectorAll("button")].find(e => e.textContent == name);
			button.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1, clientX: 600, clientY: 450}));
		}
		done(true);
	}, 600))`)
	if value := testbrowser.Eval[string](page, `page.querySelector("[aria-label='Hold to fire']").value`); value != "off" {
		t.Errorf("Hold to fire is %s", value)
	}
}

func TestTheSettingsFollowWhatTheBrowserHasAndWants(t *testing.T) {
	site, page := testbrowser.Serve(t, testbrowser.Built(t)), testbrowser.Tab(t)
	page.Prepare(`Object.defineProperty(document, "fullscreenEnabled", {value: false})`)
	testbrowser.Call(page, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	page.Go(site.Address + "?log")
	page.Press("ArrowUp", "Enter")
	page.Until(`page.textContent.includes("Your system asks for it") && !page.querySelector("[aria-label=Fullscreen]")`)
}

func TestLeavingFullscreenByTheBrowsersOwnKeyPauses(t *testing.T) {
	page, _ := visit(t, "#coin=quarter")
	page.Press("F11")
	page.Until("!!document.fullscreenElement")
	testbrowser.Eval[bool](page, `document.exitFullscreen(); true`)
	page.AwaitScreen("paused")
}

func TestAScreenReaderHearsNoticesAndResultsAsText(t *testing.T) {
	page, _ := visit(t, "")
	drop(page, "<img src=x>.qreplay", []byte("nonsense"))
	page.Until(`said.textContent.includes("<img src=x>.qreplay") && !said.children.length`)
	page.Press("KeyQ")
	pressUntil(page, `"name":"lost"`, "Space")
	page.Until(`said.textContent.includes("GAME OVER") && said.textContent.includes("accuracy")`)
}
