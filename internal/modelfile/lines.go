// Package modelfile reads and writes Wavefront OBJ models with their MTL materials.
package modelfile

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"gyre/internal/datafile"
)

// longestLine bounds a statement, in bytes.
const longestLine = 1 << 20

// readStatements calls handle with the keyword and the words of each statement,
// and puts the file and the line in front of any error.
func readStatements(files fs.FS, name string, handle func(keyword string, words []string) error) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	lines := bufio.NewScanner(datafile.Text(file))
	lines.Buffer(nil, longestLine)
	var words []string
	for number := 1; lines.Scan(); number++ {
		text, _, _ := strings.Cut(lines.Text(), "#")
		text, continued := strings.CutSuffix(strings.TrimSpace(text), `\`)
		for word := range strings.FieldsSeq(text) {
			words = append(words, word)
		}
		if continued || len(words) == 0 {
			continue
		}
		if err := handle(words[0], words[1:]); err != nil {
			return fmt.Errorf("%s: line %d: %w", name, number, err)
		}
		words = words[:0]
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("%s: a line is longer than %d bytes; is it really a text file?", name, longestLine)
	} else if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// readNumbers fills values from the first words. It takes decimal commas too.
func readNumbers(words []string, values []float64) error {
	if len(words) < len(values) {
		return fmt.Errorf("there are %d numbers where %d are needed", len(words), len(values))
	}
	for i := range values {
		value, err := strconv.ParseFloat(strings.Replace(words[i], ",", ".", 1), 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return fmt.Errorf("%.32q is not a number", words[i])
		}
		values[i] = value
	}
	return nil
}
