// Package shell is the services that outlast any one screen: the viewport, the open
// profile, the settings, files that are waiting and work in the background. Each is
// a type of its own, so that a screen can be given only those that it needs.
package shell

import (
	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
)

// Plain gives a screen that embeds it an Init and a Cleanup that do nothing.
type Plain struct{}

// Init implements engine.GameState.
func (Plain) Init() error { return nil }

// Cleanup implements engine.GameState.
func (Plain) Cleanup() {}

// Modal is Plain for a screen that lies over another, and shows only its widgets.
type Modal struct{ Plain }

// Overlay implements engine.Overlay.
func (Modal) Overlay() {}

// Draw implements engine.GameState.
func (Modal) Draw(*drawlist.Frame) {}

// FrameSeconds is a frame's time, capped as the physics caps it, so that a stall skips nothing that goes with the physics.
func FrameSeconds(tick engine.Tick) float64 { return min(tick.Delta.Seconds(), 0.25) }

// LostFocus reports whether the player has switched to another window, or minimised this one.
func LostFocus(tick engine.Tick) bool { return tick.Input.Lost == input.Anyone }

// Seeds gives each match a seed of its own. They all follow from the first.
type Seeds struct{ next uint64 }

// NewSeeds starts from a seed.
func NewSeeds(first uint64) *Seeds { return &Seeds{first} }

// Peek is the next seed, which is not used up.
func (s *Seeds) Peek() uint64 { return s.next }

// Take uses up the next seed.
func (s *Seeds) Take() uint64 {
	s.next++
	return s.next - 1
}
