package club

import (
	"fmt"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// An organiser is whoever runs the tournament on a board: this machine, or a room.
type organiser interface {
	// mayAmend reports whether the player can change the bracket.
	mayAmend() bool
	amend(tournament.Amendment) error
	// detail is a line about one side of the match that is called.
	detail(side int) string
	// matchActions and entrantActions return what else can be done from each one's dialog.
	matchActions(*bracket.Match) []action
	entrantActions(entrant int) []action
}

// action is a button and what it does.
type action struct {
	label string
	do    func() engine.Transition
}

// board shows a tournament to a room: who is up next, over sheets of the bracket and the standings.
type board struct {
	Needs
	organiser organiser
	rename    func(entrant int, name string) error // nil if names cannot be changed

	event     *tournament.Tournament
	bracket   *bracket.Bracket
	standings []bracket.Standing
	called    *bracket.Match // nil if there is none

	sheets []sheet
	sheet  int
	round  int     // from 0: the one whose matches a table shows
	age    float64 // s since the tournament last changed

	dialog  func() engine.Transition // over the board, if any
	inert   bool                     // the board has no widgets in this frame
	refocus bool                     // the focus is to go to the main button, at the start of a frame
}

// A sheet is one page of a board.
type sheet struct {
	name    string
	draw    func(*ui.Stack)
	matches []int // those of an elimination bracket that it shows
	rounds  bool  // it shows one round of matches
}

// show puts up a tournament that is new or has changed, and turns to the match that is called, by its ID.
func (b *board) show(event *tournament.Tournament, called int) {
	wasOver := b.bracket != nil && b.bracket.Over()
	b.event = event
	b.bracket = event.Bracket()
	b.standings = b.bracket.Standings()
	b.age = 0
	b.sheets = b.makeSheets()
	b.called = nil
	if wasOver != b.bracket.Over() || b.sheet >= len(b.sheets) { // the podium has come or gone, or a room has begun anew
		b.sheet = 0
	}
	b.round = b.lastRound()
	if called == bracket.Nobody {
		return
	}
	b.called = &b.bracket.Matches[called]
	b.round = min(b.called.Column, b.lastRound())
	shows := func(s sheet) bool { return slices.Contains(s.matches, called) }
	if open := b.sheets[b.sheet]; open.matches != nil && !shows(open) {
		b.sheet = slices.IndexFunc(b.sheets, shows)
	}
}

// lastRound is the last that has been paired, from 0.
func (b *board) lastRound() int {
	if len(b.bracket.Matches) == 0 {
		return 0
	}
	return b.bracket.Matches[len(b.bracket.Matches)-1].Round - 1
}

func (b *board) makeSheets() (sheets []sheet) {
	if b.bracket.Over() {
		sheets = append(sheets, sheet{name: "Podium", draw: b.drawPodium})
	}
	standings := sheet{name: "Standings", draw: b.drawStandings}
	switch {
	case b.bracket.Format.Elimination():
		sheets = append(append(sheets, b.treeSheets()...), standings)
	case b.bracket.Size <= tableRows:
		sheets = append(sheets, sheet{name: "Table", draw: b.drawTableAndRound, rounds: true})
	default:
		sheets = append(sheets, sheet{name: "Matches", draw: b.drawRound, rounds: true}, standings)
	}
	return append(sheets, sheet{name: "Rules", draw: b.drawRules})
}

// frame is where the parts of a board go.
type frame struct{ header, tabs, sheet, footer ui.Rect }

func (b *board) frame() frame {
	const widest = 1600
	u := b.UI
	page := u.Page().Inset(u.Size(layout.Margin, layout.Space), u.Size(layout.Gap, layout.Tight))
	rows := page.Fitted(widest, 2*widgets.PageHeight).Stack(layout.Gap)
	f := frame{header: rows.Next(u.Size(104, 2*ui.LineHeight+u.Unenlarged(ui.ButtonHeight)))}
	f.tabs = rows.Next(ui.CompactHeight)
	f.footer = rows.Last(u.ButtonHeight())
	f.sheet = rows.Rest()
	return f
}

// update shows the board for a frame, with its dialog or else with the footer's buttons. If busy, only those work.
func (b *board) update(tick engine.Tick, busy bool, footer func(ui.Rect) engine.Transition) engine.Transition {
	u := b.UI
	b.Viewport.ShowHall(tick)
	b.age += tick.Delta.Seconds()
	if b.refocus {
		b.refocus = false
		u.Refresh()
	}
	dialog := b.dialog
	b.inert = busy || dialog != nil
	f := b.frame()
	if !b.onPodium() {
		b.dimHall(f.header.Bottom())
	}
	b.drawHeader(f.header)
	b.showTabs(f.tabs)
	b.showSheet(f.sheet)
	if dialog != nil {
		return dialog()
	}
	transition := footer(f.footer)
	b.drawLatest()
	return transition
}

// showSheet shows the open sheet. In the enlarged interface it scrolls, and ends with the buttons that export.
func (b *board) showSheet(area ui.Rect) {
	u := b.UI
	draw := b.sheets[b.sheet].draw
	switch {
	case !u.Enlarged():
		draw(u.Stack(area))
	case !b.inert: // a scroll bar is a widget
		u.Scroll(area, func(rows *ui.Stack) {
			exports := rows.Last(ui.RowHeight).Line(layout.Gap)
			draw(rows)
			b.addExports(&exports)
		})
	}
}

// onPodium reports whether the sheet on show is the podium.
func (b *board) onPodium() bool { return b.bracket.Over() && b.sheet == 0 }

// dimHall keeps the hall's lights from showing through the sheet, from a height down. The tops above it stay bright.
func (b *board) dimHall(from float64) {
	u := b.UI
	shade := ui.Ink.Alpha(0.8)
	rows := u.Screen.Foot(u.Screen.H - from).Stack(0)
	u.Gradient(rows.Next(layout.Gap), shade.Alpha(0), shade, true)
	u.Box(rows.Rest(), shade)
}

func (b *board) showTabs(r ui.Rect) {
	const tabWidth, roundWidth = 168, 320
	u := b.UI
	line := r.Line(layout.Space)
	if b.inert {
		u.Text(r, ui.Label(), ui.Muted, ui.Left, b.sheets[b.sheet].name)
		return
	}
	var names []string
	for _, s := range b.sheets {
		names = append(names, s.name)
	}
	var chooser ui.Rect
	if slices.ContainsFunc(b.sheets, func(s sheet) bool { return s.rounds }) {
		chooser = line.Last(u.Size(roundWidth, widgets.ButtonWidth))
	}
	u.Tabs(line.Next(min(line.Rest().W, tabWidth*float64(len(names)))), &b.sheet, names...)
	if b.sheets[b.sheet].rounds {
		round := fmt.Sprintf("%d of %d", b.round+1, b.bracket.Rounds())
		u.Chooser(chooser, "Round", round, &b.round, b.lastRound()+1)
	}
}

// plate is a button that its caller paints, unless the board is inert.
func (b *board) plate(r ui.Rect, label string) (chosen bool, glow float64) {
	if b.inert {
		return false, 0
	}
	return b.UI.Plate(r, label)
}

// drawLatest gives the latest result, beside the prompts.
func (b *board) drawLatest() {
	if len(b.bracket.Results) == 0 {
		return
	}
	r := b.bracket.Results[len(b.bracket.Results)-1]
	m := &b.bracket.Matches[r.Match]
	text := fmt.Sprintf("%s beat %s %d–%d", b.name(m.Winner), b.name(m.Loser), slices.Max(r.Scores[:]), slices.Min(r.Scores[:]))
	b.UI.StripNote(ui.Body(), ui.White, text)
}

func (b *board) name(entrant int) string { return b.event.Entrants[entrant].Name }

// showExports adds the buttons that save the standings to a footer, unless they are at the end of the sheet.
func (b *board) showExports(line *layout.Line) {
	if !b.UI.Enlarged() {
		b.addExports(line)
	}
}

func (b *board) addExports(line *layout.Line) {
	const width = 124
	event := *b.event // the workers read a copy
	if b.UI.Button(line.Next(width).Middle(ui.RowHeight), "Export CSV", false) {
		b.Tasks.Export("exports", "tournament", ".csv", event.CSV)
	}
	if b.UI.Button(line.Next(width).Middle(ui.RowHeight), "Export page", false) {
		b.Tasks.Export("exports", "tournament", ".html", event.HTML)
	}
}

// The widths of a footer's buttons, in points.
const (
	backWidth  = 136
	mainWidth  = 176
	scoreWidth = 148
)

// open puts a dialog over the board from the next frame on, or with nil takes it away.
func (b *board) open(dialog func() engine.Transition) {
	b.dialog = dialog
	b.refocus = true
}

// ask puts a question over the board, and does something if it is confirmed.
func (b *board) ask(q route.Question, do func() engine.Transition) {
	b.open(func() engine.Transition {
		answer := widgets.Ask(b.UI, q)
		if answer != widgets.Undecided {
			b.open(nil)
		}
		if answer == widgets.Confirmed {
			return do()
		}
		return engine.Stay()
	})
}

// propose makes an amendment. It asks first if the question has a text, or if results other than that of the given
// match would be lost.
func (b *board) propose(amendment tournament.Amendment, match int, q route.Question) {
	changed, err := amendment(b.bracket)
	if b.UI.Failed("Nothing was changed", err) {
		return
	}
	for _, m := range b.bracket.Undone(changed) {
		if m.ID != match {
			q.Text += fmt.Sprintf("\n%s, %s, loses its result.", b.bracket.Stage(m), b.event.Pairing(m))
		}
	}
	apply := func() engine.Transition {
		b.UI.Failed("Nothing was changed", b.organiser.amend(amendment))
		return engine.Stay()
	}
	if q.Text == "" {
		b.open(nil)
		apply()
		return
	}
	q.Text = strings.TrimSpace(q.Text)
	q.Dismiss = "Cancel"
	b.ask(q, apply)
}
