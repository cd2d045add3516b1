package director

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// A replay runs from Lead before its hit to Follow after it, or on to the finish that the hit caused.
const (
	Lead   units.Time = 0.2
	Follow units.Time = 0.3
)

// recentBlow is the time within which a sudden finish is put down to a blow, as it is on the round's card.
const recentBlow units.Time = 1.25

// A Subject is what a replay shows.
type Subject uint8

// The subjects.
const (
	DecidingHit Subject = iota // it burst the loser, or sent it out
	HardestHit                 // of those taken by a top that ran down
	Exit                       // the loser went out by itself
)

// Replay describes the replay that is on the screen.
type Replay struct {
	Subject      Subject
	Pace         units.Ratio // of the picture in this frame
	Age, Remains float64     // s
}

// The replay's pace is slowest within dwell of the hit, and rises in proportion to the time beyond that.
const (
	slowest units.Ratio = 0.04
	dwell   units.Time  = 0.006
	ramp                = 2.4 // per second of game time
)

// SlowMotion returns a replay's pace at a time from its hit, which is negative before it.
func SlowMotion(fromHit units.Time) units.Ratio {
	return min(1, slowest+units.Ratio(ramp*max(0, math.Abs(float64(fromHit))-float64(dwell))))
}

// screenTime is the integral of 1/SlowMotion: the seconds that a replay takes from its hit to a time, up to full pace.
func screenTime(fromHit units.Time) float64 {
	span := math.Abs(float64(fromHit))
	slow := min(span, float64(dwell)+float64(1-slowest)/ramp)
	seconds := min(span, float64(dwell))/float64(slowest) + math.Log(float64(SlowMotion(units.Time(slow))/slowest))/ramp + span - slow
	return math.Copysign(seconds, float64(fromHit))
}

// cutClip chooses what to replay, and reports whether there is anything.
func (d *Director) cutClip(now *moment.Moment) bool {
	r := &d.round
	t := &d.tape
	if d.terms.Recorded || r.loser == Nobody || len(t.film) < 2 {
		return false
	}
	c := &t.heaviest[r.loser]
	finish := now.Tops[r.loser].Finish
	decisive, struck := t.decisiveBlow(r.loser, finish)
	switch {
	case finish != moment.Spin && struck:
		d.take.Replay = Replay{Subject: DecidingHit}
		c.blow = decisive
		t.cut(c, max(c.time+Follow, t.finishedAt+Follow/2))
	case finish == moment.Out:
		d.take.Replay = Replay{Subject: Exit}
		leaving := &t.film[t.film.before(t.finishedAt-Follow/3)]
		c.blow = blow{time: leaving.time, point: leaving.tops[r.loser].Position, by: Nobody}
		t.cut(c, c.time+Follow)
	case c.weight > 0:
		d.take.Replay = Replay{Subject: HardestHit}
		if len(c.film) == 0 {
			t.cut(c, c.time+Follow)
		}
	default:
		return false
	}
	r.clip = c
	return true
}

// decisiveBlow returns the hit that burst a top, or the heaviest of those that may have sent it out. A top that dashed
// after a hit was not sent out by that.
func (t *tape) decisiveBlow(seat int, finish moment.Finish) (decisive blow, found bool) {
	const frame = 1.0 / 30 // s: a dash is timed only to its frame, in which it may also land
	for _, b := range t.recent[seat] {
		sinceDash := b.time > t.dashedAt[seat]-frame
		if b.time >= t.finishedAt-recentBlow && (finish == moment.Burst || sinceDash && b.weight >= decisive.weight) {
			decisive = b
			found = true
		}
	}
	return decisive, found
}

func (d *Director) beginReplay(now *moment.Moment) {
	r := &d.round
	c := r.clip
	r.stage = replaying
	r.playhead = c.start
	d.take.Replaying = true
	c.film.show(now, c.time, c.time)
	d.take.Shot = closeUp(now.Tops, r.loser, c.by, c.point, c.time)
	d.cue(Cue{Kind: ReplayBegins, Seat: Nobody})
	d.playReplay(now, 0)
}

func (d *Director) playReplay(now *moment.Moment, elapsed float64) {
	const slices = 8 // so that a long frame does not leap over the slowest part
	r := &d.round
	c := r.clip
	if r.playhead >= c.end {
		r.stage = aftermath
		d.cue(Cue{Kind: ReplayEnds, Seat: Nobody})
		return
	}
	since := r.playhead
	for range slices {
		r.playhead += units.Time(elapsed/slices) * units.Time(SlowMotion(r.playhead-c.time))
	}
	r.playhead = geom.Clamp(r.playhead, c.start, c.end)
	c.film.show(now, since, r.playhead)
	d.keepApart(now)
	replay := &d.take.Replay
	replay.Pace = SlowMotion(r.playhead - c.time)
	replay.Age += elapsed
	replay.Remains = screenTime(c.end-c.time) - screenTime(r.playhead-c.time)
}

// keepApart parts any two tops that a replay has put inside each other. That happens where a frame held several
// collisions, since a Path has only one corner.
func (d *Director) keepApart(now *moment.Moment) {
	const meshed = 0.92 // of their radii: blades can reach a little way between each other
	for i := range now.Tops {
		for j := range i {
			a, b := &now.Tops[i], &now.Tops[j]
			apart := a.Position.Sub(b.Position)
			overlap := meshed*float64(d.radii[i]+d.radii[j]) - apart.Len()
			if overlap > 0 && a.Finish == moment.Spinning && b.Finish == moment.Spinning {
				a.Position = a.Position.Plus(overlap/2, apart.Unit())
				b.Position = b.Position.Plus(-overlap/2, apart.Unit())
			}
		}
	}
}
