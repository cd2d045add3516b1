package states

import (
	"fmt"
	"strconv"

	"gyre/internal/blueprint"
	"gyre/internal/importer"
	"gyre/internal/jobs"
	"gyre/internal/parts"
	"gyre/internal/ui"
	"gyre/units"
)

// showFitted is the import screen's choices, figures and warnings. It reports whether the player left.
func (s *importScreen) showFitted() (left bool) {
	u := s.ui
	first, middle, last := editorLayout(u, "Import "+s.model.Title(), 368, 384)
	s.middle, s.turned = middle, s.turned+u.Dragged(middle)/100
	u.Card(first, playerColour(0))
	card := rows{Rect: first.Inset(20, 20)}
	u.Paragraph(card.next(48).Inset(8, 0), ui.Small(), ui.Muted, "This is what the game decided. Correct anything that looks wrong.")
	s.showChoices(&card)
	if u.Button(card.Row(card.H-104, 48), "Use this part", true) && s.fresh() && s.keeping == nil && !s.refused("It cannot be used", s.shown.Check()) {
		packed, kept, file := s.packed, s.kept.File, s.editor.File
		s.keeping = jobs.Start(s.pool, func(jobs.Report) (string, error) {
			if packed == nil {
				return kept, nil
			}
			return file.Keep(packed, blueprint.ModelEnding), nil
		})
	}
	figures := rows{Rect: last.Inset(24, 20)}
	u.Card(last.Row(0, s.written+36), ui.Highlight)
	s.showFigures(&figures)
	s.written = figures.used
	return u.Button(card.Row(card.H-48, 48), "Cancel", false)
}

func (s *importScreen) showChoices(card *rows) {
	u, c := s.ui, &s.fit
	named := func(names map[string]string) func(string) string {
		return func(word string) string { return names[word] }
	}
	if kind := int(s.as); u.Chooser(card.next(44), "Use as", s.as.String(), &kind, parts.Kinds) {
		material := c.Material
		s.as, *c = parts.Kind(kind), s.model.Decide(parts.Kind(kind))
		c.Material = material
	}
	choose(u, card.next(44), "Material", &c.Material, importer.Materials(), s.materialName)
	choose(u, card.next(44), "Unit", &c.Unit, importer.Units(),
		named(map[string]string{"mm": "Millimetres", "cm": "Centimetres", "in": "Inches", "m": "Metres", "fit": "Scale to fit"}))
	choose(u, card.next(44), "Spin axis", &c.Axis, importer.Axes(), named(map[string]string{"x": "X", "y": "Y", "z": "Z", "tilted": "Its own"}))
	c.UpsideDown = c.UpsideDown != u.Chooser(card.next(44), "Way up", map[bool]string{false: "As drawn", true: "Turned over"}[c.UpsideDown], new(0), 2)
	choose(u, card.next(44), "Centre", &c.Centre, importer.Centres(),
		named(map[string]string{"mass": "Of its mass", "outline": "Of its outline", "origin": "The origin"}))
}

func (s *importScreen) showFigures(card *rows) {
	u, f := s.ui, &s.shown
	_, density, _ := s.shelf.Material(f.Choices.Material) // the choices hold only those that exist
	bulk := f.Bulk.Heavier(float64(density))
	figures := [][2]string{
		{"Size", fmt.Sprintf("%.1f mm across, %.1f tall", f.Diameter.Millimetres(), f.Height.Millimetres())},
		{"Mass", units.Mass(bulk.Mass).String()}, {"Inertia", units.Inertia(bulk.Axial).String()},
	}
	switch {
	case f.part != nil && f.Kind == parts.Layer:
		figures = append(figures, [2]string{"Bite", fmt.Sprintf("%.0f%%", 100*f.part.Blades[0].Outline.Bite())})
	case f.part != nil && f.Kind == parts.Driver:
		figures = append(figures, [2]string{"Tip", tipName(f.part.Tip.Radius, f.part.Tip.Depth)})
	}
	for _, figure := range append(figures, [2]string{"Triangles", strconv.Itoa(len(f.Mesh.Faces))}) {
		row := card.next(22)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, figure[0])
		u.Text(row, ui.Small(), ui.White, ui.Right, figure[1])
	}
	u.Box(card.next(1), ui.Raised)
	notes, colour := f.Warnings, ui.Highlight
	if err := f.Check(); err != nil {
		notes, colour = []string{sentence(err)}, ui.Danger
	} else if len(notes) == 0 {
		notes, colour = []string{"It is watertight and in balance."}, ui.Muted
	}
	for i, note := range notes {
		height := u.Height(ui.Small(), note, card.W)
		if card.used+height > card.H-24 {
			u.Text(card.next(22), ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("%d more: see gyre-sim inspect.", len(notes)-i))
			return
		}
		u.Paragraph(card.next(height), ui.Small(), colour, note)
	}
}
