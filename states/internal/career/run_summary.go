package career

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/player/gauntlet"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// showSummary is the end of a run: how far it got, by which route and with what, and its code.
func (r *Run) showSummary(page *ui.Stack) engine.Transition {
	u := r.UI
	run := r.run
	r.drawTitle(page, widgets.Pick(run.Won(), "You ran the gauntlet", "The run is over"))
	r.drawMap(page.Next(r.mapHeight()))
	buttons := page.Last(u.ButtonHeight())
	card := widgets.Card(u, page.Rest(), widgets.Pick(run.Won(), ui.Highlight, ui.Muted))
	scored, conceded := 0, 0
	for _, fight := range run.Played() {
		scored += fight.For
		conceded += fight.Against
	}
	code := gauntlet.Code(run.Seed)
	widgets.Facts(u, card,
		widgets.Fact{Label: "Fights won", Value: fmt.Sprintf("%d of %d", run.Stage(), len(run.Played()))},
		widgets.Fact{Label: "Points", Value: fmt.Sprintf("%d-%d", scored, conceded)},
		widgets.Fact{Label: widgets.Pick(run.Day == "", "This code gives a friend the same run", fmt.Sprintf("The code of the daily run of %s", run.Day)), Value: code},
	)
	card.Indent = layout.Gap
	card.Paragraph(ui.Small(), ui.Highlight, wording.Taken(run.Taken))
	if run.Won() {
		drawConfetti(u, r.age)
	}
	if u.Button(buttons.Cell(0, 3, layout.Space), "Copy the code", true) {
		u.Clipboard.SetClipboard(code)
		u.Tell("The code is on the clipboard.")
	}
	if u.Button(buttons.Cell(1, 3, layout.Space), "Run it again", false) {
		r.advance(r.Profile.Gauntlet.Start(run.Seed, run.Day))
		u.Refresh()
	}
	if widgets.Close(u, buttons.Cell(2, 3, layout.Space), "Done") {
		return engine.Pop(nil)
	}
	return engine.Stay()
}
