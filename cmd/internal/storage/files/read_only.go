package files

import "errors"

// ErrReadOnly is how ReadOnly refuses.
var ErrReadOnly = errors.New("it is only being read")

// ReadOnly is Files that refuse every change, for a command that only lists.
type ReadOnly struct{ Files }

// Write is for Files.
func (ReadOnly) Write(string, []byte) error { return ErrReadOnly }

// Remove is for Files.
func (ReadOnly) Remove(string) error { return ErrReadOnly }

// Swap is for Files.
func (ReadOnly) Swap(string, []byte, []byte) error { return ErrReadOnly }
