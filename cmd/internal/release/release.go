// Package release says which release of the program this is.
package release

import "runtime/debug"

// Number is that of the last release. scripts/dist reads it from --version.
const Number = "1.0.0"

// Version adds the commit that the program was built from, if Go recorded it.
func Version() string {
	v := Number
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			switch {
			case s.Key == "vcs.revision":
				v += "+" + s.Value[:min(len(s.Value), 10)]
			case s.Key == "vcs.modified" && s.Value == "true":
				v += ".modified"
			}
		}
	}
	return v
}
