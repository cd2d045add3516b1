package states

import (
	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/input"
	"gyre/internal/moment"
	"gyre/internal/pilot"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// matchScreen is what Launch and Battle have in common: the picture, the
// camera, and the way to and from Pause.
type matchScreen struct {
	plain
	ui *ui.UI
	*session
	request engine.Payload // what Pause asked for
}

// The results with which Pause asks the match's screen to give way.
type (
	restartMatch struct{}
	changeTops   struct{}
)

func (restartMatch) Payload() {}
func (changeTops) Payload()   {}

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
	strip, camera := m.ui.Strip(), &m.scene.Camera
	paused := strip.Link(input.Back, "Pause")
	if strip.Link(input.Camera, m.cameraPrompt()) {
		m.camera = m.camera.Next()
		camera.Mode = m.camera
	}
	decided := m.now.Phase == moment.Decided
	if decided {
		strip.Add(m.ui.Source(), input.Confirm, "Continue", ui.Muted)
	}
	for seat, p := range m.pilots {
		if p != nil && !decided {
			add(&strip, p, playerColour(seat))
		}
	}
	if camera.Mode == scene.Free {
		m.fly(tick)
	}
	switch {
	case m.request == restartMatch{}:
		m.again = true
		return m.startMatch(m.choices, m.occasion)
	case m.request == changeTops{} && m.test:
		return engine.Pop(nil)
	case m.request == changeTops{}:
		return engine.Change(engine.Selection, nil)
	case paused:
		return engine.Push(engine.Pause, m.session)
	}
	return engine.Stay()
}

// cameraPrompt is short when two people's prompts share the strip.
func (m *matchScreen) cameraPrompt() string {
	if m.choices.people() > 1 {
		return "View"
	}
	return "Camera: " + m.camera.String()
}

func (m *matchScreen) fly(tick engine.Tick) {
	in := tick.Input
	move := geom.V(in.Axis(input.Anyone, input.FlyLeft, input.FlyRight), in.Axis(input.Anyone, input.FlyDown, input.FlyUp),
		in.Axis(input.Anyone, input.FlyBack, input.FlyForward))
	var look input.Point
	if in.Held(input.Of(input.Mouse), input.Brace) {
		look = in.Moved
	}
	m.scene.Camera.Fly(move, look.X, look.Y, in.Wheel, min(tick.Delta.Seconds(), 0.1))
	m.ui.Notice(m.ui.Screen.H-ui.StripHeight-32, "I J K L fly  ·  U O down and up  ·  right-drag looks  ·  the wheel sets the speed")
}

func (m *matchScreen) drawMatch(f *draw.Frame) {
	m.draw(f)
	m.scene.DrawTags(f, &m.now)
	drawScore(m.ui, m.session)
}

func playerColour(seat int) ui.Colour { return ui.From(scene.PlayerColour(seat)) }

// badge is a seat's number on its colour.
func badge(u *ui.UI, r ui.Rect, seat int) {
	u.Slab(r, playerColour(seat))
	u.Text(r, ui.Strong(), ui.Ink, ui.Centre, "12345678"[seat:seat+1])
}

// callRow is where the countdown is shouted: over the far rim, clear of the tops.
func callRow(u *ui.UI) ui.Rect { return u.Screen.Row(96, 140) }

// shout is a banner's words, with a shadow that lifts them off the scene.
func shout(u *ui.UI, r ui.Rect, colour ui.Colour, text string) {
	u.Text(ui.Rect{X: r.X + 4, Y: r.Y + 5, W: r.W, H: r.H}, ui.Banner(), ui.Ink.Alpha(0.85), ui.Centre, text)
	u.Text(r, ui.Banner(), colour, ui.Centre, text)
}
