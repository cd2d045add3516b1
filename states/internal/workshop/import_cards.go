package workshop

import (
	"fmt"
	"strconv"

	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// showCards is the import screen's choices, figures and warnings. It reports whether the player cancelled.
func (s *Import) showCards() (cancelled bool) {
	const choicesWidth, figuresWidth = 368, 384
	u := s.UI
	left, middle, right := widgets.ThreeColumns(u, fmt.Sprintf("Import %s", s.source.model.Title()), choicesWidth, figuresWidth)
	s.middle = middle
	s.turned += turnPerPoint * u.Dragged(middle)

	card := widgets.Card(u, left, widgets.PlayerColour(0))
	foot := card.Foot(ui.ButtonHeight, ui.ButtonHeight)
	u.Scroll(card.Rest(), s.showChoices)
	if foot.Button("Use this part", true) && s.upToDate() && s.keeping == nil && !u.Failed("It cannot be used", s.shown.Check()) {
		s.keep()
	}
	cancelled = foot.Button("Cancel", false)

	card = widgets.Card(u, right.Head(min(right.H, s.figuresHeight+2*layout.Padding)), ui.Highlight)
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		rows.Indent = layout.Tight
		s.showFigures(rows)
		s.showWarnings(rows)
		s.figuresHeight = rows.Used()
	})
	return cancelled
}

func (s *Import) showChoices(rows *ui.Stack) {
	u := s.UI
	c := &s.source.choices
	choose := func(label string, value *string, values []string, names map[string]string) {
		widgets.Choose(u, rows.Next(ui.TallHeight), label, value, values, func(word string) string { return names[word] })
	}
	rows.Indent = layout.Gap
	rows.Note("This is what the game decided. Correct anything that looks wrong.")
	rows.Skip(layout.Gap)
	if widgets.Enum(u, rows.Next(ui.TallHeight), "Use as", &s.source.kind, parts.KindNames()...) {
		material := c.Material
		*c = s.source.model.Decide(s.source.kind)
		c.Material = material
	}
	widgets.Choose(u, rows.Next(ui.TallHeight), "Material", &c.Material, importer.Materials(), materialName(s.Profile))
	choose("Unit", &c.Unit, importer.Units(), map[string]string{"mm": "Millimetres", "cm": "Centimetres", "in": "Inches", "m": "Metres", "fit": "Scale to fit"})
	choose("Spin axis", &c.Axis, importer.Axes(), map[string]string{"x": "X", "y": "Y", "z": "Z", "tilted": "Its own"})
	widgets.Either(u, rows.Next(ui.TallHeight), "Way up", &c.UpsideDown, "As drawn", "Turned over")
	choose("Centre", &c.Centre, importer.Centres(), map[string]string{"mass": "Of its mass", "outline": "Of its outline", "origin": "The origin", "hub": "Of its hub"})
}

func (s *Import) showFigures(rows *ui.Stack) {
	figure := func(label, value string) {
		s.UI.Text(rows.Text(ui.Small(), ui.Muted, label), ui.Small(), ui.White, ui.Right, value)
	}
	p := &s.shown
	_, density, _ := s.Profile.Library.Material(p.Choices.Material) // the choices hold only those that exist
	weighed := p.Inertial.Scaled(float64(density))
	figure("Size", fmt.Sprintf("%.1f mm across, %.1f tall", p.Diameter.Millimetres(), p.Height.Millimetres()))
	figure("Mass", units.Mass(weighed.Mass).String())
	figure("Inertia", units.Inertia(weighed.Axial()).String())
	figure("Off centre by", fmt.Sprintf("%.2f mm", units.Length(weighed.Imbalance()).Millimetres()))
	switch {
	case p.part != nil && p.Kind == parts.Layer:
		figure("Bite", fmt.Sprintf("%.0f%%", 100*p.part.Blades[0].Outline.Bite()))
	case p.part != nil && p.Kind == parts.Driver:
		figure("Tip", wording.Tip(p.part.Tip.Radius, p.part.Tip.Depth))
	}
	figure("Triangles", strconv.Itoa(len(p.Mesh.Faces)))
}

func (s *Import) showWarnings(rows *ui.Stack) {
	widgets.Rule(s.UI, rows.Next(1))
	if err := s.shown.Check(); err != nil {
		rows.Paragraph(ui.Small(), ui.Danger, wording.Sentence(err))
		return
	}
	for _, warning := range s.shown.Warnings {
		rows.Paragraph(ui.Small(), ui.Highlight, warning)
	}
	if len(s.shown.Warnings) == 0 {
		rows.Note("It is watertight and in balance.")
	}
}
