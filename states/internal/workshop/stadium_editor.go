package workshop

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/model/imagefile"
	"gyre/internal/model/modelfile"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

type stadiumPage int

const (
	bowlPage stadiumPage = iota
	wallPage
	railPage
	lookPage
)

// StadiumEditor is a stadium's controls, beside the stadium itself.
type StadiumEditor struct {
	shell.Plain
	UI       *ui.UI
	Backdrop *shell.Backdrop
	Inbox    *shell.Inbox
	Profile  *shell.Profile
	Duel     *lineup.Duel // whose tops and rules a test has
	ID       string

	page     stadiumPage
	spinning bool   // two of the computer's tops are trying it out
	testing  bool   // a battle starts once the build has caught up
	model    string // the path of one that was chosen to be a stadium, whatever it looks like
}

// Resume implements engine.Resumer, for a file from the browser.
func (e *StadiumEditor) Resume(result engine.Payload) {
	if path, chosen := result.(route.File); chosen && modelfile.Is(string(path)) {
		e.model = string(path)
		return
	}
	e.Inbox.Accept(result)
}

// Update implements engine.GameState.
func (e *StadiumEditor) Update(tick engine.Tick) engine.Transition {
	if e.model != "" {
		return engine.Change(engine.StadiumImport, route.ImportStadium(e.model))
	}
	u := e.UI
	library := e.Profile.Library
	transition := e.Inbox.Poll(shell.Target{Stadium: e.ID})
	stage, problem := library.OwnStadium(e.ID)
	duel := *e.Duel
	duel.Stadium = e.ID
	var preview route.Match
	if (e.spinning || e.testing) && stage.Arena != nil && problem == nil {
		preview = duel.Match(library) // which asks for its tops
	}
	if e.spinning && preview.Stage.Arena != nil && preview.Ready() {
		transition = cmp.Or(e.Backdrop.Preview(tick, scene.Drafting, &preview), transition)
	} else {
		e.Backdrop.ShowStadium(tick, stage.Arena, venue.Usual(stage.ID), scene.Drafting)
	}
	stadium, found := e.Profile.Stadiums().Get(e.ID)
	if !found { // making it was undone
		return engine.Pop(nil)
	}
	if e.testing && !library.Busy() && (stage.Arena != nil || problem != nil) {
		e.testing = false
		if !u.Failed("It cannot be played in", problem) {
			transition = duel.Practice(library).Start()
		}
	}

	u.Appear()
	left, middle, _ := widgets.ThreeColumns(u, "Build a stadium", editorWidth, 0)
	var footer layout.Line
	if u.Enlarged() {
		footer = widgets.Footer(&left, &middle)
	}
	if problem != nil {
		u.Paragraph(middle.Inset(2*widgets.Apart(u), 2*widgets.Apart(u)), ui.Body(), ui.Danger, wording.Sentence(problem))
	}
	return cmp.Or(e.showControls(widgets.Card(u, left, widgets.PlayerColour(0)), footer, stadium), transition)
}

func (e *StadiumEditor) showControls(card *ui.Stack, footer layout.Line, stadium blueprint.Stadium) (transition engine.Transition) {
	u := e.UI
	renamed := showName(u, card, &stadium.Name)
	widgets.Tabs(u, card.Row(), &e.page, "Bowl", "Wall", "Rail", "Look")
	done := footer.Last(widgets.FootButtonWidth(u))
	undo := footer.Last(widgets.ButtonWidth)
	tests := footer.Rest()
	if !u.Enlarged() {
		card.Skip(layout.Gap)
		done = card.Last(ui.ButtonHeight)
		undo = card.Last(ui.RowHeight)
		tests = card.Last(ui.ButtonHeight)
	}
	var changed string
	u.Scroll(card.Rest(), func(rows *ui.Stack) { changed, transition = e.showPage(rows, &stadium) })
	if what := cmp.Or(changed, renamed); what != "" {
		u.Failed("Not changed", e.Profile.Stadiums().Set(stadium, what))
	}

	if u.Button(tests.Cell(0, 2, layout.Gap), widgets.Pick(e.spinning, "Stop", "Test spin"), true) {
		e.spinning = !e.spinning
	}
	e.testing = u.Button(tests.Cell(1, 2, layout.Gap), "Battle", false) || e.testing
	showUndo(u, undo, e.Profile)
	if widgets.Close(u, done, "Done") {
		return engine.Pop(nil)
	}
	return transition
}

// showPage returns the name of what it changed, for undo.
func (e *StadiumEditor) showPage(rows *ui.Stack, s *blueprint.Stadium) (changed string, transition engine.Transition) {
	u := e.UI
	rows.Indent = layout.Gap
	switch e.page {
	case bowlPage:
		changed = widgets.Knobs(u, rows, s.BowlKnobs())
		if s.Fitted() {
			rows.Note(fmt.Sprintf("This bowl is %.0f mm across, and has the shape of your model. More friction drains spin, and lets flat tips run harder.", 2*s.Radius))
		} else {
			rows.Note("A steep bowl keeps tops together. More friction drains spin, and lets flat tips run harder.")
		}
		if u.Button(rows.Row(), "New stadium from a model", false) {
			transition = engine.Push(engine.Browser, route.Browse{Title: "Choose a stadium's model", Accepts: modelfile.Is})
		}
	case wallPage:
		changed = widgets.Knobs(u, rows, s.WallKnobs())
	case railPage:
		changed = widgets.Knobs(u, rows, s.RailKnobs())
		rows.Note("The rail grips a top that runs along the wall and slings it at the centre, paid for in spin.")
	case lookPage:
		return e.showLook(rows, s)
	}
	return changed, transition
}

func (e *StadiumEditor) showLook(rows *ui.Stack, s *blueprint.Stadium) (changed string, transition engine.Transition) {
	u := e.UI
	if widgets.Paint(u, rows.Row(), "Floor", &s.Floor) {
		changed = "floor colour"
	}
	if widgets.Paint(u, rows.Row(), "Lights", &s.Accent) {
		changed = "lights"
	}
	if u.Button(rows.Row(), "Choose a floor picture", false) {
		transition = engine.Push(engine.Browser, route.Browse{Title: "Choose a picture", Accepts: imagefile.Is})
	}
	if s.Picture != "" && u.Button(rows.Row(), "Remove the picture", false) {
		s.Picture = ""
		changed = "picture"
	}
	rows.Note("You can also drop a PNG or a JPEG on this window.")
	return changed, transition
}

// Draw implements engine.GameState.
func (e *StadiumEditor) Draw(f *drawlist.Frame) { e.Backdrop.Draw(f) }
