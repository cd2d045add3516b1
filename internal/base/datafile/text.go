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

// Text reads UTF-8 from a file saved as UTF-8 or UTF-16, dropping a byte order mark.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Unknown is the error for a word that is not among the choices. It offers the
// nearest one if that looks like a slip, and otherwise lists them.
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

// Among is Unknown if the word is not among the choices, and otherwise nil.
func Among(what, word string, choices []string) error {
	if slices.Contains(choices, word) {
		return nil
	}
	return Unknown(what, word, choices)
}
