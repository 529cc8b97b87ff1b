//go:build js

package web

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"syscall/js"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// openFiles returns where the player's files are kept. If the browser refuses
// them, now or later, they are kept in memory, and the channel says why. The
// browser is slow to open them, so there is time for something else meanwhile.
func openFiles(name string, meanwhile func()) (files.Files, <-chan error) {
	refused := make(chan error, 1)
	failed := func(cause error) {
		refused <- fmt.Errorf("the browser's storage cannot be used (%w), so what you play now lasts only until this tab closes; "+
			"to keep it, choose Scores and saves, then Save all my data", cause)
	}
	awaitData, awaitLocks := openDatabase(name), openDatabase(name+" lock")
	meanwhile()
	data, err := awaitData()
	var locks database
	if err == nil {
		locks, err = awaitLocks()
	}
	if err != nil {
		failed(err)
		return downloads{&files.Memory{}}, refused
	}
	return downloads{&files.Fallback{Files: stored{data, locks}, Failed: func(err error) { failed(errors.Unwrap(err)) }}}, refused
}

// stored is files.Files in IndexedDB. A file is two records, [folder, "data", name]
// and [folder, "written", name], so that a folder is listed without being read.
type stored struct{ data, locks database }

func keyFor(name, part string) []any { return []any{path.Dir(name), part, path.Base(name)} }

func (s stored) Path(name string) string { return name }

func (s stored) Read(name string, limit int) ([]byte, error) {
	var request js.Value
	if err := s.data.transact("readonly", func(t js.Value) { request = t.Call("get", keyFor(name, "data")) }); err != nil {
		return nil, textfile.WithPath(name, err)
	}
	if request.Get("result").IsUndefined() {
		return nil, textfile.WithPath(name, fs.ErrNotExist)
	}
	data, err := fromArray(request.Get("result"), limit)
	return data, textfile.WithPath(name, err)
}

func (s stored) Write(name string, data []byte) error {
	return textfile.WithPath(name, s.data.transact("readwrite", func(t js.Value) {
		t.Call("put", toArray(data), keyFor(name, "data"))
		t.Call("put", time.Now().UnixMilli(), keyFor(name, "written"))
	}))
}

func (s stored) Remove(name string) error {
	return textfile.WithPath(name, s.data.transact("readwrite", func(t js.Value) {
		t.Call("delete", keyFor(name, "data"))
		t.Call("delete", keyFor(name, "written"))
	}))
}

func (s stored) List(folder string) (entries []files.Entry, _ error) {
	var keys, times js.Value
	err := s.data.transact("readonly", func(t js.Value) {
		all := window.Get("IDBKeyRange").Call("bound", []any{folder, "written"}, []any{folder, "written", []any{}}) // an array sorts after any name
		keys, times = t.Call("getAllKeys", all), t.Call("getAll", all)
	})
	if err != nil {
		return nil, textfile.WithPath(folder, err)
	}
	keys, times = keys.Get("result"), times.Get("result")
	for i := range keys.Length() {
		entries = append(entries, files.Entry{Name: keys.Index(i).Index(2).String(), Written: time.UnixMilli(int64(times.Index(i).Float()))})
	}
	return entries, nil
}

func (s stored) Lock() (unlock func(), _ error) {
	unlock, err := s.locks.lock()
	return unlock, textfile.WithPath("the browser's storage", err)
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
