package states

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/lab"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

// editTop is the top editor's argument: a top's id.
type editTop string

func (editTop) Payload() {}

// topEditor is a top on a turntable, between its controls and its figures.
type topEditor struct {
	plain
	*workbench
	id      string
	page    int
	kind    int                         // the part that is being typed, or imported
	aiming  bool                        // the browser was opened for that part
	spare   [parts.Kinds]blueprint.Part // a designed or imported part, while another is being tried
	before  *lab.Figures                // as the top was when the editor opened
	view    int                         // apart, whole or from above
	show    scene.Exhibit
	middle  ui.Rect
	waiting bool // to test, until the build has caught up
}

func (e *topEditor) Cleanup() { e.latest = e.id }

func (e *topEditor) Update(tick engine.Tick) engine.Transition {
	u, transition := e.ui, e.tend(importRequest{top: e.id, kind: parts.Kind(e.kind), kindGiven: e.aiming})
	e.aiming = false
	top, found := e.editor.Tops().Get(e.id)
	if !found { // making it was undone
		return engine.Pop(nil)
	}
	own, problem := e.shelf.Own(e.id)
	if e.waiting && !e.shelf.Busy() && (own != nil || problem != nil) {
		if e.waiting = false; !e.refused("It cannot be tested", problem) {
			c := e.choices.duel
			c.tops[0] = pick{e.id, int(own.Direction)}
			return e.test(c)
		}
	}
	u.Appear()
	left, middle, right := editorLayout(u, "Build a top", 456, 320)
	u.Card(left, playerColour(0))
	card, changed := rows{Rect: left.Inset(20, 20)}, ""
	if name, entered := u.Field(card.next(44), "Name", top.Name); entered {
		top.Name, changed = name, "name"
	}
	was := e.page
	if u.Tabs(card.next(rowHeight), &e.page, "Parts", "Colours", "Designer", "Manual"); e.page != was {
		e.view = [...]int{0, 0, 2, 0}[e.page]
	}
	card.next(0)
	switch e.page {
	case 0:
		changed = cmp.Or(e.showParts(&card, &top, own, &transition), changed)
	case 1:
		changed = cmp.Or(e.showColours(&card, &top), changed)
	case 2:
		changed = cmp.Or(e.showDesigner(&card, &top.Layer), changed)
	default:
		changed = cmp.Or(e.showManual(&card, &top, own), changed)
	}
	if changed != "" {
		e.refused("Not changed", e.editor.Tops().Set(top, changed))
	}
	e.showTurntable(middle, tick.Delta.Seconds())
	transition = cmp.Or(e.showFigures(right, own, problem), transition)
	e.theatre.showEmpty(tick, nil, scene.Stands)
	return transition
}

func (e *topEditor) showTurntable(r ui.Rect, elapsed float64) {
	e.middle = r.Row(0, r.H-56)
	e.show.Turned += e.ui.Dragged(e.middle) / 100
	stays := math.Exp(-9 * elapsed)
	e.show.Apart = geom.Lerp([...]float64{1, 0, 0}[e.view], e.show.Apart, stays)
	e.show.Facing = geom.Lerp([...]float64{0, 0, 1}[e.view], e.show.Facing, stays)
	e.ui.Tabs(r.Row(r.H-rowHeight, rowHeight).Centred(272, rowHeight), &e.view, "Apart", "Whole", "Face")
}

func (e *topEditor) showFigures(r ui.Rect, own *stock.OwnTop, problem error) (transition engine.Transition) {
	u := e.ui
	u.Card(r, ui.Highlight)
	card := rows{Rect: r.Inset(20, 20)}
	switch {
	case problem != nil:
		u.Paragraph(card.Rect, ui.Body(), ui.Danger, sentence(problem))
	case own == nil:
		u.Text(card.Row(0, 24), ui.Body(), ui.Muted, ui.Left, "Weighing…")
	default:
		e.before = cmp.Or(e.before, new(own.Figures))
		drawFigures(u, &card, own.Figures, *e.before)
	}
	rival := &e.choices.duel.tops[1]
	e.chooseTop(card.Row(card.H-196, rowHeight), "Rival", rival, rival.find(e.shelf.AllTops(), 1))
	row := card.Row(card.H-152, 48)
	e.waiting = u.Button(row.Column(0, 148), "Test", true) || e.waiting
	if u.Button(row.Column(156, row.W-156).Inset(0, 3), "Analyse", false) && own != nil && !e.refused("It cannot be analysed", problem) {
		transition = engine.Push(engine.Analysis, matchUp{e.id, int(own.Direction)})
	}
	e.history(card.Row(card.H-94, rowHeight))
	if card.close(u, "Done") {
		return engine.Pop(nil)
	}
	return transition
}

// drawFigures shows each figure with a bar, and its change from what it was.
func drawFigures(u *ui.UI, card *rows, now, was lab.Figures) {
	for _, f := range [...]struct {
		label, format string
		most          float64
		of            func(lab.Figures) float64
	}{
		{"Mass", "%.1f g", 70, func(f lab.Figures) float64 { return f.Mass.Grams() }},
		{"Inertia", "%.0f g·cm²", 220, func(f lab.Figures) float64 { return f.Inertia.GramSquareCentimetres() }},
		{"Weight at", "%.1f mm", 30, func(f lab.Figures) float64 { return f.Centre.Millimetres() }},
		{"Bite", "%.0f%%", 100, func(f lab.Figures) float64 { return 100 * float64(f.Bite) }},
		{"Lock", "%.2f mN·m·s", 4, func(f lab.Figures) float64 { return 1e3 * float64(f.Burst) }},
		{"Solo spin", "%.0f s", 180, func(f lab.Figures) float64 { return float64(f.Solo) }},
	} {
		row, value, old := card.next(50), f.of(now), f.of(was)
		text, bar := row.Row(0, 24), row.Row(30, 8)
		u.Text(text, ui.Small(), ui.Muted, ui.Left, f.label)
		u.Text(text, ui.Small(), ui.White, ui.Right, fmt.Sprintf(f.format, value))
		u.Bar(bar, value/f.most, playerColour(0))
		digits := f.format[:len("%.0f")]
		if change := fmt.Sprintf(digits, math.Abs(value-old)); strings.Trim(change, "0.") != "" {
			sign, colour := "+", ui.Highlight
			if value < old {
				sign, colour = "−", ui.Danger
			}
			from, to := min(value, old, f.most)/f.most, min(max(value, old), f.most)/f.most
			u.Slab(bar.Column(bar.W*from, bar.W*(to-from)), colour)
			u.Text(text.Column(84, 64), ui.Label(), colour, ui.Left, sign+change)
		}
	}
}

func (e *topEditor) Draw(f *draw.Frame) {
	e.theatre.draw(f)
	if own, _ := e.shelf.Own(e.id); own != nil && e.theatre.match == nil {
		show, size := onShow(own.Entrant(), 0), min(e.middle.W-48, 360-72*e.show.Apart)
		show.Turned, show.Apart, show.Facing = e.show.Turned, e.show.Apart, e.show.Facing
		e.theatre.exhibit(f, e.ui, e.middle.Row(0, e.middle.H-40).Centred(size, size), show)
	}
}
