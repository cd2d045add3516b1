// Package settings defines the game-wide options, their defaults and ranges, and their keys in the settings file.
package settings

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/input"
)

// Settings belong to the machine, not to a profile.
type Settings struct {
	Display
	VSync    bool
	FrameCap int // frames a second; 0 for none
	Quality  drawlist.Quality
	Scale    Percent // of the largest interface that fits the window

	Volume, Effects, Music Percent
	Crowd                  Percent // and the rest of the venue
	Mute                   bool

	Assist         bool // every person launches at a steady power
	Shake, Flashes Percent
	Venue          venue.Choice // of the matches that the player sets up

	TapDash              bool // a press dashes, with no holding
	PictureLag, SoundLag Lag

	Bindings input.Bindings
	Gamepads input.OwnMappings
}

// Display is the settings that can leave a player with an unusable screen, so a change to them must be confirmed.
type Display struct {
	Size       Size // of the window, before the desktop's own scale
	Fullscreen bool
	Monitor    string // the monitor's name; the primary one is used if this is empty or not connected
}

// A Monitor is a connected display.
type Monitor struct {
	Name string
	Room Size // the largest window that it holds
}

// Default returns the default settings. The frame cap is for drivers that ignore vertical sync, and equals the
// physics rate.
func Default() Settings {
	return Settings{
		Display: Display{Size: Size{1280, 720}}, VSync: true, FrameCap: 240, Scale: 100,
		Volume: 100, Effects: 100, Music: 100, Crowd: 100, Shake: 100, Flashes: 100,
	}
}

// Percent is a share in hundredths.
type Percent int

// SmallestScale keeps text at 11 pixels in a 720p window.
const SmallestScale Percent = 70

// LargestScale leaves a screen of 746 by 480 points, which is the least that the layouts flow into.
const LargestScale Percent = 150

// Share returns the percentage as a fraction, where 100% is 1.
func (p Percent) Share() float64 { return float64(p) / 100 }

func (p Percent) String() string { return strconv.Itoa(int(p)) + "%" }

// A Lag is how late the picture or the sound reaches the player, in milliseconds.
type Lag int

// MaxLag is under half a beat of the countdown, whose first beat is cut short by the lag.
const MaxLag Lag = 300

// Duration converts the lag.
func (l Lag) Duration() time.Duration { return time.Duration(l) * time.Millisecond }

func (l Lag) String() string { return strconv.Itoa(int(l)) + " ms" }

// A Size is a window's size, written as WIDTHxHEIGHT.
type Size struct{ Width, Height int }

// The limits of a window's size.
const (
	MinWidth  = 320
	MinHeight = 240
	MaxSide   = 8192
)

func sizes() string {
	return fmt.Sprintf("a size from %dx%d to %dx%d", MinWidth, MinHeight, MaxSide, MaxSide)
}

// Clamped returns the nearest size within the limits.
func (s Size) Clamped() Size {
	return Size{min(max(s.Width, MinWidth), MaxSide), min(max(s.Height, MinHeight), MaxSide)}
}

func (s Size) String() string { return fmt.Sprintf("%d × %d", s.Width, s.Height) }

// MarshalText implements encoding.TextMarshaler.
func (s Size) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%dx%d", s.Width, s.Height), nil }

// UnmarshalText reads WIDTHxHEIGHT, and also the form with spaces and × that String gives.
func (s *Size) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	s.Width, _ = strconv.Atoi(width) // text that is not a number gives 0, which is refused below
	s.Height, _ = strconv.Atoi(height)
	if *s != s.Clamped() {
		return fmt.Errorf("%q is not %s", text, sizes())
	}
	return nil
}
