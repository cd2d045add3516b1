package wording

import (
	"testing"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/units"
)

func TestARoundIsToldOfTheRightTop(t *testing.T) {
	for want, change := range map[string]func(r *match.Result){
		"Both tops lost in the same instant, so the round is played again.":           func(r *match.Result) { r.Winner = -1 },
		"A ran wide and left the bowl, with 955 rpm still in hand.":                   func(r *match.Result) { r.Finish = moment.Out },
		"A ran out of spin: it lost 0.5 J more than B to the air.":                    func(r *match.Result) { r.Tops[0].Ledger.Air = 0.5 },
		"B has more inertia, so it began with 0.25 J more and outlasted A.":           func(r *match.Result) { r.Tops[1].Energy = 0.25 },
		"They spent their energy alike, but A lost its balance first.":                func(*match.Result) {},
		"Hits twisted the lock of A past its last click, with 955 rpm still in hand.": func(r *match.Result) { r.Finish = moment.Burst },
	} {
		r := match.Result{Winner: 1, Finish: moment.Spin, Tops: []match.Record{{Spins: []units.Spin{100}}, {}}}
		change(&r)
		check.Equal(t, "the sentence", Why(&r, []string{"A", "B"}), want)
	}
}
