// Package settings is what a player can set for the game as a whole, and how it is written down.
package settings

import (
	"fmt"
	"strconv"
	"strings"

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
	Mute                   bool

	Assist         bool // every person launches at a steady power
	Shake, Flashes Percent

	Bindings input.Bindings
}

// Display is the settings that can leave a player with nothing to see, so a change must be confirmed.
type Display struct {
	Size       Size // of the window, before the desktop's own scale
	Fullscreen bool
	Monitor    string // its name; the main one if it is empty or not there
}

// Monitor is one that is plugged in.
type Monitor struct {
	Name string
	Room Size // the largest window that it holds
}

// Usual is what a new player has. The cap is for drivers that ignore vertical sync,
// and is the rate of the physics.
func Usual() Settings {
	return Settings{
		Display: Display{Size: Size{1280, 720}}, VSync: true, FrameCap: 240, Scale: 100,
		Volume: 100, Effects: 100, Music: 100, Shake: 100, Flashes: 100,
	}
}

// Percent is a share in hundredths.
type Percent int

// SmallestScale keeps text at 11 pixels in a 720p window.
const SmallestScale Percent = 70

// Share is from 0 to 1.
func (p Percent) Share() float64 { return float64(p) / 100 }

func (p Percent) String() string { return strconv.Itoa(int(p)) + "%" }

// Size is written WIDTHxHEIGHT.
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

// Clamped is the nearest size within the limits.
func (s Size) Clamped() Size {
	return Size{min(max(s.Width, MinWidth), MaxSide), min(max(s.Height, MinHeight), MaxSide)}
}

func (s Size) String() string { return fmt.Sprintf("%d × %d", s.Width, s.Height) }

// MarshalText implements encoding.TextMarshaler.
func (s Size) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%dx%d", s.Width, s.Height), nil }

// UnmarshalText also takes a size as the settings screen shows it.
func (s *Size) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	s.Width, _ = strconv.Atoi(width) // what is no number is 0, and refused below
	s.Height, _ = strconv.Atoi(height)
	if *s != s.Clamped() {
		return fmt.Errorf("%q is not %s", text, sizes())
	}
	return nil
}
