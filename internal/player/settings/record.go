package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/input"
)

// A Record is settings as raw JSON values, by their keys in the file. Each key is decoded on its own, so a bad or
// unknown one does not affect the rest, and can be written back unchanged.
type Record map[string]json.RawMessage

// Version is the settings file's format version, stored under the key "version".
const Version = 1

const versionKey = "version"

// An entry binds a key in the file to a field of a Settings value.
type entry struct {
	key   string
	read  func(json.RawMessage) error
	write func() json.RawMessage
}

// entries returns every key with its field and its valid range. Saved files depend on the keys, so none may be
// renamed.
func (s *Settings) entries() []entry {
	return []entry{
		bind(versionKey, new(Version), "1", func(v int) bool { return v == Version }),
		bind("window_size", &s.Size, sizes(), nil),
		toggle("fullscreen", &s.Fullscreen),
		bind("monitor", &s.Monitor, "a name in quotes", nil),
		toggle("vsync", &s.VSync),
		bind("frame_cap", &s.FrameCap, "0, or a whole number from 15 to 1000", func(n int) bool { return n == 0 || n >= 15 && n <= 1000 }),
		bind("quality", &s.Quality, `"auto", "low", "medium" or "high"`, nil),
		percentWithin("interface_scale", &s.Scale, SmallestScale, LargestScale),
		percent("volume", &s.Volume),
		percent("effects_volume", &s.Effects),
		percent("music_volume", &s.Music),
		percent("crowd_volume", &s.Crowd),
		toggle("mute", &s.Mute),
		toggle("launch_assist", &s.Assist),
		percent("shake", &s.Shake),
		percent("flashes", &s.Flashes),
		bind("venue", &s.Venue, `"auto", "workbench", "rooftop", "foundry" or "hall"`, nil),
		toggle("tap_dash", &s.TapDash),
		lag("picture_lag_ms", &s.PictureLag),
		lag("sound_lag_ms", &s.SoundLag),
		{"controls", s.readControls, func() json.RawMessage { return encode(s.Bindings.Named()) }},
		{"gamepads", s.readGamepads, func() json.RawMessage { return encode(s.Gamepads.Lines()) }},
	}
}

// bind returns the entry for a field. wanted describes the valid values for an error message, and allowed, if not
// nil, tests a value.
func bind[T any](key string, field *T, wanted string, allowed func(T) bool) entry {
	read := func(data json.RawMessage) error {
		var value *T // a JSON null leaves it nil
		if json.Unmarshal(data, &value) != nil || value == nil || allowed != nil && !allowed(*value) {
			return fmt.Errorf("%s is %.40s; it must be %s", key, bytes.Join(bytes.Fields(data), []byte(" ")), wanted)
		}
		*field = *value
		return nil
	}
	return entry{key, read, func() json.RawMessage { return encode(*field) }}
}

func toggle(key string, field *bool) entry { return bind(key, field, "true or false", nil) }

func percent(key string, field *Percent) entry { return percentWithin(key, field, 0, 100) }

func percentWithin(key string, field *Percent, minimum, maximum Percent) entry {
	return bind(key, field, fmt.Sprintf("a whole number from %d to %d", minimum, maximum), func(p Percent) bool { return p >= minimum && p <= maximum })
}

func lag(key string, field *Lag) entry {
	return bind(key, field, fmt.Sprintf("a whole number from 0 to %d", MaxLag), func(l Lag) bool { return l >= 0 && l <= MaxLag })
}

func encode[T any](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // every setting's type can be marshalled
	}
	return data
}

func (s *Settings) readControls(data json.RawMessage) error {
	var named map[string]input.Control
	if err := bind("controls", &named, "an object of keys and buttons by their names", nil).read(data); err != nil {
		return err
	}
	var err error
	if s.Bindings, err = input.BindingsFrom(named); err != nil {
		return fmt.Errorf("controls: %w", err)
	}
	return nil
}

func (s *Settings) readGamepads(data json.RawMessage) error {
	var lines []string
	if err := bind("gamepads", &lines, "a list of mappings in SDL's format, each in quotes", nil).read(data); err != nil {
		return err
	}
	var err error
	if s.Gamepads, err = input.OwnMappingsFrom(lines); err != nil {
		return fmt.Errorf("gamepads: %w", err)
	}
	return nil
}

// Record encodes every setting.
func (s Settings) Record() Record {
	r := Record{}
	for _, e := range s.entries() {
		r[e.key] = e.write()
	}
	return r
}

// Since encodes only the settings that differ from earlier.
func (s Settings) Since(earlier Settings) Record {
	r, was := s.Record(), earlier.Record()
	maps.DeleteFunc(r, func(key string, value json.RawMessage) bool { return bytes.Equal(value, was[key]) })
	return r
}

// WithoutDisplay deletes the keys that belong to Display from the record, and returns it.
func (r Record) WithoutDisplay() Record {
	for key := range (Settings{Display: Display{Size{1, 1}, true, "another"}}).Since(Settings{}) {
		delete(r, key)
	}
	return r
}

// Settings decodes the record, with the default for any key that is missing or invalid. The error names each
// invalid or unknown key.
func (r Record) Settings() (s Settings, err error) {
	s = Default()
	entries := s.entries()
	for _, key := range slices.Sorted(maps.Keys(r)) {
		if i := slices.IndexFunc(entries, func(e entry) bool { return e.key == key }); i >= 0 {
			err = errors.Join(err, entries[i].read(r[key]))
		} else {
			err = errors.Join(err, datafile.Unknown("key", key, slices.Sorted(maps.Keys(s.Record()))))
		}
	}
	return s, err
}
