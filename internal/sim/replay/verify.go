package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gyre/internal/base/jobs"
	gameversion "gyre/internal/base/version"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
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

// Verify plays the commands again. It returns "" only if all that the replay shows of the match is what the simulation
// gives: every sample and event of the motion, each round's result and final state, and the rounds' order. Otherwise it
// returns the first difference. Names, colours and dates are no part of the simulation, and are not checked.
func (r *Replay) Verify(catalogue *parts.Catalogue) (difference string, err error) {
	if difference := cmp.Or(r.Contradiction(), r.disorder()); difference != "" {
		return difference, nil
	}
	stadium, err := r.Stadium.Build()
	if err != nil {
		return "", err
	}
	tops, buildErr := r.build(catalogue, jobs.Silent)
	if buildErr != nil {
		return "a top cannot be built (" + buildErr.Error() + ")", nil //nolint:nilerr // that is a difference, not a failure
	}
	for i := range r.Rounds {
		again, err := r.playAgain(i, stadium, tops)
		if err != nil {
			return "", fmt.Errorf("round %d: %w", i+1, err)
		}
		if difference := again.compare(&r.Rounds[i], r.mustMotion(i)); difference != "" {
			return fmt.Sprintf("round %d %s", i+1, difference), nil
		}
	}
	return "", nil
}

// disorder returns "" if the rounds are those of one match, from its first and in order. Those of a series stand alone.
func (h *Header) disorder() string {
	if h.Target == 0 {
		return ""
	}
	for i, round := range h.Rounds {
		if round.Seed != h.Rounds[0].Seed || round.Number != i {
			return fmt.Sprintf("round %d is not that round of the match", i+1)
		}
		if slices.Max(h.Scores(i)) >= h.Target {
			return fmt.Sprintf("round %d comes after the match was won", i+1)
		}
	}
	return ""
}

// maxAiming is the longest wait for a countdown that is played again, in steps.
const maxAiming = 3600 * physics.StepRate

// playAgain records a round afresh from its commands, for as long as its motion can have lasted.
func (r *Replay) playAgain(index int, stadium *parts.Stadium, tops []parts.Top) (*recording, error) {
	round := &r.Rounds[index]
	commands, err := r.script(index)
	if err != nil {
		return nil, err
	}
	setup := match.Setup{Stadium: stadium, Rules: match.Pure, Teams: r.Teams, FixedLaunch: r.FixedLaunch, Target: 1, FirstRound: round.Number}
	setup.Scoring = r.Scoring
	setup.Seed, _ = unhex(round.Seed) // check has read it
	if r.Arcade {
		setup.Rules = match.Arcade
	}
	recorder := NewRecorder(make([]string, len(r.Seats)), nil)
	runner := match.Runner{Observer: recorder}
	for _, top := range round.Tops {
		setup.Entrants = append(setup.Entrants, match.Entrant{Top: tops[top]})
		runner.Players = append(runner.Players, commands)
	}
	if runner.Match, err = match.New(setup); err != nil {
		return nil, err
	}
	for runner.Match.Phase() == moment.Aiming && !commands.stalled() {
		if commands.step == maxAiming {
			return nil, errors.New("its players aim for over an hour, which is too long to play again")
		}
		runner.Step()
	}
	for range round.Samples*sampleSteps - 1 { // the step that began the countdown was the first
		runner.Step()
	}
	return recorder.rounds[0], nil
}

// compare returns how a stored round differs from this recording of it, or "". The stored one ends whenever its players
// went on, which may have been up to a sample's steps sooner, so it may lack the very last events.
func (r *recording) compare(stored *Round, m *motion) string {
	scored := stored.Winner == r.Winner && stored.Finish == r.Finish && stored.Points == r.Points && slices.Equal(stored.Earned, r.Earned)
	switch {
	case stored.Hash != r.Hash:
		return "ends differently"
	case !scored || stored.Seconds != r.Seconds || stored.Decided != r.Decided:
		return "has another result"
	case !slices.Equal(m.samples, r.samples.values):
		return "shows other motion"
	}
	again := motion{seats: m.seats, events: r.events.values, eventWidth: m.eventWidth}
	lastCertainStep := (stored.Samples - 1) * sampleSteps
	switch count := m.eventCount(); {
	case !isPrefix(m.events, again.events), count < again.eventCount() && again.event(count).Step <= lastCertainStep:
		return "shows other events"
	case !isPrefix(stored.Hits, r.Hits), len(stored.Hits) < len(r.Hits) && r.Hits[len(stored.Hits)] < stored.Samples-1:
		return "marks other hits"
	}
	return ""
}

func isPrefix[T comparable](part, whole []T) bool {
	return len(part) <= len(whole) && slices.Equal(part, whole[:len(part)])
}
