package datafile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
)

// MaxJSON is the largest JSON file that is read, in bytes.
const MaxJSON = 4 << 20

// ReadJSON decodes one JSON value, and refuses keys that T does not have. An error begins with the file's name,
// and gives the line or the key at fault.
func ReadJSON[T any](name string, r io.Reader) (T, error) {
	var value T
	data, err := io.ReadAll(io.LimitReader(Text(r), MaxJSON+1))
	switch {
	case err != nil:
	case len(data) > MaxJSON:
		err = fmt.Errorf("the file is over the limit of %d MB", MaxJSON>>20)
	case len(bytes.TrimSpace(data)) == 0:
		err = errors.New("the file is empty")
	default:
		if json.Valid(data) { // otherwise Unmarshal says where it is not, and decodes nothing
			err = new(shapeChecker).value(data, reflect.TypeFor[T](), "")
		}
		if err == nil {
			err = explain(json.Unmarshal(data, &value), data)
		}
	}
	if err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	return value, nil
}

// explain rewrites an error of encoding/json in a player's terms, with the line number.
func explain(err error, data []byte) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax) && regexp.MustCompile(`,\s*[}\]]$`).Match(data[:syntax.Offset]):
		return fmt.Errorf("line %d: the last item before this bracket must not have a comma after it", line(syntax.Offset))
	case errors.As(err, &syntax):
		return fmt.Errorf("line %d: %w", line(syntax.Offset), err)
	case errors.As(err, &mismatch):
		what := "the file"
		if mismatch.Field != "" {
			what = mismatch.Field
		}
		return fmt.Errorf("line %d: %s holds a JSON %s, where %s is needed", line(mismatch.Offset), what, mismatch.Value, describe(mismatch.Type))
	}
	return err
}

// describe names the kind of JSON value that a Go type needs.
func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.String:
		return "text"
	case reflect.Int:
		return "a whole number with no point"
	case reflect.Bool:
		return "true or false"
	default:
		return "a number"
	}
}
