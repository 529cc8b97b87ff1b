package objects

import (
	"github.com/quarter/quarter/objects/crawl"
	"github.com/quarter/quarter/space"
)

// Opening lines that name each player's keys.
const (
	secondFlightKeys = "{p2.left} {p2.right} turn  {p2.thrust} thrust  {p2.fire} fire  {p2.hyperspace} jump"
	FlightKeys       = "{left} {right} turn  {thrust} thrust  {fire} fire  {hyperspace} jump"
)

// AddCrawl gives a game its messages, with an opening one that the history
// button can always play again, and answers to the query button.
func AddCrawl(tx *space.Transaction, opening ...string) {
	tx.Add(crawl.New())
	tx.Add(crawl.NewGuide(Ships))
	tx.Add(crawl.Announce(crawl.Cues(opening...)...))
}
