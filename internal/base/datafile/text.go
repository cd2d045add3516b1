// Package datafile reads the files that people write or edit by hand, and
// explains what is wrong with them.
package datafile

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text converts a file saved as UTF-8 or UTF-16 to UTF-8, and drops any byte order mark.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Unknown returns the error for a word that is not one of the choices. It suggests the nearest choice if the word
// looks like a typing mistake, and otherwise lists them all. what names the kind of thing, such as "stadium".
func Unknown(what, word string, choices []string) error {
	if len(choices) == 0 {
		return fmt.Errorf("unknown %s %q", what, word)
	}
	distance := func(choice string) int { return levenshtein.ComputeDistance(strings.ToLower(word), choice) }
	if len(word) <= 64 {
		nearest := slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) })
		if distance(nearest) <= max(2, len(nearest)/3) {
			return fmt.Errorf("unknown %s %q; did you mean %q?", what, word, nearest)
		}
	}
	return fmt.Errorf("unknown %s %.64q; the choices are %s", what, word, strings.Join(choices, ", "))
}

// Among returns nil if the word is one of the choices, and Unknown's error if it is not.
func Among(what, word string, choices []string) error {
	if slices.Contains(choices, word) {
		return nil
	}
	return Unknown(what, word, choices)
}
