package sound

import (
	"encoding/binary"
	"slices"
	"sync"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/testing/check"
)

// `make test` also runs this one under the race detector.
func TestTheGameAndTheDeviceUseTheMixerAtOnce(t *testing.T) {
	const frames = 30
	m := NewMixer()
	play := func(frame int) {
		now := uproar()
		m.Hear(&now, Listener{Right: geom.V(1, 0, 0), Speed: 1, Venue: venue.ID(frame % venue.Count)})
		m.Announce(Sting(frame) % stings)
		m.Cue(frame%2 == 0)
		m.SetMusic(float64(frame) / frames)
		m.SetVolumes(Volumes{Effects: 1, Music: 1, Crowd: 1})
	}
	play(0)
	var game sync.WaitGroup
	game.Go(func() {
		for frame := range frames {
			play(frame)
		}
	})
	samples := make([]float32, Rate/10)
	for part := range slices.Chunk(samples, len(samples)/frames) {
		check.OK(t, binary.Read(m, binary.LittleEndian, part))
	}
	game.Wait()
	check.Equal(t, "the device gets sound", slices.Max(samples) > 0, true)
}
