package settings

import (
	"strings"
	"testing"
)

func TestAFileOfEndlessSettingsIsReadOnlyToTheLimit(t *testing.T) {
	for _, text := range []string{strings.Repeat("a\n", 2*maxEntries), "keys={" + strings.Repeat("a=1,", 2*maxEntries) + "a=1}\nb=1\n"} {
		_, problems := Read(text)
		if len(problems) != maxEntries+1 || !strings.Contains(problems[maxEntries].Error(), "the rest is not read") {
			t.Errorf("%.10q has %d problems, the last %v", text, len(problems), problems[len(problems)-1])
		}
	}
}
