package datafile

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"gyre/internal/testing/check"
)

type sample struct {
	Name  string `json:"name"`
	Items []struct {
		Place [2]float64 `json:"place"`
	} `json:"items"`
}

func TestEncodingsAndLineEndsDoNotMatter(t *testing.T) {
	const text = "{\r\n\"name\": \"Zoë\"\r\n}\r\n"
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, err := saved.NewEncoder().String(text)
		check.OK(t, err)
		got, err := ReadJSON[sample]("a.json", strings.NewReader(data))
		check.OK(t, err)
		check.Equal(t, "name", got.Name, "Zoë")
	}
}

func TestFaultsAreExplained(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                "is empty",
		"{\n\"name\": 1}":                    "line 2: name holds a JSON number, where text is needed",
		"{\n\n\"name\": \"a\",}":             "line 3",
		`[]`:                                 "where an object is needed",
		`{"nmae": "a"}`:                      `did you mean "name"?`,
		`{"Name": "a"}`:                      `did you mean "name"?`,
		`{"colour": "a"}`:                    "the choices are items, name",
		`{"items": [{}, {"plase": [1, 2]}]}`: `items[1]: unknown key "plase"`,
		`{"items": [{"place": [1, 2, 3]}]}`:  "items[0].place has 3 values; it needs 2",
		`{"items": [{"place": [1, null]}]}`:  "items[0].place[1] is null",
		`{"name": "a", "name": "b"}`:         `"name" is given twice`,
		`{"items": [{"place": [1, 1e999]}]}`: "1e999",
	} {
		_, err := ReadJSON[sample]("a.json", strings.NewReader(text))
		check.Says(t, err, "a.json: ", want)
	}
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	_, err := ReadJSON[sample]("a.json", rand.NewChaCha8([32]byte{}))
	check.Says(t, err, "a.json", "limit of 4 MB")
}
