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

// On every step the match runs on with wrong commands, as a wrong prediction
// would make it. It then goes back some steps, and replays the right ones.
func TestRollingBackOnEveryStepGivesThePlainRun(t *testing.T) {
	const depth = 4 // steps
	unseen := []moment.Finish{moment.Spin, moment.Out, moment.Burst}
	for seed := uint64(1); len(unseen) > 0; seed++ {
		if seed > 100 {
			t.Fatalf("no round ended by %v", unseen)
		}
		finish := duel(t, seed).PlayRound().Finish
		if !slices.Contains(unseen, finish) {
			continue
		}
		unseen = slices.DeleteFunc(unseen, func(f moment.Finish) bool { return f == finish })

		plain := record(duel(t, seed))
		m := duel(t, seed).Match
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
				t.Fatalf("the round that ends by %v differs from step %d", finish, step)
			}
		}
		check.Equal(t, "each event is heard once", slices.Equal(heard.Drain(nil), plain.events), true)
	}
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
