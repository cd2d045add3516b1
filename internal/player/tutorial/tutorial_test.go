package tutorial

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/input"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

const frame = time.Second / 60

// class is a lesson in play.
type class struct {
	*Lesson
	session *session.Session
	now     moment.Moment
	passed  []string // the titles of the steps that the pupil did
	notes   []string // why each retry was asked for
	played  time.Duration
}

func newClass(t *testing.T, seed uint64, pupil func(*Lesson) match.Player) *class {
	t.Helper()
	f, err := Fixture(partstest.Catalogue(t))
	check.OK(t, err)
	c := &class{Lesson: New(seed)}
	c.Join(&f)
	f.Seed = seed
	f.Seats[pupilSeat].Player = pupil(c.Lesson)
	c.session, err = session.New(f)
	check.OK(t, err)
	return c
}

// play runs the lesson as the screens do, until it is done or the time is up.
func (c *class) play(t *testing.T, limit time.Duration) {
	t.Helper()
	for ; c.played < limit && !c.Done(); c.played += frame {
		c.session.Advance(frame, 1)
		c.session.Capture(&c.now)
		card := c.Card(&c.now, &input.Keymap{}, input.LeftKeys, Aids{})
		progress := c.Watch(&c.now, frame.Seconds())
		if progress.Passed {
			c.passed = append(c.passed, card.Title)
		}
		if progress.Retry {
			c.notes = append(c.notes, card.Note)
			c.session.Retry(progress.Meter)
		}
	}
}

// diligent is a pupil who does what each card says, and no more.
type diligent struct {
	lesson   *Lesson
	launcher match.Player
	steps    int
}

func (p *diligent) Command(m *match.Match, seat int) match.Command {
	p.steps++
	title := p.lesson.current().title
	if m.Phase() < moment.Battle {
		return p.launch(m, seat, title)
	}
	own, coach := m.Sight(seat), m.Sight(coachSeat)
	windingUp := own.Move == moment.WindingUp
	dash := match.Command{Action: windingUp || own.DashReady && p.steps%2 == 0}
	switch title {
	case "Steer":
		return match.Command{Steer: own.Position.Flat().Unit().Scale(-1)}
	case "Aim a dash", "The rail":
		if windingUp {
			x, z := m.Stadium().Body.RailPoint(0.6)
			dash.Steer = geom.V(float64(x), 0, float64(z)).Sub(own.Position).Flat().Unit()
		}
	case "Rescue":
		dash.Action = dash.Action && !m.GatesShut()
		dash.Brace = own.Rescue == moment.Caught
		if windingUp {
			dash.Steer = nearestPocket(m, own.Position).Sub(own.Position).Flat().Unit()
		}
	case "Brace":
		return match.Command{Brace: coach.Move == moment.WindingUp && coach.MoveSteps > match.WindUpSteps*3/4}
	case "Feint":
		return match.Command{Action: p.steps%120 < 20}
	case "Signature":
		return match.Command{Signature: true}
	}
	return dash
}

func (p *diligent) launch(m *match.Match, seat int, title string) match.Command {
	aim := m.Side(seat).DefaultAim()
	swing := float64(p.steps%200) / 200
	switch title {
	case "Aim":
		aim.Spot.Z += 0.03 * swing
	case "Tilt":
		aim.Tilt = match.MaxTilt * units.Angle(swing)
	case "Spin direction":
		return match.Command{Aim: aim, Reverse: true}
	default:
		return p.launcher.Command(m, seat)
	}
	return match.Command{Aim: aim}
}

func nearestPocket(m *match.Match, from geom.Vec) geom.Vec {
	var pockets []geom.Vec
	spec := m.Stadium().Body.Spec()
	for _, pocket := range spec.Pockets {
		pockets = append(pockets, geom.Polar(float64(spec.Wall.Radius), 0, float64(pocket.Bearing)))
	}
	return slices.MinFunc(pockets, func(a, b geom.Vec) int { return int(1e6 * (a.Sub(from).Len() - b.Sub(from).Len())) })
}

func TestAPupilWhoFollowsTheCardsDoesEveryStep(t *testing.T) {
	var titles []string
	for _, c := range chapters() {
		for _, s := range c.steps {
			titles = append(titles, s.title)
		}
	}
	for seed := range uint64(8) {
		c := newClass(t, seed, func(l *Lesson) match.Player { return &diligent{lesson: l, launcher: ai.NewTimed(seed, pupilSeat, 0)} })
		c.play(t, 4*time.Minute)
		check.Equal(t, fmt.Sprintf("the steps done with seed %d", seed), strings.Join(c.passed, ", "), strings.Join(titles, ", "))
		check.Equal(t, "the match is over", c.session.Over(), true)
	}
}

func TestAPupilWhoOnlyLaunchesIsNotStuck(t *testing.T) {
	c := newClass(t, 1, func(*Lesson) match.Player { return ai.NewTimed(1, pupilSeat, 0) })
	c.play(t, 15*time.Minute)
	check.Equal(t, "the lesson is done", c.Done(), true)
	check.Equal(t, "the match is over", c.session.Over(), true)
}

func TestAWeakLaunchIsTakenAgainAndCalledEarlyOrLate(t *testing.T) {
	for release, want := range map[units.Time]string{-0.3: "Early by 0.30 s", 0.3: "Late by 0.30 s"} {
		c := newClass(t, 1, func(*Lesson) match.Player { return ai.NewTimed(1, pupilSeat, release) })
		c.play(t, 15*time.Second)
		check.Equal(t, "the step", c.current().title, "Launch")
		if len(c.notes) < 2 || !strings.HasPrefix(c.notes[0], want) {
			t.Errorf("a release at %v gave the notes %q", release, c.notes)
		}
	}
}

func TestSkippingAChapterStartsTheRoundThatTheNextNeeds(t *testing.T) {
	c := newClass(t, 1, func(*Lesson) match.Player { return ai.NewTimed(1, pupilSeat, 0) })
	for c.current().title != "Signature" {
		c.SkipChapter()
	}
	c.play(t, 6*time.Second)
	check.Equal(t, "the pupil's meter", c.now.Tops[pupilSeat].Meter, 1)
}

func TestAPupilWithBothAidsIsNeverToldToHold(t *testing.T) {
	now := moment.Moment{Phase: moment.Battle}
	for l := New(1); !l.Done(); l.moveTo(l.chapter, l.step+1) {
		text := strings.ToLower(l.Card(&now, &input.Keymap{}, input.Pad, Aids{LaunchAssist: true, TapDash: true}).Text)
		check.Equal(t, text, strings.Contains(text, "hold") || strings.Contains(text, "let go"), false)
	}
}
