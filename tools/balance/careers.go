package main

import (
	"errors"
	"slices"

	"gyre/assets"
	"gyre/internal/app/progressbar"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/league"
	"gyre/internal/player/save"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
)

// careerMatches is how long a player keeps trying for the trophy.
const careerMatches = 60

// each runs a function for every index up to a count, on the pool and under a heading.
func (r *report) each(title string, count int, run func(i int) error) {
	r.title = title
	r.print("\n%s (%d)\n", title, count)
	work := r.pool.NewBatch()
	for i := range count {
		work.Go(func() error { return run(i) })
	}
	r.err = errors.Join(r.err, progressbar.Wait(work, title, r.progress))
}

// playAs plays a fixture with a computer of some level in the person's seat.
func playAs(level ai.Level, f session.Fixture, seed uint64) (session.Outcome, error) {
	f.Seed = seed
	f.Seats[0].Player = ai.NewComputer(seed, 0, ai.Character{Level: level})
	s, err := session.New(f)
	if err != nil {
		return session.Outcome{}, err
	}
	return s.Play()
}

// A careerist is a way of playing the league.
type careerist struct {
	level ai.Level
	judge *judge // nil for one who never changes their deck
	goal  int    // the rivals that they must beat
}

func (r *report) careers() {
	l, err := league.Load(assets.FS(), r.catalogue)
	if err != nil {
		r.err = errors.Join(r.err, err)
		return
	}
	all := len(l.Rivals())
	r.share("takes the trophy", r.playCareers("Careers of a Regular who keeps its deck", l, careerist{ai.Regular, nil, all}), 0, 20)
	r.share("takes the trophy", r.playCareers("Careers of an Expert who builds", l, careerist{ai.Expert, r.judge(), all}), 80, 100)
	r.playCareers("Careers of an Expert who keeps its deck", l, careerist{ai.Expert, nil, all})
	r.share("gets through", r.playCareers("First tiers of a Rookie", l, careerist{ai.Rookie, nil, len(l.Tiers[0].Rivals)}), 100, 100)
}

// playCareers counts the careers that reach their goal.
func (r *report) playCareers(title string, l *league.League, player careerist) tally {
	profiles := make([]save.Profile, r.rounds(20))
	seed := r.nextSeed()
	r.each(title, len(profiles), func(i int) error { return player.play(l, &profiles[i], match.Combine(seed, uint64(i))) })
	reached := tally{of: len(profiles)}
	var matches, beaten []int
	for _, p := range profiles {
		matches = append(matches, p.Record.Matches)
		beaten = append(beaten, len(p.Progress.Beaten))
		if len(p.Progress.Beaten) >= player.goal {
			reached.count++
		}
	}
	slices.Sort(matches)
	slices.Sort(beaten)
	r.note("%d reach the goal; matches played: median %d, from %d to %d; rivals beaten: median %d, fewest %d",
		reached.count, matches[len(matches)/2], matches[0], slices.Max(matches), beaten[len(beaten)/2], beaten[0])
	return reached
}

func (c careerist) play(l *league.League, p *save.Profile, seed uint64) error {
	var builtFor *league.Rival
	for n := 0; n < careerMatches && len(p.Progress.Beaten) < c.goal; n++ {
		career := league.Career{League: l, Progress: p.Progress}
		rival := career.Next()
		if c.judge != nil && builtFor != rival {
			builtFor = rival
			career.Deck = c.judge.counter(career, rival)
			p.Progress.Deck = career.Deck
		}
		f, err := career.Challenge(rival)
		if err != nil {
			return err
		}
		outcome, err := playAs(c.level, f, match.Combine(seed, uint64(n)))
		if err != nil {
			return err
		}
		credit, _ := career.Credit(outcome) // a league match that was played out always counts
		credit.Change(p)
	}
	return nil
}

// counter builds a deck of unlocked parts in which each top is the best that is left against the rival's in its place.
func (j *judge) counter(c league.Career, rival *league.Rival) (deck []blueprint.Top) {
	taken := map[*parts.Part]bool{}
	left := func(kind parts.Kind) []*parts.Part {
		return slices.DeleteFunc(c.Parts(kind), func(p *parts.Part) bool { return taken[p] })
	}
	for _, theirs := range c.Lineup(rival) {
		against := traitsOf(&theirs)
		var best parts.Top
		bestChance := 0.0
		for _, top := range mixes(left(parts.Layer), left(parts.Disc), left(parts.Driver)) {
			if chance := j.chance(traitsOf(&top), against); chance > bestChance {
				best = top
				bestChance = chance
			}
		}
		for _, part := range best.Parts {
			taken[part] = true
		}
		best.Name = best.Parts[parts.Layer].Name
		deck = append(deck, blueprint.Copy(&best))
	}
	return deck
}

// mixes is every top of some parts, at its best balance and with each of its signatures.
func mixes(layers, discs, drivers []*parts.Part) (tops []parts.Top) {
	for _, layer := range layers {
		for _, disc := range discs {
			for _, driver := range drivers {
				top := parts.Mix([parts.Kinds]*parts.Part{layer, disc, driver})
				top.Seat = top.BestSeat()
				other := top
				other.DriverSignature = true
				tops = append(tops, top, other)
			}
		}
	}
	return tops
}
