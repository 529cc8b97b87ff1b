package space

// EventKind names what happened. Games add kinds of their own.
type EventKind string

// The kinds that every game shares.
const (
	CoinDropped EventKind = "coin" // Text is the coin's name
	GameWon     EventKind = "won"
	GameLost    EventKind = "lost"
	// Message asks for Text to be shown to the player. It may have line breaks,
	// and name keys by placeholders such as {fire}.
	Message EventKind = "message"
)

// Event is something that happened. Sound, the log and the screens read a
// tick's events when it is over; objects hear them during the next tick.
// What the fields mean is up to the Kind.
type Event struct {
	Kind   EventKind `json:"kind"`
	Pos    Vec       `json:"pos,omitzero"`
	Player int       `json:"player,omitzero"`
	Value  int       `json:"value,omitzero"`
	Text   string    `json:"text,omitzero"`
}

// Phase says whether a game is still on. The first GameWon or GameLost ends it.
type Phase string

// The phases of a game.
const (
	Playing Phase = "playing"
	Won     Phase = "won"
	Lost    Phase = "lost"
)
