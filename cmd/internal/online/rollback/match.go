package rollback

import (
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// In ticks.
const (
	// Delay is how much later than in a local game a player's own buttons act.
	// It spares the other player one tick of each correction.
	Delay = 1
	// Window is how far the game runs on a guess before it waits.
	Window = 16
	// watcherLag is how far a watcher stays behind, so that jitter does not show.
	watcherLag = 12
)

// Figures say how a match has gone.
type Figures struct {
	Ticks     int // played with this player's buttons
	Stalls    int // that had to wait for the other's
	Rollbacks int // wrong guesses
	Replayed  int // ticks played again because of them
}

// Match is a game for two, as one of them or a watcher plays it. It is a session.Play.
type Match struct {
	session.Listeners
	// Limit is the tick to stop at.
	Limit   int
	Figures Figures

	seat      int // or protocol.Watcher
	log       *Log
	confirmed *session.Session

	shown   *space.Mix
	tick    int // of the shown mix
	checked int // ticks of it that were played with the true buttons
	past    [Window + 1]pastTick
	hashed  protocol.Status // the shown mix's latest hash

	judge  judge
	pacer  pacer
	sounds sounds
	easer  easer
}

// pastTick is how a recent tick was played.
type pastTick struct {
	before  space.Checkpoint // saved only if the other's buttons were a guess
	guess   input.Buttons
	private input.Buttons // this player's, that are not sent
}

// NewMatch returns a match before its first tick.
func NewMatch(g game.Game, about protocol.Game, seat int, log *Log) *Match {
	m := &Match{Limit: protocol.MaxTicks, seat: seat, log: log, confirmed: begin(g, about)}
	m.shown = m.confirmed.Mix
	if seat != protocol.Watcher {
		m.shown = begin(g, about).Mix
		m.confirmed.Own = seat + 1
	}
	return m
}

// View is for session.Source. The mix's events may be guesses, and may come twice: see Sounds and OnConfirmed.
func (m *Match) View() (game.Game, *space.Mix) { return m.confirmed.Game, m.shown }

// Session returns the confirmed game. Do not step it.
func (m *Match) Session() *session.Session { return m.confirmed }

// Replay returns the confirmed game's, which is the same for everyone.
func (m *Match) Replay() *replay.Replay { return Replay(m.confirmed) }

// Over reports whether the confirmed game has ended, reached the limit, or been found to differ.
func (m *Match) Over() bool {
	return m.confirmed.Mix.Phase() != space.Playing || m.confirmed.Ticks() >= m.Limit || m.judge.difference != nil
}

// Behind returns how many known ticks have yet to be played.
func (m *Match) Behind() int {
	if m.Over() {
		return 0
	}
	return min(m.log.known(0), m.log.known(1)) - m.confirmed.Ticks()
}

// CatchUp is for session.Play. It leaves the picture behind, so it is the last thing to call.
func (m *Match) CatchUp() {
	for m.Behind() > 0 {
		m.confirm()
	}
}

// Guessing returns how many ticks the picture is ahead of what is known. At Window it waits.
func (m *Match) Guessing() int { return max(m.tick-m.confirmed.Ticks(), 0) }

func (m *Match) other() int { return 1 - m.seat }

// Advance is for session.Source. This player's buttons are held[0], whichever their seat.
func (m *Match) Advance(held input.Held) bool {
	if m.seat == protocol.Watcher {
		return m.watch()
	}
	m.Settle()
	if m.Over() || m.log.known(m.seat) < m.log.Resumed || m.tick >= m.Limit {
		return false
	}
	if m.tick-m.log.known(m.other()) >= Window {
		m.Figures.Stalls++
		return false
	}
	for m.log.known(m.seat) < min(m.tick+1+Delay, protocol.MaxTicks) {
		m.log.Buttons[m.seat] = append(m.log.Buttons[m.seat], held[0]&protocol.Shared)
	}
	m.Figures.Ticks++
	m.slot(m.tick).private = held[0] &^ protocol.Shared
	m.step()
	m.easer.fade()
	m.pacer.note(m.lead(), m.log.Status[m.other()].Lead)
	m.Settle()
	return true
}

func (m *Match) slot(tick int) *pastTick { return &m.past[tick%len(m.past)] }

// step plays the next tick of the shown mix. The guess is that the other player still holds what they last did.
func (m *Match) step() {
	past, theirs := m.slot(m.tick), m.log.Buttons[m.other()]
	switch {
	case m.tick < len(theirs):
		past.guess = theirs[m.tick]
	case len(theirs) > 0:
		past.guess = theirs[len(theirs)-1]
		m.shown.Save(&past.before)
	default:
		past.guess = 0
		m.shown.Save(&past.before)
	}
	var held input.Held
	held[m.seat], held[m.other()] = m.log.Buttons[m.seat][m.tick]|past.private, past.guess
	m.shown.Step(held)
	m.tick++
	m.sounds.note(m.tick, m.shown.Events())
	if m.tick%replay.HashEvery == 0 {
		m.hashed = protocol.Status{HashTick: m.tick, Hash: m.shown.Hash()}
	}
}

// Settle takes in the buttons that have arrived, without moving the game on.
// Advance does it too; call it by itself while the game is paused or waiting.
func (m *Match) Settle() {
	if m.seat == protocol.Watcher {
		return
	}
	m.correct()
	if backlog := min(m.log.known(0), m.log.known(1)) - Delay - m.tick; backlog > 0 && !m.Over() {
		for range min(backlog, catchUpTicks) {
			m.slot(m.tick).private = 0
			m.step()
		}
		m.checked = m.tick
		m.sounds.forget()
	}
	for m.confirmed.Ticks() < m.checked && !m.Over() {
		m.confirm()
		m.resync()
	}
	m.judge.compare(m.log.Status[m.other()])
}

// correct winds back to the first wrong guess, if there is one, and plays on to the present.
func (m *Match) correct() {
	theirs, present := m.log.Buttons[m.other()], m.tick
	known := min(len(theirs), present)
	for m.checked < known && m.slot(m.checked).guess == theirs[m.checked] {
		m.checked++
	}
	if m.checked >= known {
		return
	}
	m.Figures.Rollbacks++
	m.Figures.Replayed += present - m.checked
	m.easer.before(m.shown)
	m.shown.Rewind(&m.slot(m.checked).before)
	m.sounds.rewind(m.checked)
	for m.tick = m.checked; m.tick < present; {
		m.step()
	}
	m.checked = known
	m.easer.after(m.shown)
}

func (m *Match) confirm() {
	s := m.confirmed
	s.Step(input.Held{m.log.Buttons[0][s.Ticks()], m.log.Buttons[1][s.Ticks()]})
	if s.Ticks()%replay.HashEvery == 0 || m.Over() {
		m.judge.note(s.Ticks(), s.Mix.Hash())
	}
	m.sounds.noteEnd(s.Mix.Events())
	m.Tell(s)
}

// resync mends a shown mix that has drifted from the confirmed one, as it does
// in a game that lets the buttons which are not sent change its play.
func (m *Match) resync() {
	if m.hashed.HashTick != m.confirmed.Ticks() || m.hashed.Hash == m.judge.latest.Hash {
		return
	}
	state, err := m.confirmed.Mix.Snapshot()
	if err != nil {
		return // a game that cannot be saved must do without
	}
	present := m.tick
	m.shown, _ = space.Restore(state) // Snapshot has refused all that Restore would
	for m.tick = m.confirmed.Ticks(); m.tick < present; {
		m.step()
	}
}

func (m *Match) watch() bool {
	if m.Behind() == 0 {
		return false
	}
	if backlog := m.Behind() - 4*watcherLag; backlog > 0 {
		for left := min(backlog+3*watcherLag, catchUpTicks); left > 0 && m.Behind() > 1; left-- {
			m.confirm()
		}
	}
	if m.Behind() > 0 {
		m.confirm()
		m.sounds.note(m.confirmed.Ticks(), m.shown.Events())
	}
	m.judge.compare(m.log.Status[0])
	return true
}
