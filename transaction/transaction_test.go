package transaction_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quarter/quarter/transaction"
)

// To test a new case, add a row. Objects are named by words, and a word always
// means the same object. A call is add("rock"), remove("rock") or clearAll.
var cases = []struct {
	name   string
	before string
	calls  []call
	after  string
}{
	{"no calls change nothing",
		"ship rock", nil, "ship rock"},
	{"an add joins at the end",
		"ship", []call{add("rock")}, "ship rock"},
	{"a remove keeps the others in order",
		"ship rock shot", []call{remove("rock")}, "ship shot"},
	{"apply clears, then removes, then adds",
		"ship rock", []call{add("shot"), add("saucer"), remove("shot"), clearAll}, "shot saucer"},
	{"adding twice adds once",
		"ship", []call{add("rock"), add("rock")}, "ship rock"},
	{"adding a member leaves it where it is",
		"ship rock", []call{add("ship")}, "ship rock"},
	{"removing twice is harmless",
		"ship rock", []call{remove("ship"), remove("ship")}, "rock"},
	{"removing a stranger is harmless",
		"ship rock", []call{remove("saucer")}, "ship rock"},
	{"adding and removing a stranger puts it at the end",
		"ship", []call{add("rock"), remove("rock")}, "ship rock"},
	{"adding and removing a member moves it to the end",
		"ship rock", []call{add("ship"), remove("ship")}, "rock ship"},
	{"clear then add leaves only the added: a coin",
		"ship rock", []call{clearAll, add("keeper"), add("maker")}, "keeper maker"},
	{"add then clear is the same, because clear is only a flag",
		"ship rock", []call{add("keeper"), add("maker"), clearAll}, "keeper maker"},
	{"a member that is added survives a clear",
		"ship rock", []call{clearAll, add("rock")}, "rock"},
	{"clear alone empties the mix",
		"ship rock", []call{clearAll}, ""},
}

func TestTransaction(t *testing.T) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			var tx thingTransaction
			things := cast{}
			mix := things.list(c.before)

			for _, call := range c.calls {
				call(&tx, things)
			}
			if got := names(mix); got != c.before {
				t.Errorf("before Apply the mix is %q, want it unchanged: %q", got, c.before)
			}

			mix = tx.Apply(mix)
			if got := names(mix); got != c.after {
				t.Errorf("after Apply the mix is %q, want %q", got, c.after)
			}
			if !tx.Empty() {
				t.Error("after Apply the transaction is not empty")
			}
		})
	}
}

func TestATransactionTellsWhatWasAskedFor(t *testing.T) {
	var tx thingTransaction
	things := cast{}
	for _, call := range []call{add("a"), remove("b"), add("c"), clearAll} {
		call(&tx, things)
	}
	if names(tx.Adds()) != "a c" || names(tx.Removes()) != "b" || !tx.Clears() || tx.Empty() {
		t.Errorf("adds %q, removes %q, clears %v, empty %v", names(tx.Adds()), names(tx.Removes()), tx.Clears(), tx.Empty())
	}
}

func Example() {
	type rock struct {
		transaction.Mark
		size string
	}
	mix := []*rock{{size: "large"}}

	var tx transaction.Transaction[*rock]
	for _, r := range mix { // safe: nothing changes until Apply
		tx.Remove(r)
		tx.Add(&rock{size: "medium"})
		tx.Add(&rock{size: "medium"})
	}
	for _, r := range tx.Apply(mix) {
		fmt.Println(r.size)
	}
	// Output:
	// medium
	// medium
}

type thing struct {
	transaction.Mark
	name string
}

type thingTransaction = transaction.Transaction[*thing]

type call func(*thingTransaction, cast)

func add(name string) call {
	return func(tx *thingTransaction, c cast) { tx.Add(c.get(name)) }
}

func remove(name string) call {
	return func(tx *thingTransaction, c cast) { tx.Remove(c.get(name)) }
}

func clearAll(tx *thingTransaction, _ cast) { tx.Clear() }

// cast gives each name one thing.
type cast map[string]*thing

func (c cast) get(name string) *thing {
	if c[name] == nil {
		c[name] = &thing{name: name}
	}
	return c[name]
}

func (c cast) list(words string) (mix []*thing) {
	for name := range strings.FieldsSeq(words) {
		mix = append(mix, c.get(name))
	}
	return mix
}

func names(mix []*thing) string {
	var words []string
	for _, t := range mix {
		words = append(words, t.name)
	}
	return strings.Join(words, " ")
}
