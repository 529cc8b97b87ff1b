//go:build js

package web

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"syscall/js"
	"time"
)

const (
	// table is the one object store in the database.
	table = "files"
	// storagePatience is how long to wait for a database to open.
	storagePatience = 8 * time.Second
)

var errFull = errors.New("it is full")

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
		return errFull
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

var errRefused = errors.New("the browser refuses to store anything, so games last only until this tab closes, unless you choose Save all my data")

// database is one of IndexedDB's. A browser may close the connection at any time, so it is made again when it is needed.
type database struct {
	name string
	gate freezeGate

	mu         sync.Mutex
	connection js.Value   // undefined while there is none
	asked      chan error // the answer to a request for one, if that is under way
	everOpen   bool
	patience   time.Duration // for a connection
}

// ask starts to connect.
func (db *database) ask() {
	answer := make(chan error, 1)
	db.asked = answer
	var request js.Value
	err := attempt(func() {
		if factory := window.Get("Reflect").Call("get", window, "indexedDB"); factory.Truthy() { // a browser that refuses throws at the very asking
			request = factory.Call("open", db.name, 1)
		}
	})
	if request.IsUndefined() {
		answer <- fmt.Errorf("%w (%w)", errRefused, cmp.Or(err, errors.New("it has no IndexedDB")))
		return
	}
	request.Set("onupgradeneeded", callback(func(event) { request.Get("result").Call("createObjectStore", table) }))
	go func() {
		err := await(request, "success", "error")
		if err == nil {
			db.connection = request.Get("result")
			db.everOpen, db.patience = true, storagePatience
		} else if !db.everOpen {
			err = fmt.Errorf("%w (%w)", errRefused, err)
		}
		answer <- err
	}()
}

func (db *database) connect() (js.Value, error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.connection.Truthy() {
		return db.connection, nil
	}
	if db.asked == nil {
		db.ask()
	}
	select {
	case err := <-db.asked:
		db.asked = nil
		return db.connection, err
	case <-time.After(db.patience):
		db.patience = 0 // the game has waited once, and now goes on without it until it answers
		return js.Undefined(), errors.New("the browser's storage does not answer")
	}
}

// transact makes some requests as one, and waits until they have been carried out.
// If that fails, it tries once more on a new connection.
func (db *database) transact(mode string, requests func(table js.Value)) (err error) {
	for range 2 {
		var connection, transaction js.Value
		if connection, err = db.connect(); err != nil {
			return err
		}
		db.gate.pass()
		err = attempt(func() {
			transaction = connection.Call("transaction", table, mode)
			requests(transaction.Call("objectStore", table))
		})
		if err == nil {
			err = db.gate.await(transaction)
		}
		if err == nil || errors.Is(err, errFull) {
			break
		}
		db.drop(connection)
	}
	return err
}

func (db *database) drop(connection js.Value) {
	connection.Call("close")
	if db.connection.Equal(connection) {
		db.connection, db.asked = js.Undefined(), nil
	}
}
