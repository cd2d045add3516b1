package states

import (
	"cmp"
	"slices"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/modelfile"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// workshop lists a profile's tops and stadiums, and is where they are made, copied, shared and deleted.
type workshop struct {
	plain
	*workbench
	page     int
	lists    [2]ui.List
	exported int // an index into exports
	middle   ui.Rect
}

const (
	topsPage = iota
	stadiumsPage
)

// collection is what tops and stadiums have in common.
type collection interface {
	Labels() []blueprint.Label
	Duplicate(id string) (string, error)
	Rename(id, name string) error
	Delete(id string)
}

func (w *workshop) collection(page int) collection {
	return [...]collection{w.editor.Tops(), w.editor.Stadiums()}[page]
}

// selected is empty while the page is.
func (w *workshop) selected() blueprint.Label {
	labels := w.collection(w.page).Labels()
	if len(labels) == 0 {
		return blueprint.Label{}
	}
	return labels[min(w.lists[w.page].Selected, len(labels)-1)]
}

func (w *workshop) Update(tick engine.Tick) engine.Transition {
	u, transition := w.ui, w.tend(nil)
	for page := range w.lists {
		if i := slices.IndexFunc(w.collection(page).Labels(), func(l blueprint.Label) bool { return l.ID == w.latest }); i >= 0 {
			w.page, w.lists[page].Selected, w.latest = page, i, ""
		}
	}
	u.Appear()
	left, middle, right := editorLayout(u, "Workshop", 376, 336)
	w.middle = middle
	u.Card(left, ui.Highlight)
	card := rows{Rect: left.Inset(20, 20)}
	u.Tabs(card.next(rowHeight), &w.page, "Tops", "Stadiums")
	transition = cmp.Or(transition, w.showNew(&card), w.showList(card.Row(card.used+8, card.H-card.used-8)))

	u.Card(right, ui.Highlight)
	card = rows{Rect: right.Inset(20, 20)}
	if w.selected().ID != "" {
		transition = cmp.Or(transition, w.showActions(&card))
	} else {
		u.Paragraph(card.Inset(4, 0), ui.Body(), ui.Muted, [...]string{
			"Mix parts, design your own blades, or drop an OBJ or STL file on this window and fight with it.\n\nIts shape sets its weight, balance and bite.",
			"Shape a bowl, cut its pockets, and print a picture of your own on its floor.",
		}[w.page])
	}
	w.history(card.Row(card.H-96, rowHeight))
	if card.close(u, "Back") {
		transition = engine.Pop(nil)
	}
	if stage, _ := w.shelf.OwnStadium(w.selected().ID); stage.Arena != nil {
		w.theatre.showEmpty(tick, stage.Arena, scene.Display)
	} else {
		w.theatre.showEmpty(tick, nil, scene.Stands)
	}
	return transition
}

func (w *workshop) showNew(card *rows) engine.Transition {
	u, empty := w.ui, w.selected().ID == ""
	if w.page == stadiumsPage {
		if u.Button(card.next(48), "New stadium", empty) {
			if id, err := w.editor.Stadiums().Add(blueprint.NewStadium()); !w.refused("No stadium was made", err) {
				return engine.Push(engine.StadiumEditor, editStadium(id))
			}
		}
		return engine.Stay()
	}
	made, row := u.Button(card.next(48), "New top", empty), card.next(rowHeight)
	browse, pasted := u.Button(row.Cell(0, 2, 8), "Import a file", false), u.Button(row.Cell(1, 2, 8), "Paste a code", false)
	switch {
	case made:
		top := w.starterTop()
		if id, err := w.editor.Tops().Add(top); !w.refused("No top was made", err) {
			return engine.Push(engine.TopEditor, editTop(id))
		}
	case browse:
		return engine.Push(engine.Browser, browseRequest{"Choose a model or a shared top", func(name string) bool { return modelfile.Is(name) || isSharedTop(name) }})
	case pasted || u.Asked(input.Paste):
		if top, err := blueprint.ReadCode(u.Clipboard.GetClipboard()); !w.refused("The clipboard was not used", err) {
			w.addTop(top)
		}
	}
	return engine.Stay()
}

// starterTop is a balance top, which is a fair place to start from.
func (w *workbench) starterTop() blueprint.Top {
	top := blueprint.Copy(w.shelf.Tops[slices.IndexFunc(w.shelf.Tops, func(t *parts.Top) bool { return t.Type == "balance" })])
	top.Name = "My top"
	return top
}

func (w *workshop) showList(r ui.Rect) engine.Transition {
	labels := w.collection(w.page).Labels()
	if len(labels) == 0 {
		w.ui.Text(r.Row(0, 96), ui.Body(), ui.Muted, ui.Centre, "Nothing here yet")
		return engine.Stay()
	}
	if w.ui.List(r, &w.lists[w.page], len(labels), func(i int) (name, note string) {
		if w.problem(labels[i].ID) != nil {
			note = "Needs mending"
		}
		return labels[i].Name, note
	}) {
		return w.edit()
	}
	return engine.Stay()
}

// problem is why a top or a stadium cannot be built, if it cannot.
func (w *workbench) problem(id string) error {
	_, topErr := w.shelf.Own(id)
	_, stadiumErr := w.shelf.OwnStadium(id)
	return cmp.Or(topErr, stadiumErr)
}

func (w *workshop) edit() engine.Transition {
	if w.page == stadiumsPage {
		return engine.Push(engine.StadiumEditor, editStadium(w.selected().ID))
	}
	return engine.Push(engine.TopEditor, editTop(w.selected().ID))
}

func (w *workshop) showActions(card *rows) (transition engine.Transition) {
	u, items, label := w.ui, w.collection(w.page), w.selected()
	if u.Button(card.next(48), "Edit", false) {
		transition = w.edit()
	}
	if name, entered := u.Field(card.next(40), "", label.Name); entered {
		w.refused("Not renamed", items.Rename(label.ID, name))
	}
	row := card.next(rowHeight)
	if u.Button(row.Cell(0, 2, 8), "Duplicate", false) {
		id, err := items.Duplicate(label.ID)
		w.latest = id
		w.refused("Not duplicated", err)
	}
	if u.Button(row.Cell(1, 2, 8), "Delete", false) {
		items.Delete(label.ID)
		u.Tell("Deleted " + label.Name + ". Undo brings it back.")
	}
	if top, found := w.editor.Tops().Get(label.ID); found {
		w.showSharing(card, top)
	}
	if err := w.problem(label.ID); err != nil {
		u.Paragraph(card.next(96), ui.Small(), ui.Danger, sentence(err))
	}
	return transition
}

func (w *workshop) Draw(f *draw.Frame) {
	w.theatre.draw(f)
	size := min(w.middle.W-56, 380)
	area := w.middle.Row(0, w.middle.H-80).Centred(size, size)
	if own, _ := w.shelf.Own(w.selected().ID); own != nil {
		w.theatre.exhibit(f, w.ui, area, onShow(own.Entrant(), 0))
	} else if w.selected().ID == "" { // an invitation
		show := onShow(w.shelf.Entrants[0], 0)
		show.Apart = 1
		w.theatre.exhibit(f, w.ui, area.Inset(48, 48), show)
	}
}
