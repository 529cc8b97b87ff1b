// Package testbrowser plays the site in a real Chromium, for tests. They run
// only if QUARTER_BROWSER_TESTS is set, as by make test-web.
package testbrowser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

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
	return site.Build(filepath.Join(scratch, "web"), "github.com/quarter/quarter/cmd/quarter")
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

// Serve serves a site's folder until the test ends.
func Serve(t testing.TB, folder string) Site {
	const under = "/some/where"
	server := httptest.NewServer(http.StripPrefix(under, site.Serve(os.DirFS(folder))))
	t.Cleanup(server.Close)
	return Site{server, server.URL + under + "/"}
}
