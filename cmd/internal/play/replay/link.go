package replay

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/link"
	"github.com/quarter/quarter/cmd/internal/release"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/input"
)

const (
	// MaxLink is the most characters in a link's fragment. With its address it still fits on Windows's command line.
	MaxLink = 30_000

	linkMark        = "#replay="
	maxLinkUnpacked = 1 << 20 // bytes
	linkVersion     = 1
)

// ErrTooLongForALink is how Fragment refuses a game that only a file can hold.
var ErrTooLongForALink = fmt.Errorf("it is longer than a link's limit of %d characters", MaxLink)

var errBrokenLink = errors.New("it is cut off or damaged; ask for the whole link, or for the file")

// IsLink reports whether text holds a link that claims to be a replay's.
func IsLink(text string) bool { return link.Find(text).Kind == link.Replay }

// Fragment returns the end of a link to r, from its #. A save becomes the replay that it holds.
// Each player's buttons and the lengths go in columns, which pack better than lines do.
func Fragment(r *Replay) (string, error) {
	header, err := json.Marshal(r.Header)
	if err != nil {
		return "", err
	}
	data := append(append([]byte{linkVersion}, header...), '\n')
	data = binary.AppendUvarint(data, uint64(len(r.Buttons)))
	for player := range input.Players {
		for _, run := range r.Buttons {
			data = append(data, byte(run.Held[player]))
		}
	}
	for _, run := range r.Buttons {
		data = binary.AppendUvarint(data, uint64(run.Ticks))
	}
	fragment, err := fragmentOf(data)
	if len(data) > maxLinkUnpacked || len(fragment) > MaxLink {
		return "", ErrTooLongForALink
	}
	return fragment, err
}

func fragmentOf(data []byte) (string, error) {
	var packed bytes.Buffer
	zip := zlib.NewWriter(&packed)
	_, err := zip.Write(data)
	err = errors.Join(err, zip.Close())
	return linkMark + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// DecodeLink reads the replay in a link. It takes no notice of the address, and fetches nothing.
func DecodeLink(text string) (*Replay, error) {
	data, err := unpackLink(strings.Join(link.Find(text).Words(), ""))
	if err != nil {
		return nil, err
	}
	if data[0] > linkVersion {
		return nil, release.NewerFormat(int(data[0]), linkVersion)
	}
	header, columns, _ := bytes.Cut(data[1:], []byte("\n"))
	buttons, err := readColumns(columns)
	if err != nil {
		return nil, err
	}
	// As the text of a file, it meets every check that a file does.
	r, err := parse(fmt.Appendf(nil, "quarter %s %d\n%s\n%s", AReplay, versions[AReplay], header, buttons))
	if err != nil {
		return nil, err
	}
	r.Kind = ALink
	return r, nil
}

func readColumns(data []byte) (input.Script, error) {
	count, size := binary.Uvarint(data)
	if size <= 0 || count > uint64(len(data)-size)/(input.Players+1) {
		return nil, errBrokenLink
	}
	buttons, held := make(input.Script, count), data[size:]
	lengths := held[input.Players*count:]
	for i := range buttons {
		ticks, size := binary.Uvarint(lengths)
		if size <= 0 || ticks > input.MaxScriptTicks {
			return nil, errBrokenLink
		}
		buttons[i].Ticks, lengths = int32(ticks), lengths[size:]
		for player := range input.Players {
			buttons[i].Held[player] = input.Buttons(held[player*len(buttons)+i])
		}
	}
	return buttons, nil
}

// unpackLink reads as many letters as the packed data needs. It marks its own
// end and has a checksum, so the words of a sentence that follow do no harm.
func unpackLink(letters string) ([]byte, error) {
	const room = MaxLink - len(linkMark)
	const filler = "AAA" // completes the last group of four
	whole := letters[:min(len(letters), room)] + filler
	zip, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(whole[:len(whole)/4*4])))
	var data []byte
	if err == nil {
		data, err = textfile.ReadAtMost(zip, maxLinkUnpacked)
	}
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, fmt.Errorf("unpacked, %w", err)
	case err != nil && len(letters) > room:
		return nil, ErrTooLongForALink
	case err != nil || len(data) == 0:
		return nil, errBrokenLink
	}
	return data, nil
}
