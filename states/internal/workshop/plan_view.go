package workshop

import (
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// A planView is a top seen from above: the outlines of its layer and its disc, an arrow for each part's pull on the
// centre of mass, and that centre. Offsets from the axis are magnified, since they are under a millimetre.
type planView struct {
	top      *loader.OwnTop
	balance  parts.Balance
	outlines [2][]geom.Vec // of the layer and the disc, in m
	others   []geom.Vec    // the centre of mass at each of the disc's seats
	radius   float64       // m, of the wider outline
	zoom     float64       // by which offsets are magnified
}

func newPlanView(own *loader.OwnTop) *planView {
	const (
		maxZoom   = 50
		zoomStep  = 5
		arrowRoom = 0.8 // the share of the radius that the arrows may reach to
	)
	v := &planView{
		top: own, balance: own.Balance(), outlines: [...][]geom.Vec{own.Silhouette(parts.Layer), own.Silhouette(parts.Disc)},
		radius: float64(max(own.Parts[parts.Layer].Radius(), own.Parts[parts.Disc].Radius())),
	}
	trial := own.Top
	for _, trial.Seat = range parts.Seats() {
		v.others = append(v.others, trial.Inertial().Centre)
	}
	reach := 1e-9 // m; the sum does not depend on the seat, so the scale holds still as the disc is turned
	for _, pull := range v.balance.Pulls {
		reach += pull.Len()
	}
	v.zoom = min(maxZoom, math.Floor(arrowRoom*v.radius/reach))
	if v.zoom > zoomStep {
		v.zoom -= math.Mod(v.zoom, zoomStep)
	}
	v.zoom = max(1, v.zoom)
	return v
}

func partColour(kind parts.Kind) ui.Colour { return widgets.PlayerColour(int(kind)) }

// partDashes is the pattern of a part's lines: whole, dashed or dotted.
func partDashes(kind parts.Kind) []float64 {
	return [...][]float64{nil, {7, 3}, {2, 3}}[kind%parts.Kinds]
}

func (v *planView) draw(u *ui.UI, r ui.Rect) {
	scale := (r.W/2 - layout.Tight) / v.radius
	at := func(p geom.Vec) ui.Point { return ui.Point{X: r.X + r.W/2 + scale*p.X, Y: r.Y + r.H/2 + scale*p.Z} }
	offset := func(p geom.Vec) ui.Point { return at(p.Scale(v.zoom)) }
	for kind, edge := range v.outlines {
		points := make([]ui.Point, len(edge))
		for i, p := range edge {
			points[i] = at(p)
		}
		colour := partColour(parts.Kind(kind))
		u.Polygon(points, colour.Alpha(0.1))
		u.Dashes(append(points, points[0]), 2, colour.Alpha(0.7), partDashes(parts.Kind(kind))...)
	}
	u.Box(r.Middle(1), ui.Muted.Alpha(0.5))
	u.Box(r.Centred(1, r.H), ui.Muted.Alpha(0.5))
	for _, centre := range v.others {
		u.Dot(offset(centre), 2, ui.White.Alpha(0.5))
	}

	// Laid head to tail, the pulls end at the centre of mass.
	var from geom.Vec
	for kind, pull := range v.balance.Pulls {
		drawArrow(u, offset(from), offset(from.Add(pull)), parts.Kind(kind))
		from = from.Add(pull)
	}
	drawCentreMark(u, offset(v.balance.Centre))
}

func drawArrow(u *ui.UI, from, to ui.Point, kind parts.Kind) {
	const (
		headLength = 12
		headWidth  = 6 // to each side
		clearance  = 5 // from the head to the end, where a mark may lie
	)
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length < headLength/2 {
		return
	}
	back := func(distance, aside float64) ui.Point {
		x := (to.X - from.X) / length
		y := (to.Y - from.Y) / length
		return ui.Point{X: to.X - distance*x - aside*y, Y: to.Y - distance*y + aside*x}
	}
	neck := min(length, headLength+clearance)
	colour := partColour(kind)
	u.Dashes([]ui.Point{from, back(neck, 0)}, 4, colour, partDashes(kind)...)
	u.Polygon([]ui.Point{back(clearance, 0), back(neck, headWidth), back(neck, -headWidth)}, colour)
}

func drawCentreMark(u *ui.UI, at ui.Point) {
	u.Dot(at, 7, ui.Ink)
	u.Dot(at, 5.5, ui.Highlight)
}

// drawKey gives the plan's figures, each in the colour of its mark, and the pulls with a piece of their lines.
func (v *planView) drawKey(u *ui.UI, rows *ui.Stack) {
	figure := func(colour ui.Colour, label string, length units.Length) ui.Rect {
		line := rows.Text(ui.Small(), colour, label)
		u.Text(line, ui.Small(), ui.White, ui.Right, fmt.Sprintf("%.2f", length.Millimetres()))
		return line
	}
	rows.Caption("Off the axis, mm")
	if v.top.OnePiece() {
		figure(ui.Highlight, "Centre of mass", v.balance.Imbalance)
		figure(ui.White, "Tip's circle", v.balance.Runout)
		rows.Note(fmt.Sprintf("Offsets are drawn ×%.0f.", v.zoom))
		return
	}
	for kind, pull := range v.balance.Pulls {
		kind := parts.Kind(kind)
		line := figure(partColour(kind), fmt.Sprintf("%s's pull", wording.Kind(kind)), units.Length(pull.Len()))
		sample := line.Edge(true, layout.Gutter, layout.Margin).Middle(0)
		u.Dashes([]ui.Point{{X: sample.X, Y: sample.Y}, {X: sample.Right(), Y: sample.Y}}, 4, partColour(kind), partDashes(kind)...)
	}
	widgets.Rule(u, rows.Next(1))
	figure(ui.Highlight, "Centre of mass", v.balance.Imbalance)
	figure(ui.White, "Tip's circle", v.balance.Runout)
	rows.Note(fmt.Sprintf("Offsets are drawn ×%.0f. Specks are the other seats.", v.zoom))
}
