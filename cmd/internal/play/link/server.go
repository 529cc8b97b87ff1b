package link

import (
	"fmt"
	"net/url"
	"strings"
)

// ParseServer reads a server's address as a person would give it.
func ParseServer(address string) (url.URL, error) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return url.URL{}, fmt.Errorf("%.80q is not the http or https address of a server", address)
	}
	folder := strings.TrimSuffix(strings.TrimSuffix(u.Path, "index.html"), "/") + "/"
	return url.URL{Scheme: u.Scheme, Host: u.Host, Path: folder}, nil
}
