package tournament

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
)

const digits = "0123456789"

// ReadNames finds the names in pasted text: one to a line, a single line of them between commas or tabs, or a table. Of a
// table it takes the column that is headed as the names, or without headings each row's first cell that is not a number.
// It drops a list's numbers and bullets. Rows whose commas could part either names or columns are an error.
func ReadNames(text string) (names []string, err error) {
	const maxBytes = 64 << 10
	if len(text) > maxBytes {
		return nil, fmt.Errorf("the text is over the limit of %d KB", maxBytes>>10)
	}
	lines := strings.FieldsFunc(strings.TrimPrefix(text, "\ufeff"), func(r rune) bool { return r == '\r' || r == '\n' })
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" || strings.HasPrefix(line, "```") })
	cells, found := headedColumn(lines)
	switch {
	case found:
	case len(lines) == 1:
		cells = strings.FieldsFunc(lines[0], func(r rune) bool { return strings.ContainsRune(",;\t", r) })
	default:
		if cells, err = firstCells(lines); err != nil {
			return nil, err
		}
	}
	for _, cell := range cells {
		if name := nameIn(cell); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

// split reads lines as a spreadsheet writes them, with quotes round any cell that has a separator or a line break in it.
func split(lines []string, separator rune) [][]string {
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	rows, _ := reader.ReadAll() // with those two settings, no text is malformed
	return rows
}

// headedColumn returns the cells under a heading of names, if there is one. A title may stand above a row of several
// headings. A heading on its own must be the first line, since further down it is somebody's name.
func headedColumn(lines []string) (cells []string, found bool) {
	for _, separator := range "\t;,|" {
		rows := split(lines, separator)
		for i := range max(0, len(rows)-1) {
			columns := nameColumns(rows[i])
			alone := i == 0 && !strings.ContainsAny(lines[0], "\t;,|")
			if columns == nil || len(rows[i]) == 1 && !alone {
				continue
			}
			for _, row := range rows[i+1:] {
				cells = append(cells, joinCells(row, columns))
			}
			if isWord("total", "totals")(cells[len(cells)-1]) {
				cells = cells[:len(cells)-1]
			}
			return cells, true
		}
	}
	return nil, false
}

// nameColumns returns the column of names in a row of headings, or those of first and last names, or nil.
func nameColumns(row []string) []int {
	first := slices.IndexFunc(row, isWord("first name", "given name", "forename"))
	last := slices.IndexFunc(row, isWord("last name", "family name", "surname"))
	if first >= 0 && last >= 0 {
		return []int{first, last}
	}
	for _, heading := range [...]func(string) bool{
		isWord("name", "names", "full name", "first name", "player name", "nickname"),
		isWord("player", "players", "entrant", "entrants", "participant", "participants"),
	} {
		if i := slices.IndexFunc(row, heading); i >= 0 {
			return []int{i}
		}
	}
	return nil
}

func isWord(words ...string) func(cell string) bool {
	return func(cell string) bool {
		return slices.Contains(words, strings.Join(strings.Fields(strings.ToLower(strings.Trim(cell, " :*"))), " "))
	}
}

func joinCells(row []string, columns []int) string {
	var cells []string
	for _, column := range columns {
		if column < len(row) {
			cells = append(cells, row[column])
		}
	}
	return strings.Join(cells, " ")
}

// firstCells returns the first cell that is not a number of each row. One comma may be part of a name, as in "Byron, Ada".
func firstCells(lines []string) (cells []string, err error) {
	for _, line := range lines {
		row := strings.Split(line, "\t")
		for len(row) > 1 && strings.Trim(row[0], digits+". ") == "" {
			row = row[1:]
		}
		cell := strings.TrimRight(row[0], ",; ")
		if strings.Contains(cell, ";") || strings.Count(cell, ",") > 1 {
			return nil, fmt.Errorf("%.40q could be several names or one row; put one name on each line, or head their column \"Name\"", cell)
		}
		if quoted := split([]string{cell}, '\t'); len(quoted) > 0 && strings.HasSuffix(cell, `"`) {
			cell = quoted[0][0]
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// nameIn returns a cell without a list's number or bullet, or "" if it has only a rule or a dash.
func nameIn(cell string) string {
	words := strings.Fields(cell)
	if len(words) > 1 {
		switch mark := strings.TrimLeft(words[0], digits); mark {
		case ".", ")", "-", "*", "•":
			words = words[1:]
		}
	}
	if name := strings.Join(words, " "); strings.Trim(name, "-–—=: ") != "" {
		return name
	}
	return ""
}
