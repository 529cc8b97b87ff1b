//go:build !cgo && !js

package cabinet

import (
	"fmt"

	"github.com/quarter/quarter/cmd/internal/ui/app"
)

// window cannot open one, since the window library is written in C.
func window(config app.Config) error {
	return fmt.Errorf("this build has no window (it was made with CGO_ENABLED=0); %s sim plays without one", config.Name)
}
