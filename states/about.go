package states

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/scene"
	"gyre/internal/ui"
	"gyre/internal/version"
)

// about is the rules in brief, and the credits.
type about struct {
	plain
	ui      *ui.UI
	theatre *theatre
}

func (a *about) Update(tick engine.Tick) engine.Transition {
	u := a.ui
	u.Box(u.Screen, ui.Ink.Alpha(0.45))
	u.Appear()
	card := u.Screen.Row(0, u.Screen.H-ui.StripHeight).Centred(1008, 600)
	u.Card(card, ui.Highlight)
	inner := card.Inset(40, 28)
	u.Picture(scene.LogoTexture, inner.Row(0, 48).Column(0, 48), 0)
	u.Text(inner.Row(0, 48).Column(60, 400), ui.Heading(), ui.White, ui.Left, "About Gyre")
	u.Text(inner.Row(0, 48), ui.Small(), ui.Muted, ui.Right, "Version "+version.Number)
	u.Paragraph(inner.Row(64, 64), ui.Body(), ui.White,
		"The shape that you see sets a top's weight, balance and bite. Every wobble, hit and fall comes from rigid-body physics, worked out 240 times a second.")

	for i, section := range [...]struct {
		title string
		rows  [3][2]string
	}{
		{"Three ways to score", [...][2]string{
			{"Spin  +1", "Outlast the other top, or knock it off its tip."},
			{"Out  +2", "Drive it through a pocket or over the wall. A marked pocket scores 3."},
			{"Burst  +2", "Hit it until its lock slips the last click and it flies apart."},
		}},
		{"Arcade moves, each paid for in spin", [...][2]string{
			{"Dash", "Hold until the ring closes. A solid hit drains your rival."},
			{"Brace", "Time it against a dash: it blocks the drain and punishes the dasher."},
			{"Feint", "Let go of a dash early, to draw out a wasted brace."},
		}},
	} {
		column := inner.Row(144, 240).Cell(i, 2, 40)
		u.Text(column.Row(0, 24), ui.Label(), ui.Muted, ui.Left, section.title)
		for j, row := range section.rows {
			r := column.Row(36+68*float64(j), 60)
			u.Box(r.Row(-4, 1), ui.Raised)
			u.Text(r.Row(6, 28), ui.Strong(), ui.Highlight, ui.Left, row[0])
			u.Paragraph(r.Row(10, 48).Column(120, r.W-120), ui.Small(), ui.White, row[1])
		}
	}
	u.Paragraph(inner.Row(408, 48), ui.Small(), ui.Muted,
		"Made with Go, GLFW, Dear ImGui and Oto, and set in Roboto. The models, pictures and sounds are generated.")
	u.MenuStrip("Back")
	transition := engine.Stay()
	if u.Button(inner.Row(inner.H-48, 48).Edge(true, 0, 224), "Back", true) || u.Back() {
		transition = engine.Pop(nil)
	}
	return cmp.Or(a.theatre.runBackdrop(tick, scene.Showreel, nil), transition)
}

func (a *about) Draw(f *draw.Frame) { a.theatre.draw(f) }
