package testbrowser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// chromium is a Page as a driver.
type chromium struct{ page *Page }

func startChromium(t testing.TB) driver { return chromium{Open(t)} }

func (c chromium) navigate(address string) { c.page.Do(chromedp.Navigate(address)) }

func (c chromium) evaluate(expression string) string { return Eval[string](c.page, expression) }

func (c chromium) press(code string) { c.page.Press(code) }

func (c chromium) console() []string { return c.page.Console() }
