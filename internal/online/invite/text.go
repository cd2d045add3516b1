package invite

import (
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"strings"
	"unicode"
)

const (
	prefix       = "GYRE"
	version      = '1'
	digits       = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	headerDigits = 3
	checksumSize = 3        // bytes
	maxText      = 64 << 10 // bytes of pasted text that are searched
)

var encoding = base32.NewEncoding(digits).WithPadding(base32.NoPadding)

// The reasons for which Parse fails. Their texts are for the player.
//
//nolint:revive,staticcheck // they are whole sentences
var (
	ErrMissing = errors.New("There is no invite in that text. An invite starts with GYRE. Ask the host to copy theirs and send it to you.")
	ErrCut     = errors.New("The end of that invite is missing. Copy the whole of it, and paste it again.")
	ErrDamaged = errors.New("That invite has a wrong or missing character. Copy the whole of it, and paste it again.")
	ErrVersion = errors.New("That invite is from a newer version of Gyre. Update your game to join.")
)

// String returns the invite as capital letters and digits.
func (i Invite) String() string { return seal(version, i.body()) }

func seal(versionDigit byte, body []byte) string {
	size := len(body) + checksumSize
	header := string([]byte{versionDigit, digits[size/32], digits[size%32]})
	return prefix + header + encoding.EncodeToString(append(body, checksum(header, body)...))
}

func checksum(header string, body []byte) []byte {
	sum := sha256.Sum256(append([]byte(header), body...))
	return sum[:checksumSize]
}

// Parse finds the first sound invite in a text. It ignores case, words before and after the invite, and anything
// within it that is not a letter or a digit. The error is one of this package's.
func Parse(text string) (Invite, error) {
	rest := lettersAndDigits(text[:min(len(text), maxText)])
	failure := ErrMissing
	for {
		_, after, found := strings.Cut(rest, prefix)
		if !found {
			return Invite{}, failure
		}
		read, err := open(after)
		if err == nil {
			return read, nil
		}
		if errors.Is(failure, ErrMissing) {
			failure = err
		}
		rest = after
	}
}

// open reads the invite at the start of a text whose prefix has been removed.
func open(text string) (Invite, error) {
	// The game's name is also a word in chat, so damage is reported only where this version's digit follows it.
	failed := func(err error) (Invite, error) {
		if text == "" || text[0] != version {
			return Invite{}, ErrMissing
		}
		return Invite{}, err
	}
	if len(text) < headerDigits {
		return failed(ErrCut)
	}
	header := mendLookalikes(text[:headerDigits])
	high, low := strings.IndexByte(digits, header[1]), strings.IndexByte(digits, header[2])
	size := 32*high + low
	if high < 0 || low < 0 || size < checksumSize {
		return failed(ErrDamaged)
	}
	end := headerDigits + encoding.EncodedLen(size)
	if len(text) < end {
		return failed(ErrCut)
	}
	data, err := encoding.DecodeString(mendLookalikes(text[headerDigits:end]))
	if err != nil || len(data) != size {
		return failed(ErrDamaged)
	}
	body := data[:size-checksumSize]
	if string(checksum(header, body)) != string(data[len(body):]) {
		return failed(ErrDamaged)
	}
	if header[0] != version {
		return Invite{}, ErrVersion
	}
	read, ok := readBody(body)
	if !ok {
		return Invite{}, ErrDamaged
	}
	return read, nil
}

// lettersAndDigits returns the text's ASCII letters, in capitals, and its digits. Markup that chat and mail programs
// put into long words is removed first, since it has letters of its own.
func lettersAndDigits(text string) string {
	for _, markup := range [...]string{"&gt;", "&nbsp;", "&shy;", "&#8203;", "<br>", "<br/>", "<br />", "<wbr>", "<wbr/>", "%20", "%0A", "%0D"} {
		text = strings.ReplaceAll(text, markup, "")
	}
	return strings.Map(func(r rune) rune {
		if r >= '０' && r <= 'ｚ' { // the full-width forms, which East Asian keyboards type
			r += '0' - '０'
		}
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
}

// mendLookalikes replaces the letters that are not digits of the code by the digits that they look like.
func mendLookalikes(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case 'O':
			return '0'
		case 'I', 'L':
			return '1'
		}
		return r
	}, text)
}
