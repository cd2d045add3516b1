package play

import (
	"cmp"
	"time"

	"gyre/internal/sim/match"
	"gyre/internal/view/director"
	"gyre/units"
)

func (g *game) newDirector() *director.Director {
	terms := director.Terms{Target: g.session.Target, People: g.local, Online: g.online != nil}
	if len(g.controllers) == 2 { // house rules do not score a melee
		scoring := cmp.Or(g.session.Scoring, match.StandardScoring())
		terms.LeastPoints = min(scoring.Spin, scoring.Out, scoring.Burst)
	}
	return director.New(terms)
}

// present has the director take the moment that has just been captured, after a frame in which game time ran at the
// given speed, and shows what comes of that.
func (g *game) present(frame time.Duration, speed units.Ratio) {
	const longestFrame = 0.25 // s, as the physics counts one
	haste := g.Viewport.Speed
	if g.online != nil {
		haste = 1
	}
	g.director.HitStops = units.Ratio(g.Preferences.Shake.Share())
	if g.online == nil && g.session.Hurried() {
		g.director.HitStops = 0
	}
	g.view.Take = g.director.Direct(g.now(), min(frame.Seconds(), longestFrame)*float64(haste))
	g.board.MatchPoint = g.view.Take.MatchPoint
	if g.view.Take.Replaying {
		speed = haste * g.view.Take.Replay.Pace
	}
	g.Viewport.Show(g.view, frame, speed)
}

// crowned reports whether the round that has just been credited has won a trophy.
func (g *game) crowned() bool {
	winner, over := g.session.Match().Winner()
	event := g.plan.Event
	return g.credit.Final || over && event != nil && event.Crowns != nil && event.Crowns(winner)
}
