package drawlist

import "fmt"

// Quality is a preset of the renderer.
type Quality int

// The presets. Automatic is Low on a software renderer, and High otherwise.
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

// Stats is a renderer's counters, for the debug overlay and for tests.
type Stats struct {
	Quality   Quality // in use, so never Automatic
	DrawCalls int     // in the last frame
	Objects   int     // GL objects alive
	Errors    int     // GL errors so far
}
