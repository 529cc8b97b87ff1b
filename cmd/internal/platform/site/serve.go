package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// server serves a site's files, compressed for those who can take it.
type server struct {
	files fs.FS

	mu     sync.Mutex
	packed map[string]packed
}

// packed is a file as it was when it was last compressed.
type packed struct {
	written time.Time
	gzipped []byte
}

// Serve returns what answers requests for a site's files. It lists no folders.
func Serve(files fs.FS) http.Handler {
	s := &server{files: files, packed: map[string]packed{}}
	go func() { // so that the first player need not wait for it
		if info, err := fs.Stat(files, "game.wasm"); err == nil {
			_, _ = s.pack("game.wasm", info.ModTime()) // their request will meet any error again
		}
	}()
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	info, err := fs.Stat(s.files, name)
	if err != nil || info.IsDir() {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Vary", "Accept-Encoding")
	if !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		http.ServeFileFS(w, r, s.files, name)
		return
	}
	gzipped, err := s.pack(name, info.ModTime())
	if err != nil {
		http.Error(w, "the file could not be read", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Encoding", "gzip")
	w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "text/plain"))
	http.ServeContent(w, r, name, info.ModTime(), bytes.NewReader(gzipped))
}

func (s *server) pack(name string, written time.Time) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p, ok := s.packed[name]; ok && p.written.Equal(written) {
		return p.gzipped, nil
	}
	data, err := fs.ReadFile(s.files, name)
	if err != nil {
		return nil, err
	}
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	_, _ = packer.Write(data) // a buffer never fails
	_ = packer.Close()
	s.packed[name] = packed{written, gzipped.Bytes()}
	return gzipped.Bytes(), nil
}
