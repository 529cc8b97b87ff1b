package store

import (
	"strings"
	"testing"
)

func TestAFileOfBareScoresIsRefusedBeforeItIsDecoded(t *testing.T) {
	_, err := scoresFile.decode([]byte(`{"format":"quarter scores","version":1,"data":[` + strings.Repeat("{},", maxObjects) + "{}]}"))
	if err == nil || !strings.Contains(err.Error(), "limit of 80000 objects") {
		t.Errorf("got %v", err)
	}
}
