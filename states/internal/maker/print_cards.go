package maker

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/content/printing"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// showCards is the print screen's choices, pictures and figures. It reports whether the player left.
func (s *Print) showCards(tops []loader.Entrant) (left bool) {
	const (
		choicesWidth  = 416
		figuresWidth  = 344
		sectionHeight = 216
		turnPerPoint  = 0.01 // rad
	)
	u := s.UI
	choices, middle, figures := widgets.ThreeColumns(u, fmt.Sprintf("Print %s", s.order.top.Name), choicesWidth, figuresWidth)
	pictures := middle.Inset(layout.Space, 0).Stack(layout.Gap)
	cut := pictures.Last(sectionHeight)
	s.exhibit = pictures.Rest()
	if u.Enlarged() { // side by side
		s.exhibit = middle.Cell(0, 2, 0)
		cut = middle.Cell(1, 2, 0)
	}
	section := widgets.Card(u, cut, ui.Muted)
	s.turned += turnPerPoint * u.Dragged(s.exhibit)

	card := widgets.Card(u, choices, widgets.PlayerColour(0))
	foot := card.Foot(ui.ButtonHeight, ui.ButtonHeight)
	u.Scroll(card.Rest(), func(rows *ui.Stack) { s.showChoices(rows, tops) })
	if foot.Button("Export", true) && s.order.top.Parts[parts.Layer] != nil {
		s.export()
	}
	left = widgets.Close(u, foot.Rest(), "Done")

	section.Caption("Cut in half")
	if s.shown.kit != nil {
		drawAssembly(u, section.Rest(), s.shown.section)
	}
	u.Scroll(widgets.Card(u, figures, ui.Highlight).Rest(), s.showFigures)
	return left
}

func (s *Print) showChoices(rows *ui.Stack, tops []loader.Entrant) {
	u := s.UI
	o := &s.order
	rows.Indent = layout.Gap
	index := max(0, slices.IndexFunc(tops, func(top loader.Entrant) bool { return top.ID == s.ID }))
	if u.Chooser(rows.Row(), "Top", cmp.Or(o.top.Name, "…"), &index, len(tops)) {
		s.ID = tops[index].ID
	}
	widgets.Choose(u, rows.Row(), "Plastic", &o.plastic, importer.Plastics(), func(id string) string {
		name, _, _ := s.Profile.Library.Material(id) // every plastic is in the catalogue
		return name
	})
	knob := func(field blueprint.Field, value *float64) {
		widgets.Knob(u, rows.Row(), blueprint.Knob{Field: field, Value: value})
	}
	knob(blueprint.Field{Label: "Infill", Unit: "%", Min: 0, Max: 100, Step: 5}, &o.fill.Infill)
	if o.fill.Solid() {
		u.Fact(rows.Row(), "Walls", "Solid")
	} else {
		knob(blueprint.Field{Label: "Walls", Min: 1, Max: importer.MaxWalls, Step: 1, Whole: true}, &o.fill.Walls)
	}
	jointed := o.top.Parts[parts.Layer] == nil || !o.top.OnePiece()
	if jointed {
		knob(blueprint.Field{
			Label: "Clearance", Unit: "mm", Min: printing.MinClearance.Millimetres(), Max: printing.MaxClearance.Millimetres(), Step: 0.05,
		}, &o.clearance)
	} else {
		u.Fact(rows.Row(), "Clearance", "No joint")
	}
	widgets.Enum(u, rows.Row(), "File", &s.format, printing.ThreeMF.String(), printing.STL.String())
	rows.Skip(layout.Tight)
	rows.Paragraph(ui.Small(), ui.Highlight, printing.Untested)
	if !jointed {
		rows.Note("It is printed in one piece, on its broader end. Set the same walls and infill in your slicer, and turn supports on if it overhangs.")
		return
	}
	rows.Note("A post with one flat side goes from the driver through the disc into the layer. The clearance is the gap round it.")
	rows.Note("Set the same walls and infill in your slicer, and turn supports on for the driver.")
}

func (s *Print) showFigures(rows *ui.Stack) {
	const chartHeight = 152
	u := s.UI
	p := &s.shown
	rows.Indent = layout.Tight
	switch {
	case p.err != nil:
		rows.Paragraph(ui.Small(), ui.Danger, wording.Sentence(p.err))
		return
	case p.kit == nil:
		rows.Caption("Making the pieces")
		u.Bar(rows.Next(layout.Gap), s.making.Share(), ui.Highlight)
		return
	}
	ink := widgets.Pick(p.order == s.order, ui.White, ui.Muted) // figures that are about to change are dimmed
	line := func(label string, style ui.Style, colours [2]ui.Colour, cells [2]string) {
		cellWidth := u.Size(96, 88)
		row := rows.Text(ui.Small(), ui.Muted, label).Line(0)
		u.Text(row.Last(cellWidth), style, colours[1], ui.Right, cells[1])
		u.Text(row.Last(cellWidth), style, colours[0], ui.Right, cells[0])
	}
	figure := func(label, format string, of func(*trial) float64) {
		line(label, ui.Small(), [2]ui.Colour{ink, ui.Muted}, [2]string{fmt.Sprintf(format, of(&p.printed)), fmt.Sprintf(format, of(&p.played))})
	}
	line("", ui.Label(), [2]ui.Colour{ui.Highlight, ui.Muted}, [2]string{"Printed", "In game"})
	figure("Spins for", "%.0f s", func(t *trial) float64 { return float64(t.Duration) })
	figure("Mass", "%.1f g", func(t *trial) float64 { return units.Mass(t.Mass).Grams() })
	for kind := 0; kind < len(p.kit.Pieces) && len(p.kit.Pieces) > 1; kind++ {
		figure("    "+wording.Kind(parts.Kind(kind)), "%.1f g", func(t *trial) float64 { return t.pieces[kind].Grams() })
	}
	figure("Inertia", "%.0f g·cm²", func(t *trial) float64 { return units.Inertia(t.Axial()).GramSquareCentimetres() })
	figure("Weight at", "%.1f mm", func(t *trial) float64 { return units.Length(t.Centre.Y).Millimetres() })
	figure("Off centre", "%.2f mm", func(t *trial) float64 { return units.Length(t.Imbalance()).Millimetres() })
	widgets.Rule(u, rows.Next(1))
	rows.Caption("Spin alone, rpm")
	rows.Note("Solid: printed. Dashed: in game.")
	drawSpinDown(u, rows.Next(chartHeight), &p.printed.Result, &p.played.Result)
	for _, note := range p.kit.Notes {
		rows.Paragraph(ui.Small(), ui.Highlight, note)
	}
	rows.Note("Simulated from a full launch. The print is all plastic, with no metal and no lock to burst.")
}
