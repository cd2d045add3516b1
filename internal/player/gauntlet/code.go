package gauntlet

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"regexp"
	"strings"
	"time"
	"unicode"
)

// codePrefix carries the format's version. A release that deals other courses from the same seeds must change it.
const codePrefix = "RUN1"

// crockford has no I, L, O or U, so a code can be read aloud.
func crockford() *base32.Encoding {
	return base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)
}

// Code is what gives a friend the same run: the seed, and a byte that catches a slip in typing.
func Code(seed uint32) string {
	data := binary.BigEndian.AppendUint32(nil, seed)
	text := crockford().EncodeToString(append(data, byte(crc32.ChecksumIEEE(data))))
	return codePrefix + "-" + text[:4] + "-" + text[4:]
}

// maxPasted is the length of the longest message in which a code is looked for, in bytes.
const maxPasted = 4096

// ParseCode finds a code in a message, whatever its case and whatever stands between its letters, and returns its seed.
func ParseCode(text string) (seed uint32, err error) {
	plain := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text[:min(len(text), maxPasted)])
	plain = strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(plain)
	err = errors.New("a run's code is " + codePrefix + " and eight letters and digits")
	// A message may have the word "run" before the code, so every place is tried.
	pattern := regexp.MustCompile(`RUN([1-9])([0-9A-Z]{8})`)
	for match := pattern.FindStringSubmatchIndex(plain); match != nil; match = pattern.FindStringSubmatchIndex(plain) {
		version := plain[match[0]:match[3]]
		digits := plain[match[4]:match[5]]
		plain = plain[match[3]:]
		data, decodeErr := crockford().DecodeString(digits)
		switch {
		case version != codePrefix:
			err = errors.New("that code is from a newer version of Gyre")
		case decodeErr != nil || data[4] != byte(crc32.ChecksumIEEE(data[:4])):
			err = errors.New("that code has a mistake in it")
		default:
			return binary.BigEndian.Uint32(data), nil
		}
	}
	return 0, err
}

// Daily returns the date at a moment in UTC, and the seed that everyone has on that date.
func Daily(now time.Time) (day string, seed uint32) {
	day = now.UTC().Format(time.DateOnly)
	return day, crc32.ChecksumIEEE([]byte(day))
}
