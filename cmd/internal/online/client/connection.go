package client

import (
	"errors"
	"fmt"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

func (c *Client) dial(now time.Time) {
	hello := &protocol.Hello{
		Version: protocol.Version, Self: c.config.Self, Coins: map[string]int{},
		Code: c.room.Code, Watch: c.config.Watch, Token: c.room.Token,
	}
	if !c.Joined() {
		hello.Spares = c.config.Spares[:min(len(c.config.Spares), protocol.MaxSpares)]
	}
	if hello.Code == "" {
		hello.Open = c.config.Open
	}
	for _, g := range c.config.Games[:min(len(c.config.Games), protocol.MaxCoins)] {
		hello.Coins[g.Name] = max(g.Rules, 1)
	}
	if c.log != nil {
		hello.Game = c.room.Game.Number
		for _, buttons := range c.log.Buttons {
			hello.Have = append(hello.Have, len(buttons))
		}
	}
	c.conn, c.greeted, c.dialled = c.config.Dial(), false, now
	c.send(protocol.Message{Hello: hello})
}

func (c *Client) hangUp() {
	if c.conn != nil {
		c.conn.Close()
	}
	c.conn, c.greeted = nil, false
}

// Patience returns how long the room may wait for a player who has dropped.
func (c *Client) Patience() time.Duration {
	if c.room.Stage == protocol.Lobby {
		return protocol.HostRejoinWithin
	}
	return protocol.RejoinWithin
}

// keepUp makes the connection again when it has failed or gone quiet, for as long as the seat will wait.
func (c *Client) keepUp(now time.Time) {
	silence := now.Sub(c.heard)
	switch {
	case c.err != nil:
	case !c.Joined() && silence > firstWait:
		c.fail(errors.New("the server does not answer"))
	case silence > c.Patience()+deadAfter:
		c.fail(errors.New("the connection to the server has been lost"))
	case c.conn == nil && now.Sub(c.dialled) >= redialEvery:
		c.dial(now)
	case c.Joined() && c.conn != nil && min(silence, now.Sub(c.dialled)) > deadAfter:
		c.hangUp()
	}
}

func (c *Client) receive(now time.Time) {
	for left := framesInPoll; left > 0 && c.conn != nil; left-- {
		frame, err := c.conn.Receive()
		switch {
		case err != nil && !c.Joined():
			c.fail(fmt.Errorf("the server cannot be reached (%s)", textfile.OneLine(err.Error())))
		case err != nil:
			c.hangUp()
		case frame == nil:
			return
		default:
			c.heard, c.BytesReceived = now, c.BytesReceived+len(frame)
			c.take(frame, now)
		}
	}
}

func (c *Client) take(frame []byte, now time.Time) {
	m, err := protocol.Decode(frame)
	switch {
	case err != nil:
	case m.Refusal != "":
		c.fail(errors.New(m.Refusal))
	case m.Room != nil:
		err = c.follow(m.Room, now)
	case m.Pong != nil:
		const longest = 60_000 // ms
		c.trip = time.Duration(min(max(now.Sub(c.epoch).Milliseconds()-m.Pong.Sent, 0), longest)) * time.Millisecond
	case m.Inputs != nil && c.log != nil && m.Inputs.Game == c.room.Game.Number:
		err = c.log.Add(m.Inputs)
	}
	if err != nil {
		c.fail(fmt.Errorf("the game cannot go on: %w", err))
	}
}
