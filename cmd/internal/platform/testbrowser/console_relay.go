package testbrowser

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
)

const consolePath = "/test-console"

// sendConsole goes before a page's own scripts. It sends the console's lines and the exceptions, in order.
const sendConsole = `<script>{
	const socket = new WebSocket("ws://" + location.host + "` + consolePath + `");
	const opened = new Promise((resolve) => socket.onopen = resolve);
	const send = (...words) => opened.then(() => socket.send(words.join(" ")));
	console.log = console.warn = console.error = send;
	addEventListener("error", (event) => send(event.message));
}</script>`

// consoleRelay hears the console of a browser whose driver cannot. It stands
// in front of each server that is visited, and adds sendConsole to its pages.
type consoleRelay struct {
	t      testing.TB
	fronts map[string]string // hosts, by those of the servers behind them

	mu    sync.Mutex
	heard []string
}

// reroute returns the address to visit in place of another.
func (c *consoleRelay) reroute(address string) string {
	target, err := url.Parse(address)
	check(c.t, err)
	if target.Scheme != "http" {
		return address
	}
	if c.fronts[target.Host] == "" {
		c.fronts[target.Host] = c.startFront(target.Host)
	}
	return strings.Replace(address, target.Host, c.fronts[target.Host], 1)
}

func (c *consoleRelay) startFront(behind string) (host string) {
	routes := http.NewServeMux()
	routes.HandleFunc(consolePath, c.listen)
	routes.Handle("/", &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme = "http"
			r.Out.URL.Host = behind
			if strings.HasSuffix(r.In.URL.Path, "/") {
				r.Out.Header.Set("Accept-Encoding", "identity") // a page must be plain to be added to
			}
		},
		ModifyResponse: addSendConsole,
	})
	front := httptest.NewServer(routes)
	c.t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	return front.Listener.Addr().String()
}

func addSendConsole(response *http.Response) error {
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		return nil
	}
	page, err := io.ReadAll(response.Body)
	_ = response.Body.Close() // it has only been read
	page = bytes.Replace(page, []byte("<script"), []byte(sendConsole+"<script"), 1)
	response.Body = io.NopCloser(bytes.NewReader(page))
	response.Header.Del("Content-Length")
	return err
}

func (c *consoleRelay) listen(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }() // the page has gone
	for {
		_, line, err := socket.Read(c.t.Context())
		if err != nil {
			return
		}
		c.mu.Lock()
		c.heard = append(c.heard, string(line))
		c.mu.Unlock()
	}
}

func (c *consoleRelay) lines() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.heard)
}
