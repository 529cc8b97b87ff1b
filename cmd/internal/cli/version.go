package cli

import "runtime/debug"

// release is the number of the last release. scripts/dist reads it from --version.
const release = "1.0.0"

// version adds the commit that the program was built from, if Go recorded it.
func version() string {
	v := release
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
