package testbrowser

import (
	"cmp"
	"strings"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Press taps keys of a US keyboard in turn, by their codes: "KeyQ", "Enter", "ArrowUp".
func (p *Page) Press(codes ...string) {
	p.T.Helper()
	for _, code := range codes {
		p.Hold(code)
		p.Release(code)
	}
}

// Hold puts a key down.
func (p *Page) Hold(code string) { p.key("keyDown", code) }

// Release lets a key up.
func (p *Page) Release(code string) { p.key("keyUp", code) }

var signs = map[string]string{"Space": " ", "Slash": "/", "Period": "."}

func (p *Page) key(kind input.DispatchKeyEventType, code string) {
	key := cmp.Or(signs[code], strings.TrimPrefix(code, "Digit"))
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		key = strings.ToLower(letter)
	}
	Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key})
}

// AnswerPickers has every file picker that the page opens choose the file at a path.
func (p *Page) AnswerPickers(path string) {
	p.T.Helper()
	opened := chromedp.Events(p.Context, page.FileChooserOpened)
	Call(p, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	go func() {
		for picker, err := range opened {
			if err != nil {
				return
			}
			choice := dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: picker.BackendNodeID}
			_, _ = chromedp.Call(p.Context, dom.SetFileInputFiles, choice) // the page may have gone
		}
	}()
}
