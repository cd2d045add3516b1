package states

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// home is the first menu, with a battle running behind it.
type home struct {
	plain
	*workbench
	age float64
}

func (h *home) Update(tick engine.Tick) engine.Transition {
	u := h.ui
	h.age += tick.Delta.Seconds()
	shadeLeft(u, 760)
	u.Appear()
	column := u.Screen.Centred(u.Screen.W-144, 552).Column(0, 440)
	column.Y -= 16
	drawLogo(u, column.Row(0, 128), h.age)
	u.Text(column.Row(128, 32), ui.Body(), ui.Muted, ui.Left, "Spinning-top battles. Nothing is scripted.")
	u.MenuStrip("")
	colour, who := ui.Muted, "Playing as "+h.editor.File.Name
	if h.editor.Unsaved() {
		colour, who = ui.Danger, who+" · changes are not saved"
	}
	u.Text(u.Screen.Row(u.Screen.H-ui.StripHeight, ui.StripHeight).Inset(24, 0), ui.Small(), colour, ui.Right, who)

	transition := h.tend(nil)
	rival := &h.choices.seats[1].player
	switch menu(u, column.Row(192, 52).Column(0, 352), "Battle", "Two players", "Workshop", "Profiles", "About", "Quit") {
	case 0:
		*rival, transition = computer, engine.Push(engine.Selection, nil)
	case 1:
		*rival, transition = person, engine.Push(engine.Selection, nil)
	case 2:
		transition = engine.Push(engine.Workshop, nil)
	case 3:
		transition = engine.Push(engine.Profiles, nil)
	case 4:
		transition = engine.Push(engine.About, nil)
	case 5:
		transition = engine.Quit()
	}
	return cmp.Or(h.theatre.runBackdrop(tick, scene.Showreel, nil), transition)
}

func (h *home) Draw(f *draw.Frame) { h.theatre.draw(f) }

// shadeLeft darkens the scene behind a menu.
func shadeLeft(u *ui.UI, width float64) {
	solid := u.Screen.Column(0, 0.35*width)
	u.Gradient(solid, ui.Ink.Alpha(0.94), ui.Ink.Alpha(0.86), false)
	u.Gradient(u.Screen.Column(solid.W, width-solid.W), ui.Ink.Alpha(0.86), ui.Ink.Alpha(0), false)
}

func drawLogo(u *ui.UI, r ui.Rect, angle float64) {
	u.Picture(scene.LogoTexture, r.Column(0, 104).Centred(104, 104), 0.7*angle)
	u.Text(r.Column(116, r.W-116), ui.Banner(), ui.White, ui.Left, "Gyre")
}
