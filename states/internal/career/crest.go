package career

import (
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/player/league"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
)

// shield is the outline behind a crest, in the crest's coordinates.
func shield() [][2]float64 {
	return [][2]float64{{0, -1}, {0.86, -0.84}, {0.86, 0.1}, {0.7, 0.52}, {0.38, 0.82}, {0, 1}, {-0.38, 0.82}, {-0.7, 0.52}, {-0.86, 0.1}, {-0.86, -0.84}}
}

// fill paints an outline from -1 to 1 into a square, turned clockwise by an angle in radians.
func fill(u *ui.UI, r ui.Rect, outline [][2]float64, angle float64, c ui.Colour) {
	sin, cos := math.Sincos(angle)
	points := make([]ui.Point, len(outline))
	for i, p := range outline {
		points[i] = ui.Point{X: r.X + r.W*(1+cos*p[0]-sin*p[1])/2, Y: r.Y + r.H*(1+sin*p[0]+cos*p[1])/2}
	}
	u.Polygon(points, c)
}

// drawCrest paints a rival's shield into a square. One who is out of reach has it in grey.
func drawCrest(u *ui.UI, r ui.Rect, rival *league.Rival, lit bool) {
	field, emblem := ui.Panel, ui.Raised
	if lit {
		field = ui.From(rival.Colour(0)).Mix(ui.Ink, 0.55) // dark enough for the emblem to show by its brightness alone
		emblem = ui.From(rival.Colour(1))
	}
	fill(u, r, shield(), 0, emblem)
	fill(u, r.Square(0.9*r.W), shield(), 0, field)
	charge := r.Row(-0.04*r.H, r.H).Square(0.56 * r.W)
	turns := max(1, rival.Crest.Repeat)
	for turn := range turns {
		for _, shape := range rival.Crest.Shapes {
			fill(u, charge, shape, geom.Tau*float64(turn)/float64(turns), emblem)
		}
	}
}

// brightColour is the one of a rival's two that reads on a dark panel.
func brightColour(rival *league.Rival) ui.Colour { return ui.From(rival.Colour(1)) }

func centreOf(r ui.Rect) ui.Point { return ui.Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// drawRays fills the screen with beams that turn slowly about a point, for an occasion. age is in seconds.
func drawRays(u *ui.UI, centre ui.Point, age float64, c ui.Colour) {
	const beams, turnRate = 14, 0.06 // rad/s
	reach := u.Screen.W + u.Screen.H
	square := ui.Rect{X: centre.X - reach, Y: centre.Y - reach, W: 2 * reach, H: 2 * reach}
	for beam := range beams {
		fill(u, square, [][2]float64{{0, 0}, {-0.09, -1}, {0.09, -1}}, turnRate*age+geom.Tau*float64(beam)/beams, c)
	}
}

// drawConfetti lets paper fall over the screen. Each piece's path follows from its number and the age, in seconds.
func drawConfetti(u *ui.UI, age float64) {
	const pieces, size = 70, 14
	colours := [...]ui.Colour{ui.Highlight, ui.White, ui.Danger, 0x19C8FFFF}
	random := geom.NewRandom(1, 1)
	for piece := range pieces {
		across := random.Between(0, 1)
		start := random.Between(0, 1)
		rate := random.Between(0.1, 0.22)
		fallen := rate*age - start
		if fallen < 0 {
			continue
		}
		place := ui.Rect{X: across*u.Screen.W + 2*size*math.Sin(9*rate*age+7*start), Y: geom.Fraction(fallen) * u.Screen.H, W: size, H: size}
		fill(u, place, [][2]float64{{-1, -0.4}, {1, -0.4}, {1, 0.4}, {-1, 0.4}}, 14*rate*age+9*across, colours[piece%len(colours)])
	}
}

// quote puts a rival's line in quotation marks.
func quote(line string) string { return fmt.Sprintf("“%s”", line) }

// drawCrests shows some rivals' shields in a row.
func drawCrests(u *ui.UI, r ui.Rect, rivals []*league.Rival) {
	row := r.Centred(float64(len(rivals))*(r.H+layout.Tight), r.H)
	for i, rival := range rivals {
		drawCrest(u, row.Cell(i, len(rivals), layout.Tight).Square(r.H), rival, true)
	}
}
