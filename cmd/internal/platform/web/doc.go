// Package web plays the cabinet in a browser's page, which package site makes.
//
// There is one thread, which Go shares with the browser. A listener therefore
// only takes note of its event and never blocks; the game runs on Run's
// goroutine, a frame each time that it is woken.
package web
