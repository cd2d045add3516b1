package match

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
)

func fourTops(t *testing.T, teams bool) *table {
	t.Helper()
	x := tableOf(t, Setup{Teams: teams}, "saucer", slices.Repeat([]parts.Top{stock(t, "ember-halcyon")}, 4)...)
	x.skipOpening()
	return x
}

// knockOut has one top really hit another, and then drops that one in a pocket. The rest stand aside.
func (x *table) knockOut(victim, by int) {
	for seat := range x.seats {
		if x.Finish(seat) == moment.Spinning {
			x.put(seat, geom.Polar(0.13, 0, 1+float64(seat)), 500)
		}
	}
	x.put(victim, geom.Vec{}, 500)
	x.throw(by, geom.V(0.06, 0, 0), geom.V(-1, 0, 0), -500)
	x.steps(12)
	x.put(victim, x.atPocket(1.2), 500)
	x.step()
}

func (x *table) stop(seat int) {
	x.put(seat, geom.V(0, 0, 0.1), 5)
	x.step()
}

func TestAMeleeScoresEachTopPutOutAndLasting(t *testing.T) {
	x := fourTops(t, false)
	x.knockOut(1, 0)
	x.knockOut(3, 0)
	check.Equal(t, "the put-outs that are shown", x.now().Tops[0].PutOuts, 2)
	x.clock += 2 * gateSteps // so that its last hit is long past
	x.stop(0)
	r := x.LastResult()
	check.Equal(t, "the order", fmt.Sprint(r.Order), "[2 0 3 1]")
	check.Equal(t, "who put each out", [4]int{r.Tops[0].PutOutBy, r.Tops[1].PutOutBy, r.Tops[2].PutOutBy, r.Tops[3].PutOutBy}, [4]int{-1, 0, -1, 0})
	check.Equal(t, "the scores", fmt.Sprint(x.Scores()), "[2 0 1 0]")
	check.Equal(t, "the standings, with ties by finishing order", fmt.Sprint(x.Standings()), "[0 2 3 1]")
}

func TestOfTwoWhoReachTheTargetTogetherTheOneWhoLastedWins(t *testing.T) {
	x := fourTops(t, false)
	x.seats[0].score, x.seats[2].score = 3, 3
	x.knockOut(1, 0)
	x.clock += 2 * gateSteps
	x.stop(3)
	x.stop(0)
	winner, _ := x.Winner()
	check.Equal(t, "the scores", fmt.Sprint(x.Scores()), "[4 0 4 0]")
	check.Equal(t, "the winner", winner, 2)
}

func TestATeamWinsWhenBothItsRivalsAreOut(t *testing.T) {
	x := fourTops(t, true)
	x.knockOut(0, 1)
	check.Equal(t, "the nearest rival of a top whose team-mate is beside it", x.Nearest(1), 2)
	x.knockOut(2, 3)
	check.Equal(t, "the phase with two of one team left", x.Phase(), moment.Decided)
	check.Equal(t, "the loser", x.LastResult().Loser, 2)
	check.Equal(t, "the scores", fmt.Sprint(x.Scores()), "[0 3 0 3]")
}

func TestTeamMatesNeitherDrainNorScoreOffEachOther(t *testing.T) {
	x := fourTops(t, true)
	x.seats[0].move = moment.Dashing
	x.seats[0].timer = wait(DashSteps)
	x.knockOut(2, 0)
	check.Equal(t, "drains and put-outs", x.count(moment.Drained)+x.count(moment.PutOut), 0)
}

func TestTeamsTakeThreeOrFourTops(t *testing.T) {
	_, err := New(Setup{Teams: true, Entrants: make([]Entrant, 5)})
	check.Says(t, err, "5 tops", "teams take 3 or 4")
}

func TestHouseRulesSetWhatEachFinishIsWorth(t *testing.T) {
	house := Scoring{Spin: 2, Out: 3, Burst: 4, Marked: 5}
	for name, c := range map[string]struct {
		at      geom.Vec
		touched bool
		points  int
	}{
		"stopped":       {geom.V(0.1, 0, 0), true, house.Spin},
		"knocked out":   {geom.Polar(0.2, 0, -math.Pi/6), true, house.Out},
		"marked pocket": {geom.Polar(0.2, 0, math.Pi/2), true, house.Marked},
		"untouched":     {geom.Polar(0.2, 0, math.Pi/2), false, house.Spin},
	} {
		x := tableOf(t, Setup{Rules: Pure, Scoring: house}, "saucer", stock(t, "ember-halcyon"), stock(t, "ember-halcyon"))
		x.launchAt()
		x.put(0, geom.Vec{}, 500)
		x.put(1, c.at, 10)
		x.seats[1].touched = c.touched
		x.step()
		check.Equal(t, "the scores when "+name, [2]int(x.Scores()), [2]int{c.points, 0})
	}
	check.Equal(t, "a burst", house.of(&Result{Finish: moment.Burst}), house.Burst)
}

func TestEveryFinishMustBeWorthSomething(t *testing.T) {
	check.OK(t, Scoring{}.Check())
	check.OK(t, StandardScoring().Check())
	check.Says(t, Scoring{Out: 2, Burst: 2, Marked: 3}.Check(), "0 points", "from 1 to 5")
	check.Says(t, Scoring{Spin: 1, Out: 2, Burst: 6, Marked: 3}.Check(), "6 points")
}
