package objects

import (
	"github.com/quarter/quarter/objects/crawl"
	"github.com/quarter/quarter/space"
)

// FlightKeys is an opening line that names the first player's keys.
const FlightKeys = "{left} {right} turn  {thrust} thrust  {fire} fire  {hyperspace} jump"

// AddCrawl gives a game its messages, with an opening one that the history
// button can always play again, and answers to the query button.
func AddCrawl(tx *space.Transaction, opening ...string) {
	tx.Add(crawl.New())
	tx.Add(crawl.NewGuide(Ships))
	tx.Add(crawl.Announce(crawl.Cues(opening...)...))
}
