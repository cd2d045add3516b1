package protocol

import (
	"os"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// fixture is a message of each kind, one to a line, as version 1 writes them.
func fixture(t testing.TB) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/messages-1.jsonl")
	check.OK(t, err)
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func TestEachMessageIsWrittenAsItWasRead(t *testing.T) {
	for _, line := range fixture(t) {
		m, err := Decode([]byte(line))
		check.OK(t, err)
		check.Equal(t, "the message", string(Encode(m)), line)
	}
}

func TestWhatIsOutOfRangeIsRefused(t *testing.T) {
	all := strings.Join(fixture(t), "\n")
	for _, edit := range [][2]string{
		{`"phrase":7`, `"phrase":8`}, {`"winner":1`, `"winner":2`}, {`"leg":3`, `"leg":65`}, {`"leg":3`, `"leg":-1`}, {`"seat":1`, `"seat":2`},
		{`"topic":"spin"`, `"topic":"luck"`}, {`"kind":"commit"`, `"kind":"win"`}, {`"target":4`, `"target":0`}, {`"you":2`, `"you":3`},
		{`"decks":false`, `"decks":true`}, {`"name":"Ada"`, `"name":""`}, {`"key":"0`, `"key":"`}, {`"asking":{}`, `"asking":{},"say":{}`},
		{`,"asking":{}`, ``}, {`"asking"`, `"other"`},
		{`"id":"abc234"`, `"id":"../a"`}, {`"size":3`, `"size":4`}, {`"next":2`, `"next":1`}, {`"next":2`, `"next":3`}, {`[1,2]`, `[1,7]`},
		{`"spin":1`, `"spin":0`}, {`"driver:quill"`, `"quill"`}, {`"format":"single"}`, `"format":"ladder"}`}, {`[5,3]}}`, `[500,3]}}`},
	} {
		refused := false
		for line := range strings.Lines(strings.ReplaceAll(all, edit[0], edit[1])) {
			_, err := Decode([]byte(line))
			refused = refused || err != nil
		}
		check.Equal(t, edit[1]+" is refused", refused, true)
	}
}

func FuzzDecode(f *testing.F) {
	for _, line := range fixture(f) {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Decode(data)
		if err != nil {
			return
		}
		again, err := Decode(Encode(m))
		check.OK(t, err)
		check.Equal(t, "the message, read twice", string(Encode(again)), string(Encode(m)))
	})
}
