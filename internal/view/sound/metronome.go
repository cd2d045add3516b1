package sound

import "gyre/internal/sim/moment"

// Beat plays one beat of the countdown, with no echo, for a player who is timing their speakers.
func (m *Mixer) Beat() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, layer := range eventSound(moment.Count, new(moment.Top)) {
		m.effects.play(layer.echoing(0))
	}
}
