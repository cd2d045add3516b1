package states

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/draw"
	"gyre/internal/picture"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// editStadium is the stadium editor's argument: a stadium's id.
type editStadium string

func (editStadium) Payload() {}

// stadiumEditor is a stadium's controls, beside the stadium itself.
type stadiumEditor struct {
	plain
	*workbench
	id       string
	page     int
	spinning bool // two of the computer's tops are trying it out
	waiting  bool // to battle, until the build has caught up
}

func (e *stadiumEditor) Cleanup() { e.latest = e.id }

func (e *stadiumEditor) Update(tick engine.Tick) engine.Transition {
	u, transition := e.ui, e.tend(editStadium(e.id))
	stadium, found := e.editor.Stadiums().Get(e.id)
	if !found { // making it was undone
		return engine.Pop(nil)
	}
	stage, problem := e.shelf.OwnStadium(e.id)
	c := e.choices.duel
	if c.stadium = e.id; e.waiting && !e.shelf.Busy() && (stage.Arena != nil || problem != nil) {
		if e.waiting = false; !e.refused("It cannot be played in", problem) {
			return e.test(c)
		}
	}
	u.Appear()
	left, middle, _ := editorLayout(u, "Build a stadium", 456, 0)
	u.Card(left, playerColour(0))
	card, changed := rows{Rect: left.Inset(20, 20)}, ""
	if name, entered := u.Field(card.next(44), "Name", stadium.Name); entered {
		stadium.Name, changed = name, "name"
	}
	u.Tabs(card.next(rowHeight), &e.page, "Bowl", "Wall", "Rail", "Look")
	card.next(0)
	if changed = cmp.Or(e.showPage(&card, &stadium, &transition), changed); changed != "" {
		e.refused("Not changed", e.editor.Stadiums().Set(stadium, changed))
	}
	if problem != nil {
		u.Paragraph(middle.Inset(48, 48), ui.Body(), ui.Danger, sentence(problem))
	}

	row, label := card.Row(card.H-152, 48), "Test spin"
	if e.spinning {
		label = "Stop"
	}
	e.spinning = u.Button(row.Cell(0, 2, 8), label, true) != e.spinning
	e.waiting = u.Button(row.Cell(1, 2, 8), "Battle", false) || e.waiting
	e.history(card.Row(card.H-94, rowHeight))
	if card.close(u, "Done") {
		transition = engine.Pop(nil)
	}
	if e.spinning && stage.Arena != nil && problem == nil {
		return cmp.Or(e.theatre.runBackdrop(tick, scene.Drafting, new(c.fixture(e.shelf))), transition)
	}
	e.theatre.showEmpty(tick, stage.Arena, scene.Drafting)
	return transition
}

// showPage returns the name of what it changed.
func (e *stadiumEditor) showPage(card *rows, s *blueprint.Stadium, transition *engine.Transition) (changed string) {
	u, knobs, note := e.ui, s.Knobs(), ""
	switch e.page {
	case 0:
		changed, note = e.knobs(card, knobs[:4]), "A steep bowl keeps tops together. More friction drains spin, and lets flat tips run harder."
	case 1:
		changed = e.knobs(card, knobs[4:10])
	case 2:
		changed, note = e.knobs(card, knobs[10:]), "The rail grips a top that runs along the wall and slings it at the centre, paid for in spin."
	default:
		if e.paint(card.next(rowHeight), "Floor", &s.Floor) {
			changed = "floor colour"
		}
		if e.paint(card.next(rowHeight), "Lights", &s.Accent) {
			changed = "lights"
		}
		if u.Button(card.next(rowHeight), "Choose a floor picture", false) {
			*transition = engine.Push(engine.Browser, browseRequest{"Choose a picture", picture.Is})
		}
		if s.Picture != "" && u.Button(card.next(rowHeight), "Remove the picture", false) {
			s.Picture, changed = "", "picture"
		}
		note = "You can also drop a PNG or a JPEG on this window."
	}
	u.Paragraph(card.next(64).Inset(8, 4), ui.Small(), ui.Muted, note)
	return changed
}

func (e *stadiumEditor) Draw(f *draw.Frame) { e.theatre.draw(f) }
