package maker

import (
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/stadiumfit"
	"gyre/internal/model/mesh"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// The colours of the two plots.
const (
	modelColour = ui.White
	fitColour   = ui.Highlight
)

func higherColour() ui.Colour { return widgets.PlayerColour(1) }

func lowerColour() ui.Colour { return widgets.PlayerColour(0) }

// fullTint is the distance between a model's floor and its fit, in mm, at which the plan's colour is strongest.
const fullTint = 2

// A patch is a piece of the floor between two bearings in degrees and two radii in mm, where the model differs from the fit.
type patch struct {
	from, to, inner, outer float64
	above                  float64 // mm
}

func mapFloor(fit *stadiumfit.Fit) (patches []patch) {
	const (
		rings  = 20
		sector = 5    // degrees
		unseen = 0.05 // mm
	)
	for ring := range rings {
		for from := 0.0; from < 360; from += sector {
			p := patch{from: from, to: from + sector, inner: fit.Stadium.Radius * float64(ring) / rings, outer: fit.Stadium.Radius * float64(ring+1) / rings}
			p.above = fit.Farthest(p.from, p.to, p.inner, p.outer)
			if math.Abs(p.above) > unseen {
				patches = append(patches, p)
			}
		}
	}
	return patches
}

// A key is a word for a colour.
type key struct {
	colour ui.Colour
	text   string
}

// drawKeys sets keys along a line, from its right end.
func drawKeys(u *ui.UI, r ui.Rect, keys ...key) {
	line := r.Line(layout.Gap)
	for i := range keys {
		k := keys[len(keys)-1-i]
		u.Text(line.Last(u.Width(ui.Small(), k.text)), ui.Small(), ui.Muted, ui.Left, k.text)
		u.Box(line.Last(layout.Space).Middle(layout.Tight), k.colour)
	}
}

// drawStadiumPlan shows the fit from above: the model's wall over the fitted one, and the floor tinted where they differ.
func drawStadiumPlan(u *ui.UI, rows *ui.Stack, fit *stadiumfit.Fit, patches []patch, bearing float64) {
	rows.Caption("The model, from above")
	drawKeys(u, rows.Last(ui.LineHeight), key{higherColour(), "Above"}, key{lowerColour(), "Below, dotted"})
	r := rows.Rest()
	wall := fit.Stadium.Radius
	reach := wall
	for degrees := 0.5; degrees < 360; degrees++ {
		reach = max(reach, fit.ModelWall(degrees))
	}
	scale := (min(r.W, r.H)/2 - layout.Tight) / reach
	at := func(radius, degrees float64) ui.Point {
		p := geom.Polar(scale*radius, 0, degrees*math.Pi/180)
		return ui.Point{X: r.X + r.W/2 + p.X, Y: r.Y + r.H/2 + p.Z}
	}
	u.Dot(at(0, 0), scale*wall, ui.Raised)
	for _, p := range patches {
		tint := ui.Raised.Mix(widgets.Pick(p.above > 0, higherColour(), lowerColour()), min(1, math.Abs(p.above)/fullTint))
		corners := []ui.Point{at(p.inner, p.from), at(p.outer, p.from), at(p.outer, p.to), at(p.inner, p.to)}
		u.Polygon(corners[:widgets.Pick(p.inner == 0, 3, 4)], tint)
		if p.above < -fullTint/8.0 && p.inner > 0 { // a hollow is speckled too, for those who cannot tell the tints apart
			u.Dot(at((p.inner+p.outer)/2, (p.from+p.to)/2), 1, ui.Ink)
		}
	}
	// outline strokes each run of degrees at which a radius is not 0.
	outline := func(width float64, colour ui.Colour, radius func(degrees float64) float64) {
		var run []ui.Point
		for degrees := 0.5; degrees < 362; degrees++ {
			if radius(degrees) > 0 && degrees < 361 {
				run = append(run, at(radius(degrees), degrees))
			} else if len(run) > 0 {
				u.Stroke(run, width, colour)
				run = run[:0]
			}
		}
	}
	outline(5, fitColour, func(degrees float64) float64 { return widgets.Pick(fit.Open(degrees), 0, wall) })
	outline(1.5, modelColour, fit.ModelWall)
	u.Stroke([]ui.Point{at(reach, bearing), at(reach, bearing+180)}, 1, ui.Muted)
	u.Dot(at(reach, bearing), layout.Tight, ui.White)
}

// drawStadiumSection shows the model and the fit, cut through the centre along a bearing, with true proportions.
func drawStadiumSection(u *ui.UI, rows *ui.Stack, fit *stadiumfit.Fit, bearing float64) {
	drawKeys(u, rows.Text(ui.Label(), ui.Muted, fmt.Sprintf("Cut at %.0f°", bearing)), key{modelColour, "Model"}, key{fitColour, "Fit"})
	wall := fit.Stadium.Radius
	top := fit.Height(wall) + fit.Stadium.WallHeight
	bearings := [2]float64{bearing, bearing + 180}
	halves := [2][]mesh.Cut{fit.Section(bearings[0]), fit.Section(bearings[1])}
	reach := wall
	high := top
	low := 0.0
	for _, half := range halves {
		for _, cut := range half {
			reach = max(reach, cut.To.X)
			low = min(low, cut.From.Y, cut.To.Y)
			high = max(high, cut.From.Y, cut.To.Y)
		}
	}
	r := rows.Rest()
	scale := min(r.W/(2*reach), r.H/(high-low))
	r = r.Centred(2*scale*reach, scale*(high-low))
	for side, half := range halves {
		at := func(radius, height float64) ui.Point {
			return ui.Point{X: r.X + r.W/2 + float64(1-2*side)*scale*radius, Y: r.Y + scale*(high-height)}
		}
		var floor []ui.Point
		for radius := 0.0; radius < wall; radius++ {
			floor = append(floor, at(radius, fit.Height(radius)))
		}
		floor = append(floor, at(wall, fit.Height(wall)))
		if !fit.Open(bearings[side]) {
			floor = append(floor, at(wall, top))
		}
		u.Stroke(floor, 5, fitColour.Alpha(0.75))
		for _, cut := range half {
			u.Stroke([]ui.Point{at(cut.From.X, cut.From.Y), at(cut.To.X, cut.To.Y)}, 1.5, modelColour)
		}
	}
}
