package save

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
)

// withSettings returns a store whose settings file holds the text.
func withSettings(t *testing.T, text string) (s *Store, path string) {
	t.Helper()
	s = NewStore(t.TempDir())
	path = filepath.Join(s.folder, settingsFile)
	check.OK(t, os.WriteFile(path, []byte(text), 0o644))
	return s, path
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check.OK(t, err)
	return string(data)
}

// muted returns a change to a single key.
func muted() settings.Record {
	now := settings.Default()
	now.Mute = true
	return now.Since(settings.Default())
}

// nonDefault returns settings that differ from the defaults in every key.
func nonDefault() settings.Settings {
	s := settings.Settings{
		Display: settings.Display{Size: settings.Size{Width: 1600, Height: 900}, Fullscreen: true, Monitor: "Écran (2)"}, FrameCap: 60, Quality: drawlist.Medium,
		Scale: 80, Volume: 90, Effects: 75, Music: 20, Crowd: 100, Mute: true, Assist: true, Shake: 50, Flashes: 0,
	}
	s.Bindings.Bind(4, "Left Shift")
	s.Bindings.Bind(23, "Pad B")
	return s
}

func TestSettingsOfVersionOneOpenWholeHoweverTheyWereSaved(t *testing.T) {
	text := textOf(t, "testdata/settings-1.json")
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), string(wide)} {
		s, _ := withSettings(t, saved)
		_, read, err := s.OpenSettings()
		check.OK(t, err)
		check.Equal(t, "the settings", read, nonDefault())
	}
}

func TestEverySettingSurvivesASave(t *testing.T) {
	s := NewStore(filepath.Join(t.TempDir(), "not yet made"))
	file, read, err := s.OpenSettings()
	check.OK(t, err)
	check.Equal(t, "a new player's", read, settings.Default())
	changed := nonDefault()
	changed.Venue = venue.Choose(venue.Foundry) // the fixture is too old to have these
	changed.Crowd = 40
	changed.TapDash = true
	changed.PictureLag = 120
	changed.SoundLag = 45
	changed.Gamepads, err = input.OwnMappingsFrom([]string{"03000000aabb0000ccdd000010010000,Mine,a:b2,lefty:a1~,platform:Linux,"})
	check.OK(t, err)
	changes := changed.Since(read)
	check.Equal(t, "keys that differ, with the version", len(changes)+1, len(read.Record()))
	file.Change(changes)
	check.OK(t, file.Flush())
	_, read, err = s.OpenSettings()
	check.OK(t, err)
	check.Equal(t, "what is read back", read, changed)
}

func TestABadSettingIsNamedCostsNoOtherAndIsNotLost(t *testing.T) {
	for bad, cause := range map[string]string{
		`"volume": 250`: "volume is 250; it must be a whole number from 0 to 100", `"vsync": "yes"`: "true or false", `"shake": null`: "shake is null",
		`"window_size": "10x10"`: "from 320x240", `"quality": "ultra"`: `"high"`, `"frame_cap": 1`: "from 15", `"interface_scale": 0`: "from 70",
		`"volum": 5`: `did you mean "volume"`, `"controls": []`: "controls is []", `"controls": {"player1_up": "E"}`: `both "E"`,
		`"picture_lag_ms": 301`: "from 0 to 300", `"gamepads": ["abc"]`: "gamepads: mapping 1: it must begin", `"gamepads": 1`: "a list of mappings",
	} {
		s, path := withSettings(t, `{"music_volume": 35, `+bad+"}")
		file, read, err := s.OpenSettings()
		check.Says(t, err, path, cause)
		want := settings.Default()
		want.Music = 35
		check.Equal(t, "the settings with "+bad, read, want)
		file.Change(muted())
		check.OK(t, file.Flush())
		_, read, err = s.OpenSettings()
		check.Says(t, err, cause)
		check.Equal(t, "the change and the sound key", read.Mute && read.Music == 35, true)
	}
}

func TestDamagedSettingsAreSetAsideOnlyToMakeWay(t *testing.T) {
	const text = "{\n\"volume\": 5,\n}"
	s, path := withSettings(t, text)
	file, read, err := s.OpenSettings()
	check.Says(t, err, path, "line 3", "comma")
	check.Equal(t, "the settings", read, settings.Default())
	check.OK(t, file.Flush())
	check.Equal(t, "the file, with nothing changed", textOf(t, path), text)
	file.Change(muted())
	check.OK(t, file.Flush())
	aside, err := filepath.Glob(filepath.Join(s.folder, "damaged-settings-*"))
	check.OK(t, err)
	check.Equal(t, "the one set aside", textOf(t, aside[0]), text)
}

func TestNewerSettingsAreLeftAlone(t *testing.T) {
	const text = `{"version": 2, "volume": "loud"}`
	s, path := withSettings(t, text)
	file, _, err := s.OpenSettings()
	check.Says(t, err, path, "newer version")
	file.Change(muted())
	check.Says(t, file.Flush(), "newer version")
	check.Equal(t, "the file", textOf(t, path), text)
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	s, path := withSettings(t, "{}")
	first, _, _ := s.OpenSettings()
	second, _, _ := s.OpenSettings()
	first.Change(muted())
	second.Change(nonDefault().Record().WithoutDisplay())
	delete(second.pending, "mute")
	check.OK(t, first.Flush())
	check.OK(t, second.Flush())
	want := nonDefault()
	want.Display = settings.Default().Display
	_, read, err := s.OpenSettings()
	check.OK(t, err)
	check.Equal(t, "the settings", read, want)
	check.Equal(t, "it has its version", strings.Contains(textOf(t, path), `"version": 1`), true)
}
