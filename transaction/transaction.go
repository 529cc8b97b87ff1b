// Package transaction collects changes to a list and makes them later, all
// at once.
//
// Add, Remove and Clear only write a wish down, so the members of a list can
// ask for changes while the list is being walked. Apply then clears if asked,
// removes, and adds, in that order whatever the order of the calls. The list
// keeps its order and never holds a member twice.
package transaction

import "slices"

// Mark is embedded in every member. Apply makes its notes there instead of in
// a map, and wipes them before it returns, so a member may be in many lists.
type Mark struct{ leaving, joining bool }

func (m *Mark) mark() *Mark { return m }

// Member is a pointer to any struct that embeds a Mark.
type Member interface{ mark() *Mark }

// Transaction is a set of changes not yet made. Its zero value is empty.
type Transaction[T Member] struct {
	adds, removes []T
	clear         bool
}

// Add asks for m to join the list, at the end.
func (tx *Transaction[T]) Add(m T) { tx.adds = append(tx.adds, m) }

// Remove asks for m to leave the list.
func (tx *Transaction[T]) Remove(m T) { tx.removes = append(tx.removes, m) }

// Clear asks for every present member to leave. It does not cancel any Add.
func (tx *Transaction[T]) Clear() { tx.clear = true }

// Adds returns the arguments of Add so far, in order. It is valid until Apply.
func (tx *Transaction[T]) Adds() []T { return tx.adds }

// Removes returns the arguments of Remove so far, in order. It is valid until Apply.
func (tx *Transaction[T]) Removes() []T { return tx.removes }

// Clears reports whether Clear was called.
func (tx *Transaction[T]) Clears() bool { return tx.clear }

// Empty reports whether nothing has been asked for.
func (tx *Transaction[T]) Empty() bool {
	return !tx.clear && len(tx.adds) == 0 && len(tx.removes) == 0
}

// Apply makes the changes to list and leaves the transaction empty. Like
// append, it reuses the list's storage and returns the result.
func (tx *Transaction[T]) Apply(list []T) []T {
	if tx.Empty() {
		return list
	}
	if tx.clear {
		list = emptied(list)
	}
	for _, m := range tx.removes {
		m.mark().leaving = true
	}
	for _, m := range tx.adds {
		m.mark().joining = true
	}

	list = slices.DeleteFunc(list, func(m T) bool {
		mark := m.mark()
		if mark.joining && !mark.leaving {
			mark.joining = false // it is here already
		}
		return mark.leaving
	})

	for _, m := range tx.removes {
		m.mark().leaving = false
	}
	for _, m := range tx.adds {
		if mark := m.mark(); mark.joining {
			mark.joining = false
			list = append(list, m)
		}
	}
	tx.adds, tx.removes, tx.clear = emptied(tx.adds), emptied(tx.removes), false
	return list
}

// emptied keeps a list's storage, and lets the collector have its members.
func emptied[T Member](list []T) []T {
	clear(list)
	return list[:0]
}
