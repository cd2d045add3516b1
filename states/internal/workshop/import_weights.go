package workshop

import (
	"fmt"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// showWeights is the page on which nuts, balls and coins are placed.
func (s *Import) showWeights(rows *ui.Stack) {
	const planSize = 168
	u := s.UI
	c := &s.draft.item().Choices
	head := rows.Next(planSize).Line(layout.Gap)
	s.drawWeights(head.Next(planSize), c.Weights)
	side := u.Stack(head.Rest())
	if u.Button(side.Row(), "Add a weight", false) {
		s.addWeight(c)
	}
	if u.Button(side.Row(), "Balance it", false) {
		s.addCounterweight(c)
	}
	if len(c.Weights) == 0 {
		rows.Note("Steel nuts, balls and coins add their mass where you place them, as if glued on or set in a pocket.")
		if weight, found := s.counterweight(c); found {
			rows.Paragraph(ui.Small(), ui.White, fmt.Sprintf("This would balance it: one %s.", weight.Describe()))
		}
		return
	}
	s.weight = min(s.weight, len(c.Weights)-1)
	if u.Button(side.Row(), "Remove", false) {
		c.Weights = slices.Concat(c.Weights[:s.weight], c.Weights[s.weight+1:])
		return
	}
	if len(c.Weights) > 1 {
		u.Chooser(side.Row(), "", fmt.Sprintf("%d of %d", s.weight+1, len(c.Weights)), &s.weight, len(c.Weights))
	}
	weight := c.Weights[s.weight]
	widgets.Choose(u, rows.Row(), "Kind", &weight.Kind, importer.WeightKinds(), func(kind string) string {
		one := importer.Weight{Kind: kind}
		return fmt.Sprintf("%s, %.1f g", one.Name(), one.Mass().Grams())
	})
	shown := s.shown.selected().weighed
	widgets.Knobs(u, rows, blueprint.WeightKnobs(&weight, math.Ceil(shown.Diameter.Millimetres()/2), math.Ceil(shown.Height.Millimetres())))
	if weight != c.Weights[s.weight] {
		c.Weights = slices.Clone(c.Weights)
		c.Weights[s.weight] = weight
	}
}

func (s *Import) place(c *importer.Choices, weight importer.Weight) {
	s.weight = len(c.Weights)
	c.Weights = append(slices.Clip(c.Weights), weight)
}

func (s *Import) addWeight(c *importer.Choices) {
	part := s.shown.selected().part
	if part == nil {
		s.UI.Tell("Weights go on a piece that can be played.")
	} else if weight, found := importer.NewWeight(part, c.Weights); found {
		s.place(c, weight)
	} else {
		s.UI.Tell("There is no room for another weight.")
	}
}

func (s *Import) counterweight(c *importer.Choices) (weight importer.Weight, found bool) {
	part := s.shown.selected().part
	if part == nil || !s.upToDate() {
		return weight, false
	}
	return importer.Counterweight(part, c.Weights, part.Inertial)
}

func (s *Import) addCounterweight(c *importer.Choices) {
	if weight, found := s.counterweight(c); found {
		s.place(c, weight)
	} else if s.shown.selected().weighed.Inertial.Imbalance() < importer.Balanced {
		s.UI.Tell("It is in balance already.")
	} else {
		s.UI.Tell("No single weight that fits would balance it.")
	}
}

// drawWeights draws the selected piece from above, with its weights and its centre of mass.
func (s *Import) drawWeights(r ui.Rect, weights []importer.Weight) {
	u := s.UI
	shown := s.shown.selected().weighed
	scale := (r.W - 2*layout.Tight) / float64(shown.Diameter)
	at := func(p geom.Vec) ui.Point {
		p = p.Flat().Limit(float64(shown.Diameter) / 2)
		return ui.Point{X: r.X + r.W/2 + scale*p.X, Y: r.Y + r.H/2 + scale*p.Z}
	}
	var edge []ui.Point
	for i, radius := range s.shown.outline {
		edge = append(edge, at(geom.Polar(radius, 0, geom.Tau*(float64(i)+0.5)/float64(len(s.shown.outline)))))
	}
	colour := widgets.PlayerColour(0)
	u.Polygon(edge, colour.Alpha(0.1))
	u.Stroke(append(edge, edge[0]), 2, colour.Alpha(0.7))
	u.Box(r.Middle(1), ui.Muted.Alpha(0.5))
	u.Box(r.Centred(1, r.H), ui.Muted.Alpha(0.5))
	for i, weight := range weights {
		for _, place := range weight.Places() {
			u.Dot(at(place), min(scale*float64(weight.Width()), r.W)/2, widgets.Pick(i == s.weight, ui.White, ui.Muted))
		}
	}
	drawCentreMark(u, at(shown.Inertial.Centre))
}
