package states

import (
	"fmt"
	"math"
	"strconv"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/input"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/pilot"
	"gyre/internal/scene"
	"gyre/internal/ui"
	"gyre/physics"
	"gyre/units"
)

// launch is the aiming and the countdown.
type launch struct {
	matchScreen
	forecast [physics.StepRate]units.Vector[units.Length]
	guide    scene.Aim
	held     bool // the countdown waits, after a pause, for those who were winding
}

// Resume implements engine.Resumer. Nobody can have kept the button down through
// the pause menu, and that must not count as their release.
func (l *launch) Resume(result engine.Payload) {
	l.matchScreen.Resume(result)
	l.held = l.now.Phase == moment.Countdown
}

// timed reports whether a seat is a person's who times their own launch.
func (l *launch) timed(seat int) bool { return l.pilots[seat] != nil && !l.assists(seat) }

// slipped reports whether a seat's person was winding when time stopped, and is not now.
func (l *launch) slipped(seat int) bool {
	return l.held && l.timed(seat) && l.now.Tops[seat].Winding && !l.pilots[seat].Holding()
}

func (l *launch) Update(tick engine.Tick) engine.Transition {
	transition := l.strip(tick, func(strip *ui.Strip, p *pilot.Pilot, colour ui.Colour) {
		aiming, other := "Move", "Turn"
		if p.Turning {
			aiming, other = "Turn, tilt", "Move"
		}
		strip.Add(p.Source, input.Up, aiming, colour)
		strip.Add(p.Source, input.Brace, other, colour)
		strip.Add(p.Source, input.Confirm, "Wind", colour)
	})
	if transition != engine.Stay() {
		return transition
	}
	if l.held {
		l.play(tick, 0, l.ui.Pointing())
		waiting := false
		for seat := range l.pilots {
			waiting = waiting || l.slipped(seat)
		}
		l.held = waiting
		return engine.Stay()
	}
	if l.play(tick, 1, l.ui.Pointing()); l.now.Phase >= moment.Battle {
		l.goesOn = true
		return engine.Change(engine.Battle, l.playing)
	}
	return engine.Stay()
}

func (l *launch) Draw(f *draw.Frame) {
	l.drawMatch(f)
	u := l.ui
	for seat, top := range l.game.World().Beyblades() {
		if r := cardArea(u, seat, len(l.pilots)); len(l.pilots) == 2 {
			l.drawEntry(r.Row(0, 88), seat, top.Name)
		} else if inner := l.board.drawName(u, r, &l.now, seat); l.now.Tops[seat].Ready {
			u.Text(inner.Row(50, 22), ui.Label(), ui.White, ui.Left, "Ready")
		}
		if l.pilots[seat] != nil && l.now.Phase < moment.Battle {
			l.drawGuide(f, seat, top.Body)
		}
	}
	if l.people() > 0 {
		l.drawTiming(u.Screen.Row(u.Screen.H-ui.StripHeight-128, 96).Centred(496, 96))
	}
	l.drawLesson(120)
	if l.now.Phase == moment.Countdown {
		beats := float64(-l.now.Clock / match.Beat)
		colour, word := ui.White, strconv.Itoa(int(math.Ceil(beats)))
		if beats <= 0 {
			colour, word = ui.Highlight, "Go!"
		}
		shout(u, callRow(u), colour, word)
	}
}

// drawEntry is one top in the list of those in the match.
func (l *launch) drawEntry(r ui.Rect, seat int, name string) {
	u, top := l.ui, &l.now.Tops[seat]
	u.Card(r, playerColour(seat))
	inner := r.Inset(20, 0)
	badge(u, inner.Row(16, 28).Column(0, 28), seat)
	u.Text(inner.Row(16, 28).Column(40, inner.W-40), ui.Strong(), ui.White, ui.Left, name)
	about := l.board.who[seat]
	if p := l.pilots[seat]; p != nil {
		about += fmt.Sprintf(" · tilt %.0f°", math.Round(p.Aim().Tilt.Degrees())+0)
	}
	u.Text(inner.Row(52, 24), ui.Small(), ui.Muted, ui.Left, about)
	switch {
	case top.Winding && l.now.Phase == moment.Countdown:
		u.Text(inner.Row(52, 24), ui.Label(), ui.Highlight, ui.Right, "Winding")
	case top.Ready:
		u.Text(inner.Row(52, 24), ui.Label(), ui.White, ui.Right, "Ready")
	}
}

// drawTiming says what to press, over a track on which a marker runs to "Go".
func (l *launch) drawTiming(r ui.Rect) {
	u := l.ui
	u.Card(r, ui.Highlight)
	u.Text(r.Inset(16, 0).Row(12, 28), ui.Strong(), ui.White, ui.Centre, l.advice())
	track := r.Inset(24, 0).Row(46, 18)
	place := func(t units.Time) float64 {
		return track.W * float64((t+3*match.Beat)/(3*match.Beat+match.WorstTiming))
	}
	span := func(t units.Time) ui.Rect { return track.Column(place(-t), place(t)-place(-t)) }
	u.Slab(track, ui.Raised)
	u.Slab(span(match.WorstTiming), ui.Highlight.Alpha(0.25))
	u.Slab(span(match.WorstTiming/2), ui.Highlight.Alpha(0.35))
	u.Slab(span(match.PerfectTiming), ui.Highlight)
	for i, call := range [...]string{"3", "2", "1", "Go"} {
		mark := track.Column(place(units.Time(i-3)*match.Beat), 2)
		if i < 3 {
			u.Slab(mark, ui.Muted)
		}
		u.Text(mark.Row(22, 22).Centred(48, 22), ui.Label(), ui.Muted, ui.Centre, call)
	}
	clock := -3 * match.Beat
	if l.now.Phase == moment.Countdown {
		clock = l.now.Clock
	}
	u.Slab(track.Column(place(clock)-3, 6).Inset(0, -6), ui.White)
}

func (l *launch) advice() string {
	for seat, p := range l.pilots {
		if p == nil {
			continue
		}
		key, top := l.ui.Keys().Spoken(p.Source, input.Confirm), &l.now.Tops[seat]
		who := ""
		if l.people() > 1 {
			who = l.board.who[seat] + ": "
		}
		switch timed := l.timed(seat); {
		case l.slipped(seat):
			return who + "Hold " + key + " to go on"
		case !top.Ready && !timed:
			return who + "Press " + key + " when ready"
		case !top.Ready:
			return who + "Hold " + key + " to wind"
		case timed && !top.Winding && l.now.Phase == moment.Countdown && l.now.Clock < -match.WorstTiming:
			return who + "Keep holding " + key + "!"
		}
	}
	for seat := range l.pilots {
		if l.timed(seat) {
			return "Release in the gold"
		}
	}
	return "Assisted launch"
}

func (l *launch) drawGuide(f *draw.Frame, seat int, body *physics.Body) {
	const arcPoints = 14
	side, g := l.game.Side(seat), &l.guide
	*g = scene.Aim{Seat: seat, Side: g.Side[:0], Path: g.Path[:0], Heading: float64(l.pilots[seat].Aim().Heading), Turning: l.pilots[seat].Turning}
	for i := range 2 * arcPoints { // out along the near arc, and back along the far one
		radius, along := side.Near, float64(i)
		if i >= arcPoints {
			radius, along = side.Far, float64(2*arcPoints-1-i)
		}
		g.Side = append(g.Side, geom.Polar(radius, 0, side.Bearing+side.HalfWidth*(2*along/(arcPoints-1)-1)))
	}
	body.Forecast(l.forecast[:])
	for _, p := range l.forecast {
		g.Path = append(g.Path, geom.Of(p))
	}
	l.scene.DrawAim(f, g)
}
