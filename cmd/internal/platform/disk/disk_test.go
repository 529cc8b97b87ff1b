package disk

import (
	"testing"
	"time"
)

func TestTheLockIsWaitedForWhileASlowCopyHasIt(t *testing.T) {
	f := New("", t.TempDir())
	unlock, err := f.lock()
	if err != nil {
		t.Fatal(err)
	}
	const slow = 700 * time.Millisecond
	start := time.Now()
	time.AfterFunc(slow, unlock)
	again, err := f.lock()
	if err != nil {
		t.Fatal(err)
	}
	again()
	if time.Since(start) < slow {
		t.Error("both had the lock at once")
	}
}
