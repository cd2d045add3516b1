// Package sound turns moments into samples. Everything is synthesised: the tops and their events, the venue and its
// crowd, and the music.
package sound

import (
	"encoding/binary"
	"math"
	"sync"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/sim/moment"
)

// Rate is the sample rate, in Hz.
const Rate = 48000

// FrameBytes is the size of one stereo sample in the stream that a Mixer gives.
const FrameBytes = 8

// A Mixer synthesises the game's sound. The game's goroutine tells it what happens, and the audio device's
// goroutine reads the samples.
type Mixer struct {
	mutex   sync.Mutex
	random  geom.Random
	volumes Volumes

	effects, music, surroundings bus

	venue       venue.ID
	hums        [moment.MaxTops]hum
	band        band
	ambience    ambience
	crowd       crowd
	sinceMoment float64 // s
	offset      offset
	limiter     limiter

	mix    stereo // the latest block
	unread int    // samples at its end
}

// Volumes are factors on the samples, from 0 to 1.
type Volumes struct{ Effects, Music, Crowd float64 }

// NewMixer makes a mixer with nothing playing, at full volume.
func NewMixer() *Mixer {
	m := &Mixer{random: geom.NewRandom(1, 0), volumes: Volumes{1, 1, 1}, crowd: newCrowd()}
	for _, b := range [...]*bus{&m.effects, &m.music, &m.surroundings} {
		b.volume = 1
	}
	for i := range m.hums {
		m.hums[i] = newHum(i)
	}
	m.music.reverb.setRoom(room{tail: 1.9, brightness: 0.45, level: 1})
	m.enter(venue.Hall)
	return m
}

// enter changes the room, the ambience, the crowd and the music to a venue's.
func (m *Mixer) enter(id venue.ID) {
	m.venue = id
	place := placeOf(id)
	m.effects.reverb.setRoom(place.room)
	m.surroundings.reverb.setRoom(place.room)
	m.ambience.place = place
	m.crowd.people = place.people
	m.band.change(id, &m.music)
}

// SetVolumes sets the volumes. They take effect within 20 ms, even on notes that are already playing.
func (m *Mixer) SetVolumes(v Volumes) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volumes = v
}

// MatchMusic is how loud a match has its music, which leaves room for the tops.
const MatchMusic = 0.55

// SetMusic sets how loud a screen wants the music, from 0 to 1.
func (m *Mixer) SetMusic(volume float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.band.volume = volume
}

// maxRead is the maximum number of stereo samples in one Read, which is 5 ms. A device's player asks for a whole buffer
// whenever it is a little short, and all that it is given stands between the next event and the ear.
const maxRead = Rate / 200

// Read gives up to 5 ms of interleaved stereo samples, as little-endian float32. The stream never ends or fails.
func (m *Mixer) Read(buffer []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	frames := min(len(buffer)/FrameBytes, maxRead)
	for i := range frames {
		if m.unread == 0 {
			m.render()
			m.unread = blockSize
		}
		left, right := m.limiter.next(m.mix.left[blockSize-m.unread], m.mix.right[blockSize-m.unread])
		m.unread--
		binary.LittleEndian.PutUint32(buffer[i*FrameBytes:], math.Float32bits(float32(left)))
		binary.LittleEndian.PutUint32(buffer[i*FrameBytes+4:], math.Float32bits(float32(right)))
	}
	return frames * FrameBytes, nil
}

// stoppedAfter is how long with no moment, in seconds, means that the game has stopped, as in a minimised window.
const stoppedAfter = 0.5

func (m *Mixer) render() {
	m.sinceMoment += blockTime
	if m.sinceMoment > stoppedAfter {
		m.hush()
		m.ambience.want = 0
	}
	m.mix = stereo{}

	m.effects.render()
	for i := range m.hums {
		m.hums[i].addTo(&m.effects.out)
	}
	m.offset.remove(&m.effects.out)
	m.effects.mixInto(&m.mix, m.volumes.Effects)

	m.ambience.playIncidents(&m.surroundings, &m.random)
	m.surroundings.render()
	m.ambience.addTo(&m.surroundings.out)
	m.crowd.addTo(&m.surroundings.out, m.ambience.presence, &m.random)
	m.surroundings.mixInto(&m.mix, m.volumes.Crowd)

	m.band.play(&m.music)
	m.music.render()
	m.band.muffle(&m.music.out)
	m.music.mixInto(&m.mix, m.volumes.Music*m.band.gain())
}

// Hush fades out the tops, as for a pause. The next moment brings them back.
func (m *Mixer) Hush() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.hush()
}

func (m *Mixer) hush() {
	for i := range m.hums {
		m.hums[i].want = humParams{pitch: m.hums[i].want.pitch}
	}
}

// Cue plays a menu's tick. If chosen is set, it adds the chime that confirms a choice.
func (m *Mixer) Cue(chosen bool) {
	const dry = 0 // menus are not in the venue
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.effects.play(ring(bell(), 1250, 0.07, 0.02).echoing(dry))
	if chosen {
		m.effects.play(ring(reed(), m.band.pitch(24), 0.08, 0.06).echoing(dry))
		m.effects.play(ring(reed(), m.band.pitch(31), 0.08, 0.09).after(0.05).echoing(dry))
	}
}
