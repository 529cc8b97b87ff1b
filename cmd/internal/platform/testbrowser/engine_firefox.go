package testbrowser

import (
	"context"
	_ "embed" // for the preferences
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

//go:embed firefox_preferences.txt
var firefoxPreferences string

// firefox drives Firefox by WebDriver BiDi, which is JSON over a WebSocket.
type firefox struct {
	t      testing.TB
	socket *websocket.Conn
	tab    string   // its id, as JSON
	asked  int      // the id of the last command
	logged []string // the console
}

func startFirefox(t testing.TB) driver {
	t.Helper()
	program := exec.Command(firefoxName(), "--no-remote", "--profile", firefoxProfile(t), "--remote-debugging-port=0",
		"--width", strconv.Itoa(windowWidth), "--height", strconv.Itoa(windowHeight), "about:blank")
	printed := startOnDesktop(t, program, "MOZ_ENABLE_WAYLAND=0", "MOZ_CRASHREPORTER_DISABLE=1")

	var address string
	listening := eventually(func() (found bool) {
		for _, line := range printed.lines() {
			address, found = strings.CutPrefix(line, "WebDriver BiDi listening on ")
			if found {
				break
			}
		}
		return found
	})
	if !listening {
		t.Fatalf("Firefox did not start: %q", printed.lines())
	}
	ctx, cancel := context.WithTimeout(t.Context(), slowPatience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, address+"/session", nil)
	check(t, err)
	socket.SetReadLimit(1 << 20)
	f := &firefox{t: t, socket: socket}
	t.Cleanup(f.quit)

	f.command("session.new", `{"capabilities": {}}`)
	f.command("session.subscribe", `{"events": ["log.entryAdded"]}`)
	var tree struct{ Contexts []struct{ Context string } }
	check(t, json.Unmarshal(f.command("browsingContext.getTree", `{}`), &tree))
	f.tab = quote(tree.Contexts[0].Context)
	return f
}

// firefoxName returns Debian's name for the program, or else everyone else's.
func firefoxName() string {
	if _, err := exec.LookPath("firefox-esr"); err == nil {
		return "firefox-esr"
	}
	return "firefox"
}

// firefoxProfile returns the folder of a new profile.
func firefoxProfile(t testing.TB) string {
	t.Helper()
	folder := t.TempDir()
	proxyPort := refusingProxy(t).Listener.Addr().(*net.TCPAddr).Port
	preferences := strings.ReplaceAll(firefoxPreferences, "PROXY_PORT", strconv.Itoa(proxyPort))
	check(t, os.WriteFile(filepath.Join(folder, "user.js"), []byte(preferences), 0o666))
	return folder
}

// quit ends the session. The desktop then stops the program.
func (f *firefox) quit() { _ = f.socket.CloseNow() } // it may have gone already

// bidiMessage is an answer to a command, or an event.
type bidiMessage struct {
	ID             int
	Result         json.RawMessage
	Error, Message string
	Method         string // of an event
	Params         struct{ Text string }
}

// command returns a command's result. It notes the lines of the console that come before that.
func (f *firefox) command(method, params string) json.RawMessage {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), slowPatience)
	defer cancel()
	f.asked++
	request := fmt.Appendf(nil, `{"id": %d, "method": %s, "params": %s}`, f.asked, quote(method), params)
	check(f.t, f.socket.Write(ctx, websocket.MessageText, request))
	for {
		var message bidiMessage
		check(f.t, wsjson.Read(ctx, f.socket, &message))
		switch {
		case message.Error != "":
			f.t.Fatalf("%s: %s: %s", method, message.Error, message.Message)
		case message.Method == "log.entryAdded":
			f.logged = append(f.logged, message.Params.Text)
		case message.ID == f.asked:
			return message.Result
		}
	}
}

func (f *firefox) navigate(address string) {
	f.command("browsingContext.navigate", fmt.Sprintf(`{"context": %s, "url": %s, "wait": "complete"}`, f.tab, quote(address)))
}

func (f *firefox) evaluate(expression string) string {
	params := fmt.Sprintf(`{"target": {"context": %s}, "expression": %s, "awaitPromise": false}`, f.tab, quote(expression))
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	check(f.t, json.Unmarshal(f.command("script.evaluate", params), &answer))
	if answer.ExceptionDetails != nil {
		f.t.Fatalf("%s: %s", expression, answer.ExceptionDetails.Text)
	}
	return answer.Result.Value
}

func (f *firefox) press(code string) {
	f.command("input.performActions", fmt.Sprintf(`{"context": %s, "actions": %s}`, f.tab, keyActions(code)))
}

func (f *firefox) console() []string {
	f.command("session.status", `{}`) // only to read the lines that are waiting
	return f.logged
}
