package tournament

import (
	"cmp"
	"fmt"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/bracket"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
	"gyre/physics"
)

// Kit is an event's tops and stadium, built. It never changes, so any goroutine may use it.
type Kit struct {
	Decks   [][]parts.Top // by entrant; nil for one whose tops could not be built
	Stadium *parts.Stadium

	faults []error // by entrant
	plans  map[string]blueprint.Top
}

// Build makes the kit of an event that has started. read gives its Files. A top that cannot be built stops only the
// matches that it is in, whose results can still be typed.
func (t *Tournament) Build(catalogue *parts.Catalogue, read func(name string) ([]byte, error), report jobs.Report) (*Kit, error) {
	count := len(t.Entrants)
	k := &Kit{Decks: make([][]parts.Top, count), faults: make([]error, count), plans: map[string]blueprint.Top{}}
	var err error
	if own := t.Rules.OwnStadium; own != nil {
		k.Stadium, err = own.Build("tournament")
	} else {
		k.Stadium, err = catalogue.Stadium(cmp.Or(t.Rules.Stadium, catalogue.Stadiums[0].ID))
	}
	if err != nil {
		return nil, fmt.Errorf("the stadium cannot be built: %w", err)
	}
	builder := blueprint.Builder{Catalogue: catalogue, Read: read}
	for i, e := range t.Entrants {
		stage := report.Stage(float64(i)/float64(count), float64(i+1)/float64(count))
		if err := stage(0); err != nil {
			return nil, err
		}
		if k.Decks[i], err = k.buildDeck(&builder, e.Tops, stage); err != nil {
			k.faults[i] = fmt.Errorf("%s's top cannot be built: %w", e.Name, err)
		}
	}
	return k, nil
}

func (k *Kit) buildDeck(builder *blueprint.Builder, plans []blueprint.Top, report jobs.Report) (deck []parts.Top, err error) {
	for _, plan := range plans {
		plan.ID = fmt.Sprint("REGISTERED-", len(k.plans))
		k.plans[plan.ID] = plan
		top, err := builder.Top(&plan, report)
		if err != nil {
			return nil, err
		}
		top.Type = builder.Catalogue.TypeOf(&top)
		deck = append(deck, top)
	}
	return deck, nil
}

// Blueprint returns the one that a top of the kit was built from. It is a replay.Blueprints.
func (k *Kit) Blueprint(top *parts.Top) (blueprint.Top, bool) {
	plan, found := k.plans[top.ID]
	return plan, found
}

// Fixture sets up a match whose entrants are known. Its seed is the match's own, so two computers come to the same
// result whether they are watched or not.
func (t *Tournament) Fixture(kit *Kit, m *bracket.Match) (session.Fixture, error) {
	f := session.Fixture{
		Mode: session.Tournament, Stadium: kit.Stadium, Target: t.Rules.Target, Scoring: t.Rules.Scoring,
		Seed: match.Combine(match.Combine(0, t.Seed), uint64(m.ID)),
	}
	if t.Rules.Pure {
		f.Rules = match.Pure
	}
	for _, entrant := range m.Entrants {
		if err := kit.faults[entrant]; err != nil {
			return f, err
		}
		e := &t.Entrants[entrant]
		deck := kit.Decks[entrant]
		seat := session.Seat{Name: e.Name, Deck: session.Deck(deck...), Human: e.Player.Human(), Character: ai.Character{Level: e.Player.Level()}}
		if len(deck) == 1 {
			seat.Character.Style = ai.StyleFor(deck[0].Type)
		}
		f.Seats = append(f.Seats, seat)
	}
	return f, nil
}

// Simulate plays a fixture of two computers at once. observer may be nil. The progress is the leader's share of the target.
func Simulate(f session.Fixture, observer match.Observer, report jobs.Report) (session.Outcome, error) {
	const afterFinish = 2 * physics.StepRate // steps, so that a replay shows how each round ended
	s, err := session.New(f)
	if err != nil {
		return session.Outcome{}, err
	}
	s.Observe(observer)
	for {
		s.PlayRound()
		for step := 0; observer != nil && step < afterFinish; step++ {
			s.Step()
		}
		if s.Over() {
			return s.Outcome(), nil
		}
		scores := s.Match().Scores()
		if err := cmp.Or(report(float64(max(scores[0], scores[1]))/float64(f.Target)), s.NextRound()); err != nil {
			return session.Outcome{}, err
		}
	}
}

// Decide returns the amendment that records a match's outcome. replay names its replay, or is empty.
func Decide(m *bracket.Match, outcome session.Outcome, replay string) Amendment {
	result := bracket.Result{Match: m.ID, Entrants: m.Entrants, Scores: [2]int(outcome.Scores), Replay: replay}
	return func(b *bracket.Bracket) (*bracket.Bracket, error) { return b.With(result) }
}
