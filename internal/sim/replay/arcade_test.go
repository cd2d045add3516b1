package replay_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

// stunt is a computer player whose even seats reverse their spin, and whose odd ones dash at the pockets with their meters unspent.
type stunt struct{ match.Player }

func (s stunt) Command(m *match.Match, seat int) match.Command {
	c := s.Player.Command(m, seat)
	c.Reverse = seat%2 == 0
	c.Signature = seat%2 == 0
	if sight := m.Sight(seat); seat%2 == 1 && sight.Meter >= moment.RescueMeter && sight.Move == moment.WindingUp {
		c.Steer = geom.Polar(1, 0, float64(m.Stadium().Body.Spec().Pockets[0].Bearing))
	}
	return c
}

// witness records a round, and keeps its own copy of each sample and event.
type witness struct {
	*replay.Recorder
	steps   int
	samples []moment.Moment
	kinds   []moment.EventKind
}

func (w *witness) Observe(m *match.Match) {
	w.Recorder.Observe(m)
	if m.Phase() == moment.Aiming {
		return
	}
	if w.steps%(physics.StepRate/replay.SampleRate) == 0 {
		var now moment.Moment
		m.Sample(&now, 1)
		w.samples = append(w.samples, now)
	}
	w.steps++
	for _, e := range m.Events() {
		w.kinds = append(w.kinds, e.Kind)
	}
}

// rulesOf lists what the arcade rules add to a moment: the whole numbers as text, and the shares apart.
func rulesOf(now *moment.Moment) (text string, shares []units.Ratio) {
	text = fmt.Sprint(now.Arcade, now.Teams)
	shares = append(shares, now.Gates)
	for _, top := range now.Tops {
		text += fmt.Sprint(top.Reversed, top.Team, top.PutOuts, top.Score, top.Committed, top.Signature, top.Stage, top.Rescue)
		shares = append(shares, top.Meter, top.StageProgress, top.RescueProgress)
	}
	return text, shares
}

func TestTheArcadeRulesSurviveInCommandsAndMotion(t *testing.T) {
	c := partstest.Catalogue(t)
	unseen := []moment.EventKind{moment.SpinsShown, moment.GatesOpen, moment.SignatureOn, moment.PlateFired, moment.PutOut}
	for seed := uint64(0); len(unseen) > 0; seed++ {
		if seed > 30 {
			t.Fatalf("no round had the events %v", unseen)
		}
		w := &witness{Recorder: replay.NewRecorder([]string{"A", "B", "C", "D"}, nil)}
		setup := match.Setup{Stadium: c.Stadiums[0], Teams: true, Target: 9, Seed: seed}
		runner := match.Runner{Observer: w}
		for seat := range match.TeamSeats {
			setup.Entrants = append(setup.Entrants, match.Entrant{Top: *c.Tops[(int(seed)+2+seat)%len(c.Tops)]})
			runner.Players = append(runner.Players, stunt{ai.NewComputer(seed, seat, ai.Standard())})
		}
		var err error
		runner.Match, err = match.New(setup)
		check.OK(t, err)
		runner.PlayRound()
		for range physics.StepRate / 4 {
			runner.Step()
		}
		data, err := w.Encode(replay.Extras{})
		check.OK(t, err)
		r := read(t, data)
		difference, err := r.Verify(c)
		check.OK(t, err)
		check.Equal(t, "the difference", difference, "")

		var now moment.Moment
		var kinds []moment.EventKind
		p := replay.NewPlayback(r)
		p.Advance(0.1 / replay.SampleRate)
		for i := range w.samples[:len(w.samples)-1] {
			p.Capture(&now)
			got, gotShares := rulesOf(&now)
			want, wantShares := rulesOf(&w.samples[i])
			if got != want || !slices.EqualFunc(gotShares, wantShares, func(a, b units.Ratio) bool { return max(a-b, b-a) < 0.01 }) {
				t.Fatalf("sample %d has %s %.2f, want %s %.2f", i, got, gotShares, want, wantShares)
			}
			for _, e := range now.Events {
				kinds = append(kinds, e.Kind)
				check.Equal(t, "an event has no top", e.Top < 0, e.Kind.OfRound())
			}
			p.Advance(1.0 / replay.SampleRate)
		}
		check.Equal(t, "the events are those that were played", slices.Equal(kinds, w.kinds[:len(kinds)]), true)
		unseen = slices.DeleteFunc(unseen, func(kind moment.EventKind) bool { return slices.Contains(kinds, kind) })
	}
}

func TestAStoredTeamRoundStillShowsItsSignaturesAndRescue(t *testing.T) {
	data, err := os.ReadFile("testdata/teams-3.gyrereplay")
	check.OK(t, err)
	p := replay.NewPlayback(read(t, data))
	seen := map[string]bool{}
	var now moment.Moment
	for ; p.Time < p.Length(); p.Advance(0.05) {
		p.Capture(&now)
		seen["gates"] = seen["gates"] || now.Gates == 1
		for _, top := range now.Tops {
			seen["reversed"] = seen["reversed"] || top.Reversed
			seen["rescue"] = seen["rescue"] || top.Rescue == moment.Thrown
			if top.Stage == moment.Deployed {
				seen[top.Signature.String()] = true
			}
		}
	}
	check.Equal(t, "what it shows", fmt.Sprint(seen), "map[gates:true rescue:true reversed:true sprint:true]")
	check.Equal(t, "the teams and scores", fmt.Sprint(now.Teams, p.Scores(1)), "true [1 3 1 3]")
}
