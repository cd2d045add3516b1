package main

import (
	"errors"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/physics"
)

// A judge stands for a player's experience of builds. It is a logistic regression from two tops' physical figures to
// the winner, fitted to rounds between random tops. It never sees the seeds of the matches that it advises on.
type judge struct{ weights []float64 }

// A build's traits are what a judge knows of it.
type traits struct {
	spec    physics.TopSpec
	figures []float64
}

// traitsOf scales each figure so that catalogue tops differ in it by about 1.
func traitsOf(top *parts.Top) *traits {
	s := top.Spec()
	inertia := float64(s.Axial)
	drilling := float64(s.Mass) * float64(s.Tip.Friction) * float64(s.Tip.Patch) / inertia
	t := &traits{spec: s, figures: []float64{
		10 * float64(top.Parts[parts.Layer].Gearing),
		4 * math.Log(float64(s.Drag.Quadratic)/inertia),
		4 * drilling,
		3 * math.Sqrt(drilling),
		5 * math.Log(inertia),
		5 * math.Log(float64(s.Mass)),
		500 * float64(s.Tip.Offset),
		4e3 * float64(s.Tip.Rolling),
		5 * float64(s.Tip.Friction),
		2 * math.Log(float64(s.Lock.Capacity)),
		math.Log(float64(s.Lock.Preload)),
		3 * float64(s.Blade.Outline.Bite()),
		math.Log(float64(s.Blade.Friction)),
		5 * float64(s.Blade.Restitution),
		2 * math.Sqrt(1e3*float64(s.Runout())),
	}}
	for _, signature := range parts.Signatures() {
		has := 0.0
		if top.Signature() == signature {
			has = 1
		}
		t.figures = append(t.figures, has)
	}
	return t
}

// contrast is how two builds differ, and what each one's dash does to the other.
func contrast(a, b *traits) []float64 {
	given, taken := match.MatchupOf(a.spec, b.spec), match.MatchupOf(b.spec, a.spec)
	terms := []float64{float64(given.Drain - taken.Drain), 20 * float64(given.Wear-taken.Wear)}
	for i := range a.figures {
		terms = append(terms, a.figures[i]-b.figures[i])
	}
	return terms
}

func (j *judge) chanceOf(terms []float64) float64 {
	odds := 0.0
	for i, term := range terms {
		odds += j.weights[i] * term
	}
	return 1 / (1 + math.Exp(-odds))
}

// chance is that of the first build winning a round.
func (j *judge) chance(a, b *traits) float64 { return j.chanceOf(contrast(a, b)) }

// fit descends the gradient, with a little weight decay against the figures that go together.
func fit(cases [][]float64, won []float64) *judge {
	const (
		passes = 1500
		rate   = 0.4
		decay  = 0.002
	)
	j := &judge{weights: make([]float64, len(cases[0]))}
	for range passes {
		gradient := make([]float64, len(j.weights))
		for i, terms := range cases {
			miss := won[i] - j.chanceOf(terms)
			for k, term := range terms {
				gradient[k] += miss * term / float64(len(cases))
			}
		}
		for k := range j.weights {
			j.weights[k] += rate * (gradient[k] - decay*j.weights[k])
		}
	}
	return j
}

// judge returns the report's judge, and trains it on the first call.
func (r *report) judge() *judge {
	if r.learned != nil {
		return r.learned
	}
	const builds, stream = 300, 5
	random := geom.NewRandom(r.seed, stream)
	tops := make([]parts.Top, builds)
	known := make([]*traits, builds)
	for i := range tops {
		tops[i] = r.drawTuned(&random)
		known[i] = traitsOf(&tops[i])
	}
	var bouts batch.Bouts
	var cases [][]float64
	for range r.rounds(5000) {
		a, b := random.Index(builds), random.Index(builds)
		stadium := r.catalogue.Stadiums[random.Index(len(r.catalogue.Stadiums))]
		bouts = append(bouts, &batch.Bout{Tops: [2]parts.Top{tops[a], tops[b]}, Stadium: stadium, Seed: random.Uint64(), ChoosesSpin: [2]bool{true, true}})
		cases = append(cases, contrast(known[a], known[b]))
	}
	r.play("Random builds, from which the builder learns", seated(bouts, ai.Expert.Maker(), ai.Expert.Maker()))
	won := make([]float64, len(bouts))
	for i, b := range bouts {
		if b.Result.Winner == 0 {
			won[i] = 1
		}
	}
	r.learned = fit(cases, won)
	return r.learned
}

// drawTuned mixes three catalogue parts at their best balance, and gives them up to three tune-ups.
func (r *report) drawTuned(random *geom.Random) parts.Top {
	var mix [parts.Kinds]*parts.Part
	for kind, choices := range r.catalogue.Parts {
		mix[kind] = choices[random.Index(len(choices))]
	}
	top := parts.Mix(mix)
	top.Seat = top.BestSeat()
	top.DriverSignature = random.Chance(0.5)
	var tuning parts.Tuning
	slots := map[string]bool{}
	for range random.Index(4) {
		all := r.catalogue.TuneUps()
		if u := all[random.Index(len(all))]; !slots[u.Slot] && u.Times.Size == 0 {
			slots[u.Slot] = true
			tuning.TuneUps = append(tuning.TuneUps, u.ID)
		}
	}
	top, err := r.catalogue.Tune(top, tuning)
	r.err = errors.Join(r.err, err)
	return top
}
