package client

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/rollback"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// follow takes in the room as it now stands.
func (c *Client) follow(room *protocol.Room, now time.Time) error {
	was := c.room
	sameGame := c.log != nil && room.Stage != protocol.Lobby && room.Game.Number == was.Game.Number
	if sameGame && (len(room.Players) != len(was.Players) || room.Choice.Race != was.Choice.Race) {
		return errors.New("the server has changed the game's seats")
	}
	if sameGame && room.Seat != was.Seat {
		return errors.New("your seat was given up while you were away")
	}
	c.room = *room
	for seat := range c.awayFor {
		if seat >= len(room.Players) || room.Players[seat].Presence != protocol.Away {
			c.awayFor[seat] = time.Time{}
		} else if c.awayFor[seat].IsZero() {
			c.awayFor[seat] = now
		}
	}
	if !sameGame {
		if err := c.begin(); err != nil {
			return err
		}
	}
	if (!c.greeted || !sameGame) && c.log != nil && room.Seat != protocol.Watcher {
		c.sent, c.told = room.Players[room.Seat].Ticks, protocol.Status{}
		c.log.Resumed = c.sent
	}
	c.greeted = true
	return nil
}

// begin sets up the room's new game, if it has one.
func (c *Client) begin() error {
	room := &c.room
	c.log, c.match, c.race = nil, nil, nil
	if room.Stage == protocol.Lobby {
		return nil
	}
	g, err := session.GameOf(c.config.Games, room.Game.Coin)
	if err != nil {
		return err
	}
	c.log = rollback.NewLog(len(room.Players))
	if room.Choice.Race {
		c.race = rollback.NewRace(g, room.Game, room.Seat, c.log)
	} else {
		c.match = rollback.NewMatch(g, room.Game, room.Seat, c.log)
	}
	return nil
}

// Unplayable returns why the lobby's game cannot start, or cannot be played by this program, or nil.
func (c *Client) Unplayable() error {
	if c.room.Problem != "" {
		return errors.New(c.room.Problem)
	}
	g, err := game.Find(c.config.Games, c.room.Choice.Coin)
	if err != nil {
		return err
	}
	stamp := space.Stamp{Rules: 1, Options: c.room.Choice.Options}
	if err := g.Check(stamp); err != nil {
		return err
	}
	if !c.room.Choice.Race && !seatsTwo(g, stamp.Options) {
		return fmt.Errorf("this game of %s is not one for two people", g.Name)
	}
	return nil
}

// seatsTwo reports whether a game with some options has two seats for people.
func seatsTwo(g game.Game, options map[string]string) bool {
	return !(&session.Session{Game: g, Stamp: space.Stamp{Options: options}}).Alone()
}

// Choice returns how a room plays a game: by two if it can be, and else as a
// race if it is ranked by time. Options that are not given seat a friend, or
// failing that have their defaults.
func Choice(g game.Game, options map[string]string) (protocol.Choice, error) {
	chosen := map[string]string{}
	for _, o := range g.Options {
		friendly := slices.IndexFunc(o.Choices, func(c game.Choice) bool { return !c.Alone && c.Pilot == 0 })
		if friendly > 0 {
			chosen[o.Name] = o.Choices[friendly].Value
		}
	}
	maps.Copy(chosen, options)
	stamp, err := g.Stamp(0, chosen)
	if err != nil {
		return protocol.Choice{}, err
	}
	choice := protocol.Choice{Coin: g.Name, Options: stamp.Options, Race: g.Seats == game.Alone}
	if choice.Race && g.Ranking != game.ByTime || !choice.Race && !seatsTwo(g, stamp.Options) {
		return choice, fmt.Errorf("this game of %s is not one for two people, nor a race against the clock", g.Name)
	}
	return choice, nil
}
