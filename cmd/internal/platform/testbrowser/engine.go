package testbrowser

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

// Engine is a kind of browser.
type Engine struct {
	Name  string
	start func(testing.TB) driver
}

// WebKit is Safari's engine, as it is built for GTK.
var WebKit = Engine{"WebKit", startWebKit}

// Engines are the three that all browsers are built on.
var Engines = []Engine{
	{"Chromium", startChromium},
	WebKit,
	{"Firefox", startFirefox},
}

// driver is the little that a test needs of any browser. Its methods end the test if they fail.
type driver interface {
	// navigate loads an address, and waits for the page's load event.
	navigate(address string)
	// evaluate returns the value of a JavaScript expression that gives a string.
	evaluate(expression string) string
	// press taps a key of a US keyboard, by its code.
	press(code string)
	// console returns all that has been written there.
	console() []string
}

// Browser is the one tab of a browser of any engine. Its methods end the test if they fail.
type Browser struct {
	t      testing.TB
	driver driver
	read   int // how much of the console Await has passed
}

// Start starts a browser with a new profile, which lasts until the test ends.
func (e Engine) Start(t testing.TB) *Browser {
	t.Helper()
	Need(t)
	return &Browser{t: t, driver: e.start(t)}
}

// Go loads an address afresh.
func (b *Browser) Go(address string) {
	b.t.Helper()
	b.driver.navigate("about:blank")
	b.driver.navigate(address)
}

// Reload has the page load itself again, and does not wait for it.
func (b *Browser) Reload() {
	b.t.Helper()
	b.runSoon("location.reload()")
}

// SetFragment changes the end of the address, as pasting a link to the same page does.
func (b *Browser) SetFragment(fragment string) {
	b.t.Helper()
	b.runSoon("location.hash = " + quote(fragment))
}

// runSoon runs a script that may end the page, after the driver has had its answer.
func (b *Browser) runSoon(script string) {
	b.t.Helper()
	b.driver.evaluate("String(setTimeout(() => { " + script + " }, 100))")
}

// Press taps a key of a US keyboard, by its code: a letter such as "KeyQ", or "Enter" or "Escape".
func (b *Browser) Press(code string) {
	b.t.Helper()
	b.driver.press(code)
}

// PressUntil taps some keys again and again, until a new line of the console holds some text.
func (b *Browser) PressUntil(text string, codes ...string) {
	b.t.Helper()
	b.wait(text, func() bool {
		for _, code := range codes {
			b.Press(code)
		}
		return b.readUpTo(text)
	})
}

// Until waits for a JavaScript expression to be true.
func (b *Browser) Until(condition string) {
	b.t.Helper()
	b.wait(condition, func() bool { return b.driver.evaluate("String("+condition+")") == "true" })
}

// Await waits for a new line of the console that holds some text. With ?log, the game's log is there.
func (b *Browser) Await(text string) {
	b.t.Helper()
	b.wait(text, func() bool { return b.readUpTo(text) })
}

// AwaitScreen waits for the log to name a screen.
func (b *Browser) AwaitScreen(name string) {
	b.t.Helper()
	b.Await(`"msg":"screen","name":"` + name + `"`)
}

// Console returns all that has been written there.
func (b *Browser) Console() []string { return b.driver.console() }

// readUpTo passes over the console's new lines, and reports whether it stopped at one that holds some text.
func (b *Browser) readUpTo(text string) bool {
	for _, line := range b.Console()[b.read:] {
		b.read++
		if strings.Contains(line, text) {
			return true
		}
	}
	return false
}

func (b *Browser) wait(what string, done func() bool) {
	b.t.Helper()
	if !eventually(done) {
		lines := b.Console()
		b.t.Fatalf("gave up waiting for %s; the console ends:\n%s", what, strings.Join(lines[max(len(lines)-15, 0):], "\n"))
	}
}

// slowPatience is twice patience, since a first start of WebKit or Firefox also builds its caches.
const slowPatience = 2 * patience

// eventually reports whether something comes to be so in time.
func eventually(done func() bool) bool {
	for start := time.Now(); time.Since(start) < slowPatience; time.Sleep(50 * time.Millisecond) {
		if done() {
			return true
		}
	}
	return false
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// quote returns some text as a JSON string.
func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}
