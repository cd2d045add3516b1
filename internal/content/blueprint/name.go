package blueprint

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the maximum length of a name, in characters.
const MaxNameLength = 24

// Name normalises and validates a name that a player gave. It composes accents (Unicode NFC), and turns each run
// of spaces or control characters into one plain space. No other character is treated specially.
func Name(text string) (string, error) { return Line(text, MaxNameLength) }

// Line is like Name, with a limit of its own on the characters.
func Line(text string, limit int) (string, error) {
	name := strings.Join(strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	switch length := utf8.RuneCountInString(name); {
	case length == 0:
		return "", errors.New("a name cannot be empty")
	case length > limit:
		return "", fmt.Errorf("the name has %d characters; the limit is %d", length, limit)
	case strings.ContainsRune(name, utf8.RuneError):
		return "", errors.New("the name has bytes that are not text; save the file as UTF-8")
	}
	return name, nil
}

// FreeName turns any text into a valid name for which taken is false, by shortening it and appending a number as
// needed.
func FreeName(text string, taken func(string) bool) string {
	stem := []rune(strings.ToValidUTF8(norm.NFC.String(text), ""))
	if words := strings.Fields(string(stem)); len(words) > 1 && strings.Trim(words[len(words)-1], "0123456789") == "" && taken(string(stem)) {
		stem = []rune(strings.Join(words[:len(words)-1], " ")) // "Gale 2" goes on to "Gale 3"
	}
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprint(" ", n) {
		name, err := Name(string(stem[:min(len(stem), MaxNameLength-len(suffix))]) + suffix)
		if err != nil {
			name = "Unnamed" + suffix
		}
		if !taken(name) {
			return name
		}
	}
}

// A Label is the identity of a top or a stadium.
type Label struct {
	ID   string `json:"id,omitzero"` // random, and kept through every edit
	Name string `json:"name"`
}

// Labelled returns the label itself. It lets generic code reach the Label embedded in a Top or a Stadium.
func (l *Label) Labelled() *Label { return l }

func (l *Label) normalise() (err error) {
	l.Name, err = Name(l.Name)
	return err
}

// NewID returns a random id. It is in upper case, so it cannot collide with the catalogue's lower-case ids.
func NewID() string { return rand.Text()[:12] }

// FileName returns the name of an attachment, which is a model or a picture copied into a profile. The name is a
// hash of the content followed by the extension, so no text from a player ever becomes part of a path.
func FileName(data []byte, extension string) string {
	return fmt.Sprintf("%.16x%s", sha256.Sum256(data), extension)
}

// The file extensions of attachments.
const (
	ModelExtension   = ".zip"
	PictureExtension = ".png"
)

func checkFileName(name, extension string) error {
	if digest, found := strings.CutSuffix(name, extension); !found || len(digest) != 32 || strings.Trim(digest, "0123456789abcdef") != "" {
		return fmt.Errorf("%.48q is not the name of a kept file", name)
	}
	return nil
}
