// Package sound turns moments into samples. Everything is synthesised.
package sound

import (
	"encoding/binary"
	"math"
	"sync"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
)

// Rate is the sample rate, in Hz.
const Rate = 48000

// A Mixer synthesises the game's sound. The game's goroutine tells it what happens, and the audio device's
// goroutine reads the samples.
type Mixer struct {
	mutex              sync.Mutex
	random             geom.Random
	voices             [48]voice
	hums               [moment.MaxTops]hum
	music              music
	samplesSinceMoment int // samples since the last moment
	limiter            limiter

	volumes, eased Volumes
}

// Volumes are factors on the samples, from 0 to 1.
type Volumes struct{ Effects, Music float64 }

// SetVolumes sets the volumes. They take effect within 20 ms, even on notes that are already playing.
func (m *Mixer) SetVolumes(v Volumes) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volumes = v
}

// ease moves a volume one sample's worth towards its target, slowly enough not to click.
func ease(volume *float64, to float64) {
	const maxChange = 1 / (0.02 * Rate)
	*volume += geom.Clamp(to-*volume, -maxChange, maxChange)
}

// NewMixer makes a mixer with nothing playing, at full volume.
func NewMixer() *Mixer {
	m := &Mixer{random: geom.NewRandom(1, 0), volumes: Volumes{1, 1}, eased: Volumes{1, 1}}
	for i := range m.hums {
		m.hums[i].rattle = newRattle()
	}
	return m
}

// Read fills the buffer with interleaved stereo samples, as little-endian float32. The stream never ends.
func (m *Mixer) Read(buffer []byte) (int, error) {
	const frameBytes = 8
	m.mutex.Lock()
	defer m.mutex.Unlock()
	frames := len(buffer) / frameBytes
	for i := range frames {
		left, right := m.next()
		binary.LittleEndian.PutUint32(buffer[i*frameBytes:], math.Float32bits(float32(left)))
		binary.LittleEndian.PutUint32(buffer[i*frameBytes+4:], math.Float32bits(float32(right)))
	}
	return frames * frameBytes, nil
}

func (m *Mixer) next() (left, right float64) {
	m.playMusic()
	ease(&m.eased.Effects, m.volumes.Effects)
	ease(&m.eased.Music, m.volumes.Music)
	m.samplesSinceMoment++
	if m.samplesSinceMoment == Rate/2 { // the game has stopped, as in a minimised window
		m.hush()
	}
	for i := range m.voices {
		if v := &m.voices[i]; v.left > 0 {
			volume := m.eased.Effects
			if v.music {
				volume = m.eased.Music
			}
			x := volume * v.next(&m.random)
			left, right = left+x*v.pan.left, right+x*v.pan.right
		}
	}
	for i := range m.hums {
		if h := &m.hums[i]; h.audible() {
			x := m.eased.Effects * h.next(&m.random)
			left, right = left+x*h.pan.left, right+x*h.pan.right
		}
	}
	return m.limiter.next(left, right)
}

// play starts a note on a free voice, or on the one that is nearest its end if all are busy.
func (m *Mixer) play(n note) *voice {
	free := &m.voices[0]
	for i := range m.voices {
		if m.voices[i].left < free.left {
			free = &m.voices[i]
		}
	}
	*free = newVoice(n)
	return free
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
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.play(note{pitch: 1250, timbre: bell(), level: 0.07, decay: 0.02, noise: 0.2, colour: 0.7})
	if chosen {
		m.play(note{pitch: 880, timbre: reed(), level: 0.08, decay: 0.06})
		m.play(note{pitch: 1320, timbre: reed(), level: 0.08, decay: 0.09, delay: 0.05})
	}
}
