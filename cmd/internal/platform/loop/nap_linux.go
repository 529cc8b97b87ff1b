package loop

import (
	"syscall"
	"time"
)

// nap sleeps in the kernel. After a time.Sleep, Go's monitor thread wakes some
// fifty times to watch the frame's calls into C, which costs a twentieth of the game's time.
func nap(d time.Duration) {
	for end := time.Now().Add(d); d > 0; d = time.Until(end) {
		length := syscall.NsecToTimespec(d.Nanoseconds())
		_ = syscall.Nanosleep(&length, nil) // a signal only cuts it short
	}
}
