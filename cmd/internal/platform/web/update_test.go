//go:build !js

package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/quarter/quarter/cmd/internal/platform/site"
	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
)

// The smallest program that the page can start, so that these tests need not wait for the game.
const (
	emptyProgram = "\x00asm\x01\x00\x00\x00"
	emptyGlue    = `class Go {
		importObject = {};
		run() { performance.mark("first frame"); dispatchEvent(new Event("started")) }
	}`
)

// finishUpdate has the browser look for a new release, and promises true once it has taken or refused it.
const finishUpdate = `navigator.serviceWorker.ready.then(async (registration) => {
	await registration.update();
	while (registration.installing || registration.waiting || registration.active.state !== "activated") {
		await new Promise((resolve) => setTimeout(resolve, 10));
	}
	return true;
})`

// wrongAnswer is what a server gives for one file while it is at fault.
type wrongAnswer struct {
	file         string
	status       int
	cacheControl string
	body         string
}

const forAYear = "max-age=31536000"

// faultySite serves releases of the empty program, and can answer wrongly.
type faultySite struct {
	*httptest.Server
	t      *testing.T
	folder string
	fault  atomic.Pointer[wrongAnswer]
	faults atomic.Int32 // how many wrong answers it has given
}

func newFaultySite(t *testing.T) *faultySite {
	testbrowser.Need(t)
	s := &faultySite{t: t, folder: t.TempDir()}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

func (s *faultySite) release(title string) {
	if err := site.Write(s.folder, title, []byte(emptyProgram), []byte(emptyGlue)); err != nil {
		s.t.Fatal(err)
	}
}

func (s *faultySite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := path.Base(r.URL.Path)
	if wrong := s.fault.Load(); wrong != nil && wrong.file == name {
		s.faults.Add(1)
		w.Header().Set("Cache-Control", wrong.cacheControl)
		w.WriteHeader(wrong.status)
		_, _ = io.WriteString(w, wrong.body) // the browser may have gone
		return
	}
	r.Header.Del("If-Modified-Since") // two releases may be made in one second
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeFile(w, r, filepath.Join(s.folder, name))
}

func TestAWrongAnswerOnlyPutsOffAnUpdate(t *testing.T) {
	for name, wrong := range map[string]wrongAnswer{
		"the program is unavailable":      {"game.wasm", http.StatusServiceUnavailable, "", "try later"},
		"a script is missing, for a year": {"start.js", http.StatusNotFound, forAYear, "not found"},
		"the program is cut short":        {"game.wasm", http.StatusOK, forAYear, emptyProgram[:5]},
		"a script is some other page":     {"wasm_exec.js", http.StatusOK, "", "<p>Please sign in"},
		"the page is some other page":     {"/", http.StatusOK, forAYear, "<p>Please sign in"},
		"an icon is unavailable":          {"icon-512.png", http.StatusServiceUnavailable, forAYear, "try later"},
	} {
		t.Run(name, func(t *testing.T) {
			served := newFaultySite(t)
			page := testbrowser.Tab(t)
			expectRelease := func(want string) {
				t.Helper()
				page.Go(served.URL)
				if title := testbrowser.Eval[string](page, "document.title"); title != want {
					t.Fatalf("the release is %q, want %q", title, want)
				}
			}
			served.release("First")
			expectRelease("First")
			page.Until("!!navigator.serviceWorker.controller")

			served.fault.Store(&wrong)
			served.release("Second")
			testbrowser.Eval[bool](page, finishUpdate)
			expectRelease("First")
			if served.faults.Load() == 0 {
				t.Fatal("the browser never met the fault")
			}

			served.fault.Store(nil)
			page.Until(finishUpdate + `.then(() => fetch("./")).then((page) => page.text()).then((text) => text.includes("Second"))`)
			expectRelease("Second")
		})
	}
}

func TestAnErrorThatTheBrowserKeptDoesNotSpoilTheNextVisit(t *testing.T) {
	served := newFaultySite(t)
	page := testbrowser.Tab(t)
	served.release("First")
	served.fault.Store(&wrongAnswer{"game.wasm", http.StatusNotFound, forAYear, "not found"})
	page.Do(chromedp.Navigate(served.URL))
	awaitMessage(page, "answered 404")

	served.fault.Store(nil)
	page.Go(served.URL)
}

func TestThePageOpenedAsAFileSaysHowToServeIt(t *testing.T) {
	served := newFaultySite(t)
	page := testbrowser.Tab(t)
	served.release("First")
	page.Do(chromedp.Navigate("file://" + filepath.Join(served.folder, "index.html")))
	page.Until(`["needs a web server", "python3 -m http.server", "http://localhost:8000"].every((words) => document.body.innerText.includes(words))`)
}
