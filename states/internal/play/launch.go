package play

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/hud"
	"gyre/states/internal/widgets"
)

// launch is the aiming and the countdown.
type launch struct {
	screen
	guide  hud.Guide
	frozen bool // the countdown waits, after a pause, for those who were winding
}

// NewLaunch takes a route.Match, or a match in play.
func NewLaunch(needs Needs, argument engine.Payload) (engine.GameState, error) {
	g, err := gameFor(needs, argument)
	return &launch{screen: screen{game: g, id: engine.Launch}}, err
}

func (l *launch) Init() error {
	l.showRound()
	return l.screen.Init()
}

// Resume implements engine.Resumer. Nobody can have kept the button down through
// the pause menu, and that must not count as their release.
func (l *launch) Resume(result engine.Payload) {
	l.screen.Resume(result)
	l.frozen = l.now().Phase == moment.Countdown && l.online == nil
}

// timed reports whether a person times their own launch.
func (l *launch) timed(seat int) bool { return !l.assists(seat) }

// slipped reports whether a person was winding when the game paused, and has since let go.
func (l *launch) slipped(seat int) bool {
	return l.frozen && l.timed(seat) && l.now().Tops[seat].Winding && !l.controllers[seat].Holding()
}

func (l *launch) Update(tick engine.Tick) engine.Transition {
	if transition := l.workStrip(tick, l.prompts); transition != engine.Stay() {
		return transition
	}
	if l.frozen {
		l.play(tick, 0, l.UI.Pointing())
		l.frozen = slices.ContainsFunc(l.local, l.slipped)
		return engine.Stay()
	}
	l.play(tick, 1, l.UI.Pointing())
	if transition := l.teach(tick); transition != engine.Stay() {
		return transition
	}
	if l.now().Phase >= moment.Battle {
		return l.handOn(engine.Battle)
	}
	return engine.Stay()
}

func (l *launch) prompts(strip *ui.Strip, seat int) {
	turning := l.controllers[seat].Turning
	if l.people() == 1 || l.controllers[seat].Source != input.Mouse { // its buttons' long names need the room
		l.prompt(strip, seat, input.Up, widgets.Pick(turning, "Turn, tilt", "Move"))
	}
	l.prompt(strip, seat, input.Brace, widgets.Pick(turning, "Move", "Turn"))
	l.prompt(strip, seat, input.Confirm, "Wind")
	if l.now().Arcade && l.now().Phase == moment.Aiming {
		l.prompt(strip, seat, input.Signature, "Reverse")
	}
}

func (l *launch) Draw(f *drawlist.Frame) {
	u := l.UI
	now := l.now()
	l.drawMatch(f)
	for seat, p := range l.controllers {
		if l.board.Duel() {
			l.drawEntry(seat)
		} else {
			rest := l.board.DrawMeleeName(now, seat)
			if now.Tops[seat].Ready {
				u.Text(rest, ui.Label(), ui.White, ui.Left, "Ready")
			}
		}
		if p != nil && now.Phase < moment.Battle {
			l.guide.Draw(f, l.Viewport.Scene, l.session.Match(), seat, p, l.people() > 1 && now.Tops[seat].Spin == 0)
		}
	}
	rows := u.Page().Inset(0, u.Size(ui.CompactHeight, layout.Tight)).Stack(0)
	if l.people() > 0 {
		row := rows.Last(u.Size(96, 72))
		card := row.Centred(u.Size(496, 400), row.H)
		if l.lesson != nil {
			card.X = max(card.X, l.lessonColumn().Right()+layout.Gap)
		}
		l.drawTiming(card)
	}
	l.drawLesson()
	if event := l.plan.Event; event != nil && event.Notice != "" && now.Phase == moment.Aiming {
		u.Notice(rows.Last(ui.ButtonHeight).Y, event.Notice)
	}
	if now.Phase != moment.Countdown || l.people() == 0 && len(l.view.Take.Calls) > 0 { // an announcement has the count's place
		return
	}
	if beats := float64(-now.Clock / match.Beat); beats > 0 {
		call(u, ui.White, strconv.Itoa(int(math.Ceil(beats))))
	} else {
		call(u, ui.Highlight, "Go!")
	}
}

// drawEntry is a duel's card for one top, before the launch.
func (l *launch) drawEntry(seat int) {
	u := l.UI
	card := l.board.CardArea(seat)
	card.H = u.Size(widgets.Pick(l.now().Arcade, 120, 88.0), card.H)
	u.Card(card, widgets.PlayerColour(seat))
	rows := l.board.Inside(card.Inset(0, u.Size(layout.Tight, 0)))
	name := widgets.Badged(u, rows.Next(u.Size(widgets.BadgeSize, ui.LineHeight)), seat)
	u.Text(name, ui.Strong(), ui.White, ui.Left, l.board.Names[seat])

	status := rows.Next(ui.LineHeight)
	about := l.players[seat]
	if p := l.controllers[seat]; p != nil {
		about = fmt.Sprintf("%s · tilt %d°", about, int(math.Round(p.Aim().Tilt.Degrees())))
	}
	u.Text(status, ui.Small(), ui.Muted, ui.Left, about)
	top := &l.now().Tops[seat]
	switch {
	case top.Winding && l.now().Phase == moment.Countdown:
		u.Text(status, ui.Label(), ui.Highlight, ui.Right, "Winding")
	case top.Ready:
		u.Text(status, ui.Label(), ui.White, ui.Right, "Ready")
	}
	if l.now().Arcade {
		choices := rows.Next(ui.LineHeight)
		u.Text(choices, ui.Label(), ui.Highlight, ui.Left, wording.Signature(top.Signature).Name)
		l.drawDirection(choices, seat)
	}
}

// drawDirection shows which way a top will spin. That is secret until the countdown,
// except that a lone person sees their own.
func (l *launch) drawDirection(r ui.Rect, seat int) {
	const arrowSize = 14
	u := l.UI
	spin := l.now().Tops[seat].Spin
	clockwise := spin < 0
	if spin == 0 {
		p := l.controllers[seat]
		if p == nil || l.people() > 1 {
			u.Text(r, ui.Small(), ui.Muted, ui.Right, "Secret spin")
			return
		}
		clockwise = (l.fielded(seat).Direction == parts.Clockwise) != p.Reversed()
	}
	line := r.Line(layout.Gap)
	hud.DrawSpinArrow(u, line.Last(arrowSize), clockwise, widgets.PlayerColour(seat))
	u.Text(line.Rest(), ui.Small(), ui.White, ui.Right, widgets.Pick(clockwise, "Clockwise", "Anticlockwise"))
}
