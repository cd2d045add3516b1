package sound

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/sim/moment"
)

// A Listener is the point of view from which a moment is heard, and what the moment does not say of its match.
type Listener struct {
	Right      geom.Vec // the unit vector to the right of the screen
	Speed      float64  // of game time; slow motion lowers every pitch, and muffles the music
	Quiet      bool     // the battle runs behind a menu: it is faint, and the crowd and the music pay it no heed
	Replaying  bool     // the moment has been heard before, so its finish is not announced and the crowd does not start
	Venue      venue.ID
	Target     int // the points that win the match; 0 if there is no score to follow
	MatchPoint bool
	Materials  [moment.MaxTops]Material // of each top's edge
}

func (l *Listener) place(p geom.Vec) float64 { return geom.Clamp(p.Dot(l.Right)/0.2, -0.85, 0.85) }

// volume is the factor on the sound of the tops.
func (l *Listener) volume() float64 {
	if l.Quiet {
		return 0.18
	}
	return 0.8 // which leaves two tops' sounds at once under the limiter
}

// tapeSpeed is the factor on pitches. It stops at an octave down, below which small speakers would lose a hit. Time
// that stands still is a pause or a hit-stop, and slows nothing.
func (l *Listener) tapeSpeed() float64 {
	if l.Speed == 0 {
		return 1
	}
	return geom.Clamp(math.Sqrt(l.Speed), 0.5, 1)
}

// maxImpacts is the maximum number of impacts played for one moment. A fast-forwarded frame can hold many more.
const maxImpacts = 6

// Hear updates the continuous sounds from a new moment, and starts the sounds of its events.
func (m *Mixer) Hear(now *moment.Moment, l Listener) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.sinceMoment = 0
	if l.Venue != m.venue {
		m.enter(l.Venue)
	}
	m.setMood(now, &l)
	m.hush()
	for i := range now.Tops[:min(len(now.Tops), len(m.hums))] {
		m.hums[i].follow(&now.Tops[i], now, &l)
	}
	impacts := 0
	for i := range now.Events {
		e := &now.Events[i]
		if e.Impulse > 0 {
			impacts++
			if impacts > maxImpacts {
				continue
			}
		}
		m.playEvent(e, now, &l)
	}
}

// setMood tells the music, the ambience and the crowd how the match stands.
func (m *Mixer) setMood(now *moment.Moment, l *Listener) {
	const menuPresence = 0.45
	m.band.want = intensityOf(now, l)
	m.band.slow = l.Speed > 0 && l.Speed < 0.6
	m.ambience.want = 1
	if m.band.want == calm {
		m.ambience.want = menuPresence
	}
	m.crowd.tension = float64(m.band.want) / float64(climax)
	if now.Phase == moment.Countdown && !l.Quiet { // everything holds its breath for the launch
		m.band.duck(0.55)
		m.crowd.tension = 0
	}
}

func intensityOf(now *moment.Moment, l *Listener) intensity {
	leader := 0
	for i := range now.Tops {
		leader = max(leader, now.Tops[i].Score)
	}
	switch {
	case l.Quiet || len(now.Tops) == 0:
		return calm
	case l.MatchPoint:
		return climax
	case l.Target == 0 || leader == 0:
		return opening
	case 2*leader >= l.Target:
		return heated
	}
	return rising
}

// fullScrub is the speed, in m/s, at which a tip that is dragged round the floor sounds loudest.
const fullScrub = 0.4

// follow sets the hum from its top.
func (h *hum) follow(top *moment.Top, now *moment.Moment, l *Listener) {
	volume := l.volume()
	spin := float64(top.Spin.Abs())
	switch {
	case now.Phase >= moment.Battle:
		h.want.pitch = humOrder * spin / geom.Tau * math.Sqrt(min(l.Speed, 1))
		h.want.level = volume * 0.045 * math.Sqrt(spin/900) / math.Sqrt(float64(len(now.Tops)))
		// An unbalanced top strikes as hard as its load on the floor swings, and scrubs as fast as its tip is dragged.
		h.want.rattle = volume * 0.055 * float64(top.Rattle)
		h.want.scrape = volume * 0.08 * min(1, float64(top.Whirl)*spin/fullScrub)
	case top.Winding: // the ratchet clicks faster and harder as the spring tightens
		const countdown = 2 // s
		tight := 0.0
		if now.Phase == moment.Countdown {
			tight = geom.Ramp(-countdown, 0, now.Clock)
		}
		h.want.pitch = humOrder * geom.Lerp(9, 34, tight*tight)
		h.want.rattle = volume * geom.Lerp(0.14, 0.22, tight) / math.Sqrt(float64(len(now.Tops)))
		h.want.scrape = volume * 0.04 * tight
	}
	if top.Stage == moment.Deployed && top.Finish == moment.Spinning && now.Phase == moment.Battle {
		h.drone.set(top.Signature)
		h.want.drone = volume
	}
	if top.Scraping {
		h.want.scrape = volume * 0.3 * min(1, spin/50)
	}
	h.want.place = l.place(top.Position)
}

func (m *Mixer) playEvent(e *moment.Event, now *moment.Moment, l *Listener) {
	var top moment.Top
	seat := geom.Clamp(e.Top, 0, len(m.hums)-1) // an edited replay may name a seat that is not there
	if seat < len(now.Tops) {
		top = now.Tops[seat]
	}
	vary := m.random.Between(0.88, 1.14) // no two hits land on the same spot
	gain := l.volume()
	var sound layers
	switch e.Kind {
	case moment.Hit:
		sound = hitSound(forceOf(e), vary, edgeOf(seat, now, l), edgeOf(struckBy(e, now), now, l))
	case moment.WallHit:
		sound = wallSound(forceOf(e), vary)
	case moment.RailHit:
		sound = railSound(forceOf(e), vary, m.hums[seat].railHeat)
		m.hums[seat].railHeat++
	case moment.Bounce:
		sound = bounceSound(forceOf(e), vary, l.Materials[seat])
	case moment.Launched:
		sound = ripSound(float64(top.Power), vary)
		gain /= math.Sqrt(float64(max(1, len(now.Tops)))) // they all leave at once
	case moment.Finished:
		sound = finishSound(top.Finish, !l.Replaying)
	default:
		sound = eventSound(e.Kind, &top)
	}
	for i := range sound {
		sound[i] = sound[i].slowed(l.tapeSpeed())
	}
	m.effects.playAll(&sound, gain, l.place(e.Point))
	if !l.Quiet && !l.Replaying {
		m.react(reactionTo(e, &top))
	}
}

// A reaction is what an event does to the crowd and the music. Each is from 0 to 1.
type reaction struct {
	cheer, gasp, applause float64
	duck                  float64 // how far the music gives way
}

func reactionTo(e *moment.Event, top *moment.Top) reaction {
	switch e.Kind {
	case moment.Hit:
		big := geom.Ramp(0.7, 1.15, forceOf(e))
		return reaction{cheer: 0.5 * big * big, duck: 0.55 * big}
	case moment.Go:
		return reaction{cheer: 0.55}
	case moment.RailRun:
		return reaction{cheer: 0.65, duck: 0.5}
	case moment.SignatureTell:
		return reaction{gasp: 0.5, duck: 0.55}
	case moment.SignatureOn:
		return reaction{cheer: 0.4, duck: 0.55}
	case moment.Blocked, moment.Parried:
		return reaction{cheer: 0.5, applause: 0.3, duck: 0.4}
	case moment.Click, moment.Missed:
		return reaction{gasp: 0.4}
	case moment.PlateCaught:
		return reaction{gasp: 1, duck: 0.5}
	case moment.PlateFired:
		return reaction{cheer: 0.8, applause: 0.5}
	case moment.Finished:
		spectacle := float64(top.Finish) / float64(moment.Burst)
		return reaction{cheer: 0.45 + 0.55*spectacle, applause: 0.8, duck: 0.75}
	case moment.TimeUp:
		return reaction{applause: 0.6, duck: 0.5}
	default:
		return reaction{}
	}
}

func (m *Mixer) react(r reaction) {
	m.band.duck(r.duck)
	m.crowd.react(r, &m.surroundings, &m.random)
}
