package director

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/units"
)

const (
	// sampleGap is the least game time between two samples, which bounds the tape at any frame rate.
	sampleGap units.Time = 1.0 / 130
	// tapeLength is enough for the blow behind a knock-out, and for the slow motion after it.
	tapeLength units.Time = 3.5
)

// A sample is the tops at one time, and the events since the sample before.
type sample struct {
	time      units.Time
	gates     units.Ratio
	tops      []moment.Top
	events    []moment.Event
	eventTime units.Time // when the collision among them happened, as near as can be told
}

// copyFrom makes a deep copy, in the memory that s already has.
func (s *sample) copyFrom(other *sample) {
	tops := s.tops[:0]
	events := s.events[:0]
	*s = *other
	tops = append(tops, other.tops...)
	events = append(events, other.events...)
	s.tops = tops
	s.events = events
}

// A film is samples in order of time.
type film []sample

// grow adds a sample, which keeps the memory of whichever one last had its place.
func (f *film) grow() *sample {
	*f = slices.Grow(*f, 1)[:len(*f)+1]
	return &(*f)[len(*f)-1]
}

// A blow is a hit, as one of the two tops took it.
type blow struct {
	time   units.Time
	weight float64 // its Interest, with that of the dash that it was part of
	point  vec
	by     int
}

// A clip is a blow and the film round it.
type clip struct {
	blow
	film       film
	start, end units.Time
}

// A tape keeps the last seconds of a round, and a clip of the heaviest blow that each top has taken.
type tape struct {
	time       units.Time // game time since the launch, which runs on after the round's clock has stopped
	clock      units.Time // the last moment's
	finishedAt units.Time
	film       film
	waiting    []moment.Event // for the next sample
	heaviest   [moment.MaxTops]clip
	dashedAt   [moment.MaxTops]units.Time // when each top last dashed
	recent     [moment.MaxTops][]blow     // within the film
}

func (t *tape) rewind() {
	t.time = 0
	t.clock = 0
	t.dashedAt = [moment.MaxTops]units.Time{}
	t.film = t.film[:0]
	t.waiting = t.waiting[:0]
	for seat := range t.heaviest {
		t.heaviest[seat] = clip{film: t.heaviest[seat].film[:0]}
		t.recent[seat] = t.recent[seat][:0]
	}
}

// replayed reports whether events of a kind are shown again in a replay.
func replayed(kind moment.EventKind) bool {
	switch kind {
	case moment.Hit, moment.WallHit, moment.RailHit, moment.Bounce, moment.Dash, moment.Drained, moment.Blocked, moment.Parried, moment.Click, moment.Finished:
		return true
	default:
		return false
	}
}

// record takes a frame's moment. elapsed is in game time.
func (t *tape) record(now *moment.Moment, elapsed units.Time) {
	switch {
	case now.Phase < moment.Battle:
		return
	case now.Phase == moment.Battle || now.Clock > t.clock: // the clock also knows of fast-forward, and of an online match that stalls
		t.time = max(t.time, now.Clock)
	default:
		t.time += elapsed
	}
	t.clock = now.Clock
	for _, e := range now.Events {
		if replayed(e.Kind) && e.Top >= 0 && e.Top < len(now.Tops) {
			t.waiting = append(t.waiting, e)
			if e.Kind == moment.Dash {
				t.dashedAt[e.Top] = t.time
			}
		}
	}
	if len(t.film) > 0 && t.time-t.film[len(t.film)-1].time < sampleGap {
		return
	}
	t.trim()
	t.film.grow().copyFrom(&sample{time: t.time, gates: now.Gates, tops: now.Tops, events: t.waiting, eventTime: t.time})
	t.waiting = t.waiting[:0]
	t.noteBlows(now)
	for seat := range now.Tops {
		if c := &t.heaviest[seat]; c.weight > 0 && len(c.film) == 0 && t.time >= c.time+Follow {
			t.cut(c, c.time+Follow)
		}
	}
}

// trim drops the samples that are too old, a second's worth at a time, and keeps their memory beyond the film's end.
func (t *tape) trim() {
	if len(t.film) == 0 || t.time-t.film[0].time < tapeLength+1 {
		return
	}
	old := t.film.before(t.time - tapeLength)
	for i := old; i < len(t.film); i++ {
		t.film[i-old], t.film[i] = t.film[i], t.film[i-old]
	}
	t.film = t.film[:len(t.film)-old]
	for seat := range t.recent {
		t.recent[seat] = slices.DeleteFunc(t.recent[seat], func(b blow) bool { return b.time < t.film[0].time })
	}
}

// noteBlows times the hardest hit of the newest sample, and books each hit to both of its tops.
func (t *tape) noteBlows(now *moment.Moment) {
	const slightest = 0.1 // of a smash
	if len(t.film) < 2 {
		return
	}
	before, s := &t.film[len(t.film)-2], &t.film[len(t.film)-1]
	var hardest units.Impulse
	for i := range s.events {
		e := &s.events[i]
		other := nearest(now, e.Point, e.Top)
		if e.Kind != moment.Hit || other == Nobody {
			continue
		}
		path := PathOf(&before.tops[e.Top], &s.tops[e.Top], float64(s.time-before.time))
		share, _ := path.corner()
		time := before.time + units.Time(share)*(s.time-before.time)
		if e.Impulse > hardest {
			hardest = e.Impulse
			s.eventTime = time
		}
		for _, pair := range [...][2]int{{e.Top, other}, {other, e.Top}} {
			seat := pair[0]
			b := blow{time: time, weight: Interest(e) + s.interestOf(moment.Drained, seat), point: e.Point, by: pair[1]}
			burst := s.tops[seat].Finish == moment.Burst
			if before.tops[seat].Finish != moment.Spinning || b.weight < slightest && !burst {
				continue
			}
			t.recent[seat] = append(t.recent[seat], b)
			if c := &t.heaviest[seat]; b.weight > c.weight && s.interestOf(moment.Drained, b.by) == 0 { // its own dash is no blow to it
				*c = clip{blow: b, film: c.film[:0]}
			}
		}
	}
}

// interestOf sums the Interest of a seat's events of one kind.
func (s *sample) interestOf(kind moment.EventKind, seat int) (sum float64) {
	for i := range s.events {
		if e := &s.events[i]; e.Kind == kind && e.Top == seat {
			sum += Interest(e)
		}
	}
	return sum
}

// speedBefore returns a top's speed in the sample before the newest, in m/s.
func (t *tape) speedBefore(seat int) float64 {
	if len(t.film) < 2 {
		return 0
	}
	return t.film[len(t.film)-2].tops[seat].Velocity.Len()
}

// cut copies the film from just before a clip's blow to an end, or as much of that as there is.
func (t *tape) cut(c *clip, end units.Time) {
	c.film = c.film[:0]
	for i := t.film.before(c.time - Lead); i <= min(t.film.before(end)+1, len(t.film)-1); i++ {
		c.film.grow().copyFrom(&t.film[i])
	}
	c.start = max(c.time-Lead, c.film[0].time)
	c.end = min(end, c.film[len(c.film)-1].time)
}

// before returns the index of the last sample at or before a time, or 0 if there is none.
func (f film) before(time units.Time) int {
	return max(0, sort.Search(len(f), func(i int) bool { return f[i].time > time })-1)
}

// show overwrites a moment's tops with those at a time, and its events with those since an earlier time. The
// phase and the scores stay as they are.
func (f film) show(now *moment.Moment, since, time units.Time) {
	i := f.before(time)
	from := &f[i]
	to := &f[min(i+1, len(f)-1)]
	seconds := float64(to.time - from.time)
	t := geom.Clamp(float64(time-from.time)/max(seconds, 1e-9), 0, 1)
	now.Clock = time
	now.Gates = from.gates
	for seat := range now.Tops {
		a, b := &from.tops[seat], &to.tops[seat]
		top := *a
		if time >= to.eventTime {
			top = *b
		}
		path := PathOf(a, b, seconds)
		top.Pose = blend(a.Pose, b.Pose, t)
		top.Position = path.At(t)
		top.Phase = a.Phase + t*turned(a, b, seconds)
		for piece := range top.Pieces {
			top.Pieces[piece] = pieceBetween(a, b, piece, t, geom.Ramp(to.eventTime, to.time+1e-9, time), top.Pose)
		}
		top.Score = now.Tops[seat].Score
		now.Tops[seat] = top
	}
	now.Events = now.Events[:0]
	for j := f.before(since); j <= min(i+1, len(f)-1); j++ {
		if f[j].eventTime > since && f[j].eventTime <= time {
			now.Events = append(now.Events, f[j].events...)
		}
	}
}

// pieceBetween returns the pose of a piece of a top that has burst. If that happened between the two states, the piece
// has come a share of the way from the whole top's pose.
func pieceBetween(from, to *moment.Top, piece int, t, share float64, whole moment.Pose) moment.Pose {
	const stacked = 0.007 // m between the centres of the layer, the disc and the driver of a whole top, roughly
	if from.Finish == moment.Burst {
		return blend(from.Pieces[piece], to.Pieces[piece], t)
	}
	whole.Position = whole.Position.Plus(stacked*(0.5-float64(piece)), whole.Axis)
	return blend(whole, to.Pieces[piece], share)
}

// turned returns the angle through which a top turned between two states, whole turns included.
func turned(from, to *moment.Top, seconds float64) float64 {
	expected := float64(from.Spin+to.Spin) / 2 * seconds
	return expected + math.Remainder(to.Phase-from.Phase-expected, geom.Tau)
}

func blend(from, to moment.Pose, t float64) moment.Pose {
	axis := cmp.Or(from.Axis.Lerp(to.Axis, t).Unit(), geom.Up())
	return moment.Pose{
		Position: from.Position.Lerp(to.Position, t), Axis: axis,
		Reference: cmp.Or(from.Reference.Lerp(to.Reference, t).Across(axis).Unit(), axis.Perpendicular()),
		Phase:     from.Phase + t*math.Remainder(to.Phase-from.Phase, geom.Tau),
	}
}
