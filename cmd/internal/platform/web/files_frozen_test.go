//go:build !js

package web_test

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
)

// saveJustBeforeFreezing has the game begin a save at the worst moment, when it cannot know that it is about to be frozen.
const saveJustBeforeFreezing = `!addEventListener("pagehide", (event) => {
	if (event.isTrusted) dispatchEvent(new Event("pagehide"));
}, true)`

func TestInWebKitAPageThatWasLeftDoesNotHoldUpTheNext(t *testing.T) {
	served := testbrowser.Serve(t, testbrowser.Built(t))
	browser := testbrowser.WebKit.Start(t)
	for _, beforeLeaving := range []string{"true", saveJustBeforeFreezing} {
		browser.Go(served.Address + "?log#coin=quarter")
		browser.AwaitScreen("playing")
		browser.PressUntil(`"kind":"points"`, "KeyK", "KeyD")
		browser.Until(beforeLeaving)

		browser.Go(served.Address + "?log")
		browser.AwaitScreen("title")
		browser.Press("Enter")
		browser.AwaitScreen("paused")
	}
}

func TestASaveWaitsWhileThePageIsFrozenAndIsMadeWhenItComesBack(t *testing.T) {
	served := testbrowser.Serve(t, testbrowser.Built(t))
	page := testbrowser.Tab(t)
	page.Go(served.Address + "?log#coin=quarter")
	page.Await(`"kind":"ship"`)
	testbrowser.Eval[bool](page, `{
		window.begun = 0;
		window.written = 0;
		const begin = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (table, mode) {
			begun++;
			const transaction = begin.call(this, table, mode);
			transaction.addEventListener("complete", () => written += mode === "readwrite");
			return transaction;
		};
		dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true}));
	}`)
	page.AwaitScreen("paused")
	if begun := testbrowser.Eval[int](page, "begun"); begun > 0 {
		t.Errorf("the frozen page began %d transactions", begun)
	}
	testbrowser.Eval[bool](page, `dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))`)
	page.Until("written > 0")
}
