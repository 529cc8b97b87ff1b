//go:build js

package web

import (
	"errors"
	"syscall/js"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/files"
)

const (
	// table is the one object store in each database.
	table = "files"
	// storagePatience is how long to wait for a database to open, or for another tab's lock.
	storagePatience = 8 * time.Second
)

// attempt returns what a call into the browser throws.
func attempt(call func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case js.Error:
			err = errorOf(cause.Value)
		default:
			panic(cause)
		}
	}()
	call()
	return nil
}

func errorOf(exception js.Value) error {
	switch {
	case exception.Type() != js.TypeObject:
		return errors.New("the browser gave up")
	case exception.Get("name").String() == "QuotaExceededError":
		return errors.New("it is full")
	}
	return errors.New(exception.Get("name").String())
}

// await waits for one of two events of a request or a transaction. No listener may call it.
func await(target js.Value, success, failure string) error {
	ended := make(chan error, 1)
	listener := callback(func(e event) {
		var err error
		if e.Get("type").String() == failure {
			err = errorOf(target.Get("error"))
		}
		ended <- err
	})
	defer listener.Release()
	target.Set("on"+success, listener)
	target.Set("on"+failure, listener)
	return <-ended
}

// database is one of IndexedDB's.
type database struct{ js.Value }

// openDatabase asks for a database, and returns what waits for it.
func openDatabase(name string) func() (database, error) {
	var request js.Value
	err := errors.New("it has no IndexedDB")
	if window.Get("Reflect").Call("has", window, "indexedDB").Bool() {
		err = attempt(func() { request = window.Get("Reflect").Call("get", window, "indexedDB").Call("open", name, 1) })
	}
	if err != nil {
		return func() (database, error) { return database{}, err }
	}
	request.Set("onupgradeneeded", callback(func(event) { request.Get("result").Call("createObjectStore", table) }))
	opened := make(chan error, 1)
	go func() { opened <- await(request, "success", "error") }()
	return func() (database, error) {
		select {
		case err := <-opened:
			return database{request.Get("result")}, err
		case <-time.After(storagePatience):
			return database{}, errors.New("it does not answer")
		}
	}
}

// transact makes some requests as one, and waits until they have been carried out.
func (db database) transact(mode string, requests func(table js.Value)) error {
	var transaction js.Value
	err := attempt(func() {
		transaction = db.Call("transaction", table, mode)
		requests(transaction.Call("objectStore", table))
		transaction.Call("commit") // so that it needs nothing more of a page that may be closing
	})
	if err != nil {
		return err
	}
	return await(transaction, "complete", "abort")
}

// lock keeps a transaction open by asking again and again. The browser lets
// only one tab have one, and ends it if the tab dies. Unlike Web Locks, that
// works on plain http. The database must be one that holds nothing else.
func (db database) lock() (unlock func(), _ error) {
	var store js.Value
	err := attempt(func() { store = db.Call("transaction", table, "readwrite").Call("objectStore", table) })
	if err != nil {
		return nil, err
	}
	granted, wanted := make(chan struct{}, 1), true
	var again js.Func
	again = callback(func(event) {
		if !wanted {
			again.Release()
			return
		}
		store.Call("get", 0).Set("onsuccess", again)
		select {
		case granted <- struct{}{}:
		default:
		}
	})
	store.Call("get", 0).Set("onsuccess", again)
	select {
	case <-granted:
		return func() { wanted = false }, nil
	case <-time.After(storagePatience):
		wanted = false
		return nil, files.ErrLocked
	}
}
