package settings

import (
	"strconv"

	"github.com/quarter/quarter/cmd/internal/play/link"
)

// serverField is not among the Fields, because it is typed and has no steps.
var serverField = Field{"server", "Server", "Where Host opens its room.", address{}}

type address struct{}

func (address) Show(s *Settings) string    { return s.Server }
func (address) steps(s *Settings) []string { return []string{s.Server} }
func (address) toml(s *Settings) string    { return strconv.Quote(s.Server) }
func (address) allowed() string {
	return `the http or https address of a server, or "" for this computer`
}

func (address) set(s *Settings, text string) bool {
	if text == "" {
		s.Server = ""
		return true
	}
	server, err := link.ParseServer(text)
	if err == nil {
		s.Server = server.String()
	}
	return err == nil
}

// valueFor returns e's value as a field takes it: an address alone keeps its capitals.
func (e entry) valueFor(f Field) string {
	if f.Name == serverField.Name && e.exact != "" {
		return e.exact
	}
	return e.value
}
