package states

import (
	"gyre/engine"
	"gyre/internal/ui"
)

// pause lies over Launch or Battle, which stay visible and stand still.
type pause struct {
	overlay
	ui      *ui.UI
	playing *playing
}

func (p *pause) Init() error {
	p.playing.mixer.Hush()
	p.playing.steps = 0
	return nil
}

func (p *pause) Update(engine.Tick) (transition engine.Transition) {
	u := p.ui
	u.Appear()
	u.Box(u.Screen, ui.Ink.Alpha(0.5))
	type item struct {
		label string
		does  engine.Transition
	}
	items := []item{
		{"Resume", engine.Pop(nil)}, {"Restart match", engine.Pop(restartMatch{})}, {p.playing.leaving(), engine.Pop(leaveMatch{})},
		{"Settings", engine.Push(engine.Settings, nil)},
	}
	if p.playing.lesson == nil { // ending that leads there already
		items = append(items, item{"Home", engine.Unwind(engine.Home)})
	}
	items = append(items, item{"Quit game", engine.Quit()})
	card := u.Screen.Centred(384, 136+56*float64(len(items)))
	u.Card(card, ui.Highlight)
	menu := rows{Rect: card.Inset(40, 24)}
	u.Text(menu.next(64).Row(0, 56), ui.Heading(), ui.White, ui.Centre, "Paused")
	u.MenuStrip("Resume")
	for i, item := range items {
		if u.Button(menu.next(48), item.label, i == 0) || i == 0 && u.Back() {
			transition = item.does
		}
	}
	return transition
}
