// Package stack is a stack of screens that can answer each other. It knows no
// particular screen.
//
// Push, Pop, Cancel, Replace and Reset only write the change down. Apply
// carries them out, so a screen always finishes its frame on a stack that has
// not moved.
package stack

import "slices"

// Screen is what the stack needs of a screen whose answers are of type A. It
// hears of each transition exactly once.
type Screen[A any] interface {
	Name() string
	Opaque() bool // it hides everything beneath it
	Enter()
	Exit()
	Pause() // it has been covered
	// Resume tells it that it is uncovered. If answered is false, the screen
	// above was cancelled and the answer is zero.
	Resume(answer A, answered bool)
}

type verb int

const (
	push verb = iota
	pop
	replace
	reset
)

type change[S, A any] struct {
	verb     verb
	screens  []S
	answer   A
	answered bool
}

// Stack is a stack of S. Its zero value is empty.
type Stack[S Screen[A], A any] struct {
	screens []S
	waiting []change[S, A]
}

// Push covers the top screen with another.
func (s *Stack[S, A]) Push(screen S) { s.write(push, screen) }

// Pop removes the top screen and hands its answer to the one beneath.
func (s *Stack[S, A]) Pop(answer A) {
	s.waiting = append(s.waiting, change[S, A]{verb: pop, answer: answer, answered: true})
}

// Cancel is Pop with no answer.
func (s *Stack[S, A]) Cancel() { s.write(pop) }

// Replace exchanges the top screen. The one beneath hears nothing of it.
func (s *Stack[S, A]) Replace(screen S) { s.write(replace, screen) }

// Reset removes every screen, answering nobody, and then pushes the given
// ones. With none, it ends the program.
func (s *Stack[S, A]) Reset(screens ...S) { s.write(reset, screens...) }

func (s *Stack[S, A]) write(v verb, screens ...S) {
	s.waiting = append(s.waiting, change[S, A]{verb: v, screens: screens})
}

// Apply carries out the changes in the order they were written, including
// those that screens write meanwhile, and forgets them.
func (s *Stack[S, A]) Apply() {
	for len(s.waiting) > 0 {
		c := s.waiting[0]
		s.waiting = s.waiting[1:]
		switch c.verb {
		case pop:
			s.exit()
			if top, ok := s.Top(); ok {
				top.Resume(c.answer, c.answered)
			}
		case replace:
			s.exit()
		case reset:
			for len(s.screens) > 0 {
				s.exit()
			}
		}
		for _, screen := range c.screens {
			if top, ok := s.Top(); ok && c.verb != replace {
				top.Pause()
			}
			s.screens = append(s.screens, screen)
			screen.Enter()
		}
	}
	s.waiting = nil
}

func (s *Stack[S, A]) exit() {
	if top, ok := s.Top(); ok {
		s.screens = slices.Delete(s.screens, len(s.screens)-1, len(s.screens))
		top.Exit()
	}
}

// Top returns the only screen that gets input and updates.
func (s *Stack[S, A]) Top() (top S, ok bool) {
	if len(s.screens) == 0 {
		return top, false
	}
	return s.screens[len(s.screens)-1], true
}

// Visible returns the screens to draw, lowest first: the highest opaque one and all above it.
func (s *Stack[S, A]) Visible() []S {
	for i, screen := range slices.Backward(s.screens) {
		if screen.Opaque() {
			return s.screens[i:]
		}
	}
	return s.screens
}

// Depth returns how many screens there are.
func (s *Stack[S, A]) Depth() int { return len(s.screens) }

// Changing reports whether a change is waiting.
func (s *Stack[S, A]) Changing() bool { return len(s.waiting) > 0 }

// Empty reports whether there is no screen and no change waiting.
func (s *Stack[S, A]) Empty() bool { return len(s.screens) == 0 && !s.Changing() }
