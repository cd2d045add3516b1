package sound

// humOrder is the number of cycles of the hum in one revolution of the top.
const humOrder = 2

// humParams are the pitch in Hz and the levels of a top's continuous sound.
type humParams struct {
	pitch, level   float64
	scrape, rattle float64
	drone          float64 // the level of a deployed signature's sound
	place          float64 // from -1 on the left to 1
}

// A hum is a top's continuous sound. It glides towards each frame's parameters, so that the changes do not click.
type hum struct {
	want, now humParams
	drone     drone
	phase     float64 // in cycles
	hiss      float64
	noise     whiteNoise
	rattle    rattle
	railHeat  float64 // the rail's touches of late, each fading, by which its sound climbs
}

func newHum(seat int) hum { return hum{rattle: newRattle(), noise: whiteNoise(seat)} }

func (p *humParams) total() float64 { return p.level + p.scrape + p.rattle + p.drone }

func (h *hum) addTo(out *stereo) {
	const (
		glide       = 0.03 // s
		railCooling = 0.5  // s
	)
	approach(&h.railHeat, 0, railCooling)
	if h.want.total()+h.now.total() < 1e-5 {
		return
	}
	approach(&h.now.pitch, h.want.pitch, glide)
	approach(&h.now.place, h.want.place, glide)
	approach(&h.now.rattle, h.want.rattle, glide)
	var mono block
	for i := range mono {
		const ease = 1 / (glide * Rate)
		h.now.level += ease * (h.want.level - h.now.level)
		h.now.scrape += ease * (h.want.scrape - h.now.scrape)
		h.phase += h.now.pitch / Rate
		h.hiss += 0.3 * (h.noise.next() - h.hiss)
		// The air's hiss and the rim's scrape both pulse once a turn.
		pulse := 0.6 + 0.4*sine(h.phase/humOrder)
		tone := sine(h.phase) + 0.35*sine(2*h.phase) + 0.2*sine(3*h.phase) + 0.08*sine(7*h.phase)
		mono[i] = h.now.level*(tone+0.5*h.hiss*pulse) + h.now.scrape*h.hiss*pulse*pulse + h.rattle.next(h.phase/humOrder, h.now.rattle)
	}
	approach(&h.now.drone, h.want.drone, 2*glide)
	if h.now.drone > inaudible {
		h.drone.addTo(&mono, h.now.drone)
	}
	out.add(&mono, panTo(h.now.place))
}
