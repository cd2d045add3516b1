package main

import (
	"errors"
	"maps"
	"slices"

	"gyre/assets"
	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/player/gauntlet"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/units"
)

// A picker is an Expert who runs the gauntlet.
type picker struct {
	*gauntlet.Gauntlet
	judge *judge    // nil for one who picks at random
	field []*traits // the stock tops, against which it judges an offer
}

// A playedRun is a run that is over, with what it took.
type playedRun struct {
	gauntlet.Run
	rounds   int
	fighting units.Time
}

func (r *report) gauntletRuns() {
	g, err := gauntlet.Load(assets.FS(), r.catalogue)
	if err != nil {
		r.err = errors.Join(r.err, err)
		return
	}
	wise := picker{Gauntlet: g, judge: r.judge()}
	for _, top := range r.catalogue.Tops {
		wise.field = append(wise.field, traitsOf(top))
	}
	seed := r.nextSeed()
	runs := r.playRuns("Gauntlet runs of an Expert who picks well", wise, seed)
	won := wonRuns(runs)
	r.share("wins", tally{len(won), len(runs)}, 25, 50)
	r.noteTuneUps(won)

	runs = r.playRuns("The same runs, picking at random", picker{Gauntlet: g}, seed)
	r.share("wins", tally{len(wonRuns(runs)), len(runs)}, 0, tally{len(won), len(runs)}.percent()/2)
	r.noteConditions(runs)
}

func wonRuns(runs []playedRun) []playedRun {
	return slices.DeleteFunc(slices.Clone(runs), func(run playedRun) bool { return !run.Won() })
}

func (r *report) playRuns(title string, p picker, seed uint64) []playedRun {
	runs := make([]playedRun, r.rounds(200))
	r.each(title, len(runs), func(i int) (err error) {
		runs[i], err = p.run(match.Combine(seed, uint64(i)))
		return err
	})
	var ended [gauntlet.Stages + 1]int
	var rounds, minutes float64
	for _, run := range runs {
		ended[run.Stage()]++
		rounds += float64(run.rounds) / float64(len(runs))
		minutes += float64(run.fighting) / 60 / float64(len(runs))
	}
	r.note("runs by the fights won, from none: %v; a run has %.0f rounds and %.1f minutes of spinning", ended, rounds, minutes)
	return runs
}

func (r *report) noteTuneUps(won []playedRun) {
	counts := map[string]int{}
	for _, run := range won {
		for _, id := range run.Top.Tuning.TuneUps {
			counts[id]++
		}
	}
	ids := slices.Sorted(maps.Keys(counts))
	slices.SortStableFunc(ids, func(a, b string) int { return counts[b] - counts[a] })
	r.note("%d different tune-ups are in the winning builds", len(ids))
	for _, id := range ids[:min(3, len(ids))] {
		r.share("winning builds with "+id, tally{counts[id], len(won)}, 0, 60)
	}
}

// noteConditions prints how often each condition's fights were won.
func (r *report) noteConditions(runs []playedRun) {
	tallies := map[string]tally{}
	for _, run := range runs {
		stage := 0
		for _, fight := range run.Played() {
			name := "none"
			if condition := run.FightAt(stage, fight.Lane).Condition; condition != nil {
				name = condition.ID
			}
			t := tallies[name]
			t.of++
			if fight.Won {
				t.count++
				stage++
			}
			tallies[name] = t
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		r.note("  fights won with the condition %s: %.0f%% of %d", name, tallies[name].percent(), tallies[name].of)
	}
}

func (p picker) run(seed uint64) (played playedRun, err error) {
	random := geom.NewRandom(seed, 0)
	run := p.Start(uint32(seed>>32), "")
	for !run.Over() {
		if offers := run.Offered(); offers != nil {
			run = p.pickOffer(run, offers, &random)
		}
		lane := p.pickLane(run, &random)
		f, err := run.Fixture(lane)
		if err != nil {
			return played, err
		}
		outcome, err := playAs(ai.Expert, f, random.Uint64())
		if err != nil {
			return played, err
		}
		for _, round := range outcome.Rounds {
			played.rounds++
			played.fighting += round.Duration
		}
		run = run.After(lane, outcome)
	}
	played.Run = run
	return played, nil
}

// traits panics for a top that cannot be built, since every part and tune-up is the catalogue's own.
func (p picker) traits(plan blueprint.Top) *traits {
	top, err := p.Build(plan)
	if err != nil {
		panic(err)
	}
	return traitsOf(&top)
}

// best returns the index with the highest worth, or a random one if the picker has no judge.
func (p picker) best(count int, random *geom.Random, worth func(i int) float64) int {
	if p.judge == nil {
		return random.Index(count)
	}
	worths := make([]float64, count)
	for i := range worths {
		worths[i] = worth(i)
	}
	return slices.Index(worths, slices.Max(worths))
}

func (p picker) pickOffer(run gauntlet.Run, offers []gauntlet.Offer, random *geom.Random) gauntlet.Run {
	return run.Take(offers[p.best(len(offers), random, func(i int) (sum float64) {
		own := p.traits(run.With(offers[i]))
		for _, stock := range p.field {
			sum += p.judge.chance(own, stock)
		}
		return sum
	})])
}

// pickLane goes by the rivals' tops alone. The judge knows nothing of conditions, so it takes a giant or a pair as even.
func (p picker) pickLane(run gauntlet.Run, random *geom.Random) int {
	lanes := run.Open()
	return lanes[p.best(len(lanes), random, func(i int) float64 {
		fight := run.FightAt(run.Stage(), lanes[i])
		if c := fight.Condition; c != nil && (c.Pair || c.TuneUp != "") {
			return 0.5
		}
		return p.judge.chance(p.traits(run.Top), p.traits(fight.Rivals[0]))
	})]
}
