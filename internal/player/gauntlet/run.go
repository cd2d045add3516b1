package gauntlet

import (
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/units"
)

// Run is a player's way through a course. Its methods return changed copies.
type Run struct {
	save.Run
	*Course
	gauntlet *Gauntlet
}

// Start begins a run with the plain top. day is empty unless it is a daily run.
func (g *Gauntlet) Start(seed uint32, day string) Run {
	return g.Resume(save.Run{Seed: seed, Day: day, Top: g.starter})
}

// Resume takes up a saved run.
func (g *Gauntlet) Resume(saved save.Run) Run {
	if saved.Top.Tuning == nil {
		saved.Top.Tuning = &parts.Tuning{}
	}
	return Run{Run: saved, Course: g.Deal(saved.Seed), gauntlet: g}
}

// Stage is how many fights have been won, which is the index of the next.
func (r Run) Stage() (wins int) {
	for _, fight := range r.Played() {
		if fight.Won {
			wins++
		}
	}
	return wins
}

// Played is the fights so far, won and lost.
func (r Run) Played() []save.Fight { return r.Run.Fights }

// FightAt is the fight at a stage and in a lane, or nil if there is none.
func (r Run) FightAt(stage, lane int) *Fight { return r.Course.Fights[stage][lane] }

// Lives is how many more losses end the run.
func (r Run) Lives() int { return Lives - (len(r.Played()) - r.Stage()) }

// Won reports whether every stage has been won.
func (r Run) Won() bool { return r.Stage() == Stages }

// Over reports whether the run is won or lost.
func (r Run) Over() bool { return r.Won() || r.Lives() == 0 }

// Route is the lane in which each stage so far was won.
func (r Run) Route() (lanes []int) {
	for _, fight := range r.Played() {
		if fight.Won {
			lanes = append(lanes, fight.Lane)
		}
	}
	return lanes
}

// Offered returns the offers of which one must be taken before the next fight, with a service last. It is empty if none is due.
func (r Run) Offered() []Offer {
	if r.Over() || len(r.Taken) == r.Stage() {
		return nil
	}
	return append(slices.Clip(r.Offers[len(r.Taken)][:]), Offer{})
}

// Open returns the lanes in which the next fight may be: that of the last win, and those beside it.
func (r Run) Open() (lanes []int) {
	if r.Over() || r.Offered() != nil {
		return nil
	}
	from := middleLane
	if route := r.Route(); len(route) > 0 {
		from = route[len(route)-1]
	}
	for lane := max(0, from-1); lane <= min(from+1, Lanes-1); lane++ {
		if r.FightAt(r.Stage(), lane) != nil {
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

// recordID is that under which every top of every run counts in the records of tops.
const recordID = "gauntlet"

// Build makes a top of a run, the player's or a rival's.
func (g *Gauntlet) Build(plan blueprint.Top) (parts.Top, error) {
	top, err := (&blueprint.Builder{Catalogue: g.catalogue}).Top(&plan, jobs.Silent)
	top.ID = recordID
	return top, err
}

// Fixture is the next fight, in one of the open lanes. The player has the first seat.
func (r Run) Fixture(lane int) (session.Fixture, error) {
	fight := r.FightAt(r.Stage(), lane)
	f := session.Fixture{Mode: session.Gauntlet, Stadium: fight.Stadium, Target: r.gauntlet.Target, Teams: len(fight.Rivals) > 1}
	if fight.Condition != nil && fight.Condition.Pure {
		f.Rules = match.Pure
	}
	for seat, plan := range slices.Concat([]blueprint.Top{r.Top}, fight.Rivals) {
		top, err := r.gauntlet.Build(plan)
		if err != nil {
			return f, err
		}
		f.Seats = append(f.Seats, session.Seat{Deck: session.Deck(top), Human: seat == 0, Character: fight.Character})
	}
	return f, nil
}

// What wears a top, each as a share of full wear. A tip lasts for about eight fights, and a lock for as many if it is never burst.
const (
	tipWearPerSecond = 1.0 / 500
	lockWearPerDash  = 0.015 // that lands on it unbraced
	lockWearPerBurst = 0.1
)

// After returns the run once the fight in a lane has had an outcome. The top is worn by what it went through, unless the
// fight had a condition and was won, which earns a service.
func (r Run) After(lane int, o session.Outcome) Run {
	tuning := *r.Top.Tuning
	for _, round := range o.Rounds {
		own := &round.Tops[0]
		tuning.TipWear += units.Ratio(float64(own.Lasted) * tipWearPerSecond)
		tuning.LockWear += units.Ratio(float64(own.Taken) * lockWearPerDash)
		if own.Finish == moment.Burst {
			tuning.LockWear += lockWearPerBurst
		}
	}
	tuning.TipWear = min(tuning.TipWear, 1)
	tuning.LockWear = min(tuning.LockWear, 1)
	r.Top.Tuning = &tuning
	if o.Won(0) && r.FightAt(r.Stage(), lane).Condition != nil {
		r.Top = r.With(Offer{})
	}
	r.Run.Fights = append(slices.Clip(r.Played()), save.Fight{Lane: lane, Won: o.Won(0), For: o.Scores[0], Against: o.Scores[1]})
	return r
}

// With returns the top as an offer would leave it. Tune-ups move to a new part. A new layer has a new lock, a new
// driver has a new tip, and a service renews both.
func (r Run) With(offer Offer) blueprint.Top {
	top := r.Top
	if offer.TuneUp != nil {
		top.Tuning = r.gauntlet.withTuneUp(top.Tuning, offer.TuneUp)
		return top
	}
	top.Tuning = new(*top.Tuning)
	if offer.Part == nil || offer.Part.Kind == parts.Layer {
		top.Tuning.LockWear = 0
	}
	if offer.Part == nil || offer.Part.Kind == parts.Driver {
		top.Tuning.TipWear = 0
	}
	if offer.Part != nil {
		top.Part(offer.Part.Kind).Stock = offer.Part.ID
		top.Seat = r.gauntlet.bestSeat(&top)
	}
	return top
}

// bestSeat is that at which a top's catalogue parts are best balanced.
func (g *Gauntlet) bestSeat(plan *blueprint.Top) parts.Seat {
	mix, _, err := g.catalogue.Top(plan.Layer.Stock + "+" + plan.Disc.Stock + "+" + plan.Driver.Stock)
	if err != nil { // only in a run that was edited by hand, and Build says so
		return 0
	}
	return mix.BestSeat()
}

// Ousts returns the tune-up that an offer would replace, or nil.
func (r Run) Ousts(offer Offer) *parts.TuneUp {
	if offer.TuneUp == nil {
		return nil
	}
	return r.gauntlet.inSlot(r.Top.Tuning, offer.TuneUp.Slot)
}

// Take returns the run with one of the offers taken.
func (r Run) Take(offer Offer) Run {
	r.Top = r.With(offer)
	r.Taken = append(slices.Clip(r.Taken), offer.Name())
	return r
}

// Save is the change that keeps the run in a profile. The first time that it is kept as over, it counts in the records.
func (r Run) Save(p *save.Profile) {
	g := &p.Gauntlet
	counted := g.Run != nil && g.Run.Seed == r.Seed && len(g.Run.Fights) == len(r.Played())
	g.Run = &r.Run
	g.Best = max(g.Best, r.Stage())
	if r.Over() && !counted {
		g.Runs++
		if r.Won() {
			g.Wins++
		}
	}
}
