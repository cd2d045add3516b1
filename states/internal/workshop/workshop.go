// Package workshop is the screens on which a player makes tops and stadiums: the list of them, the two editors, and the import of a model.
package workshop

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/model/modelfile"
	"gyre/internal/player/save"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Memory is what the workshop remembers from one visit to the next: which items it has listed, so that it can select a new one.
type Memory struct {
	file   *save.File
	listed []string // ids
}

type workshopPage int

const (
	topsPage workshopPage = iota
	stadiumsPage
)

// Workshop lists a profile's tops and stadiums, and is where they are made, copied, shared and deleted.
type Workshop struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile
	Tasks    *shell.Tasks
	Memory   *Memory

	page   workshopPage
	lists  [2]ui.List // by page
	middle ui.Rect
}

// collection is what tops and stadiums have in common.
type collection interface {
	Labels() []blueprint.Label
	Duplicate(id string) (string, error)
	Rename(id, name string) error
	Delete(id string)
}

func (w *Workshop) collection(page workshopPage) collection {
	if page == stadiumsPage {
		return w.Profile.Stadiums()
	}
	return w.Profile.Tops()
}

// selected returns the selected item's label, which is the zero value on an empty page.
func (w *Workshop) selected() blueprint.Label {
	labels := w.collection(w.page).Labels()
	if len(labels) == 0 {
		return blueprint.Label{}
	}
	return labels[min(w.lists[w.page].Selected, len(labels)-1)]
}

// selectNew turns to any item that has been added since the workshop last looked, wherever that was done.
func (w *Workshop) selectNew() {
	m := w.Memory
	if m.file != w.Profile.File {
		*m = Memory{file: w.Profile.File, listed: w.Profile.OpenedWith}
	}
	for _, page := range [...]workshopPage{stadiumsPage, topsPage} {
		for i, label := range w.collection(page).Labels() {
			if !slices.Contains(m.listed, label.ID) {
				w.page = page
				w.lists[page].Selected = i
			}
		}
	}
	m.listed = w.Profile.IDs()
}

// Resume implements engine.Resumer, for a file from the browser.
func (w *Workshop) Resume(result engine.Payload) { w.Inbox.Accept(result) }

// Update implements engine.GameState.
func (w *Workshop) Update(tick engine.Tick) engine.Transition {
	const (
		listWidth    = 376
		actionsWidth = 336
		summaryWidth = 320
	)
	u := w.UI
	transition := w.Inbox.Poll(shell.Target{})
	w.selectNew()
	u.Appear()
	left, middle, right := widgets.ThreeColumns(u, "Workshop", listWidth, actionsWidth)
	w.middle = middle
	var footer layout.Line
	if u.Enlarged() {
		footer = widgets.Footer(&left, &right)
	}

	card := widgets.Card(u, left, ui.Highlight)
	widgets.Tabs(u, card.Row(), &w.page, "Tops", "Stadiums")
	transition = cmp.Or(transition, w.showNew(card))
	card.Skip(layout.Gap)
	transition = cmp.Or(transition, w.showList(card.Rest()))

	card = widgets.Card(u, right, ui.Highlight)
	back := footer.Last(widgets.FootButtonWidth(u))
	undo := footer.Next(widgets.ButtonWidth)
	if !u.Enlarged() {
		back = card.Last(ui.ButtonHeight)
		undo = card.Last(ui.RowHeight)
	}
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		transition = cmp.Or(transition, w.showActions(rows))
		if u.Enlarged() {
			w.showSummary(func() ui.Rect { return rows.Next(widgets.SummaryHeight) })
		}
	})
	showUndo(u, undo, w.Profile)
	if widgets.Close(u, back, "Back") {
		transition = engine.Pop(nil)
	}

	if !u.Enlarged() {
		w.showSummary(func() ui.Rect { return middle.Foot(widgets.SummaryHeight).Centred(summaryWidth, widgets.SummaryHeight) })
	}
	if stage, _ := w.Profile.Library.OwnStadium(w.selected().ID); stage.Arena != nil {
		w.Viewport.ShowStadium(tick, stage.Arena, venue.Usual(stage.ID), scene.Display)
	} else {
		w.Viewport.ShowHall(tick)
	}
	return transition
}

// showSummary describes the selected top in a place, which it asks for only if there is such a top.
func (w *Workshop) showSummary(place func() ui.Rect) {
	if own, _ := w.Profile.Library.Own(w.selected().ID); own != nil {
		title := widgets.Summary(w.UI, place(), widgets.PlayerColour(0), w.Profile.Library, &own.Top)
		w.UI.Text(title, ui.Small(), ui.White, ui.Left, wording.Parts(own.Top))
	}
}

func (w *Workshop) showNew(card *ui.Stack) engine.Transition {
	u := w.UI
	empty := w.selected().ID == ""
	if w.page == stadiumsPage {
		if card.Button("New stadium", empty) {
			if id, err := w.Profile.Stadiums().Add(blueprint.NewStadium()); !u.Failed("No stadium was made", err) {
				return engine.Push(engine.StadiumEditor, route.EditStadium(id))
			}
		}
		return engine.Stay()
	}
	made := card.Button("New top", empty)
	row := card.Row()
	browse := u.Button(row.Cell(0, 2, layout.Gap), "Import a file", false)
	pasted := u.Button(row.Cell(1, 2, layout.Gap), "Paste a code", false)
	switch {
	case made:
		if id, err := w.Profile.Tops().Add(blueprint.Starter(w.Profile.Library.Catalogue)); !u.Failed("No top was made", err) {
			return engine.Push(engine.TopEditor, route.EditTop(id))
		}
	case browse:
		accepts := func(name string) bool { return modelfile.Is(name) || shell.IsSharedTop(name) }
		return engine.Push(engine.Browser, route.Browse{Title: "Choose a model or a shared top", Accepts: accepts})
	case pasted || u.Asked(input.Paste):
		if top, err := blueprint.ReadCode(u.Clipboard.GetClipboard()); !u.Failed("The clipboard was not used", err) {
			w.Profile.AddTop(top)
		}
	}
	return engine.Stay()
}

func (w *Workshop) showList(r ui.Rect) engine.Transition {
	labels := w.collection(w.page).Labels()
	if len(labels) == 0 {
		w.UI.Text(r.Head(2*ui.ButtonHeight), ui.Body(), ui.Muted, ui.Centre, "Nothing here yet")
		return engine.Stay()
	}
	describe := func(i int) (name, note string) {
		library := w.Profile.Library
		top := library.Measure(labels[i].ID)
		if library.Problem(labels[i].ID) != nil {
			return labels[i].Name, "Needs mending"
		}
		return labels[i].Name, widgets.Pick(!top.Regulation(), "Open class", "")
	}
	if w.UI.List(r, &w.lists[w.page], len(labels), describe) {
		return w.edit()
	}
	return engine.Stay()
}

func (w *Workshop) edit() engine.Transition {
	if w.page == stadiumsPage {
		return engine.Push(engine.StadiumEditor, route.EditStadium(w.selected().ID))
	}
	return engine.Push(engine.TopEditor, route.EditTop(w.selected().ID))
}

// showActions is what can be done with the selected item, or an invitation to make one.
func (w *Workshop) showActions(rows *ui.Stack) (transition engine.Transition) {
	u := w.UI
	items := w.collection(w.page)
	label := w.selected()
	if label.ID == "" {
		rows.Indent = layout.Tight
		rows.Paragraph(widgets.Prose(u), ui.Muted, [...]string{
			topsPage:     "Mix parts, design your own blades, or drop a model on this window and fight with it: a part, a kit or a whole top, as STL, 3MF or OBJ.\n\nIts shape sets its weight, balance and bite.",
			stadiumsPage: "Shape a bowl, cut its pockets, and print a picture of your own on its floor. Or drop a model of one on this window.",
		}[w.page])
		return engine.Stay()
	}
	if rows.Button("Edit", false) {
		transition = w.edit()
	}
	if name, entered := u.Field(rows.Next(ui.TallHeight), "", label.Name); entered {
		u.Failed("Not renamed", items.Rename(label.ID, name))
	}
	row := rows.Row()
	if u.Button(row.Cell(0, 2, layout.Gap), "Duplicate", false) {
		_, err := items.Duplicate(label.ID)
		u.Failed("Not duplicated", err)
	}
	if u.Button(row.Cell(1, 2, layout.Gap), "Delete", false) {
		items.Delete(label.ID)
		u.Tell(fmt.Sprintf("Deleted %s. Undo brings it back.", label.Name))
	}
	if top, found := w.Profile.Tops().Get(label.ID); found {
		transition = cmp.Or(w.showSharing(rows, top), transition)
	}
	if err := w.Profile.Library.Problem(label.ID); err != nil {
		rows.Paragraph(ui.Small(), ui.Danger, wording.Sentence(err))
	}
	return transition
}

// Draw implements engine.GameState.
func (w *Workshop) Draw(f *drawlist.Frame) {
	const largest = 340
	w.Viewport.Draw(f)
	library := w.Profile.Library
	area := w.middle.Head(w.middle.H - widgets.SummaryHeight - layout.Gutter).Square(min(w.middle.W-ui.LargeHeight, largest))
	if w.UI.Enlarged() {
		area = w.middle.Square(w.middle.H)
	}
	if own, _ := library.Own(w.selected().ID); own != nil {
		w.Viewport.DrawExhibit(f, area, shell.Exhibit(own.Entrant(), 0))
	} else if w.selected().ID == "" { // a stock top in pieces, as an invitation
		exhibit := shell.Exhibit(library.Entrants[0], 0)
		exhibit.Apart = 1
		w.Viewport.DrawExhibit(f, area.Square(w.UI.Size(area.W-4*layout.Margin, 0.6*area.W)), exhibit)
	}
}
