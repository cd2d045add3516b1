package drawlist

import (
	"fmt"
	"time"
)

// Quality is a preset of the renderer.
type Quality int

// The presets. A renderer takes Automatic for Low if it is in software, and for High otherwise; the game steps on from there.
const (
	Automatic Quality = iota
	Low
	Medium
	High
)

func (q Quality) String() string { return [...]string{"auto", "low", "medium", "high"}[q] }

// MarshalText writes the preset's name.
func (q Quality) MarshalText() ([]byte, error) { return []byte(q.String()), nil }

// UnmarshalText reads a preset's name.
func (q *Quality) UnmarshalText(text []byte) error {
	for *q = Automatic; *q <= High; *q++ {
		if q.String() == string(text) {
			return nil
		}
	}
	*q = Automatic
	return fmt.Errorf("%q is not low, medium, high or auto", text)
}

// Detail is how much of a preset is drawn. It can change between any two frames. The zero value is all of it.
type Detail struct {
	// Scale is the size at which the scene is drawn, as a share of the window's width and height, from MinScale to 1.
	// 0 stands for 1. Labels and the interface are always drawn at full size.
	Scale   float32
	Effects Effects
}

// MinScale is the smallest Scale of a Detail.
const MinScale = 0.25

// Effects is how many of a preset's effects are left out. Each level also leaves out what those before it do.
type Effects int

// The levels of effects, from the dearest.
const (
	AllEffects      Effects = iota
	NoMultisampling         // edges are smoothed afterwards instead
	NoBloom
	NoReflections // of the tops in the floor
)

// Stats is a renderer's counters, for the debug overlay and for tests.
type Stats struct {
	Quality   Quality // in use, so never Automatic
	Detail    Detail  // in use, so its Scale is never 0
	DrawCalls int     // in the last frame
	Objects   int     // GL objects alive
	Errors    int     // GL errors so far

	Device string // as the driver names it
	// SceneTime is the GPU's time on the scene of a recent frame, which leaves out the tone curve and the interface.
	// It is 0 until the driver has told.
	SceneTime time.Duration
}
