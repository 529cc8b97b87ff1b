// Package socket is a host.Conn over a real WebSocket. A browser has its own,
// so nothing that is built for one should import this: net/http would double its size.
package socket

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
)

const (
	queued   = 512         // frames each way: eight seconds of play
	farewell = time.Second // for the last frames to be sent
)

var (
	errClosed  = errors.New("the connection has been closed")
	errBacklog = errors.New("the server is not taking what is sent")
)

// direct follows no redirect, so that the game contacts only the server that the player named.
var direct = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Dialler connects to one server, as often as it is asked.
type Dialler struct {
	Server url.URL
	HTTP   *http.Client // nil for the usual one

	running sync.WaitGroup
}

// Dial is for client.Config.
func (d *Dialler) Dial() host.Conn {
	c := &conn{in: make(chan []byte, queued), out: make(chan []byte, queued), closing: make(chan struct{})}
	c.ctx, c.fail = context.WithCancelCause(context.Background())
	d.running.Go(func() { c.run(protocol.Socket(d.Server), cmp.Or(d.HTTP, direct)) })
	return c
}

// Wait returns when every connection has ended, which is within a second of
// closing it. Call it before the program ends, or a goodbye may not be sent.
func (d *Dialler) Wait() { d.running.Wait() }

type conn struct {
	in, out chan []byte // in is closed after ctx is done
	ctx     context.Context
	fail    context.CancelCauseFunc
	closing chan struct{}
	once    sync.Once
}

// Send fails the connection if the queue is full. The client then makes another, and sends again what is missing.
func (c *conn) Send(frame []byte) {
	select {
	case c.out <- frame:
	default:
		c.fail(errBacklog)
	}
}

func (c *conn) Receive() ([]byte, error) {
	select {
	case frame, ok := <-c.in:
		if !ok {
			return nil, context.Cause(c.ctx)
		}
		return frame, nil
	default:
		return nil, nil
	}
}

func (c *conn) Close() {
	c.once.Do(func() {
		close(c.closing)
		time.AfterFunc(farewell, func() { c.fail(errClosed) })
	})
}

func (c *conn) run(address string, via *http.Client) {
	defer close(c.in)
	// Closing the socket itself is what ends every wait, whatever the server does.
	trace := &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) {
		context.AfterFunc(c.ctx, func() { _ = got.Conn.Close() })
	}}
	ws, response, err := websocket.Dial(httptrace.WithClientTrace(c.ctx, trace), address, &websocket.DialOptions{HTTPClient: via})
	if err != nil {
		c.fail(explain(response, err))
		return
	}
	defer func() { _ = ws.CloseNow() }()
	ws.SetReadLimit(protocol.MaxMessage)
	go c.write(ws)
	c.fail(c.read(ws))
}

// read stops while the queue is full, which holds the server back.
func (c *conn) read(ws *websocket.Conn) error {
	for {
		_, frame, err := ws.Read(context.Background())
		if errors.Is(err, websocket.ErrMessageTooBig) {
			return fmt.Errorf("it sent a message larger than the limit of %d bytes", protocol.MaxMessage)
		}
		if err != nil {
			return errors.New("it closed the connection")
		}
		select {
		case c.in <- frame:
		case <-c.closing:
		case <-c.ctx.Done():
			return errClosed
		}
	}
}

// write leaves a failure for read to find, so that a refusal which came first is still heard.
func (c *conn) write(ws *websocket.Conn) {
	send := func(frame []byte) { _ = ws.Write(context.Background(), websocket.MessageBinary, frame) }
	for {
		select {
		case frame := <-c.out:
			send(frame)
		case <-c.closing:
			for range len(c.out) {
				send(<-c.out)
			}
			_ = ws.Close(websocket.StatusNormalClosure, "")
			return
		case <-c.ctx.Done():
			return
		}
	}
}

// explain returns the cause of a failure to connect, without the layers that it came through.
func explain(response *http.Response, err error) error {
	var network *net.OpError
	var request *url.Error
	switch {
	case response != nil && response.StatusCode == http.StatusServiceUnavailable && strings.HasPrefix(response.Header.Get("Content-Type"), "text/plain"):
		reason, _ := io.ReadAll(response.Body) // the library has kept the start of it
		return fmt.Errorf("it says: %.100s", strings.TrimSpace(string(reason)))
	case response != nil:
		return fmt.Errorf("it has no rooms at that address: it answers %.40s", response.Status)
	case errors.As(err, &network):
		return network.Err
	case errors.As(err, &request):
		return request.Err
	}
	return err
}
