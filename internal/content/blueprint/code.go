package blueprint

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gyre/internal/base/datafile"
)

// A share code is the prefix, a version, a dash, and then the top's JSON, compressed by zlib and written as text. zlib's
// checksum catches a mistyped character. Version 1, which is only read, is in base64url. Version 2 is in base32, which
// has only letters and digits, so that chat programs find no markup in it.
const codePrefix = "GYRE"

// The limits of a code.
const (
	maxCodeLength = 2000     // letters
	maxCodeJSON   = 8000     // bytes
	maxMessage    = 64 << 10 // bytes in which a code is looked for
	maxCodeTries  = 8        // places in a message that look like the start of a code
)

// codeDictionary is zlib's preset dictionary, which halves the length of a code. It is part of the format, and
// must never change.
const codeDictionary = `"lock_mNms":"preload_mNms":"restitution":"friction":"tip_radius_mm":"patch_mm":"rolling_mm":"inertia_g_cm2":,"manual":{"mass_g":` +
	`{"design":{"blades":4,"depth_mm":3,"sweep_deg_per_mm":2,"radius_mm":24,"thickness_mm":3.6,"material":"zinc"},"clockwise":true,` +
	`shrikemantisripsawhalcyonnautiluspetrelredoubtpangolinbarbicankestrelmarlinthistle` +
	`anviltrivetsprockethoopquoitmillstonerosettelozengeskatesprinthoofquillthornstyluspebblemarbleacornbutton` +
	`{"name":"","layer":{"part":"","colours":["#","#"]},"disc":{"part":""},"driver":{"part":""]}}`

// Code encodes the top as a share code. It fails for a top with an imported part, since a code cannot carry a
// model.
func (t Top) Code() (string, error) {
	t.ID = ""
	if len(t.Files()) > 0 {
		return "", errors.New("a top with an imported part is shared as a file")
	}
	text, err := json.Marshal(t)
	if err != nil {
		return "", err
	}
	return encodeCode(text)
}

func encodeCode(text []byte) (string, error) {
	var packed bytes.Buffer
	packer, err := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, []byte(codeDictionary))
	if err != nil {
		return "", err
	}
	_, err = packer.Write(text)
	err = errors.Join(err, packer.Close())
	return fmt.Sprint(codePrefix, Version, "-", base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes())), err
}

// codeStart matches the beginning of a code in what plainMessage returns, and captures its version.
var codeStart = regexp.MustCompile(`(?i)` + codePrefix + `([1-9]\d{0,3})\\?-`)

// plainMessage undoes what mail, chat and word processors do to a code's own characters: entities, wide forms, invisible
// marks and typographic dashes.
func plainMessage(text string) string {
	text = norm.NFKC.String(html.UnescapeString(text[:min(len(text), maxMessage)]))
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.Is(unicode.Dash, r):
			return '-'
		}
		return r
	}, strings.ReplaceAll(text, "—", "--"))
}

// decodeLetters returns the bytes of a code's text. It skips all that is not in the code's alphabet, such as line breaks,
// the marks of a quotation and the backslashes of escapes. Any words that follow decode as more bytes, which zlib ignores.
func decodeLetters(text string, version int) []byte {
	const (
		capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		group    = 8 // characters that make whole bytes in both encodings
	)
	alphabet := capitals + strings.ToLower(capitals) + "0123456789-_"
	decode := base64.RawURLEncoding.DecodeString
	if version > 1 {
		text = strings.ToUpper(text)
		alphabet = capitals + "234567"
		decode = base32.StdEncoding.DecodeString
	}
	letters := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !strings.ContainsRune(alphabet, r) }), "")
	letters = letters[:min(len(letters), maxCodeLength)]
	packed, _ := decode(letters + strings.Repeat("A", group-len(letters)%group)) // whole groups of its alphabet cannot fail
	return packed
}

// IsCode reports whether the text has what looks like a share code in it.
func IsCode(text string) bool { return codeStart.MatchString(plainMessage(text)) }

// ReadCode finds the first good code in text as it comes from a chat or a mail: among other words, quoted, escaped, or
// broken over lines.
func ReadCode(text string) (Top, error) {
	text = plainMessage(text)
	err := errors.New("there is no share code in it; a code begins with GYRE1- or GYRE2-")
	for _, found := range codeStart.FindAllStringSubmatchIndex(text, maxCodeTries) {
		version, _ := strconv.Atoi(text[found[2]:found[3]]) // the pattern has only digits
		var t Top
		if t, err = decodeCode(text[found[1]:], version); err == nil {
			return t, nil
		}
	}
	return Top{}, err
}

func decodeCode(letters string, version int) (Top, error) {
	if version > Version {
		return Top{}, errors.New("the share code was made by a newer version of Gyre")
	}
	var plain []byte
	unpacker, err := zlib.NewReaderDict(bytes.NewReader(decodeLetters(letters, version)), []byte(codeDictionary))
	if err == nil {
		plain, err = io.ReadAll(io.LimitReader(unpacker, maxCodeJSON+1))
	}
	switch {
	case err != nil:
		return Top{}, errors.New("the share code is cut short or has a wrong letter; copy it again")
	case len(plain) > maxCodeJSON:
		return Top{}, errors.New("the share code holds more than any top does")
	}
	t, err := datafile.ReadJSON[Top]("the share code", bytes.NewReader(plain))
	switch {
	case err != nil:
		return Top{}, err
	case len(t.Files()) > 0:
		return Top{}, errors.New("the share code names a model, which only a file can carry")
	}
	t.ID = ""
	err = t.Check()
	return t, err
}
