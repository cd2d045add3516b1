package session

import (
	"slices"
	"testing"

	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
)

// deckBattle has a person, whom an idle script stands in for, against the computer.
func deckBattle(t *testing.T, seed uint64) Fixture {
	t.Helper()
	c := partstest.Catalogue(t)
	return Fixture{Mode: DeckBattle, Stadium: c.Stadiums[0], Target: 12, Seed: seed, Seats: []Seat{
		{Deck: Deck(*c.Tops[0], *c.Tops[1], *c.Tops[2]), Human: true, Player: ai.NewIdle(seed, 0)},
		{Deck: Deck(*c.Tops[4], *c.Tops[5], *c.Tops[6]), Character: ai.Standard()},
	}}
}

func start(t *testing.T, f Fixture) *Session {
	t.Helper()
	s, err := New(f)
	check.OK(t, err)
	return s
}

func TestDecksArePlayedInTheOrdersThatAreGiven(t *testing.T) {
	s := start(t, deckBattle(t, 1))
	for _, order := range []match.Order{{2, 0, 1}, {1, 2, 0}} {
		check.Equal(t, "only the person is asked", slices.Equal(s.Waiting(), []int{0}), true)
		check.OK(t, s.SetOrder(0, order))
		var theirs []int
		for turn := 0; turn < match.DeckSize; {
			check.Equal(t, "seats that are waiting", len(s.Waiting()), 0)
			check.Equal(t, "the person's top", s.Match().World().Beyblades()[0].Name, s.Seats[0].Deck[order[turn]].Top.Name)
			if s.PlayRound().Winner >= 0 {
				theirs = append(theirs, s.Fielded(1))
				turn++
			}
			check.OK(t, s.NextRound())
		}
		slices.Sort(theirs)
		check.Equal(t, "the computer played each top once", slices.Equal(theirs, []int{0, 1, 2}), true)
	}
	check.Equal(t, "the first top in the outcome", s.Outcome().Rounds[0].Lineup[0], s.Seats[0].Deck[2].Top.Entry)
}

func TestAnOutcomeAddsUp(t *testing.T) {
	f := deckBattle(t, 2)
	f.Target = 5
	o, err := start(t, f).Play()
	check.OK(t, err)
	scores := make([]int, 2)
	for _, round := range o.Rounds {
		check.Equal(t, "someone had won before the last round", slices.Max(scores) >= f.Target, false)
		scores[max(0, round.Winner)] += round.Points()
	}
	check.Equal(t, "the rounds' points are the scores", slices.Equal(scores, o.Scores), true)
	check.Equal(t, "the winner has the target", scores[o.Winner] >= f.Target, true)
}

func TestAGoalEndsAMatchWithNoTarget(t *testing.T) {
	var s *Session
	f := deckBattle(t, 3)
	f.Target = 0
	f.Goal = func() bool { return len(s.Match().Results()) == 4 }
	s = start(t, f)
	o, err := s.Play()
	check.OK(t, err)
	check.Equal(t, "rounds", len(o.Rounds), 4)
	check.Equal(t, "the winner", o.Winner, -1)
}

func TestAFixtureThatCannotBePlayedIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Fixture){
		"never end":         func(f *Fixture) { f.Target = 0 },
		"seat 2 has 1 tops": func(f *Fixture) { f.Seats[1].Deck = f.Seats[1].Deck[:1] },
		"has no controls":   func(f *Fixture) { f.Seats[0].Player = nil },
		"from 2 to 8":       func(f *Fixture) { f.Seats = nil },
	} {
		f := deckBattle(t, 1)
		spoil(&f)
		_, err := New(f)
		check.Says(t, err, want)
	}
}

// holder keeps the action button down from first to last.
type holder struct{}

func (holder) Command(*match.Match, int) match.Command { return match.Command{Action: true} }

func TestOnlyPeopleWithNoMovesCanHurryARound(t *testing.T) {
	for name, c := range map[string]struct {
		rules  match.Rules
		person match.Player
		want   bool
	}{
		"holding under pure rules":   {match.Pure, holder{}, true},
		"holding under arcade rules": {match.Arcade, holder{}, false},
		"not holding":                {match.Pure, ai.NewIdle(1, 0), false},
		"with no person":             {match.Pure, nil, false},
	} {
		catalogue := partstest.Catalogue(t)
		calm, _, err := catalogue.Top("ember-halcyon")
		check.OK(t, err)
		s := start(t, Fixture{Stadium: catalogue.Stadiums[0], Rules: c.rules, Target: 1, Seats: []Seat{
			{Deck: Deck(calm), Human: c.person != nil, Player: c.person},
			{Deck: Deck(calm)},
		}})
		for s.Match().Phase() != moment.Battle {
			s.Step()
		}
		check.Equal(t, "hurried at the launch, "+name, s.Hurried(), false)
		for range physics.StepRate + 1 {
			s.Step()
		}
		check.Equal(t, "hurried after a second, "+name, s.Hurried(), c.want)
	}
}

func TestTwoAgainstTwoIsWonByAPair(t *testing.T) {
	c := partstest.Catalogue(t)
	f := Fixture{Mode: Melee, Teams: true, Stadium: c.Stadiums[0], Target: DefaultTarget, Seed: 1}
	for _, top := range c.Tops[:match.TeamSeats] {
		f.Seats = append(f.Seats, Seat{Deck: Deck(*top), Character: ai.Standard()})
	}
	o, err := start(t, f).Play()
	check.OK(t, err)
	for place, seat := range o.Standings {
		check.Equal(t, "a seat in the first two has won", o.Won(seat), place < 2)
		check.Equal(t, "its score, beside its team-mate's", o.Scores[seat], o.Scores[(seat+2)%4])
	}
	check.Equal(t, "the winners have the target", o.Scores[o.Winner] >= DefaultTarget, true)
}

func TestARivalKeepsItsOrderUntilItIsBehind(t *testing.T) {
	tops := partstest.Catalogue(t).Tops
	deck := Deck(*tops[0], *tops[1], *tops[2])
	for name, levels := range map[string][2]ai.Level{"behind": {ai.Champion, ai.Rookie}, "ahead": {ai.Rookie, ai.Champion}} {
		s, err := New(Fixture{Mode: League, Stadium: partstest.Catalogue(t).Stadiums[0], Target: 99, Seed: 1, Seats: []Seat{
			{Deck: deck, Character: ai.Character{Level: levels[0]}},
			{Deck: deck, Character: ai.Character{Level: levels[1]}, KeepsOrder: true},
		}})
		check.OK(t, err)
		var orders [2]match.Order
		for round := range 2 * match.DeckSize {
			orders[round/match.DeckSize][round%match.DeckSize] = s.Fielded(1)
			if round == match.DeckSize {
				check.Equal(t, name+": it is known to have changed", s.Reordered(), name == "behind")
			}
			s.PlayRound()
			check.OK(t, s.NextRound())
		}
		check.Equal(t, name+": its first order", orders[0], match.AsItLies())
		check.Equal(t, name+": it changed", orders[1] != orders[0], name == "behind")
	}
}
