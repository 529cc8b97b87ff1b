// Package testbrowser plays the site in real browsers, for tests. They run
// only if QUARTER_BROWSER_TESTS is set, as by make test-web.
package testbrowser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/quarter/quarter/cmd/internal/online/server"
	"github.com/quarter/quarter/cmd/internal/platform/site"
)

// Need skips a test unless browser tests have been asked for.
func Need(t testing.TB) {
	t.Helper()
	if os.Getenv("QUARTER_BROWSER_TESTS") == "" {
		t.Skip("needs a browser: run make test-web")
	}
}

var scratch string

// Main is for TestMain. It gives Built a folder, and clears up after it and Tab.
func Main(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "quarter-site-"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is only temporary
	m.Run()
	if shared.stop != nil {
		shared.stop()
	}
}

var build = sync.OnceValue(func() error {
	return site.Build("", filepath.Join(scratch, "web"), "github.com/quarter/quarter/cmd/quarter")
})

// Built returns the folder of Quarter's site, which is built once for all tests.
func Built(t testing.TB) string {
	t.Helper()
	Need(t)
	if scratch == "" {
		t.Fatal("TestMain must call testbrowser.Main")
	}
	if err := build(); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(scratch, "web")
}

// Site is a site that is being served on loopback.
type Site struct {
	*httptest.Server
	Address string // of its page, which is not at the top of the server
}

// Serve serves a site's folder until the test ends. A new release is served as soon as it is there.
func Serve(t testing.TB, folder string) Site {
	const under = "/some/where"
	served := httptest.NewServer(http.StripPrefix(under, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		pages, err := release(folder)
		if err != nil {
			t.Error(err)
			return
		}
		pages.ServeHTTP(w, r)
	})))
	t.Cleanup(served.Close)
	return Site{served, served.URL + under + "/"}
}

// releases are the sites that have been read and compressed, by their folders and front pages.
var releases = struct {
	sync.Mutex
	read map[[2]string]http.Handler
}{read: map[[2]string]http.Handler{}}

func release(folder string) (http.Handler, error) {
	front, err := os.ReadFile(filepath.Join(folder, "index.html"))
	if err != nil {
		return nil, err
	}
	releases.Lock()
	defer releases.Unlock()
	key := [2]string{folder, string(front)}
	if releases.read[key] == nil {
		releases.read[key], err = server.Site(os.DirFS(folder))
	}
	return releases.read[key], err
}
