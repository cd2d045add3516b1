package ai

import (
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// tendency estimates how often a rival does something, from the times that it has and has not.
type tendency struct{ did, chances float64 }

// note counts one chance. Older ones fade, so that a change of habit is followed.
func (t *tendency) note(did bool, weight float64) {
	const fading = 0.88
	t.did = float64(fading * t.did)
	t.chances = float64(fading*t.chances) + weight
	if did {
		t.did += weight
	}
}

// rate is the estimate. The presumed rate counts as so many chances.
func (t *tendency) rate(presumed, weight float64) float64 {
	return (t.did + float64(presumed*weight)) / (t.chances + weight)
}

// beats is the longest run of feints that is told apart from longer ones.
const beats = 3

// rhythm is a tendency that may depend on how many feints have been made since the last dash.
type rhythm struct {
	overall tendency
	byBeat  [beats + 1]tendency
}

func (r *rhythm) note(beat int, did bool, weight float64) {
	r.overall.note(did, weight)
	r.byBeat[min(beat, beats)].note(did, weight)
}

func (r *rhythm) rate(beat int, presumed float64) float64 {
	return r.byBeat[min(beat, beats)].rate(r.overall.rate(presumed, 1), 1)
}

// habits is what a player has learned about its rival in this match.
type habits struct {
	feints rhythm   // of the rival's wind-ups
	braces rhythm   // against the player's own wind-ups, when it could
	dodges tendency // it gets out of the way of the player's dashes
	camps  tendency // it is back in the middle when the player's dash has recharged

	rivalBeat  int  // the rival's feints since its last dash
	ownBeat    int  // and the player's own
	couldBrace bool // against the rival's last wind-up

	// The player's last wind-up, while the rival's answer to it is awaited.
	sinceWindUp int // steps; 0 if none is awaited
	askedBeat   int
}

// What a stranger is presumed to do.
const (
	presumedFeints = 0.3
	presumedBraces = 0.4
)

func (h *habits) feintRate() float64 { return h.feints.rate(h.rivalBeat, presumedFeints) }

func (h *habits) braceRate() float64 { return h.braces.rate(h.ownBeat, presumedBraces) }

func (h *habits) dodging() bool { return h.dodges.rate(0, 2) > 0.35 }

func (h *habits) camping() bool { return h.camps.rate(0, 1) > 0.6 }

func (h *habits) newRound() {
	h.rivalBeat = 0
	h.ownBeat = 0
	h.sinceWindUp = 0
}

// watch learns from the step that has just come into sight.
func (h *habits) watch(e *eyes, learning float64, railing bool) {
	h.watchWindUps(e, learning)
	h.watchBraces(e, learning)
	h.watchFootwork(e, learning, railing)
}

func (h *habits) watchFootwork(e *eyes, learning float64, railing bool) {
	const middle = touching // m from the centre
	if e.seen.own.DashReady && !e.before.own.DashReady {
		h.camps.note(e.seen.rival.Position.Flat().Len() < middle, learning)
	}
	// Only a dash that misses runs its full time. One that was meant for the rail tells nothing.
	if e.before.own.Move == moment.Dashing && e.seen.own.Move != moment.Dashing && !railing {
		h.dodges.note(e.before.own.MoveSteps == match.DashSteps-1, learning)
	}
}

func (h *habits) watchWindUps(e *eyes, learning float64) {
	if e.rivalWindsUp() {
		h.couldBrace = e.seen.own.BraceWait <= arrival
	}
	was := &e.before.rival
	if was.Move != moment.WindingUp || e.seen.rival.Move == moment.WindingUp {
		return
	}
	feinted := !was.Committed
	if feinted && e.before.own.Move == moment.Dashing { // the player's own dash cut it short
		return
	}
	// A dash at a top that cannot brace tells nothing. Nor does a feint that shows before the brace is due, or a rival
	// could pass for a feinter at no risk.
	if h.couldBrace && was.MoveSteps+e.reaction+braceLead >= match.WindUpSteps {
		h.feints.note(h.rivalBeat, feinted, learning)
	}
	h.rivalBeat++
	if !feinted {
		h.rivalBeat = 0
	}
}

func (h *habits) watchBraces(e *eyes, learning float64) {
	const lastChance = match.WindUpSteps + 24 // steps from a wind-up's start, by which most dashes have arrived
	own, rival := &e.seen.own, &e.seen.rival
	if own.Move == moment.WindingUp && e.before.own.Move != moment.WindingUp && rival.BraceWait < match.WindUpSteps {
		h.sinceWindUp = 1
		h.askedBeat = h.ownBeat
	}
	if h.sinceWindUp == 0 {
		return
	}
	h.sinceWindUp++
	if braced := rival.Move == moment.Bracing; braced || h.sinceWindUp > lastChance {
		h.braces.note(h.askedBeat, braced, learning)
		h.sinceWindUp = 0
	}
}
