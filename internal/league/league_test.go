package league

import (
	"testing"

	"gyre/assets"
	"gyre/internal/ai"
	"gyre/internal/blueprint"
	"gyre/internal/check"
	"gyre/internal/geom"
	"gyre/internal/match"
	"gyre/internal/parts"
	"gyre/internal/parts/partstest"
	"gyre/internal/save"
)

func load(t *testing.T) *League {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	l, err := Load(assets.FS(), catalogue)
	check.OK(t, err)
	return l
}

// challenge plays a deck battle, with an Expert in the player's seat.
func challenge(t *testing.T, c Career, r *Rival, seed uint64) (rounds []Played, won bool) {
	t.Helper()
	deck, err := c.Build(c.Deck)
	check.OK(t, err)
	m, err := match.New(match.Setup{Stadium: r.Home, Target: c.Tiers[r.Tier].Target, Seed: seed, Entrants: []match.Entrant{
		{Top: deck[0]}, {Top: r.Deck[0]},
	}})
	check.OK(t, err)
	runner := match.Runner{Match: m, Players: []match.Player{ai.NewComputer(seed, 0, ai.Standard()), ai.NewComputer(seed, 1, r.Character)}}
	var orders [2]match.Order
	for random := geom.NewRandom(seed, 9); ; {
		if winner, over := m.Winner(); over {
			return rounds, winner == 0
		}
		turn, fresh := m.Turn()
		check.Equal(t, "a new order is due", fresh && turn != 0, false)
		if fresh {
			orders = [2]match.Order{match.RandomOrder(&random), match.RandomOrder(&random)}
		}
		own := deck[orders[0][turn]]
		check.OK(t, m.Swap(0, match.Entrant{Top: own}))
		check.OK(t, m.Swap(1, match.Entrant{Top: r.Deck[orders[1][turn]]}))
		m.NextRound()
		rounds = append(rounds, Played{own.Entry, runner.PlayRound()})
	}
}

func TestANewProfileReachesTheTrophyAcrossARestart(t *testing.T) {
	l, folder := load(t), t.TempDir()
	file, matches := save.NewStore(folder).OpenLast(), 0
	career := func() Career { return Career{l, file.Progress} }
	for i, rival := range l.Rivals() {
		if i == 6 {
			check.OK(t, file.Flush())
			file = save.NewStore(folder).OpenLast()
		}
		check.Equal(t, "the next rival", career().Next(), rival)
		check.Equal(t, "what bars them", career().Barred(rival), "")
		for try := 0; !career().Beaten(rival); try++ {
			if matches++; try > 20 {
				t.Fatalf("%s cannot be beaten", rival.Name)
			}
			plans, unlocked := plansOf(t, career()), career().Parts(parts.Kind(matches%parts.Kinds))
			Fit(plans, try%match.DeckSize, unlocked[matches%len(unlocked)])
			file.Change(func(p *save.Profile) { p.Progress.Deck = plans })
			rounds, won := challenge(t, career(), rival, uint64(matches))
			if file.Change(Tally(rounds, 0, won)); won {
				file.Change(Win(rival))
			}
		}
	}
	t.Logf("it took %d matches", matches)
	check.OK(t, file.Flush())
	file = save.NewStore(folder).OpenLast()
	check.Equal(t, "the trophy", career().Champion(), true)
	check.Equal(t, "matches and wins", [...]int{file.Record.Matches, file.Record.Wins}, [...]int{matches, 12})
	spins := 0
	for _, top := range file.TopRecords {
		spins += top.Spins
	}
	check.Equal(t, "the tops' spin finishes", spins, file.Record.Spins)
	for kind, all := range l.catalogue.Parts {
		check.Equal(t, "unlocked parts", len(career().Parts(parts.Kind(kind))), len(all))
	}
}

func TestANewProfileIsHeldToTheFirstTierAndItsOwnParts(t *testing.T) {
	c := Career{League: load(t)}
	for _, rival := range c.Rivals() {
		check.Equal(t, rival.Name+" is open", c.Barred(rival) == "", rival.Tier == 0)
	}
	locked, typed, repeated := plansOf(t, c), plansOf(t, c), plansOf(t, c)
	Fit(locked, 0, c.Rivals()[0].Prizes[0])
	typed[0].Disc.Manual = map[string]float64{"mass_g": 22}
	repeated[0].Driver = repeated[1].Driver
	_, err := c.Build(locked)
	check.Says(t, err, "unlocked")
	_, err = c.Build(typed)
	check.Says(t, err, "disc is not one")
	_, err = c.Build(repeated)
	check.Says(t, err, "no part may be repeated")
	c.Deck = locked
	check.Equal(t, "a deck edited by hand stands", plansOf(t, c)[0].Layer.Stock == locked[0].Layer.Stock, false)
}

func plansOf(t *testing.T, c Career) []blueprint.Top {
	t.Helper()
	plans, _, err := c.Fielded()
	check.OK(t, err)
	return plans
}
