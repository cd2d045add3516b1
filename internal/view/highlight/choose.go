package highlight

import (
	"cmp"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/view/director"
	"gyre/physics"
	"gyre/units"
)

// MaxLength is the longest reel. It fits in a GIF.
const MaxLength units.Time = 28

// A short match gets a short reel, or that would be the whole match again.
const (
	shareShown            = 0.6 // of its length
	minRoom    units.Time = 9
)

// How much of the timeline a cut takes round its peak.
const (
	leadIn      units.Time = 1.2 // enough to see the tops come together
	leadOut     units.Time = 0.7
	afterFinish units.Time = 1.5 // enough to read the banner
	// causeWithin is how long before a burst or a knock-out the blow that caused it may come.
	causeWithin units.Time = 1.2
)

// A round is what the choice needs of one.
type round struct {
	start, decided, end units.Time     // on the timeline
	events              []moment.Event // in order, with their steps counted from its start
}

func (r *round) timeOf(e *moment.Event) units.Time {
	return r.start + units.Time(e.Step)/physics.StepRate
}

// A candidate is a cut and how much it is worth showing.
type candidate struct {
	Cut
	worth float64
}

// Choose returns a replay's highlights, in the order in which they happened. The last is always the match's last finish.
func Choose(r *replay.Replay, report jobs.Report) (Reel, error) {
	var all []candidate
	p := replay.NewPlayback(r)
	var now moment.Moment
	for i := range r.Rounds {
		const sample units.Time = 1.0 / replay.SampleRate
		start := r.Start(i)
		// The last sample is left out, since the end of one round is the start of the next.
		one := round{start: start, decided: start + units.Time(r.Rounds[i].Decided)*sample, end: max(start, r.Start(i+1)-sample)}
		p.Seek(one.start)
		p.Advance(one.end - one.start)
		p.Capture(&now)
		one.events = now.Events
		all = append(all, one.candidates(i, now.Tops)...)
		if err := report(float64(i+1) / float64(len(r.Rounds))); err != nil {
			return nil, err
		}
	}
	return pick(all, geom.Clamp(shareShown*r.Length(), minRoom, MaxLength)), nil
}

// candidates returns the round's best moments, and last its finish. tops are as the round left them.
func (r *round) candidates(index int, tops []moment.Top) (found []candidate) {
	const (
		leastInterest            = 0.5
		together      units.Time = 0.3 // what happens within it is one moment, such as a rail run into a smash
	)
	for i := range r.events {
		e := &r.events[i]
		at := r.timeOf(e)
		if director.Interest(e) < leastInterest || at >= r.decided {
			continue
		}
		c := candidate{Cut: r.cut(index, e, at+leadOut), worth: director.Interest(e)}
		if last := len(found) - 1; last >= 0 && at-found[last].Peak < together {
			if c.worth < director.Interest(&found[last].Event) {
				c, found[last] = found[last], c
			}
			c.worth += found[last].worth / 3
			found = found[:last]
		}
		found = append(found, c)
	}
	return append(found, r.finish(index, tops))
}

func (r *round) cut(index int, peak *moment.Event, to units.Time) Cut {
	at := r.timeOf(peak)
	return Cut{From: max(r.start, at-leadIn), To: min(r.end, to), Slowed: true, Peak: at, Event: *peak, Round: index}
}

// finish returns the cut of the round's end. A burst or a knock-out peaks on the blow that caused it. A top that runs
// down, or a clock that runs out, is slow enough as it is.
func (r *round) finish(index int, tops []moment.Top) candidate {
	const leastCause = 0.2
	how := moment.Spinning
	var last, cause *moment.Event
	for i := range r.events {
		e := &r.events[i]
		at := r.timeOf(e)
		if at < r.decided-causeWithin || at > r.decided+1.0/replay.SampleRate {
			continue
		}
		if e.Kind == moment.Finished {
			last = e
			how = tops[e.Top].Finish
		} else if e.Kind == moment.Hit && director.Interest(e) >= leastCause {
			cause = e
		}
	}
	c := candidate{worth: [...]float64{moment.Spinning: 0.4, moment.Spin: 0.9, moment.Out: 2.4, moment.Burst: 2.8}[how]}
	if how >= moment.Out {
		c.Cut = r.cut(index, cmp.Or(cause, last), r.decided+afterFinish)
	} else {
		c.Cut = Cut{From: max(r.start, r.decided-leadIn), To: min(r.end, r.decided+afterFinish), Peak: r.decided, Round: index}
	}
	c.Finish = true
	return c
}

// pick takes the last candidate, and then the worthiest that fit in so long and do not overlap. Each one that is taken makes
// others like it worth less, so that a reel is not six of the same.
func pick(all []candidate, room units.Time) (reel Reel) {
	const repeated = 0.75
	for next := len(all) - 1; next >= 0; next = worthiest(all) {
		taken := all[next].Cut
		all = slices.Delete(all, next, next+1)
		if length := taken.Length(); length <= room {
			room -= length
			reel = append(reel, taken)
			all = slices.DeleteFunc(all, func(c candidate) bool { return c.From < taken.To && c.To > taken.From })
			for i := range all {
				if all[i].Event.Kind == taken.Event.Kind && all[i].Finish == taken.Finish || all[i].Round == taken.Round {
					all[i].worth *= repeated
				}
			}
		}
		if room < leadIn+afterFinish {
			break
		}
	}
	slices.SortFunc(reel, func(a, b Cut) int { return cmp.Compare(a.From, b.From) })
	return reel
}

// worthiest returns -1 if there is no candidate.
func worthiest(all []candidate) int {
	best := -1
	for i := range all {
		if best < 0 || all[i].worth > all[best].worth {
			best = i
		}
	}
	return best
}
