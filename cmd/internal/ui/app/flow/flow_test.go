package flow

import (
	"strings"
	"testing"
)

func TestRehearsals(t *testing.T) {
	for actions, want := range map[string]string{
		"start win start lose":    "playing won playing lost",
		"win lose":                "title title",
		"start start":             "playing playing",
		"start win lose win":      "playing won won won",
		"start lose win load":     "playing lost lost playing",
		"load leave leave":        "playing title title",
		"start win leave":         "playing won title",
		"start lose leave":        "playing lost title",
		"dance start dance start": "title playing playing playing",
	} {
		state, got := Title, []string{}
		for action := range strings.FieldsSeq(actions) {
			state, _ = state.After(Action(action))
			got = append(got, string(state))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %v, want %s", actions, got, want)
		}
	}
}
