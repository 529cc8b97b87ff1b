//go:build js

package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"syscall/js"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// openFiles returns where the player's files are kept. The browser is slow to
// open them, so there is time for something else meanwhile.
func openFiles(name string, meanwhile func()) files.Files {
	db := &database{name: name, patience: storagePatience}
	db.gate.listen()
	db.ask()
	meanwhile()
	return downloads{stored{db}}
}

// protect asks the browser never to clear the site's storage by itself, as Safari may after seven days without a visit.
func protect(refused func()) {
	storage := navigator.Get("storage") // only a secure page has it
	if !storage.Truthy() || !storage.Get("persist").Truthy() {
		refused()
		return
	}
	answer := callback(func(granted js.Value) {
		if !granted.Equal(js.ValueOf(true)) {
			refused()
		}
	})
	storage.Call("persist").Call("then", answer, answer)
}

// stored is files.Files in IndexedDB. A file's key is [folder, "data", name].
type stored struct{ db *database }

func keyFor(name string) []any { return []any{path.Dir(name), "data", path.Base(name)} }

// oldKeyFor is where an older copy of the game keeps the time that it wrote a file, and finds its files by.
func oldKeyFor(name string) []any { return []any{path.Dir(name), "written", path.Base(name)} }

func (s stored) Path(name string) string { return name }

// get returns the result of one request. A browser that refuses all storage holds nothing, so there it is undefined.
func (s stored) get(request func(table js.Value) js.Value) (js.Value, error) {
	var made js.Value
	switch err := s.db.transact("readonly", func(t js.Value) { made = request(t) }); {
	case errors.Is(err, errRefused):
		return js.Undefined(), nil
	case err != nil:
		return js.Undefined(), err
	}
	return made.Get("result"), nil
}

func (s stored) Read(name string, limit int) ([]byte, error) {
	array, err := s.get(func(t js.Value) js.Value { return t.Call("get", keyFor(name)) })
	if array.IsUndefined() {
		return nil, textfile.WithPath(name, cmp.Or(err, fs.ErrNotExist))
	}
	data, err := fromArray(array, limit)
	return data, textfile.WithPath(name, err)
}

func (s stored) List(folder string) (names []string, _ error) {
	keys, err := s.get(func(t js.Value) js.Value {
		return t.Call("getAllKeys", window.Get("IDBKeyRange").Call("bound", []any{folder, "data"}, []any{folder, "data", []any{}})) // an array sorts after any name
	})
	if keys.IsUndefined() {
		return nil, textfile.WithPath(folder, err)
	}
	for key := range strings.Lines(keys.Call("join", "\n").String()) { // one call, however many there are
		names = append(names, strings.TrimSuffix(strings.TrimPrefix(key, folder+",data,"), "\n"))
	}
	return names, nil
}

// put asks for a file to be written, or with nil removed.
func put(table js.Value, name string, data []byte) {
	if data != nil {
		table.Call("put", toArray(data), keyFor(name))
		return
	}
	table.Call("delete", keyFor(name))
	table.Call("delete", oldKeyFor(name))
}

func (s stored) Write(name string, data []byte) error {
	return textfile.WithPath(name, s.db.transact("readwrite", func(t js.Value) {
		put(t, name, data)
		t.Get("transaction").Call("commit") // so that it needs nothing more of a page that may be closing
	}))
}

func (s stored) Remove(name string) error { return s.Write(name, nil) }

// Swap compares and writes in one transaction, which the browser lets only one tab have at a time.
func (s stored) Swap(name string, old, data []byte) error {
	var request js.Value
	var failure error
	compare := callback(func(event) {
		var held []byte
		if array := request.Get("result"); !array.IsUndefined() {
			held, _ = fromArray(array, array.Length())
		}
		failure = files.ErrChanged
		if bytes.Equal(held, old) {
			failure = attempt(func() { put(request.Get("source"), name, data) })
		}
	})
	defer compare.Release()
	err := s.db.transact("readwrite", func(t js.Value) {
		request = t.Call("get", keyFor(name))
		request.Set("onsuccess", compare)
	})
	return textfile.WithPath(name, cmp.Or(err, failure))
}

func toArray(data []byte) js.Value {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromArray(array js.Value, limit int) ([]byte, error) {
	if array.Length() > limit {
		return nil, tooLarge(limit)
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}

func tooLarge(limit int) error { return fmt.Errorf("%w of %d MB", textfile.ErrTooLarge, limit>>20) }
