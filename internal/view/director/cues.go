package director

import (
	"math"
	"slices"

	"gyre/internal/sim/moment"
	"gyre/units"
)

// A CueKind is something that the director marks.
type CueKind uint8

// The call-outs of a battle, then the announcements of a match, then the cues that are only heard.
const (
	RailRun   CueKind = iota
	Signature         // its tell has begun
	Smash             // one of the biggest blows
	Counter           // the seat blocked a dash
	Clash             // two dashes cancelled
	Saved             // a plate threw it back
	LastClick         // its lock has one click left
	PutOut            // it put a rival out of a melee

	MatchPoint
	Decider // more than one side is at match point
	Comeback
	MatchWon
	Trophy

	ReplayBegins
	ReplayEnds

	cueKinds
)

// Announcement reports whether the kind is about the match, and not about one instant of a round.
func (k CueKind) Announcement() bool { return k >= MatchPoint && k <= Trophy }

// A Cue is a thing that has just happened.
type Cue struct {
	Kind       CueKind
	Seat       int  // whose it is, or Nobody
	FromBehind bool // a MatchWon was also a comeback
}

// A Call is a cue while its words are on the screen.
type Call struct {
	Cue
	Age, Life float64 // s
}

// How long words stay up, in seconds.
const (
	callOutLife      = 1.3
	announcementLife = 2.4
)

// A hit-stop all but halts the picture on a smash.
const (
	hitStopPace    units.Ratio = 0.05
	hitStopSeconds float64     = 0.08
	// smashRest is the seconds between two smashes, so that a flurry does not stutter.
	smashRest float64 = 2
	// smashImpulse changes a 40 g top's speed by 1.75 m/s. Between Experts, such a blow comes about every 15 s.
	smashImpulse units.Impulse = 0.07
	// smashDrain is two and a half times what a plain dash takes.
	smashDrain = 700 * units.RPM
)

// A rail run is a touch of the rail at railSpeed, in m/s. These match the arcade rules, so that pure rules get the same calls.
const (
	railSpeed = 0.9
	railRest  = 1.5 // s
)

// Interest returns how much an event is worth showing again: 0 for not at all, about 1 for a smash, and 2 for a finish.
func Interest(e *moment.Event) float64 {
	switch e.Kind {
	case moment.Hit:
		return min(float64(e.Impulse/smashImpulse), 1.5)
	case moment.Drained:
		return min(float64(e.Cost/smashDrain), 1.5)
	case moment.RailRun, moment.Blocked, moment.Parried, moment.SignatureOn:
		return 0.8
	case moment.PlateFired:
		return 1.4
	case moment.Finished:
		return 2
	default:
		return 0
	}
}

// callEvents cues whatever in a frame of the battle deserves it.
func (d *Director) callEvents(now *moment.Moment) {
	for i := range now.Events {
		e := &now.Events[i]
		if e.Top < 0 || e.Top >= len(now.Tops) {
			continue
		}
		top := &now.Tops[e.Top]
		switch e.Kind {
		case moment.RailRun:
			d.callOut(RailRun, e.Top, now)
		case moment.RailHit:
			if !now.Arcade && top.Velocity.Len() >= railSpeed && d.rested(RailRun, e.Top, railRest) {
				d.callOut(RailRun, e.Top, now)
			}
		case moment.SignatureTell:
			d.callOut(Signature, e.Top, now)
		case moment.Blocked:
			d.callOut(Counter, nearest(now, top.Position, e.Top), now)
		case moment.Parried:
			if !slices.ContainsFunc(d.take.Cues, func(c Cue) bool { return c.Kind == Clash }) { // each of the two tops reports it
				d.callOut(Clash, e.Top, now)
			}
		case moment.PlateFired:
			d.callOut(Saved, e.Top, now)
		case moment.PutOut:
			d.cue(Cue{Kind: PutOut, Seat: e.Top})
		case moment.Click:
			if moment.Clicks(top.Wear) == moment.LockClicks-1 {
				d.callOut(LastClick, e.Top, now)
			}
		case moment.Hit, moment.Drained:
			if Interest(e) >= 1 {
				d.smash(e, now)
			}
		default:
		}
	}
}

// smash cues a big blow for the top that struck it, and starts a hit-stop.
func (d *Director) smash(e *moment.Event, now *moment.Moment) {
	other := nearest(now, e.Point, e.Top)
	if other == Nobody || !d.featured(e.Top, now) && !d.featured(other, now) {
		return
	}
	for seat := range now.Tops {
		if !d.rested(Smash, seat, smashRest) {
			return
		}
	}
	striker := other
	if e.Kind == moment.Hit && d.tape.speedBefore(e.Top) > d.tape.speedBefore(other) {
		striker = e.Top
	}
	d.cue(Cue{Kind: Smash, Seat: striker})
	if !d.terms.Online {
		d.round.stopLeft = hitStopSeconds * float64(d.HitStops)
	}
}

// featured reports whether a top's doings are called out. In a melee with people only theirs are, or the calls
// would never stop.
func (d *Director) featured(seat int, now *moment.Moment) bool {
	return len(now.Tops) <= 2 || len(d.terms.People) == 0 || slices.Contains(d.terms.People, seat)
}

func (d *Director) callOut(kind CueKind, seat int, now *moment.Moment) {
	if seat != Nobody && d.featured(seat, now) {
		d.cue(Cue{Kind: kind, Seat: seat})
	}
}

// rested reports whether a seat has gone so many seconds without a cue of a kind.
func (d *Director) rested(kind CueKind, seat int, seconds float64) bool {
	return !d.round.cued[kind][seat] || d.round.sinceCue[kind][seat] >= seconds
}

func (d *Director) cueOnce(c Cue) {
	if !d.round.cued[c.Kind][c.Seat] {
		d.cue(c)
	}
}

// cue adds a cue to the take, and puts up its words. The screen has a left and a right place for call-outs, which the
// even and the odd seats share. A new one takes the place, unless the one there is fresh and of an earlier kind.
func (d *Director) cue(c Cue) {
	const fresh = 0.6 // s
	d.take.Cues = append(d.take.Cues, c)
	if c.Seat != Nobody {
		d.round.cued[c.Kind][c.Seat] = true
		d.round.sinceCue[c.Kind][c.Seat] = 0
	}
	switch {
	case c.Kind.Announcement():
		d.take.Calls = append(d.take.Calls, Call{Cue: c, Life: announcementLife})
	case c.Kind < MatchPoint:
		call := Call{Cue: c, Life: callOutLife}
		place := slices.IndexFunc(d.take.Calls, func(old Call) bool { return !old.Kind.Announcement() && old.Seat%2 == c.Seat%2 })
		if place < 0 {
			d.take.Calls = append(d.take.Calls, call)
		} else if old := &d.take.Calls[place]; old.Age > fresh || old.Kind > c.Kind {
			*old = call
		}
	}
}

// clearForCountdown cuts an announcement short. People need the count at once, to time their launch by.
func (d *Director) clearForCountdown() {
	left := 1.3 // s: the first two beats
	if len(d.terms.People) > 0 {
		left = 0.2
	}
	for i := range d.take.Calls {
		call := &d.take.Calls[i]
		call.Life = min(call.Life, call.Age+left)
	}
}

func (d *Director) ageCalls(elapsed float64) {
	for i := range d.take.Calls {
		d.take.Calls[i].Age += elapsed
	}
	d.take.Calls = slices.DeleteFunc(d.take.Calls, func(c Call) bool { return c.Age >= c.Life })
	for kind := range d.round.sinceCue {
		for seat := range d.round.sinceCue[kind] {
			d.round.sinceCue[kind][seat] += elapsed
		}
	}
}

// nearest returns the seat whose top is nearest to a point, leaving one seat out. It is Nobody if there is no other.
func nearest(now *moment.Moment, to vec, except int) int {
	seat := Nobody
	least := math.Inf(1)
	for i := range now.Tops {
		if distance := now.Tops[i].Position.Sub(to).Len(); i != except && distance < least {
			seat = i
			least = distance
		}
	}
	return seat
}
