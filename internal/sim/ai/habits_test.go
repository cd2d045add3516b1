package ai

import (
	"testing"

	"gyre/internal/sim/match"
	"gyre/internal/testing/check"
)

func TestItFeintsAgainstARivalWhoAlwaysBracesAndNotAgainstOneWhoNever(t *testing.T) {
	always := total(bout{players: against(champion(), Tactics{Brace: 1, BraceAfterFeint: 1}), rounds: 6}.play(t), 0)
	exceeds(t, "feints against blocked dashes", always.Feints, 3*always.Blocked)
	exceeds(t, "landed against blocked dashes", always.Dashes, 3*always.Blocked)

	never := total(bout{players: against(champion(), Tactics{}), rounds: 6}.play(t), 0)
	exceeds(t, "dashes against feints", never.Dashes, 10*never.Feints)
}

func TestARookieNeverLearns(t *testing.T) {
	moves := total(bout{players: against(Character{Level: Rookie}, Tactics{Brace: 1}), rounds: 4}.play(t), 0)
	check.Equal(t, "its feints", moves.Feints, 0)
	exceeds(t, "blocked against landed dashes", moves.Blocked, moves.Dashes)
}

// It may not steer in these, or it would step aside and have no need to brace.
func TestItBracesForARivalWhoNeverFeintsAndIgnoresOneWhoAlwaysDoes(t *testing.T) {
	rooted := Character{Level: Champion, NoSteers: true, NoSignatures: true}
	honest := total(bout{players: against(rooted, Tactics{Reach: 1, Dawdle: 240}), rounds: 20}.play(t), 0)
	exceeds(t, "blocks against dashes taken", honest.Blocks, 3*honest.Taken)

	results := bout{players: against(rooted, Tactics{Reach: 1, Punishes: true, FeintSteps: lastFeint}), rounds: 6}.play(t)
	exceeds(t, "the rival's feints against braces", total(results, 1).Feints, 3*total(results, 0).Braces)
}

func TestFeintsTooShortToDrawABraceDoNotLowerItsGuard(t *testing.T) {
	rooted := Character{Level: Champion, NoSteers: true, NoSignatures: true}
	results := bout{players: against(rooted, Tactics{Reach: 1, Feint: 0.8, FeintAfterFeint: 0.8, FeintSteps: 20}), rounds: 8}.play(t)
	moves := total(results, 0)
	exceeds(t, "blocks against dashes taken", moves.Blocks, 3*moves.Taken)
}

func TestARhythmIsLearnedBeatByBeat(t *testing.T) {
	var r rhythm
	for range 4 { // two feints, and then a dash
		for beat := range 3 {
			r.note(beat, beat < 2, 1)
		}
	}
	if second, third := r.rate(1, presumedFeints), r.rate(2, presumedFeints); second < 0.8 || third > 0.2 {
		t.Errorf("it expects a feint with %.2f on the second beat, and %.2f on the third", second, third)
	}
}

func TestAChangeOfHabitIsFollowed(t *testing.T) {
	var habit tendency
	for i := range 108 {
		habit.note(i < 100, 1)
	}
	if rate := habit.rate(0.5, 1); rate > 0.5 {
		t.Errorf("after eight times without, it still expects the habit with %.2f", rate)
	}
}

func TestItNoticesCampingAndDodging(t *testing.T) {
	for name, c := range map[string]struct {
		tactics          Tactics
		camping, dodging bool
	}{
		"a camper": {Tactics{Centre: 1}, true, false},
		"a runner": {Tactics{ChaseAhead: -1, ChaseBehind: -1, Sidestep: 1}, false, true},
	} {
		players := against(Character{Level: Champion, Style: Counter}, c.tactics)
		learned := &players[0].(*Computer).habits
		var camping, dodging, steps int
		bout{tops: [2]string{"", "indigo-marlin"}, players: players, rounds: 4, watch: func(*match.Match) {
			steps++
			if learned.camping() {
				camping++
			}
			if learned.dodging() {
				dodging++
			}
		}}.play(t)
		check.Equal(t, name+" is often taken to camp", camping > steps/4, c.camping)
		check.Equal(t, name+" is often taken to dodge", dodging > steps/4, c.dodging)
	}
}

func TestItTakesTheRelationThatSuitsItAgainstARivalWhoAlwaysSpinsOneWay(t *testing.T) {
	for top, opposed := range map[string]bool{"ember-halcyon": true, "basalt-redoubt": false} {
		results := bout{tops: [2]string{top, "cobalt-shrike"}, players: against(champion(), Tactics{}), rounds: 8}.play(t)
		suited := 0
		for _, r := range results[1:] {
			if r.Tops[0].Reversed == opposed {
				suited++
			}
		}
		exceeds(t, top+": rounds in its relation", suited, 5)
	}
}

func TestItGivesUpARelationInWhichItLoses(t *testing.T) {
	var s spinChoice
	check.Equal(t, "it starts in opposite spin", s.prefersOpposed(0), false)
	s.wins(false).note(false, 1)
	s.wins(false).note(false, 1)
	check.Equal(t, "it has changed", s.prefersOpposed(0), true)
}
