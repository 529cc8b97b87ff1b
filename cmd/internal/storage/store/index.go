package store

import (
	"bytes"
	"encoding/json"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/pace"
)

// The index has a line for each item, to spare opening its file. It can be
// thrown away, so any line that is missing, wrong or out of date is passed over.
const (
	indexFile = "index.jsonl"
	maxIndex  = 256 << 20
	// worthIndexing is how many files must be missing from the index for it to be written again.
	worthIndexing = 100
)

func (s *Store) readIndex(listed map[keep.Name]string) {
	index, _ := s.files.Read(indexFile, maxIndex)
	for line := range bytes.Lines(index) {
		pace.Yield()
		var it keep.Item
		if json.Unmarshal(line, &it) == nil && it.Check() == nil && listed[it.Name] == pathOf(it) {
			s.library.Add(it)
		}
	}
}

func (s *Store) writeIndex(missing int) {
	if missing < worthIndexing {
		return
	}
	var index bytes.Buffer
	lines := json.NewEncoder(&index)
	for _, it := range s.library.Items() {
		pace.Yield()
		if it.Name != frontFacts {
			_ = lines.Encode(it)
		}
	}
	_ = s.files.Write(indexFile, index.Bytes())
}
