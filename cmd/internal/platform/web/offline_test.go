//go:build !js

package web_test

import (
	"os"
	"path/filepath"
	"testing"

	protocol "github.com/chromedp/cdproto/page"

	"github.com/quarter/quarter/cmd/internal/platform/site"
	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
)

func TestOneVisitIsEnoughAndANewReleaseReplacesTheOld(t *testing.T) {
	built, folder := testbrowser.Built(t), t.TempDir()
	release := func(title string) {
		program, _ := os.ReadFile(filepath.Join(built, "game.wasm"))
		glue, _ := os.ReadFile(filepath.Join(built, "wasm_exec.js"))
		if err := site.Write(folder, title, program, glue); err != nil {
			t.Fatal(err)
		}
	}
	release("First")
	served, page := testbrowser.Serve(t, folder), testbrowser.Tab(t)
	page.Go(served.Address)
	page.Until("!!navigator.serviceWorker.controller")
	if strays := testbrowser.Eval[string](page, `performance.getEntriesByType("resource").map(r => r.name).filter(n => !n.startsWith(location.href)).join()`); strays != "" {
		t.Errorf("it fetched %s", strays)
	}
	if errs := testbrowser.Call(page, protocol.GetAppManifest, protocol.GetAppManifestParams{}); errs.Data == "" || len(errs.Errors) > 0 {
		t.Errorf("the manifest: %+v", errs)
	}
	first := testbrowser.Eval[string](page, `caches.open("another site's").then(() => caches.keys()).then(names => names[0])`)

	release("Second")
	page.Go(served.Address)
	page.Until(`caches.keys().then(names => names.length === 2 && names[0] === "another site's" && names[1] !== "` + first + `")`)

	served.Close()
	page.Go(served.Address + "index.html?log#coin=quarter")
	page.AwaitScreen("playing")
	if title := testbrowser.Eval[string](page, "document.title"); title != "Second" {
		t.Errorf("offline, the release is %q", title)
	}
}
