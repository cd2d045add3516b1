package club

import (
	"fmt"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/lineup"
	"gyre/states/internal/widgets"
)

// showFormats is the tournament's name, and a tile for each format.
func (e *editor) showFormats(card *ui.Stack) {
	u := e.UI
	if text, entered := u.Field(card.Row(), "Title", e.draft.Name); entered {
		if name, err := blueprint.Name(text); !u.Failed("The title was not changed", err) {
			e.draft.Name = name
		}
	}
	const tileHeight = 128 // at least
	foot := card.Last(ui.RowHeight)
	grid := layout.Grid{Columns: widgets.Pick(u.Enlarged(), 1, 2), Gap: layout.Gap}
	grid.Rows = len(bracket.Formats()) / grid.Columns
	grid.Area = card.Fill(tileHeight * float64(grid.Rows))
	for i, format := range bracket.Formats() {
		e.showFormat(grid.Cell(i%grid.Columns, i/grid.Columns), format)
	}
	plan := e.draft.Plan()
	if plan.Format != bracket.Swiss || plan.Size < bracket.MinSize {
		widgets.Remark(u, foot.Inset(layout.Gap, 0), ui.Small(), ui.Muted, ui.Left, "The list is the seeding: the first two meet as late as they can.")
		return
	}
	rounds := fmt.Sprint(plan.SwissRounds)
	if plan.SwissRounds == 0 {
		rounds = fmt.Sprintf("Automatic: %d", bracket.DefaultSwissRounds(plan.Size))
	}
	if u.Chooser(foot, "Rounds", rounds, &plan.SwissRounds, 1+bracket.MaxSwissRounds(plan.Size)) {
		e.draft.Record.SwissRounds = plan.SwissRounds
	}
}

func (e *editor) showFormat(r ui.Rect, format bracket.Format) {
	u := e.UI
	chosen, glow := u.Plate(r, format.Title())
	if chosen {
		e.draft.Record.Format = format
	}
	current := format == e.draft.Record.Format
	accent := widgets.Pick(current, widgets.PlayerColour(0), ui.Muted)
	u.Box(r, ui.Raised.Alpha(0.6).Mix(accent, widgets.Pick(current, 0.18, 0.0)))
	u.Frame(r, 3, widgets.Pick(current, accent, accent.Alpha(0)).Mix(ui.Highlight, glow))
	rows := u.Stack(r.Inset(layout.Space, u.Size(layout.Space, layout.Gap)))
	title := rows.Text(ui.Strong(), ui.White, format.Title())
	if current {
		widgets.Tick(u, title.End(title.H))
	}
	rows.Paragraph(ui.Small(), widgets.Pick(current, ui.White, ui.Muted), format.About())
	other := e.draft
	other.Record.Format = format
	foot := rows.Last(u.Size(ui.TallHeight, ui.LineHeight))
	u.Text(foot.Foot(ui.LineHeight), ui.Label(), accent, ui.Left, length(other.Plan()))
	drawSketch(u, foot.End(2*foot.H), format, accent)
}

// drawSketch draws a format's shape as lines, each given by its points in a unit square.
func drawSketch(u *ui.UI, r ui.Rect, format bracket.Format, colour ui.Colour) {
	type line []float64 // x, y, x, y and so on
	sketches := map[bracket.Format][]line{
		bracket.Single: {{0, 0, 0.3, 0, 0.3, 0.34, 0, 0.34}, {0, 0.66, 0.3, 0.66, 0.3, 1, 0, 1}, {0.3, 0.17, 0.65, 0.17, 0.65, 0.83, 0.3, 0.83}, {0.65, 0.5, 1, 0.5}},
		bracket.Double: {
			{0, 0, 0.5, 0, 0.5, 0.3, 0, 0.3}, {0, 0.74, 0.25, 0.74, 0.25, 1, 0, 1}, {0.25, 0.87, 0.5, 0.87, 0.5, 0.55, 0.25, 0.55},
			{0.5, 0.15, 0.75, 0.15, 0.75, 0.71, 0.5, 0.71}, {0.75, 0.43, 1, 0.43},
		},
		bracket.RoundRobin: {{0.7, 0, 0.96, 0.38, 0.86, 1, 0.54, 1, 0.44, 0.38, 0.7, 0, 0.86, 1, 0.44, 0.38, 0.96, 0.38, 0.54, 1, 0.7, 0}},
		bracket.Swiss:      {{0.2, 0.5, 1, 0}, {0.2, 0.5, 1, 1}, {0.6, 0.25, 1, 0.5, 0.6, 0.75}},
	}
	for _, l := range sketches[format] {
		for i := 0; i+3 < len(l); i += 2 { // a stroke for each segment, since sharp joints would grow spikes
			u.Stroke([]ui.Point{{X: r.X + l[i]*r.W, Y: r.Y + l[i+1]*r.H}, {X: r.X + l[i+2]*r.W, Y: r.Y + l[i+3]*r.H}}, 2, colour)
		}
	}
}

func (e *editor) showRules(card *ui.Stack) {
	u := e.UI
	rules := &e.draft.Rules
	u.WideLabels()
	e.chooseStadium(card.Row())
	widgets.Either(u, card.Row(), "Match", &rules.Decks, "Single tops", "Decks of three")
	widgets.Either(u, card.Row(), "Moves", &rules.Pure, "Arcade", "Pure physics")
	widgets.Either(u, card.Row(), "Class", &rules.OpenClass, "Regulation", "Open")
	target := rules.Target - 1
	u.Chooser(card.Row(), "First to", lineup.Points(rules.Target), &target, tournament.MaxTarget)
	rules.Target = target + 1
	card.Skip(layout.Space)
	card.Caption("Points for each finish")
	lineup.ShowScoring(u, card, &rules.Scoring, true)
	card.Note("A top that goes out untouched, and a win on time, count as a spin finish.")
}

func (e *editor) chooseStadium(row ui.Rect) {
	rules := &e.draft.Rules
	chosen := lineup.Terms{Stadium: rules.Stadium}
	if rules.OwnStadium != nil {
		chosen.Stadium = rules.OwnStadium.ID
	}
	if chosen.ChooseStadium(e.UI, row, e.Profile.Library) {
		e.setStadium(rules, chosen.Stadium)
	}
}

// setStadium gives the rules a catalogue stadium's id, or a copy of one of the player's own as it is now.
func (e *editor) setStadium(rules *tournament.Rules, id string) {
	rules.Stadium = e.Profile.Library.Stage(id).ID
	rules.OwnStadium = nil
	if own, found := e.Profile.Stadiums().Get(id); found {
		rules.Stadium = ""
		rules.OwnStadium = &own
	}
}
