package controller

import (
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/input"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

const frameTime = time.Second / 60

// overhead is a camera that looks straight down, with a pixel to the millimetre.
type overhead struct{}

func (overhead) AlongFloor(x, y float64) geom.Vec { return geom.V(x, 0, y) }

func (overhead) Pick(x, y, height float64) (geom.Vec, bool) {
	return geom.V(x/1000, height, y/1000), true
}

// desk is a person's controls in a real match, against a computer that does nothing after its launch.
type desk struct {
	*Controller
	in      input.State
	tapDash bool
	session *session.Session
	now     moment.Moment
	events  map[moment.EventKind]int // of the person's top
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	d := &desk{Controller: New(input.Anyone), events: map[moment.EventKind]int{}}
	var err error
	d.session, err = session.New(session.Fixture{
		Stadium: catalogue.Stadiums[0], Rules: match.Arcade, Target: 1,
		Seats: []session.Seat{
			{Deck: session.Deck(*catalogue.Tops[3]), Human: true, Player: d.Controller},
			{Deck: session.Deck(*catalogue.Tops[6]), Player: ai.NewIdle(1, 1)},
		},
	})
	check.OK(t, err)
	d.play(frameTime)
	return d
}

func (d *desk) play(duration time.Duration) {
	for range duration / frameTime {
		d.in.NextFrame()
		d.Read(Frame{Input: &d.in, Elapsed: frameTime.Seconds(), Camera: overhead{}, Assist: true, TapDash: d.tapDash}, d.session.Match(), 0)
		d.session.Advance(frameTime, 1)
		d.session.Capture(&d.now)
		for _, e := range d.now.Events {
			if e.Top == 0 {
				d.events[e.Kind]++
			}
		}
	}
}

func (d *desk) tap(control input.Control) {
	d.in.Set(control, 0, true)
	d.in.Set(control, 0, false)
	d.play(2 * frameTime)
}

// launch plays on until a dash is allowed.
func (d *desk) launch(control input.Control) {
	d.tap(control)
	for !d.session.Match().Sight(0).DashReady || d.now.Phase != moment.Battle {
		d.play(frameTime)
	}
}

func TestAWindUpThatWasPausedEndsInADash(t *testing.T) {
	d := newDesk(t)
	d.launch("Space")
	d.in.Set("Space", 0, true)
	d.play(100 * time.Millisecond)
	check.Equal(t, "the move", d.now.Tops[0].Move, moment.WindingUp)

	d.in.Set("Space", 0, false) // in the pause menu
	d.Disarm()
	d.play(5 * time.Second)
	check.Equal(t, "feints", d.events[moment.Feint], 0)
	check.Equal(t, "dashes", d.events[moment.Dash], 1)
}

func TestAMouseSteersOnlyWhileItMoves(t *testing.T) {
	d := newDesk(t)
	d.launch(input.LeftClick)
	d.in.MovePointer(input.Point{X: 500})
	d.play(100 * time.Millisecond)
	check.Near(t, "the steering as it moves", d.now.Tops[0].Steer.Len(), 1, 0.1)
	d.play(time.Second / 2)
	check.Equal(t, "the steering at rest", d.now.Tops[0].Steer.Len(), 0)
}

func TestTheSignatureButtonReversesTheSpinBeforeALaunch(t *testing.T) {
	for presses, reversed := range []bool{false, true, false} {
		d := newDesk(t)
		for range presses {
			d.tap("Q")
		}
		d.launch("Space")
		check.Equal(t, "it spins the other way", (d.now.Tops[0].Spin < 0) != (d.session.Seats[0].Deck[0].Top.Direction == parts.Clockwise), reversed)
	}
}

func TestWithTapDashAPressDashesAndASecondFeints(t *testing.T) {
	for name, c := range map[string]struct {
		tapDash        bool
		then           func(*desk)
		dashes, feints int
	}{
		"a press without the option": {false, func(*desk) {}, 0, 1},
		"a press":                    {true, func(*desk) {}, 1, 0},
		"a press and a pause":        {true, (*desk).Disarm, 1, 0},
		"two presses":                {true, func(d *desk) { d.tap("Space") }, 0, 1},
		"a second press that stays":  {true, func(d *desk) { d.in.Set("Space", 0, true) }, 0, 1},
		"a second press too late": {true, func(d *desk) {
			d.play(350 * time.Millisecond)
			d.tap("Space")
		}, 1, 0},
	} {
		d := newDesk(t)
		d.tapDash = c.tapDash
		d.launch("Space")
		d.tap("Space")
		c.then(d)
		d.play(2 * time.Second)
		check.Equal(t, name, [...]int{d.events[moment.Dash], d.events[moment.Feint]}, [...]int{c.dashes, c.feints})
	}
}

func TestATapOutlastsTheInputDelayOfAnOnlineMatch(t *testing.T) {
	const delay = 20 // steps, which is the most: three ticks, and one each to be sampled and shown
	var d tapDash
	for step := range delay + match.WindUpSteps + 1 {
		windingUp := step >= delay && step < delay+match.WindUpSteps
		check.Equal(t, "the button is down", d.step(step == 0, false, windingUp), step < delay+match.WindUpSteps)
	}
}
