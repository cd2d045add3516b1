// Package club is the screens of tournaments: their list, the editor that sets one up, and the bracket that runs it.
package club

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
	"gyre/internal/player/bracket"
	"gyre/internal/player/save"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Needs is what the screens of a tournament use of the rest of the game.
type Needs struct {
	UI       *ui.UI
	Log      *slog.Logger
	Pool     *jobs.Pool
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Tasks    *shell.Tasks
	Now      func() time.Time
}

// List is the profile's tournaments: drafts, those under way, and those that are over.
type List struct {
	shell.Plain
	Needs
	Inbox *shell.Inbox

	listing  *jobs.Task[[]save.TournamentSummary]
	items    []save.TournamentSummary
	list     ui.List
	deleting string // the id of the one that the player is being asked about
}

// Init implements engine.GameState.
func (l *List) Init() error {
	file := l.Profile.File
	l.listing = jobs.Start(l.Pool, func(jobs.Report) ([]save.TournamentSummary, error) { return slices.Collect(file.Tournaments()), nil })
	return nil
}

// Resume implements engine.Resumer.
func (l *List) Resume(result engine.Payload) {
	if l.deleting != "" && result == (route.Confirmed{}) && !l.UI.Failed("It was not deleted", l.Profile.File.DeleteTournament(l.deleting)) {
		l.UI.Tell("It is in the trash folder among the game's data.")
	}
	l.deleting = ""
	_ = l.Init() // it cannot fail
}

// Update implements engine.GameState.
func (l *List) Update(tick engine.Tick) engine.Transition {
	u := l.UI
	if items, ended, _ := jobs.Take(&l.listing); ended {
		if !slices.Equal(items, l.items) {
			l.list = ui.List{} // the last saved is first
			u.Refresh()
		}
		l.items = items
	}
	l.Viewport.ShowHall(tick)
	u.Appear()
	list, detail := widgets.ListAndDetail(u, "Tournaments")
	foot := detail.Foot(ui.ButtonHeight, ui.ButtonHeight)
	transition := engine.Stay()
	if len(l.items) > 0 {
		chosen := u.List(list.Rest(), &l.list, len(l.items), l.describe)
		transition = l.showSelected(detail, &l.items[l.list.Selected], chosen)
	} else if l.listing == nil {
		u.Scroll(list.Rest(), l.introduceFormats)
		u.Scroll(detail.Rest(), l.introduce)
	}
	if foot.Button("New tournament", len(l.items) == 0) {
		transition = engine.Push(engine.TournamentEditor, route.NewTournament{})
	}
	if widgets.Close(u, foot.Rest(), "Back") {
		return engine.Pop(nil)
	}
	if transition != engine.Stay() {
		return transition
	}
	return l.Inbox.Poll(shell.Target{})
}

func (l *List) introduceFormats(list *ui.Stack) {
	list.Indent = layout.Gap
	for _, format := range bracket.Formats() {
		list.Skip(layout.Gap)
		list.Text(ui.Strong(), ui.Highlight, format.Title())
		list.Lines(2, widgets.Prose(l.UI), ui.White, format.About())
		list.Skip(l.UI.Size(layout.Space, 0))
	}
}

func (l *List) introduce(detail *ui.Stack) {
	detail.Indent = layout.Gap
	detail.Skip(layout.Gap)
	detail.Paragraph(ui.Body(), ui.White, "Run a club night for 3 to 32, people or computers, by your own house rules.")
	detail.Skip(layout.Gap)
	detail.Paragraph(ui.Body(), ui.Muted, "Play each match here, or with real tops and type in the score. It is saved after every one.")
}

func (l *List) describe(i int) (name, note string) {
	switch t := &l.items[i]; {
	case t.Err != nil:
		return t.ID, "Unreadable"
	case !t.Started:
		return t.Name, "Not started"
	case t.Champion != "":
		return t.Name, fmt.Sprintf("Won by %s", t.Champion)
	default:
		return t.Name, widgets.Pick(t.Online, "Unfinished", "Under way")
	}
}

func (l *List) showSelected(detail *ui.Stack, t *save.TournamentSummary, chosen bool) (transition engine.Transition) {
	u := l.UI
	if t.Err == nil && (detail.Button(widgets.Pick(t.Champion == "" && !t.Online, "Continue", "Open"), false) || chosen) {
		transition = engine.Push(widgets.Pick(t.Started, engine.Bracket, engine.TournamentEditor), route.Tournament(t.ID))
	}
	row := detail.Row()
	if t.Started && u.Button(row.Cell(0, 2, layout.Gap), "Run it again", false) {
		transition = engine.Push(engine.TournamentEditor, route.NewTournament{Like: t.ID})
	}
	if u.Button(widgets.Pick(t.Started, row.Cell(1, 2, layout.Gap), row), "Delete", false) {
		l.deleting = t.ID
		text := fmt.Sprintf("%s goes to the trash folder, with its replays.", cmp.Or(t.Name, "It"))
		transition = engine.Push(engine.Dialog, route.Question{Title: "Delete it?", Text: text, Confirm: "Delete", Dismiss: "Keep it"})
	}
	detail.Skip(layout.Gap)
	u.Scroll(detail.Rest(), func(rows *ui.Stack) {
		rows.Indent = layout.Gap
		if t.Err != nil {
			rows.Paragraph(ui.Body(), ui.Danger, wording.Sentence(t.Err))
			return
		}
		widgets.Facts(u, rows,
			widgets.Fact{Label: widgets.Pick(t.Online, "Online", "Date"), Value: t.Date},
			widgets.Fact{Label: "Format", Value: t.Format.Title()},
			widgets.Fact{Label: "Entrants", Value: strconv.Itoa(t.Entrants)},
			widgets.Fact{Label: "Matches played", Value: strconv.Itoa(t.Played)},
		)
		rows.Paragraph(ui.Body(), ui.Highlight, widgets.Pick(t.Champion == "", t.Next, fmt.Sprintf("Champion: %s", t.Champion)))
	})
	return transition
}

// Draw implements engine.GameState.
func (l *List) Draw(f *drawlist.Frame) { l.Viewport.Draw(f) }
