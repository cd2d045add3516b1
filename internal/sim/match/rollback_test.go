package match_test

import (
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

// duel seats two computer players with stock tops, under arcade rules.
func duel(t testing.TB, seed uint64) *match.Runner {
	t.Helper()
	c := partstest.Catalogue(t)
	setup := match.Setup{Stadium: c.Stadiums[0], Target: 3, Seed: seed}
	r := new(match.Runner)
	for seat := range 2 {
		top := c.Tops[(int(seed)+5*seat)%len(c.Tops)]
		setup.Entrants = append(setup.Entrants, match.Entrant{Top: *top})
		r.Players = append(r.Players, ai.NewComputer(seed, seat, ai.Standard()))
	}
	var err error
	r.Match, err = match.New(setup)
	check.OK(t, err)
	return r
}

// tape is a round as it was played straight through: each step's commands, and what came of them.
type tape struct {
	commands  [][]match.Command
	checksums []uint64
	events    []moment.Event
}

func (tp *tape) Observe(m *match.Match) {
	tp.commands = append(tp.commands, []match.Command{m.Command(0), m.Command(1)})
	tp.checksums = append(tp.checksums, m.Checksum())
	tp.events = append(tp.events, m.Events()...)
}

// record plays a round, and half a second beyond its finish.
func record(r *match.Runner) *tape {
	tp := new(tape)
	r.Observer = tp
	r.PlayRound()
	for range physics.StepRate / 2 {
		r.Step()
	}
	return tp
}

func anyCommand(r *geom.Random) match.Command {
	return match.Command{
		Aim: match.Aim{Spot: r.InCube(0.2)}, Steer: r.InCube(1), Action: r.Chance(0.5), Brace: r.Chance(0.5), Assist: r.Chance(0.1),
		Signature: r.Chance(0.5), Reverse: r.Chance(0.5),
	}
}

// wild is a computer player who also reverses its spin, aims at random, and saves its meter for every other round's rescue.
type wild struct {
	match.Player
	random   geom.Random
	aim      geom.Vec
	reverses bool // only in some rounds, since locks burst in the same spin
}

func (w *wild) Command(m *match.Match, seat int) match.Command {
	c := w.Player.Command(m, seat)
	c.Reverse = seat == 0 && w.reverses
	c.Signature = seat == 0
	if sight := m.Sight(seat); sight.Move != moment.WindingUp {
		w.aim = w.random.InCube(1)
	} else if seat == 1 {
		c.Steer = w.aim
	}
	return c
}

// wildDuel is a duel that starts with full meters.
func wildDuel(t testing.TB, seed uint64) *match.Runner {
	t.Helper()
	r := duel(t, seed)
	r.Retry(1)
	for seat, player := range r.Players {
		r.Players[seat] = &wild{Player: player, random: geom.NewRandom(seed, 50), reverses: seed%5 < 2}
	}
	return r
}

// features names the finish, the signatures and the rescues of a round.
func features(r *match.Result) []string {
	found := []string{r.Finish.String(), r.Tops[0].Signature.String()}
	if r.Tops[1].Rescues > 0 {
		found = append(found, "rescue")
	}
	return found
}

// On every step the match runs on with wrong commands, as a wrong prediction
// would make it. It then goes back some steps, and replays the right ones.
func TestRollingBackOnEveryStepGivesThePlainRun(t *testing.T) {
	const depth = 4 // steps
	unseen := []string{"spin", "out", "burst", "rescue", "claws", "sprint", "anchor", "glide", "leech", "hammer"}
	for seed := uint64(1); len(unseen) > 0; seed++ {
		if seed > 100 {
			t.Fatalf("no round had %v", unseen)
		}
		found := features(wildDuel(t, seed).PlayRound())
		isFound := func(feature string) bool { return slices.Contains(found, feature) }
		if !slices.ContainsFunc(unseen, isFound) {
			continue
		}
		unseen = slices.DeleteFunc(unseen, isFound)

		plain := record(wildDuel(t, seed))
		m := wildDuel(t, seed).Match
		random := geom.NewRandom(seed, 0)
		var before [depth]match.Snapshot
		var heard moment.Queue
		for step := range plain.commands {
			m.Save(&before[step%depth])
			for range depth {
				m.Step([]match.Command{anyCommand(&random), anyCommand(&random)})
			}
			from := max(0, step-random.Index(depth))
			m.Restore(&before[from%depth])
			for _, commands := range plain.commands[from : step+1] {
				m.Step(commands)
				heard.Add(m.Events())
			}
			if m.Checksum() != plain.checksums[step] {
				t.Fatalf("the round with %v differs from step %d", found, step)
			}
		}
		check.Equal(t, "each event is heard once", slices.Equal(heard.Drain(nil), plain.events), true)
	}
}

// Only the step that decides a round allocates, to keep its result.
func TestNoStepOfABattleAllocates(t *testing.T) {
	for seed := range uint64(12) {
		played := record(wildDuel(t, seed))
		m := wildDuel(t, seed).Match
		var start, each match.Snapshot
		m.Save(&start)
		undecided := played.commands[:len(played.commands)-physics.StepRate/2-1]
		check.Equal(t, "allocations", testing.AllocsPerRun(1, func() {
			m.Restore(&start)
			for _, commands := range undecided {
				m.Step(commands)
				m.Save(&each)
			}
		}), 0)
	}
}

// The floor's solver is allowed a millijoule in a step, of the ten joules in play.
func TestNoMoveSignatureOrRescueRaisesTheEnergy(t *testing.T) {
	rescues := 0
	for seed := range uint64(48) {
		r := wildDuel(t, seed)
		energy := func() (sum units.Energy) {
			for _, top := range r.Match.World().Beyblades() {
				sum += top.Body.Energy()
			}
			return sum
		}
		for r.Match.Phase() != moment.Battle {
			r.Step()
		}
		for r.Match.Phase() == moment.Battle {
			before := energy()
			r.Step()
			if gained := energy() - before; gained > 1e-3 {
				t.Fatalf("seed %d gained %v at %v, with %v", seed, gained, r.Match.Clock(), r.Match.Events())
			}
		}
		rescues += r.Match.LastResult().Tops[1].Rescues
	}
	check.Equal(t, "there were rescues", rescues > 0, true)
}

func TestAMatchCanBeRestoredToAnyRoundInAnyOrder(t *testing.T) {
	r := duel(t, 1)
	m := r.Match
	var saves [2]match.Snapshot
	var tapes [2]*tape
	for round := range saves {
		for m.Phase() != moment.Battle {
			r.Step()
		}
		m.Save(&saves[round])
		tapes[round] = record(r)
		r.Observer = nil
		check.OK(t, m.Swap(0, match.Entrant{Top: *partstest.Catalogue(t).Tops[7]}))
		r.NextRound()
	}
	for _, round := range []int{0, 1, 0} {
		m.Restore(&saves[round])
		for _, commands := range tapes[round].commands {
			m.Step(commands)
		}
		check.Equal(t, "the checksum after the finish", m.Checksum(), tapes[round].checksums[len(tapes[round].checksums)-1])
	}
}

// midBattle is a duel in which both tops have spun for ten seconds.
func midBattle(t testing.TB) *match.Match {
	t.Helper()
	for seed := range uint64(100) {
		r := duel(t, seed)
		for r.Match.Phase() != moment.Decided {
			r.Step()
			if r.Match.Clock() > 10 {
				return r.Match
			}
		}
	}
	t.Fatal("no round lasts ten seconds")
	return nil
}

func TestSavingAndRestoringAllocateNothing(t *testing.T) {
	m := midBattle(t)
	var snapshot match.Snapshot
	check.Equal(t, "allocations", testing.AllocsPerRun(10, func() {
		m.Save(&snapshot)
		m.Restore(&snapshot)
		m.Checksum()
	}), 0)
}

func BenchmarkSaveAndRestore(b *testing.B) {
	m := midBattle(b)
	var snapshot match.Snapshot
	b.ReportAllocs()
	for b.Loop() {
		m.Save(&snapshot)
		m.Restore(&snapshot)
	}
}
