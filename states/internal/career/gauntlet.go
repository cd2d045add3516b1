package career

import (
	"cmp"
	"fmt"
	"strconv"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/player/gauntlet"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Gauntlet is where a run is started or taken up.
type Gauntlet struct {
	shell.Plain
	Needs
	Seeds *shell.Seeds

	asked     gauntlet.Run // to replace the one under way, if the player confirms
	confirmed bool
}

// Resume implements engine.Resumer.
func (g *Gauntlet) Resume(result engine.Payload) { g.confirmed = result == (route.Confirmed{}) }

// Update implements engine.GameState.
func (g *Gauntlet) Update(tick engine.Tick) engine.Transition {
	u := g.UI
	g.Viewport.ShowHall(tick)
	if g.confirmed {
		g.confirmed = false
		return g.begin(g.asked)
	}
	transition := g.Inbox.Poll(shell.Target{})
	u.Appear()
	rules, menu := widgets.ListAndDetail(u, "Gauntlet")
	u.Scroll(rules.Rest(), g.showRules)
	back := menu.Last(u.ButtonHeight())
	u.Scroll(menu.Rest(), func(rows *ui.Stack) { transition = cmp.Or(g.showMenu(rows), transition) })
	if widgets.Close(u, back, "Back") {
		return engine.Pop(nil)
	}
	return transition
}

func (g *Gauntlet) showMenu(menu *ui.Stack) (transition engine.Transition) {
	u := g.UI
	run, exists := g.Profile.Run()
	underWay := exists && !run.Over()
	if exists {
		if menu.Button(widgets.Pick(underWay, "Continue", "Your last run"), underWay) {
			transition = engine.Push(engine.Run, nil)
		}
		menu.Note(wording.Run(run))
		menu.Skip(layout.Gap)
	}
	if menu.Button("New run", !underWay) {
		transition = g.start(uint32(match.Combine(1, g.Seeds.Take())>>32), "", underWay)
	}
	day, seed := gauntlet.Daily(g.Now())
	if menu.Button("Daily run", false) {
		transition = g.start(seed, day, underWay)
	}
	menu.Note(fmt.Sprintf("Everyone has the same run on %s.", day))
	menu.Skip(layout.Gap)
	if text, entered := u.Field(menu.Row(), "Friend’s code", ""); entered && text != "" {
		transition = g.startFrom(text, underWay)
	}
	if menu.Button("Paste a code", false) {
		transition = g.startFrom(u.Clipboard.GetClipboard(), underWay)
	}
	return transition
}

func (g *Gauntlet) showRules(card *ui.Stack) {
	card.Text(ui.Strong(), ui.Highlight, "Nine fights, one top, three lives")
	for _, rule := range []string{
		"Start with a plain top, and pick your route. Some fights have one of the conditions below.",
		"After each win, take a new part or a tune-up. Every tune-up has a drawback.",
		"Your tip and your lock wear from fight to fight. A run takes about twenty minutes, and waits if you leave.",
	} {
		card.Paragraph(widgets.Prose(g.UI), ui.White, rule)
	}
	g.drawLegend(card)
	record := g.Profile.File.Gauntlet
	widgets.Facts(g.UI, card.Foot(ui.CompactHeight, ui.CompactHeight, ui.CompactHeight),
		widgets.Fact{Label: "Runs finished", Value: strconv.Itoa(record.Runs)},
		widgets.Fact{Label: "Runs won", Value: strconv.Itoa(record.Wins)},
		widgets.Fact{Label: "Most fights won", Value: fmt.Sprintf("%d of %d", record.Best, gauntlet.Stages)},
	)
}

// drawLegend names the conditions, each beside its mark on the map.
func (g *Gauntlet) drawLegend(card *ui.Stack) {
	const (
		markWidth = 72
		rowHeight = 28
	)
	columns := widgets.Pick(g.UI.Enlarged(), 1, 2)
	conditions := g.Profile.Gauntlet.Conditions
	rows := (len(conditions) + columns - 1) / columns
	grid := layout.Grid{Area: card.Next(float64(rows) * rowHeight), Columns: columns, Rows: rows, Gap: layout.Tight}
	for i, c := range conditions {
		line := grid.Cell(i%columns, i/columns).Line(layout.Gap)
		mark := line.Next(markWidth)
		g.UI.Box(mark, ui.From(c.Ground().Accent))
		g.UI.Text(mark, ui.Label(), ui.Ink, ui.Centre, c.Short)
		g.UI.Text(line.Rest(), ui.Small(), ui.White, ui.Left, c.Name)
	}
}

func (g *Gauntlet) startFrom(code string, underWay bool) engine.Transition {
	seed, err := gauntlet.ParseCode(code)
	if g.UI.Failed("The run was not started", err) {
		return engine.Stay()
	}
	return g.start(seed, "", underWay)
}

func (g *Gauntlet) start(seed uint32, day string, underWay bool) engine.Transition {
	g.asked = g.Profile.Gauntlet.Start(seed, day)
	if !underWay {
		return g.begin(g.asked)
	}
	return engine.Push(engine.Dialog, route.Question{
		Title: "Give up your run?", Text: "A new run takes the place of the one that is under way.", Dismiss: "Keep it", Confirm: "Start anew",
	})
}

func (g *Gauntlet) begin(run gauntlet.Run) engine.Transition {
	g.Profile.Change(run.Save)
	return engine.Push(engine.Run, nil)
}

// Draw implements engine.GameState.
func (g *Gauntlet) Draw(f *drawlist.Frame) { g.Viewport.Draw(f) }
