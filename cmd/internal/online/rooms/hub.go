// Package rooms is the server's rules: who sits where, what has been agreed,
// and whose buttons go to whom. It has no socket and no clock of its own, so a
// test can run it on a made-up network. Any goroutine may call it.
//
// Rooms share nothing but the list of them. Nothing is queued for a member:
// each has a place in the room's own record, so a slow one costs no memory.
package rooms

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
)

// Limits are what a server will bear. Beyond one it refuses, with the reason.
type Limits struct {
	Rooms    int
	Watchers int // in a room
	// Messages a second from one member, on average and in a burst.
	Rate, Burst int
	// Silence ends a connection. Idle closes a room in which nobody plays, votes or chooses.
	Silence, Idle time.Duration
}

// DefaultLimits suit a small machine.
func DefaultLimits() Limits {
	return Limits{Rooms: 500, Watchers: 32, Rate: 150, Burst: 1200, Silence: 10 * time.Second, Idle: 30 * time.Minute}
}

// Hub is a server's rooms.
type Hub struct {
	limits Limits
	log    *slog.Logger

	mu     sync.Mutex
	rooms  map[string]*room
	opened int
}

// New returns a hub with no rooms. It logs rooms by a number, since a code lets its reader in.
func New(limits Limits, log *slog.Logger) *Hub {
	return &Hub{limits: limits, log: log, rooms: map[string]*room{}}
}

// Connect takes a connection's first message. An error is a sentence for the player.
func (h *Hub) Connect(hello protocol.Hello, now time.Time) (*Member, error) {
	r, err := h.find(hello, now)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.admit(hello, now)
}

// ErrNoRoom answers a wrong code.
var ErrNoRoom = errors.New("there is no such room: it has closed, or the link is wrong")

func (h *Hub) find(hello protocol.Hello, now time.Time) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if hello.Open == nil {
		if r := h.rooms[hello.Code]; r != nil {
			return r, nil
		}
		return nil, ErrNoRoom
	}
	if len(h.rooms) >= h.limits.Rooms {
		return nil, fmt.Errorf("the server is full: it has its limit of %d rooms", h.limits.Rooms)
	}
	h.opened++
	r := &room{
		limits: h.limits, log: h.log.With("room", h.opened), code: rand.Text()[:protocol.CodeLength],
		choice: *hello.Open, stage: protocol.Lobby, active: now,
	}
	h.rooms[r.code] = r
	r.log.Info("room opened", "coin", r.choice.Coin)
	return r, nil
}

// Sweep ends what has run out of time. Call it about once a second.
func (h *Hub) Sweep(now time.Time) {
	for _, r := range h.list() {
		r.mu.Lock()
		closed := r.sweep(now)
		r.mu.Unlock()
		if closed {
			h.mu.Lock()
			delete(h.rooms, r.code)
			h.mu.Unlock()
		}
	}
}

// Close ends every room, and tells its members why.
func (h *Hub) Close(reason string) {
	for _, r := range h.list() {
		r.mu.Lock()
		r.close(errors.New(reason))
		r.mu.Unlock()
	}
}

// Rooms returns how many are open.
func (h *Hub) Rooms() int { return len(h.list()) }

func (h *Hub) list() []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}
