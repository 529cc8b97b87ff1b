package testbrowser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

// The size of a browser's window. It is small, since the processor draws it.
const (
	windowWidth  = 520
	windowHeight = 440
)

// output is the path of the file to which a program prints.
type output string

// lines returns the whole lines that have been printed.
func (o output) lines() []string {
	text, _ := os.ReadFile(string(o)) // it was made before the program began
	lines := strings.Split(string(text), "\n")
	return lines[:len(lines)-1]
}

// startOnDesktop runs a program until the test ends. It has a virtual desktop,
// which WebGL needs, and is kept from the user's own files and session.
func startOnDesktop(t testing.TB, program *exec.Cmd, environment ...string) output {
	t.Helper()
	home := t.TempDir()
	printed, err := os.Create(filepath.Join(home, "output"))
	check(t, err)
	defer func() { _ = printed.Close() }() // the program has its own copy
	program.Stdout = printed
	program.Stderr = printed

	desktop := testdesktop.New(t)
	desktop.Env = append(desktop.Env,
		"HOME="+home,
		"GDK_BACKEND=x11",
		"DBUS_SESSION_BUS_ADDRESS=disabled:",
		"NO_AT_BRIDGE=1",
		"MESA_SHADER_CACHE_DISABLE=true",
	)
	desktop.Env = append(desktop.Env, environment...)
	desktop.Start(program)
	return output(printed.Name())
}

// refusingProxy starts a proxy that passes nothing on. A browser that is given
// it reaches only loopback, for which it uses no proxy.
func refusingProxy(t testing.TB) *httptest.Server {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "tests stay on this machine", http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	return proxy
}

// namedKeys are WebDriver's characters for keys that print nothing.
var namedKeys = map[string]string{"Enter": "\ue006", "Escape": "\ue00c"}

// keyActions returns the JSON that taps a key, in both forms of WebDriver.
func keyActions(code string) string {
	key := namedKeys[code]
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		key = strings.ToLower(letter)
	}
	const tap = `[{"type": "key", "id": "keyboard", "actions": [{"type": "keyDown", "value": %s}, {"type": "keyUp", "value": %[1]s}]}]`
	return fmt.Sprintf(tap, quote(key))
}
