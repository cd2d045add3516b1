package states

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/moment"
	"gyre/internal/pilot"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// matchScreen is what Launch and Battle have in common: the picture, the
// camera, and the way to and from Pause.
type matchScreen struct {
	ui *ui.UI
	*playing
	request engine.Payload // what Pause asked for
	goesOn  bool           // it gives way to the match's next screen
}

// The results with which Pause asks the match's screen to give way.
type (
	restartMatch struct{}
	leaveMatch   struct{}
)

func (restartMatch) Payload() {}
func (leaveMatch) Payload()   {}

func (m *matchScreen) Init() error {
	m.disarm()
	return nil
}

// Cleanup keeps the replay however the match is left, even by closing the window.
func (m *matchScreen) Cleanup() {
	if !m.goesOn {
		m.keepReplay()
	}
}

// Resume implements engine.Resumer.
func (m *matchScreen) Resume(result engine.Payload) {
	m.request = result
	m.disarm()
}

func (m *matchScreen) disarm() {
	for _, p := range m.pilots {
		if p != nil {
			p.Disarm()
		}
	}
}

// strip shows each person's prompts, as add gives them, and works the camera and the pause.
func (m *matchScreen) strip(tick engine.Tick, add func(strip *ui.Strip, p *pilot.Pilot, colour ui.Colour)) engine.Transition {
	strip := m.ui.Strip()
	decided := m.now.Phase == moment.Decided
	paused := strip.Link(input.Back, "Pause") || !decided && m.interrupted(tick)
	m.workCamera(m.ui, &strip, tick, m.people() > 1)
	if decided {
		strip.Add(m.ui.Source(), input.Confirm, "Continue", ui.Muted)
	}
	for seat, p := range m.pilots {
		switch {
		case p == nil || decided:
		case m.people() > 2: // there is room only for the keys
			strip.Add(p.Source, input.Confirm, "Go, dash", playerColour(seat))
			strip.Add(p.Source, input.Brace, "Brace", playerColour(seat))
		default:
			add(&strip, p, playerColour(seat))
		}
	}
	if paused && m.request == nil {
		return engine.Push(engine.Pause, m.playing)
	}
	return m.obey()
}

// interrupted reports whether the window has lost the focus, or a person their gamepad. A demo has nobody to wait for.
func (m *matchScreen) interrupted(tick engine.Tick) bool {
	return m.demo == nil && (lostFocus(tick) || slices.ContainsFunc(m.pilots, func(p *pilot.Pilot) bool { return p != nil && p.Uses(tick.Input.Lost) }))
}

// obey does what Pause asked for.
func (m *matchScreen) obey() engine.Transition {
	switch m.request {
	case restartMatch{}:
		return m.bench.open(m.fixture, engine.Change)
	case leaveMatch{}:
		return m.leave()
	}
	return engine.Stay()
}

func (m *matchScreen) drawMatch(f *draw.Frame) {
	m.draw(f)
	m.scene.DrawTags(f, &m.now)
	m.board.drawScore(m.ui, &m.now)
}

// drawLesson is the step in hand, at the foot of the screen.
func (m *matchScreen) drawLesson(above float64) {
	if m.lesson == nil || m.lesson.Done() {
		return
	}
	u, card := m.ui, m.lesson.Card(&m.now, m.ui.Keys(), m.pilots[0].Source, m.assists(0))
	r := u.Screen.Row(u.Screen.H-ui.StripHeight-above-104, 88).Centred(800, 88)
	u.Fade(1)
	u.Card(r, playerColour(0))
	inner := r.Inset(24, 0)
	u.Text(inner.Row(14, 28), ui.Strong(), playerColour(0), ui.Left, card.Title)
	u.Text(inner.Row(14, 28), ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("Step %d of %d", card.Step, card.Steps))
	u.Bar(inner.Row(24, 8).Column(136, inner.W-248), card.Progress, ui.Highlight)
	u.Text(inner.Row(46, 28), ui.Body(), ui.White, ui.Left, card.Text)
}

func playerColour(seat int) ui.Colour { return ui.From(scene.PlayerColour(seat)) }

// badge is a seat's number on its colour.
func badge(u *ui.UI, r ui.Rect, seat int) {
	u.Slab(r, playerColour(seat))
	u.Text(r, ui.Strong(), ui.Ink, ui.Centre, "12345678"[seat:seat+1])
}

// callRow is where the countdown is shouted: over the far rim, clear of the tops.
func callRow(u *ui.UI) ui.Rect { return u.Screen.Row(104, 140) }

// shout is a banner's words, with a shadow that lifts them off the scene.
func shout(u *ui.UI, r ui.Rect, colour ui.Colour, text string) {
	u.Text(ui.Rect{X: r.X + 4, Y: r.Y + 5, W: r.W, H: r.H}, ui.Banner(), ui.Ink.Alpha(0.85), ui.Centre, text)
	u.Text(r, ui.Banner(), colour, ui.Centre, text)
}
