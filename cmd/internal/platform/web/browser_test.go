//go:build !js

package web_test

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
)

func TestMain(m *testing.M) { testbrowser.Main(m) }

// visit opens the game in a new browser, with its log on.
func visit(t testing.TB, fragment string) (*testbrowser.Page, testbrowser.Site) {
	t.Helper()
	site := testbrowser.Serve(t, testbrowser.Built(t))
	page := testbrowser.Open(t)
	page.Go(site.Address + "?log" + fragment)
	return page, site
}

func TestAGameIsPlayedByKeys(t *testing.T) {
	page, _ := visit(t, "")
	page.AwaitScreen("title")
	page.Screenshot("title")
	page.Press("KeyQ")
	page.AwaitScreen("playing")
	page.Await(`"kind":"ship"`)
	page.Press("KeyK")
	page.Await(`"kind":"fire`)
	page.Press("Escape")
	page.AwaitScreen("paused")
}
