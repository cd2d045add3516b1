package workshop

import (
	"cmp"
	"fmt"
	"math"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

type importPage int

const (
	shapePage importPage = iota
	printPage
	weightsPage
	cutPage
	bodiesPage
)

// pages returns the pages that there is something to choose on, in order.
func (s *Import) pages() (pages []importPage) {
	if len(s.source.items) > 1 {
		pages = append(pages, bodiesPage)
	}
	pages = append(pages, shapePage)
	role := s.draft.item().Role
	if role != importer.Stadium {
		pages = append(pages, printPage, weightsPage)
	}
	if role == importer.Top {
		pages = append(pages, cutPage)
	}
	return pages
}

func (s *Import) showPages(card *ui.Stack) {
	u := s.UI
	showTabs(u, card.Row(), &s.page, s.pages(), []string{"Shape", "Print", "Weights", "Cut", "Pieces"})
	card.Skip(layout.Gap)
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		rows.Indent = layout.Gap
		if d := &s.draft; len(d.items) > 1 && s.page != bodiesPage {
			u.Chooser(rows.Row(), "Piece", d.item().Piece.Name(), &d.selected, len(d.items))
		}
		switch s.page {
		case bodiesPage:
			s.showBodies(rows)
		case shapePage:
			s.showShape(rows)
		case printPage:
			s.showPrint(rows)
		case weightsPage:
			s.showWeights(rows)
		case cutPage:
			s.showCuts(rows)
		}
	})
}

func (s *Import) showBodies(rows *ui.Stack) {
	u := s.UI
	if together := len(s.draft.items) == 1; s.source.together != nil && widgets.Either(u, rows.Row(), "The file is", &together, "Separate pieces", "All one piece") {
		s.begin(widgets.Pick(together, s.source.together, s.source.items))
	}
	for i := range s.draft.items {
		item := &s.draft.items[i]
		line := rows.Next(ui.LineHeight).Inset(layout.Gap, 0).Line(layout.Gap)
		if i < len(s.shown.items) {
			size := sizeOf(s.shown.items[i])
			u.Text(line.Last(u.Width(ui.Small(), size)), ui.Small(), ui.Muted, ui.Right, size)
		}
		u.Text(line.Rest(), ui.Small(), ui.White, ui.Left, item.Piece.Name())
		if s.chooseRole(rows.Row(), fmt.Sprint("Piece ", i+1), item) {
			s.draft.selected = i
		}
	}
}

func (s *Import) chooseRole(r ui.Rect, label string, item *importer.Item) (changed bool) {
	roles := []importer.Role{importer.Layer, importer.Disc, importer.Driver, importer.Top}
	if len(s.Request.Paths) > 0 {
		roles = append(roles, importer.Stadium)
	}
	if len(s.draft.items) > 1 {
		roles = append(roles, importer.Unused)
	}
	role := item.Role
	names := [...]string{"Layer", "Disc", "Driver", "Whole top", "Stadium", "Not used"}
	if !widgets.Choose(s.UI, r, label, &role, roles, func(role importer.Role) string { return names[role] }) {
		return false
	}
	item.Cast(role)
	s.draft.cuts = [2]float64{}
	return true
}

func (s *Import) showShape(rows *ui.Stack) {
	u := s.UI
	item := s.draft.item()
	c := &item.Choices
	choose := func(label string, value *string, values []string, names map[string]string) {
		widgets.Choose(u, rows.Row(), label, value, values, func(word string) string { return names[word] })
	}
	s.chooseRole(rows.Row(), "Use as", item)
	if item.Role == importer.Stadium {
		rows.Note("The next screen fits a bowl, a wall and pockets to it.")
		return
	}
	widgets.Choose(u, rows.Row(), "Material", &c.Material, importer.Materials(), materialName(s.Profile))
	choose("Unit", &c.Unit, importer.Units(), map[string]string{"mm": "Millimetres", "cm": "Centimetres", "in": "Inches", "m": "Metres", "fit": "Scale to fit"})
	scale := cmp.Or(c.Scale, 100)
	if widgets.Knob(u, rows.Row(), blueprint.Knob{Field: blueprint.Field{Label: "Scale", Unit: "%", Min: importer.MinScale, Max: importer.MaxScale, Step: 1}, Value: &scale}) {
		c.Scale = widgets.Pick(scale == 100, 0, scale)
	}
	choose("Spin axis", &c.Axis, importer.Axes(), map[string]string{"x": "X", "y": "Y", "z": "Z", "tilted": "Its own"})
	widgets.Either(u, rows.Row(), "Way up", &c.UpsideDown, "As drawn", "Turned over")
	choose("Centre", &c.Centre, importer.Centres(), map[string]string{"mass": "Of its mass", "outline": "Of its outline", "origin": "The origin", "hub": "Of its hub"})
	widgets.Either(u, rows.Row(), "Hand", &c.KeepsHand, "Follows its spin", "As drawn")
	if len(s.draft.items) == 1 {
		rows.Note("This is what the game decided. Correct anything that looks wrong.")
	}
}

func (s *Import) showPrint(rows *ui.Stack) {
	u := s.UI
	c := &s.draft.item().Choices
	filling := c.Print
	hollow := filling.Walls > 0
	if widgets.Either(u, rows.Row(), "Plastic is", &hollow, "Solid", "Walls and infill") {
		filling = widgets.Pick(hollow, importer.UsualPrint(), importer.Print{})
	}
	if hollow {
		widgets.Knobs(u, rows, blueprint.PrintKnobs(&filling))
		rows.Note(fmt.Sprintf("A wall is %v. The top and the bottom are as thick as the walls.", importer.LineWidth))
	}
	if filling != c.Print { // the pieces of a plate are printed together
		for i := range s.draft.items {
			s.draft.items[i].Choices.Print = filling
		}
	}
	s.showScaleMass(rows, c)
	s.showMaterials(rows, s.draft.item())
}

func (s *Import) showScaleMass(rows *ui.Stack, c *importer.Choices) {
	const leastTrack = 10 // g
	shown := s.shown.selected().weighed
	weighed := c.Mass > 0
	limits := blueprint.Field{Label: "Weighs", Unit: "g", Min: importer.MinMass, Max: importer.MaxMass, Step: 0.1}
	if widgets.Either(s.UI, rows.Row(), "Mass", &weighed, "Worked out", "From a scale") {
		c.Mass = widgets.Pick(weighed, limits.Nudge(shown.Model.Grams(), 0), 0)
	}
	if !weighed {
		return
	}
	track := limits
	solid := shown.Fitted.Inertial.Mass * float64(importer.DensitiesOf(s.Profile.Library.Catalogue)(c.Material))
	track.Max = min(limits.Max, max(leastTrack, math.Ceil(2e3*solid)))
	widgets.Slider(s.UI, rows.Row(), track, limits, &c.Mass, ui.Highlight)
	rows.Note("Weigh it without any weights. A typed mass makes a top open class.")
}

// showMaterials is a material for each of a piece's bodies, if it has several.
func (s *Import) showMaterials(rows *ui.Stack, item *importer.Item) {
	bodies := item.Piece.Bodies
	if len(bodies) < 2 {
		return
	}
	rows.Skip(layout.Gap)
	rows.Caption("Bodies, the largest first")
	for i, body := range bodies {
		material := item.Choices.MaterialOf(i)
		label := fmt.Sprint(i+1, " ", cmp.Or(body.Name, "Body"))
		if widgets.Choose(s.UI, rows.Row(), label, &material, importer.Materials(), materialName(s.Profile)) {
			item.Choices.SetMaterialOf(i, widgets.Pick(material == item.Choices.Material, "", material))
		}
	}
}

func (s *Import) showCuts(rows *ui.Stack) {
	cuts := &s.draft.cuts
	cutting := *cuts != [2]float64{}
	if widgets.Either(s.UI, rows.Row(), "Play it", &cutting, "In one piece", "As three parts") {
		*cuts = widgets.Pick(cutting, s.shown.usualCuts, [2]float64{})
	}
	if !cutting {
		rows.Note("In one piece it has no lock, and cannot burst. Two level cuts make a layer, a disc and a driver of it, which lock together and mix with other parts.")
		return
	}
	height := min(s.shown.selected().weighed.Height.Millimetres(), importer.MaxHeight)
	plane := func(label string, value *float64, low, high float64) {
		track := blueprint.Field{Label: label, Unit: "mm", Max: height, Step: 0.5}
		limits := track
		limits.Min = low
		limits.Max = max(low, high)
		widgets.Slider(s.UI, rows.Row(), track, limits, value, ui.White)
	}
	plane("Upper cut", &cuts[1], cuts[0]+importer.MinSlice, math.Floor(height)-importer.MinSlice)
	plane("Lower cut", &cuts[0], importer.MinSlice, cuts[1]-importer.MinSlice)
	rows.Note("Heights are from its point. The layer must hold its widest part.")
}
