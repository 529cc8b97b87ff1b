package testbrowser

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long anything may take, on a busy machine.
const patience = 40 * time.Second

// PlainHost is a name that the browser takes to be 127.0.0.1, but does not trust as it does that.
const PlainHost = "plain.test"

// Page is a tab. Its methods end the test if they fail.
type Page struct {
	T       testing.TB
	Context context.Context // for chromedp

	mu      sync.Mutex
	console []string
	errors  []string // those lines of the console that are errors
	read    int      // how much of the console Await has passed
}

// Open starts a browser with a new profile, and returns its empty tab.
func Open(t testing.TB, more ...chromedp.ExecAllocatorOption) *Page {
	t.Helper()
	Need(t)
	browser, stop := allocate(more...)
	t.Cleanup(stop)
	return newPage(browser, t)
}

// shared is the browser that Tab uses. Main stops it.
var shared struct {
	context.Context
	stop context.CancelFunc
}

// Tab is quicker than Open: it opens a tab in a browser that the tests share.
// Each served site has a port, and so storage, of its own.
func Tab(t testing.TB) *Page {
	t.Helper()
	Need(t)
	if shared.Context == nil {
		browser, stop := allocate()
		first, closeFirst := chromedp.NewContext(browser)
		shared.Context, shared.stop = first, func() { closeFirst(); stop() }
	}
	if err := chromedp.Do(shared.Context); err != nil {
		t.Fatal(err)
	}
	return newPage(shared.Context, t)
}

func allocate(more ...chromedp.ExecAllocatorOption) (context.Context, context.CancelFunc) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP "+PlainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.WSURLReadTimeout(patience),
	}, more)
	return chromedp.NewExecAllocator(context.Background(), options...)
}

// NewTab opens another tab in the same browser.
func (p *Page) NewTab() *Page { return newPage(p.Context, p.T) }

// TabFor is NewTab for a subtest.
func (p *Page) TabFor(t testing.TB) *Page { return newPage(p.Context, t) }

func newPage(parent context.Context, t testing.TB) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent)
	t.Cleanup(closeTab)
	p := &Page{T: t, Context: ctx}
	p.Do(chromedp.EmulateViewport(640, 480)) // small, since the processor draws it
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.mu.Lock()
			p.console = append(p.console, message.Text)
			if message.Type == chromedp.ConsoleError || message.IsException() {
				p.errors = append(p.errors, message.Text)
			}
			p.mu.Unlock()
		}
	}()
	return p
}

// Do carries out chromedp's actions.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.T.Helper()
	if err := chromedp.Do(p.Context, steps...); err != nil {
		p.T.Fatal(err)
	}
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.T.Helper()
	ctx, cancel := context.WithTimeout(p.Context, patience) // a page that has hung takes no input
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		p.T.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

// Eval returns the value of some JavaScript, or of its promise.
func Eval[T any](p *Page, script string) T {
	p.T.Helper()
	ctx, cancel := context.WithTimeout(p.Context, 5*patience) // a benchmark's script may be long
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.T.Fatalf("%s: %v", script, err)
	}
	return value
}

// Prepare has a script run in every page that the tab loads, before the page's own.
func (p *Page) Prepare(script string) {
	p.T.Helper()
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Go loads an address afresh, and waits for the game's first frame.
func (p *Page) Go(address string) {
	p.T.Helper()
	p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.Until(`performance.getEntriesByName("first frame").length > 0`)
}

// Until waits for some JavaScript to be true.
func (p *Page) Until(condition string) {
	p.T.Helper()
	p.wait(condition, func() bool { return Eval[bool](p, condition) })
}

// Await returns the next line of the console that holds some text. With ?log, the game's log is there.
func (p *Page) Await(text string) (line string) {
	p.T.Helper()
	p.wait(text, func() bool {
		lines := p.Console()
		for p.read < len(lines) {
			line = lines[p.read]
			p.read++
			if strings.Contains(line, text) {
				return true
			}
		}
		return false
	})
	return line
}

// AwaitScreen waits for the log to name a screen.
func (p *Page) AwaitScreen(name string) {
	p.T.Helper()
	p.Await(`"msg":"screen","name":"` + name + `"`)
}

func (p *Page) wait(what string, done func() bool) {
	p.T.Helper()
	for start := time.Now(); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Since(start) > patience {
			lines := p.Console()
			p.T.Fatalf("gave up waiting for %s; the console ends:\n%s", what, strings.Join(lines[max(len(lines)-15, 0):], "\n"))
		}
	}
}

// Console returns all that has been written there, and the exceptions.
func (p *Page) Console() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.console)
}

// Errors returns the errors and the exceptions in the Console.
func (p *Page) Errors() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.errors)
}

// Screenshot returns the page as a PNG. It also keeps it, if QUARTER_SCREENSHOTS names a folder.
func (p *Page) Screenshot(name string) []byte {
	p.T.Helper()
	picture, err := chromedp.Run(p.Context, chromedp.CaptureScreenshot())
	if folder := os.Getenv("QUARTER_SCREENSHOTS"); err == nil && folder != "" {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o666)
	}
	if err != nil {
		p.T.Fatal(err)
	}
	return picture
}
