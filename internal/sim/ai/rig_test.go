package ai

import (
	"testing"

	"gyre/internal/sim/match"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// A bout is an arcade match between two players, of whom the first is on trial.
type bout struct {
	tops    [2]string // ids; a stamina top by default, which stays where it is put
	players [2]match.Player
	rounds  int
	watch   watcher
}

// A watcher is shown every step.
type watcher func(m *match.Match)

func (w watcher) Observe(m *match.Match) {
	if w != nil {
		w(m)
	}
}

func (b bout) play(t *testing.T) []match.Result {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	setup := match.Setup{Stadium: catalogue.Stadiums[0], Seed: 1}
	for _, id := range b.tops {
		if id == "" {
			id = "ember-halcyon"
		}
		top, _, err := catalogue.Top(id)
		check.OK(t, err)
		setup.Entrants = append(setup.Entrants, match.Entrant{Top: top})
	}
	m, err := match.New(setup)
	check.OK(t, err)
	runner := match.Runner{Match: m, Players: b.players[:], Observer: b.watch}
	for range b.rounds {
		runner.PlayRound()
		runner.NextRound()
	}
	return m.Results()
}

// against seats a computer and a script that reacts as a quick person does.
func against(c Character, tactics Tactics) [2]match.Player {
	tactics.Reaction = QuickReaction
	return [2]match.Player{NewComputer(1, 0, c), NewScript(1, 1, tactics)}
}

func champion() Character { return Character{Level: Champion} }

// total adds up a seat's moves.
func total(results []match.Result, seat int) (sum match.Tally) {
	for i := range results {
		round := results[i].Tops[seat].Tally
		sum.Dashes += round.Dashes
		sum.Blocked += round.Blocked
		sum.Missed += round.Missed
		sum.Taken += round.Taken
		sum.Blocks += round.Blocks
		sum.Feints += round.Feints
		sum.Braces += round.Braces
		sum.Signatures += round.Signatures
		sum.Rescues += round.Rescues
		sum.RailRuns += round.RailRuns
	}
	return sum
}

// exceeds fails unless one count is more than another.
func exceeds(t *testing.T, what string, more, less int) {
	t.Helper()
	if more <= less {
		t.Errorf("%s: %d is not more than %d", what, more, less)
	}
}
