package replay

import (
	"cmp"
	"fmt"

	"gyre/internal/base/jobs"
	gameversion "gyre/internal/base/version"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// build makes the replay's tops with today's catalogue. One that it cannot make
// gets a stock top's parts, and the first such fault is returned.
func (r *Replay) build(catalogue *parts.Catalogue, report jobs.Report) (tops []parts.Top, fault error) {
	builder := blueprint.Builder{Catalogue: catalogue, Read: r.File}
	for i := range r.Tops {
		top, err := builder.Top(&r.Tops[i], report)
		if err != nil {
			top.Parts = catalogue.Tops[0].Parts
			fault = cmp.Or(fault, fmt.Errorf("%s: %w", r.Tops[i].Name, err))
		}
		tops = append(tops, top)
	}
	return tops, fault
}

// StandIns is the replay's tops for showing, with stock parts on any that can no longer be made.
func (r *Replay) StandIns(catalogue *parts.Catalogue, report jobs.Report) []parts.Top {
	tops, _ := r.build(catalogue, report) // only Verify cares
	return tops
}

// SameSimulation reports whether this build plays commands exactly as the one that made the replay did.
// If so, a replay that does not verify has been changed since it was recorded.
func (h *Header) SameSimulation() bool { return h.Simulation == gameversion.Simulation }

// Verify plays the commands again. It returns "" if every round ends in the very
// state that was recorded, and otherwise how it differs.
func (r *Replay) Verify(catalogue *parts.Catalogue) (difference string, err error) {
	stadium, err := r.Stadium.Build()
	if err != nil {
		return "", err
	}
	tops, buildErr := r.build(catalogue, jobs.Silent)
	if buildErr != nil {
		return "a top cannot be built (" + buildErr.Error() + ")", nil //nolint:nilerr // that is a difference, not a failure
	}
	for i, round := range r.Rounds {
		scripts, err := r.commands(i)
		if err != nil {
			return "", err
		}
		setup := match.Setup{Stadium: stadium, Rules: match.Pure, Teams: r.Teams, FixedLaunch: r.FixedLaunch, Target: 1, FirstRound: round.Number}
		setup.Scoring = r.Scoring
		setup.Seed, _ = unhex(round.Seed)
		if r.Arcade { // check has read it
			setup.Rules = match.Arcade
		}
		var runner match.Runner
		for seat, top := range round.Tops {
			setup.Entrants = append(setup.Entrants, match.Entrant{Top: tops[top]})
			runner.Players = append(runner.Players, &scripts[seat])
		}
		m, err := match.New(setup)
		if err != nil {
			return "", err
		}
		runner.Match = m
		for step := 0; m.Phase() != moment.Decided && m.Clock() <= round.Seconds && step < maxSteps; step++ {
			runner.Step()
		}
		if m.Phase() != moment.Decided || hex(m.LastResult().Hash) != round.Hash {
			return fmt.Sprintf("round %d ends differently", i+1), nil
		}
		if len(r.Seats) == 2 && m.LastResult().Points() != round.Points {
			return fmt.Sprintf("round %d scores differently", i+1), nil
		}
	}
	return "", nil
}
