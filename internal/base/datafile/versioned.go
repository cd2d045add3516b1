package datafile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// ErrNewer marks a file in a format that this build does not know. It may well be intact, so it must not be replaced.
var ErrNewer = errors.New("it was made by a newer version of Gyre, and is left as it is")

// ReadVersioned is ReadJSON for a format whose key "version" holds a number from 1 to newest. check validates the value,
// and may normalise it. An error begins with the file's name, and wraps ErrNewer if the version is too high.
func ReadVersioned[T any](name string, data []byte, newest int, check func(*T) error) (T, error) {
	var none T
	version := Version(data)
	if version > newest {
		return none, fmt.Errorf("%s: %w", name, ErrNewer)
	}
	value, err := ReadJSON[T](name, bytes.NewReader(data))
	if err != nil {
		return none, err
	}
	if version < 1 {
		return none, fmt.Errorf("%s: its version is %d, which no Gyre has written", name, version)
	}
	if err := check(&value); err != nil {
		return none, fmt.Errorf("%s: %w", name, err)
	}
	return value, nil
}

// Version returns the number under a JSON file's top-level key "version", or 0 if there is none. It ignores the
// rest of the file, so that a newer format can be recognised before it is decoded.
func Version(data []byte) int {
	var file struct{ Version int }
	_ = json.NewDecoder(Text(bytes.NewReader(data))).Decode(&file) // ReadJSON reports malformed JSON later
	return file.Version
}

// EncodeJSON writes a value for people to read and edit: indented, and with no escapes for HTML.
func EncodeJSON(value any, indent string) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", indent)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.Bytes(), err
}
