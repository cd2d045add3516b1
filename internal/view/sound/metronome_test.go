package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"

	"gyre/internal/testing/check"
)

// A beat that swelled, or rang on to the next, would spoil the measurement that it is for.
func TestABeatIsPromptAndShort(t *testing.T) {
	m := NewMixer()
	m.SetVolumes(Volumes{Effects: 1})
	peak := func(milliseconds int) (peak float64) {
		samples := make([]byte, FrameBytes*Rate*milliseconds/1000)
		_, err := io.ReadFull(m, samples)
		check.OK(t, err)
		for sample := range slices.Chunk(samples, 4) {
			peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(sample)))))
		}
		return peak
	}
	check.Near(t, "before it", peak(100), 0, 0.001)
	m.Beat()
	check.Equal(t, "it is heard within 10 ms", peak(10) > 0.05, true)
	peak(600)
	check.Near(t, "after it", peak(100), 0, 0.001)
}
