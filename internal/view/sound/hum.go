package sound

import "gyre/internal/base/geom"

// humOrder is the number of cycles of the hum in one revolution of the top.
const humOrder = 2

// humParams are the pitch in Hz and the levels of a top's continuous sound.
type humParams struct{ pitch, level, scrape, rattle float64 }

// A hum is a top's continuous sound. It glides towards each frame's parameters, so that the changes do not click.
type hum struct {
	want, now    humParams
	pan          pan
	phase, noise float64
	rattle       rattle
}

func (p *humParams) total() float64 { return p.level + p.scrape + p.rattle }

func (h *hum) audible() bool { return h.want.total()+h.now.total() > 1e-5 }

func (h *hum) next(random *geom.Random) float64 {
	const ease = 1 / (0.03 * Rate)
	h.now.pitch += ease * (h.want.pitch - h.now.pitch)
	h.now.level += ease * (h.want.level - h.now.level)
	h.now.scrape += ease * (h.want.scrape - h.now.scrape)
	h.now.rattle += ease * (h.want.rattle - h.now.rattle)
	h.phase += h.now.pitch / Rate
	h.noise += 0.3 * (random.Spread(1) - h.noise)
	// The air's hiss and the rim's scrape both pulse once a turn.
	pulse := 0.6 + 0.4*sine(h.phase/humOrder)
	tone := sine(h.phase) + 0.35*sine(2*h.phase) + 0.2*sine(3*h.phase) + 0.08*sine(7*h.phase)
	return h.now.level*(tone+0.5*h.noise*pulse) + h.now.scrape*h.noise*pulse*pulse + h.rattle.next(h.phase/humOrder, h.now.rattle, random)
}
