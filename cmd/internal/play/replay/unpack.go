package replay

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/quarter/quarter/cmd/internal/textfile"
)

const gzipMagic = "\x1f\x8b"

// unpack returns the text in a file, whether it is still gzipped or has been
// through a browser or an editor.
func unpack(file io.Reader) ([]byte, error) {
	in := bufio.NewReader(file)
	if _, err := in.Peek(1); errors.Is(err, io.EOF) {
		return nil, errors.New("it is empty")
	}
	if !startsPacked(in) {
		return textfile.ReadAtMost(asUTF8(in), MaxUnpacked)
	}
	packed, err := textfile.ReadAtMost(in, MaxFile)
	if err != nil {
		return nil, err
	}
	text, err := textfile.ReadAtMost(asUTF8(&members{in: bufio.NewReader(bytes.NewReader(packed))}), MaxUnpacked)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("it is cut off")
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, fmt.Errorf("unpacked, %w", err)
	case err != nil:
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return text, nil
}

func startsPacked(in *bufio.Reader) bool {
	start, _ := in.Peek(len(gzipMagic)) // a shorter file is not packed
	return string(start) == gzipMagic
}

// asUTF8 obeys a byte order mark. It changes nothing else, since a save's texts must stay as they are.
func asUTF8(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// members reads a gzip file as gzip itself does: every member of it, and not the bytes that follow.
type members struct {
	in     *bufio.Reader
	zip    gzip.Reader
	inside bool
}

func (m *members) Read(p []byte) (int, error) {
	if !m.inside {
		if !startsPacked(m.in) {
			return 0, io.EOF
		}
		if err := m.zip.Reset(m.in); err != nil {
			return 0, err
		}
		m.zip.Multistream(false)
		m.inside = true
	}
	n, err := m.zip.Read(p)
	if errors.Is(err, io.EOF) {
		m.inside, err = false, nil
	}
	return n, err
}

// Kind is the form that a game comes in. All hold the same, and differ in what opening one offers.
type Kind string

// The kinds.
const (
	AReplay Kind = "replay"
	ASave   Kind = "save"
	ALink   Kind = "link"
)

const maxFirstLine = 40 // bytes

// KindOf reads the beginning of a file. It returns "" for one that is neither
// a replay nor a save, and does not mind if the rest is damaged or from a newer version.
func KindOf(file io.Reader) Kind {
	in := bufio.NewReader(file)
	var text io.Reader = in
	if startsPacked(in) {
		text = &members{in: in}
	}
	start, _ := io.ReadAll(io.LimitReader(asUTF8(text), maxFirstLine)) // what could be read decides
	kind, _ := firstLine(start)
	return kind
}

func firstLine(text []byte) (kind Kind, format int) {
	line, _, _ := bytes.Cut(text[:min(len(text), maxFirstLine)], []byte("\n"))
	_, err := fmt.Sscanf(string(line), "quarter %s %d", &kind, &format)
	if err != nil || format < 1 || kind != AReplay && kind != ASave {
		return "", 0
	}
	return kind, format
}

// lookalikes are what people have in hand when they think that they have a replay.
var lookalikes = []struct {
	at           int
	magic, cause string
}{
	{0, gzipMagic, "it has been gzipped twice; unpack it once"},
	{0, "PK\x03\x04", "it is a zip archive; take the replay or save out of it first"},
	{257, "ustar", "it is a tar archive; take the replay or save out of it first"},
	{0, "7z\xbc\xaf", "it is a 7z archive; take the replay or save out of it first"},
	{0, "Rar!", "it is a RAR archive; take the replay or save out of it first"},
	{0, "\xfd7zXZ", "it is packed with xz; unpack it first"},
	{0, "BZh", "it is packed with bzip2; unpack it first"},
	{0, "\x28\xb5\x2f\xfd", "it is packed with zstd; unpack it first"},
	{0, "H4sI", "it is in base64; decode it first"},
	{0, "\x1f", "it was copied as text, which damaged it; copy it again as a file"},
	{0, "GIF8", errNotOurs.Error() + " but a GIF"},
	{0, "\x89PNG", errNotOurs.Error() + " but a picture"},
	{0, "<!", errNotOurs.Error() + " but a web page; download the file itself"},
	{0, "<html", errNotOurs.Error() + " but a web page; download the file itself"},
}

var errNotOurs = errors.New("it is not a Quarter replay or save")

// whyNot says what text is, given that it is not ours.
func whyNot(text []byte) error {
	for _, l := range lookalikes {
		if bytes.HasPrefix(text[min(l.at, len(text)):], []byte(l.magic)) {
			return errors.New(l.cause)
		}
	}
	return errNotOurs
}
