package sound

import "math"

// sixteenth is a step of the loop in samples, at 104 beats a minute.
const sixteenth = Rate * 60 / 104 / 4

// music is a quiet loop of eight bars in A minor.
type music struct {
	volume float64
	clock  int // samples
}

// SetMusic sets how loud a screen wants the music, from 0 to 1.
func (m *Mixer) SetMusic(volume float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.music.volume = volume
}

func (m *Mixer) playMusic() {
	clock, volume := m.music.clock, m.music.volume
	m.music.clock++
	if clock%sixteenth != 0 || volume == 0 {
		return
	}
	step := clock / sixteenth % 16
	// Each bar's chord, in semitones from A.
	chord := [...][3]float64{{0, 3, 7}, {0, 3, 7}, {-4, 0, 3}, {-2, 2, 5}, {0, 3, 7}, {3, 7, 10}, {-4, 0, 3}, {-5, -1, 2}}[clock/sixteenth/16%8]
	pitch := func(base, semitones float64) float64 { return base * math.Exp2(semitones/12) }
	play := func(n note) { m.play(n).music = true }
	if step == 0 {
		for i, semitones := range chord {
			play(note{pitch: pitch(220, semitones), timbre: flute(), level: 0.03 * volume, attack: 0.7, decay: 1.1, place: 0.6 * float64(i-1)})
		}
	}
	if step%4 == 0 {
		play(note{pitch: 105, glide: -9, timbre: timbre{{1, 1}}, level: 0.1 * volume, decay: 0.05})
	}
	if step%4 == 2 {
		play(note{level: 0.014 * volume, decay: 0.02, noise: 1, colour: 0.95, place: 0.3})
	}
	if step%8%3 == 0 {
		play(note{pitch: pitch(55, chord[0]), timbre: reed(), level: 0.06 * volume, attack: 0.005, decay: 0.16})
	}
	if figure := [16]int{0, -1, 2, -1, 1, -1, -1, 2, -1, 0, -1, 1, 2, -1, 1, -1}; figure[step] >= 0 {
		play(note{pitch: pitch(440, chord[figure[step]]), timbre: flute(), level: 0.016 * volume, decay: 0.14, place: float64(step%3-1) / 2})
	}
}
