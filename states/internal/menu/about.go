package menu

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/base/version"
	"gyre/internal/drawlist"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// About is the rules in brief, and the credits.
type About struct {
	shell.Plain
	UI       *ui.UI
	Backdrop *shell.Backdrop
}

// Update implements engine.GameState.
func (a *About) Update(tick engine.Tick) (transition engine.Transition) {
	const width, height = 1008, 600
	u := a.UI
	u.Veil(0.45)
	u.Appear()
	page := widgets.DialogCard(u, width, height, ui.Highlight)
	a.drawTitle(page.Next(u.Unenlarged(ui.ButtonHeight)))
	page.Skip(u.Size(layout.Gap, 0))
	back := page.Last(u.ButtonHeight()).End(widgets.ButtonWidth)
	u.Scroll(page.Rest(), a.drawText)

	u.MenuStrip("Back")
	if u.Button(back, "Back", true) || u.Back() {
		transition = engine.Pop(nil)
	}
	return cmp.Or(a.Backdrop.RunAny(tick), transition)
}

func (a *About) drawText(page *ui.Stack) {
	u := a.UI
	page.Paragraph(ui.Body(), ui.White,
		"The shape that you see sets a top's weight, balance and bite. Every wobble, hit and fall comes from rigid-body physics, worked out 240 times a second.")
	page.Skip(widgets.Apart(u))
	scoring, moves := page, page
	if !u.Enlarged() {
		scoring = u.Stack(page.Rest().Cell(0, 2, layout.Gutter))
		moves = u.Stack(page.Rest().Cell(1, 2, layout.Gutter))
	}
	a.drawRules(scoring, "Three ways to score", []widgets.Fact{
		{Label: "Spin  +1", Value: "Outlast the other top, or knock it off its tip."},
		{Label: "Out  +2", Value: "Drive it through a pocket or over the wall. A marked pocket scores 3."},
		{Label: "Burst  +2", Value: "Hit it until its lock slips the last click and it flies apart."},
	})
	a.drawRules(moves, "Arcade moves, each paid for in spin", []widgets.Fact{
		{Label: "Dash", Value: "Wind up and aim. A solid hit drains your rival. Cut it short to feint."},
		{Label: "Brace", Value: "Time it against a dash: it blocks the drain and punishes the dasher."},
		{Label: "Signature", Value: "Dashes, blocks and rail runs fill a meter, which works your top's mechanism."},
	})
	if !u.Enlarged() {
		page.Next(moves.Used() + layout.Space)
	}
	page.Note("Made with Go, GLFW, Dear ImGui and Oto, and set in Roboto. The models, pictures and sounds are generated.")
}

func (a *About) drawTitle(r ui.Rect) {
	u := a.UI
	line := r.Line(layout.Gap + layout.Tight)
	u.Picture(scene.LogoTexture, line.Next(r.H), 0)
	u.Text(line.Rest(), ui.Heading(), ui.White, ui.Left, "About Gyre")
	u.Text(r, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("Version %s", version.Number))
}

func (a *About) drawRules(column *ui.Stack, caption string, rules []widgets.Fact) {
	const nameWidth = 120
	u := a.UI
	column.Caption(caption)
	for _, rule := range rules {
		row := column.Next(u.Size(63, ui.ButtonHeight))
		widgets.Rule(u, row)
		line := row.Inset(0, u.Size(layout.Space, layout.Gap)).Line(0)
		u.Text(line.Next(nameWidth).Head(ui.LineHeight), ui.Strong(), ui.Highlight, ui.Left, rule.Label)
		u.Paragraph(line.Rest(), ui.Small(), ui.White, rule.Value)
	}
}

// Draw implements engine.GameState.
func (a *About) Draw(f *drawlist.Frame) { a.Backdrop.Draw(f) }
