package sound

import "gyre/internal/base/geom"

// humOrder is how many cycles of the hum a turn makes.
const humOrder = 2

// drone is what a top sounds like at an instant.
type drone struct{ pitch, level, scrape float64 }

// hum is a top's continuous sound. It glides to each new drone, so that frames leave no steps in it.
type hum struct {
	want, now    drone
	pan          pan
	phase, noise float64
}

func (h *hum) audible() bool { return h.want.level+h.want.scrape+h.now.level+h.now.scrape > 1e-5 }

func (h *hum) next(random *geom.Random) float64 {
	const ease = 1 / (0.03 * Rate)
	h.now.pitch += ease * (h.want.pitch - h.now.pitch)
	h.now.level += ease * (h.want.level - h.now.level)
	h.now.scrape += ease * (h.want.scrape - h.now.scrape)
	h.phase += h.now.pitch / Rate
	h.noise += 0.3 * (random.Spread(1) - h.noise)
	// The air's hiss and the rim's scrape both pulse once a turn.
	pulse := 0.6 + 0.4*sine(h.phase/humOrder)
	tone := sine(h.phase) + 0.35*sine(2*h.phase) + 0.2*sine(3*h.phase) + 0.08*sine(7*h.phase)
	return h.now.level*(tone+0.5*h.noise*pulse) + h.now.scrape*h.noise*pulse*pulse
}
