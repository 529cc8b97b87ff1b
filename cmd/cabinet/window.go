//go:build cgo

package cabinet

import "github.com/quarter/quarter/cmd/internal/platform/desktop"

var window = desktop.Run
