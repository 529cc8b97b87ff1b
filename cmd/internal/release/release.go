// Package release says which release of the program this is.
package release

import "runtime/debug"

// Number is that of the last release. scripts/dist reads it from --version.
const Number = "1.1.0"

// Version adds the commit that the program was built from, if Go recorded it.
// Scripts read this form. It does not sort, so packages take theirs from scripts/package-version.
func Version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Number
	}
	return Number + commit(info.Settings)
}

func commit(build []debug.BuildSetting) (suffix string) {
	for _, s := range build {
		switch {
		case s.Key == "vcs.revision":
			suffix += "+" + s.Value[:min(len(s.Value), 10)]
		case s.Key == "vcs.modified" && s.Value == "true":
			suffix += ".modified"
		}
	}
	return suffix
}
