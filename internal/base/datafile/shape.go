package datafile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const (
	// maxDecoded bounds the memory that a file's lists and maps may take once decoded, in bytes. The size of the file
	// does not: the three bytes "{}," make a whole top, of over a kilobyte.
	maxDecoded = 8 << 20
	// minItemBytes is the least that an item counts for, which bounds the time spent on a list of small ones.
	minItemBytes = 32
)

// A shapeChecker walks well-formed JSON alongside the Go type that it is about to be decoded into, and reports what
// encoding/json lets through or explains badly. That package can refuse an unknown key, but cannot say where it is or
// what was meant. It also silently pads or cuts a list to fit an array, takes null for zero, keeps the last of two
// equal keys, and makes a list of any length. A value of the wrong type is left for it to report.
type shapeChecker struct {
	decoded uintptr // bytes, so far
}

func (c *shapeChecker) value(data json.RawMessage, t reflect.Type, path string) error {
	data = bytes.TrimSpace(data)
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[json.RawMessage](): // the caller decodes a raw value itself
		return nil
	case kind == reflect.Pointer:
		return c.value(data, t.Elem(), path)
	case string(data) == "null":
		return fmt.Errorf("%s is null, where %s is needed", cmp.Or(path, "the file"), describe(t))
	case data[0] == '[' && (kind == reflect.Slice || kind == reflect.Array):
		return c.list(data, t, path)
	case data[0] == '{' && (kind == reflect.Struct || kind == reflect.Map):
		return c.object(data, t, path)
	}
	return nil
}

// count adds an item of a list or a map to the memory that the file will take.
func (c *shapeChecker) count(item reflect.Type, path string) error {
	c.decoded += max(item.Size(), minItemBytes)
	if c.decoded > maxDecoded {
		return fmt.Errorf("%s has more items than any real file does", cmp.Or(path, "the file"))
	}
	return nil
}

func (c *shapeChecker) list(data json.RawMessage, t reflect.Type, path string) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if _, err := decoder.Token(); err != nil { // the opening bracket
		return err
	}
	length := 0
	for ; decoder.More(); length++ {
		var item json.RawMessage
		if err := cmp.Or(decoder.Decode(&item), c.count(t.Elem(), path)); err != nil {
			return err
		}
		if err := c.value(item, t.Elem(), fmt.Sprintf("%s[%d]", path, length)); err != nil {
			return err
		}
	}
	if t.Kind() == reflect.Array && length != t.Len() {
		return fmt.Errorf("%s has %d values; it needs %d", path, length, t.Len())
	}
	return nil
}

func (c *shapeChecker) object(data json.RawMessage, t reflect.Type, path string) error {
	fields := keysOf(t)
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
		field := fields[key]
		if t.Kind() == reflect.Map {
			field = t.Elem()
			err = c.count(field, path)
		}
		switch {
		case err != nil:
			return err
		case field == nil:
			return fmt.Errorf("%s%w", within, Unknown("key", key, slices.Sorted(maps.Keys(fields))))
		case seen[key]:
			return fmt.Errorf("%sthe key %.64q is given twice", within, key)
		}
		seen[key] = true
		if err := c.value(value, field, strings.TrimPrefix(path+"."+key, ".")); err != nil {
			return err
		}
	}
	return nil
}

// keysOf returns the type under each key of a struct. A map has none.
func keysOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	if t.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
				fields[key] = field.Type
			}
		}
	}
	return fields
}
