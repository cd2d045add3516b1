package club

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
	"gyre/internal/player/bracket"
	"gyre/internal/player/save"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// editorPage is a tab of the editor.
type editorPage uint8

const (
	formatPage editorPage = iota
	entrantPage
	rulesPage
	bansPage
)

// editor sets a tournament up. What has been entered is kept as a draft until it starts.
type editor struct {
	Needs
	inbox *shell.Inbox
	seeds *shell.Seeds

	file     *save.TournamentFile
	draft    tournament.Tournament // its slices are the editor's own
	saved    []byte                // the draft as it was opened or last saved
	unsaved  time.Duration         // since that was checked
	waiting  bool                  // to start, until the tops that play have been measured
	starting *jobs.Task[tournament.Tournament]
	err      error // why the draft could not be opened

	page editorPage
	bans lineup.BanGrid
	entrantEditor
}

// NewEditor takes a route.NewTournament, or the route.Tournament of a draft.
func NewEditor(needs Needs, inbox *shell.Inbox, seeds *shell.Seeds, argument engine.Payload) (engine.GameState, error) {
	e := &editor{Needs: needs, inbox: inbox, seeds: seeds}
	request, fresh := argument.(route.NewTournament)
	id, err := route.Argument[route.Tournament](argument)
	switch {
	case fresh:
		e.err = e.create(request.Like)
	case err != nil:
		return nil, err
	default:
		e.file, e.err = needs.openFile(string(id))
	}
	return e, nil
}

// openFile opens one of the profile's tournaments, and tells the player if its backup was needed.
func (n *Needs) openFile(id string) (*save.TournamentFile, error) {
	file, notice, err := n.Profile.File.OpenTournament(id)
	if notice != "" {
		n.Log.Warn("tournament", "notice", notice)
		n.UI.Warn(notice)
	}
	return file, err
}

func (e *editor) today() string { return e.Now().Format(time.DateOnly) }

// create makes a draft like an earlier tournament, or else one of the player and three computers.
func (e *editor) create(like string) error {
	const computers = 3
	draft := tournament.Tournament{Name: "Club night", Rules: tournament.DefaultRules(), Record: bracket.Record{Format: bracket.Single}}
	err := draft.Enter(e.Profile.File.Name, tournament.Person)
	for range computers {
		err = cmp.Or(err, draft.Enter("", tournament.Computer(ai.Regular)))
	}
	if like != "" {
		earlier, err := e.openFile(like)
		if err != nil {
			return err
		}
		draft = earlier.Again()
	}
	draft.Date = e.today()
	e.file = e.Profile.File.NewTournament("", draft)
	return err
}

func (e *editor) Init() error {
	if e.err == nil {
		e.draft = detached(e.file.Tournament)
		e.saved, e.err = e.draft.Encode()
	}
	return nil
}

// detached returns a draft that shares no entrant with the given one, and has a choice for every place in a deck.
func detached(t tournament.Tournament) tournament.Tournament {
	t.Entrants = slices.Clone(t.Entrants)
	for i := range t.Entrants {
		choices := make([]tournament.Choice, match.DeckSize)
		copy(choices, t.Entrants[i].Choices)
		t.Entrants[i].Choices = choices
	}
	return t
}

func (e *editor) Cleanup() {
	e.starting.Cancel()
	if e.err == nil && !e.file.Started {
		e.saveDraft()
	}
}

// saveDraft saves the draft if it has changed, so that merely looking at the editor leaves nothing behind.
func (e *editor) saveDraft() {
	e.unsaved = 0
	text, err := e.draft.Encode()
	if err == nil && !bytes.Equal(text, e.saved) {
		e.file.Replace(detached(e.draft))
		err = e.file.Flush()
	}
	if !e.UI.Failed("The draft is not saved", err) {
		e.saved = text
	}
}

func (e *editor) Update(tick engine.Tick) engine.Transition {
	const saveEvery = 5 * time.Second
	u := e.UI
	e.Viewport.ShowHall(tick)
	u.Appear()
	switch {
	case e.err != nil:
		return showUnreadable(u, e.err)
	case e.starting != nil:
		return e.showStarting()
	case e.file.Started:
		return engine.Change(engine.Bracket, route.Tournament(e.file.ID))
	}
	e.unsaved += tick.Delta
	if e.unsaved > saveEvery {
		e.saveDraft()
	}
	opened := e.inbox.Poll(shell.Target{})
	return cmp.Or(e.showPages(), opened)
}

func showUnreadable(u *ui.UI, err error) engine.Transition {
	u.MenuStrip("Back")
	return widgets.Pick(widgets.Progress(u, "", "", 0, err) || u.Back(), engine.Pop(nil), engine.Stay())
}

func (e *editor) showPages() engine.Transition {
	const widest, listWidth = 1232, 400
	u := e.UI
	rows := widgets.Titled(u, e.draft.Name, widest, widgets.PageHeight).Stack(u.Size(layout.Space, layout.Gap))
	foot := rows.Last(u.ButtonHeight()).Line(layout.Space)
	columns := rows.Rest().Line(widgets.Apart(u))
	e.showEntrants(widgets.Card(u, columns.Next(u.Size(listWidth, 0.36*rows.Rest().W)), ui.Highlight))

	card := widgets.Card(u, columns.Rest(), widgets.PlayerColour(0))
	widgets.Tabs(u, card.Next(u.Size(ui.RowHeight, ui.CompactHeight)), &e.page, "Format", "Entrant", "House rules", "Banned parts")
	card.Skip(u.Size(layout.Gap, 0))
	switch e.page {
	case formatPage:
		u.Scroll(card.Rest(), e.showFormats)
	case entrantPage:
		u.Scroll(card.Rest(), e.showEntrant)
	case rulesPage:
		u.Scroll(card.Rest(), e.showRules)
	case bansPage:
		card.Note("Choose a part to ban it, or to allow it again.")
		card.Skip(layout.Tight)
		e.bans.Show(u, card.Rest(), e.Profile.Library.Catalogue, &e.draft.Rules.Banned)
	}

	back := foot.Next(widgets.FootButtonWidth(u))
	if u.Button(foot.Last(widgets.FootButtonWidth(u)), widgets.Pick(e.waiting, widgets.Building, "Start"), true) || e.waiting {
		e.start()
	}
	plan := e.draft.Plan()
	u.Text(foot.Rest(), ui.Body(), ui.White, ui.Right, fmt.Sprintf("%s · %s", plan.Format.Title(), length(plan)))
	return widgets.Pick(widgets.Close(u, back, "Back"), engine.Pop(nil), engine.Stay())
}

// length says how many matches an event will have.
func length(plan bracket.Record) string {
	switch {
	case plan.Size < bracket.MinSize:
		return fmt.Sprintf("needs %d entrants", bracket.MinSize)
	case plan.Format == bracket.Double:
		return fmt.Sprintf("%d or %d matches", plan.Length(), plan.Length()+1)
	}
	return wording.Plural(plan.Length(), "%d match", "%d matches")
}

// start registers the tops, and copies their models on a worker.
func (e *editor) start() {
	t := detached(e.draft)
	t.Date = e.today()
	t.Seed = e.seeds.Peek()
	entrant, err := e.register(&t)
	e.waiting = errors.Is(err, errUnmeasured)
	if e.waiting {
		return
	}
	e.seeds.Take()
	if err != nil {
		e.list.Selected = entrant
		e.page = entrantPage
		e.UI.Failed(fmt.Sprintf("%s cannot be entered", t.Entrants[entrant].Name), err)
		return
	}
	if e.UI.Failed("It cannot start yet", t.Start()) {
		return
	}
	file := e.file
	read := e.Profile.Read
	e.starting = jobs.Start(e.Pool, func(jobs.Report) (tournament.Tournament, error) { return t, file.CopyFiles(t.Files(), read) })
}

func (e *editor) showStarting() engine.Transition {
	t, ended, err := jobs.Take(&e.starting)
	if !ended {
		if widgets.Progress(e.UI, "Making the draw", e.draft.Name, e.starting.Share(), nil) {
			e.starting.Cancel()
			e.starting = nil
		}
		return engine.Stay()
	}
	if err == nil {
		e.file.Replace(t)
		err = e.file.Flush()
	}
	if e.file.Changed() || !e.file.Started { // a backup that fails alone is tried again with the first result
		e.UI.Failed("The tournament could not be saved, so it has not started", err)
		e.file.Replace(detached(e.draft))
		return engine.Stay()
	}
	e.Log.Info("tournament", "id", e.file.ID, "format", t.Record.Format, "entrants", len(t.Entrants))
	return engine.Change(engine.Bracket, route.Tournament(e.file.ID))
}

func (e *editor) Draw(f *drawlist.Frame) { e.Viewport.Draw(f) }
