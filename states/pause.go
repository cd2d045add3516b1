package states

import (
	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/ui"
)

// pause lies over Launch or Battle, which stay visible and stand still.
type pause struct {
	plain
	ui      *ui.UI
	session *session
}

// Overlay implements engine.Overlay.
func (*pause) Overlay() {}

func (p *pause) Init() error {
	p.session.mixer.Hush()
	p.session.steps = 0
	return nil
}

func (p *pause) Draw(*draw.Frame) {}

func (p *pause) Update(engine.Tick) engine.Transition {
	u := p.ui
	u.Appear()
	u.Box(u.Screen, ui.Ink.Alpha(0.5))
	card := u.Screen.Centred(384, 416)
	u.Card(card, ui.Highlight)
	inner := card.Inset(40, 24)
	u.Text(inner.Row(0, 56), ui.Heading(), ui.White, ui.Centre, "Paused")
	u.MenuStrip("Resume")
	chosen := menu(u, inner.Row(72, 48), "Resume", "Restart match", p.session.leaving(), "Home", "Quit game")
	switch {
	case chosen == 0 || u.Back():
		return engine.Pop(nil)
	case chosen == 1:
		return engine.Pop(restartMatch{})
	case chosen == 2:
		return engine.Pop(leaveMatch{})
	case chosen == 3:
		return engine.Unwind(engine.Home)
	case chosen == 4:
		return engine.Quit()
	}
	return engine.Stay()
}

// menu is a column of buttons, of which the first is the main one. It returns the index of the one chosen, or -1.
func menu(u *ui.UI, first ui.Rect, labels ...string) int {
	chosen := -1
	for i, label := range labels {
		if u.Button(first.Row(float64(i)*(first.H+8), first.H), label, i == 0) {
			chosen = i
		}
	}
	return chosen
}
