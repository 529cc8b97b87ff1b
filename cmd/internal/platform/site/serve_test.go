package site

import (
	"compress/gzip"
	"io"
	"net/http/httptest"
	"testing"
	"testing/fstest"
)

func TestTheServerCompressesForThoseWhoAskAndKeepsToItsFiles(t *testing.T) {
	server := Serve(fstest.MapFS{"index.html": {Data: []byte("page")}, "game.wasm": {Data: []byte("game")}, "folder/a": {}})
	for _, c := range []struct{ path, encoding, kind, body string }{
		{"/", "", "text/html; charset=utf-8", "page"},
		{"/", "gzip", "text/html; charset=utf-8", "page"},
		{"/game.wasm?v=1", "gzip", "application/wasm", "game"},
		{"/folder", "", "text/plain; charset=utf-8", "404 page not found\n"},
		{"/../index.html", "", "text/plain; charset=utf-8", "404 page not found\n"},
	} {
		request, answer := httptest.NewRequest("GET", c.path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", c.encoding)
		server.ServeHTTP(answer, request)
		var body io.Reader = answer.Body
		if c.encoding != "" {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatalf("%s: %v", c.path, err)
			}
		}
		got, _ := io.ReadAll(body)
		if h := answer.Header(); string(got) != c.body || h.Get("Content-Type") != c.kind || h.Get("Content-Encoding") != c.encoding {
			t.Errorf("%s: %q with %v", c.path, got, h)
		}
	}
}
