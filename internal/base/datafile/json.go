package datafile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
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
		if err = explain(json.Unmarshal(data, &value), data); err == nil {
			err = checkKeys(data, reflect.TypeFor[T](), "")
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

// checkKeys walks well-formed JSON alongside the Go type that it was decoded into, and reports what encoding/json
// lets through or explains badly. That package can refuse an unknown key, but cannot say where it is or what was
// meant. It also silently pads or cuts a list to fit an array, takes null for zero, and keeps the last of two
// equal keys.
func checkKeys(data json.RawMessage, t reflect.Type, path string) error {
	if t == reflect.TypeFor[json.RawMessage]() { // the caller decodes a raw value itself
		return nil
	}
	if string(bytes.TrimSpace(data)) == "null" && t.Kind() != reflect.Pointer {
		return fmt.Errorf("%s is null, where %s is needed", cmp.Or(path, "the file"), describe(t))
	}
	switch t.Kind() {
	case reflect.Pointer:
		return checkKeys(data, t.Elem(), path)
	case reflect.Slice, reflect.Array:
		if bytes.HasPrefix(bytes.TrimSpace(data), []byte(`"`)) { // it was decoded by UnmarshalText
			return nil
		}
		var items []json.RawMessage
		if err := json.Unmarshal(data, &items); err != nil {
			return err
		}
		if t.Kind() == reflect.Array && len(items) != t.Len() {
			return fmt.Errorf("%s has %d values; it needs %d", path, len(items), t.Len())
		}
		for i, item := range items {
			if err := checkKeys(item, t.Elem(), fmt.Sprintf("%s[%d]", path, i)); err != nil {
				return err
			}
		}
	case reflect.Struct, reflect.Map:
		if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) { // otherwise it is a string, decoded by UnmarshalText
			return checkObject(data, t, path)
		}
	default:
	}
	return nil
}

func checkObject(data json.RawMessage, t reflect.Type, path string) error {
	fields := map[string]reflect.Type{}
	if t.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
				fields[key] = field.Type
			}
		}
	}
	within := strings.TrimPrefix(path+": ", ": ")
	decoder := json.NewDecoder(bytes.NewReader(data))
	seen := map[string]bool{}
	if _, err := decoder.Token(); err != nil { // the opening brace
		return err
	}
	for decoder.More() {
		var value json.RawMessage
		token, err := decoder.Token()
		if err := errors.Join(err, decoder.Decode(&value)); err != nil {
			return err
		}
		key, _ := token.(string)
		if t.Kind() == reflect.Map {
			fields[key] = t.Elem()
		}
		switch {
		case fields[key] == nil:
			return fmt.Errorf("%s%w", within, Unknown("key", key, slices.Sorted(maps.Keys(fields))))
		case seen[key]:
			return fmt.Errorf("%sthe key %q is given twice", within, key)
		}
		seen[key] = true
		if err := checkKeys(value, fields[key], strings.TrimPrefix(path+"."+key, ".")); err != nil {
			return err
		}
	}
	return nil
}

// Version returns the number under a JSON file's top-level key "version", or 0 if there is none. It ignores the
// rest of the file, so that a newer format can be recognised before it is decoded.
func Version(data []byte) int {
	var file struct{ Version int }
	_ = json.NewDecoder(Text(bytes.NewReader(data))).Decode(&file) // ReadJSON reports malformed JSON later
	return file.Version
}
