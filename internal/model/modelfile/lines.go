package modelfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"gyre/internal/base/datafile"
)

// maxLineBytes is the maximum length of one statement.
const maxLineBytes = 1 << 20

// readStatements splits a text file into statements, and calls handle with the words of each, the first in lower
// case. It prefixes any error with the line number.
func readStatements(data io.Reader, handle func(words []string) error) error {
	lines := bufio.NewScanner(io.MultiReader(datafile.Text(data), strings.NewReader("\n\n"))) // the extra line ends finish a last line that ends in a backslash
	lines.Buffer(nil, maxLineBytes)
	lines.Split(splitLines)
	var words []string
	for number := 1; lines.Scan(); number++ {
		text := strings.Trim(lines.Text(), " \t\x1a\uFEFF") // concatenated files have end-of-file and byte order marks in the middle
		if strings.ContainsRune(strings.TrimRight(text, "\x00"), 0) {
			return fmt.Errorf("line %d: it holds bytes that are not text", number)
		}
		text, continued := strings.CutSuffix(stripComment(strings.TrimRight(text, "\x00")), `\`)
		for word := range strings.FieldsSeq(text) {
			words = append(words, word)
		}
		if continued && len(words) < maxLineBytes || len(words) == 0 {
			continue
		}
		words[0] = strings.ToLower(words[0])
		if err := handle(words); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		words = words[:0]
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than %d bytes; is it really a text file?", maxLineBytes)
	}
	return lines.Err()
}

// splitLines ends a line at LF, CRLF or a lone CR.
func splitLines(data []byte, atEnd bool) (advance int, line []byte, err error) {
	for i, c := range data {
		switch {
		case c != '\n' && c != '\r':
		case c == '\r' && i+1 == len(data) && !atEnd:
			return 0, nil, nil
		case c == '\r' && i+1 < len(data) && data[i+1] == '\n':
			return i + 2, data[:i], nil
		default:
			return i + 1, data[:i], nil
		}
	}
	return 0, nil, nil
}

// stripComment removes a trailing comment. A name may contain a #, as "Material #25" does, so in a statement that
// takes a name, a # starts a comment only if it has a space on each side.
func stripComment(text string) string {
	before, _, found := strings.Cut(text, "#")
	if found && slices.ContainsFunc([]string{"usemtl", "newmtl", "mtllib", "map_"}, func(k string) bool { return strings.HasPrefix(before, k) }) {
		before, _, _ = strings.Cut(text, " # ")
	}
	return before
}

// readNumbers fills values from the first words. It takes decimal commas too.
func readNumbers(words []string, values []float64) error {
	if len(words) < len(values) {
		return fmt.Errorf("there are %d numbers where %d are needed", len(words), len(values))
	}
	for i := range values {
		value, err := strconv.ParseFloat(strings.Replace(words[i], ",", ".", 1), 64)
		if err != nil || math.IsNaN(value) {
			return fmt.Errorf("%.32q is not a number", words[i])
		}
		values[i] = value
		if math.Abs(value) > maxCoordinate {
			return fmt.Errorf("%.32q is too large a number", words[i])
		}
	}
	return nil
}
