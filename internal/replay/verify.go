package replay

import (
	"fmt"

	"gyre/internal/blueprint"
	"gyre/internal/jobs"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/parts"
)

// Build makes the replay's tops with today's catalogue.
func (r *Replay) Build(catalogue *parts.Catalogue, report jobs.Report) ([]parts.Top, error) {
	builder, tops := blueprint.Builder{Catalogue: catalogue, Read: r.File}, make([]parts.Top, len(r.Tops))
	for i := range r.Tops {
		var err error
		if tops[i], err = builder.Top(&r.Tops[i], report); err != nil {
			return nil, fmt.Errorf("%s: %w", r.Tops[i].Name, err)
		}
	}
	return tops, nil
}

// StandIns is Build for showing. A top that today's catalogue cannot make gets a stock top's parts.
func (r *Replay) StandIns(catalogue *parts.Catalogue, report jobs.Report) []parts.Top {
	builder, tops := blueprint.Builder{Catalogue: catalogue, Read: r.File}, make([]parts.Top, len(r.Tops))
	for i := range r.Tops {
		var err error
		if tops[i], err = builder.Top(&r.Tops[i], report); err != nil {
			tops[i].Parts = catalogue.Tops[0].Parts
		}
	}
	return tops
}

// Verify plays the commands again. It returns "" if every round ends in the very
// state that was recorded, and otherwise how it differs.
func (r *Replay) Verify(catalogue *parts.Catalogue) (difference string, err error) {
	stadium, err := r.Stadium.Build()
	if err != nil {
		return "", err
	}
	tops, buildErr := r.Build(catalogue, jobs.Silent)
	if buildErr != nil {
		return "a top cannot be built (" + buildErr.Error() + ")", nil //nolint:nilerr // that is a difference, not a failure
	}
	for i, round := range r.Rounds {
		scripts, err := r.commands(i)
		if err != nil {
			return "", err
		}
		setup := match.Setup{Stadium: stadium, Rules: match.Pure, Target: 1, FirstRound: round.Number}
		if setup.Seed, _ = unhex(round.Seed); r.Arcade { // check has read it
			setup.Rules = match.Arcade
		}
		for seat, top := range round.Tops {
			setup.Entrants = append(setup.Entrants, match.Entrant{Top: tops[top], Player: &scripts[seat], Assist: r.Seats[seat].Assist})
		}
		m, err := match.New(setup)
		if err != nil {
			return "", err
		}
		for step := 0; m.Phase() != moment.Decided && m.Clock() <= round.Seconds && step < mostSteps; step++ {
			m.Step()
		}
		if m.Phase() != moment.Decided || hex(m.LastResult().Hash) != round.Hash {
			return fmt.Sprintf("round %d ends differently", i+1), nil
		}
	}
	return "", nil
}
