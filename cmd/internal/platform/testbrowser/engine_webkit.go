package testbrowser

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"
)

// webKit drives WebKitGTK's MiniBrowser by classic WebDriver, which is JSON over HTTP.
type webKit struct {
	t       testing.TB
	session string // its address
	relay   *consoleRelay
}

func startWebKit(t testing.TB) driver {
	t.Helper()
	port := freePort(t)
	server := fmt.Sprintf("http://127.0.0.1:%d", port)
	program := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprintf("--port=%d", port))
	printed := startOnDesktop(t, program)
	listening := eventually(func() bool {
		_, err := askWebDriver(http.MethodGet, server+"/status", "")
		return err == nil
	})
	if !listening {
		t.Fatalf("WebKitWebDriver did not start: %q", printed.lines())
	}

	// The proxy is an argument, since WebDriver's own "proxy" capability sometimes crashes the browser.
	capabilities := fmt.Sprintf(`{"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": {
		"args": ["--automation", "--proxy=%s", "--ignore-host=127.0.0.1", "--geometry=%dx%d"]
	}}}}`, refusingProxy(t).URL, windowWidth, windowHeight)
	answer, err := askWebDriver(http.MethodPost, server+"/session", capabilities)
	check(t, err)
	var opened struct{ SessionID string }
	check(t, json.Unmarshal(answer, &opened))
	w := &webKit{
		t:       t,
		session: server + "/session/" + opened.SessionID,
		relay:   &consoleRelay{t: t, fronts: map[string]string{}},
	}
	t.Cleanup(func() { _, _ = askWebDriver(http.MethodDelete, w.session, "") }) // at worst, it ends with its desktop
	return w
}

// freePort is for a program that cannot choose a port and tell of it.
func freePort(t testing.TB) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

// askWebDriver sends a command, and returns the value of its answer.
func askWebDriver(method, address, body string) (json.RawMessage, error) {
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: slowPatience}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }() // it has only been read
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", address, answer.Value)
	}
	return answer.Value, nil
}

func (w *webKit) command(path, body string) json.RawMessage {
	w.t.Helper()
	value, err := askWebDriver(http.MethodPost, w.session+path, body)
	check(w.t, err)
	return value
}

func (w *webKit) navigate(address string) {
	w.command("/url", fmt.Sprintf(`{"url": %s}`, quote(w.relay.reroute(address))))
}

func (w *webKit) evaluate(expression string) (value string) {
	answer := w.command("/execute/sync", fmt.Sprintf(`{"script": %s, "args": []}`, quote("return "+expression)))
	check(w.t, json.Unmarshal(answer, &value))
	return value
}

func (w *webKit) press(code string) {
	w.command("/actions", fmt.Sprintf(`{"actions": %s}`, keyActions(code)))
}

func (w *webKit) console() []string { return w.relay.lines() }
