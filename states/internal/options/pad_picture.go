package options

import (
	"math"
	"slices"

	"gyre/internal/input"
	"gyre/internal/view/ui"
)

// A padPicture is a gamepad seen from above. A control is an outline until it has been mapped, and is ringed while it
// is asked for or held.
type padPicture struct {
	mapper *input.Mapper // nil before a pad is chosen
	asked  input.Request
	held   input.PadReading
}

// The picture's size, in points. Places in it are from its middle.
const (
	padPictureWidth  = 420
	padPictureHeight = 216
)

func (p padPicture) draw(u *ui.UI, area ui.Rect) {
	r := area.Centred(padPictureWidth, padPictureHeight)
	at := func(x, y float64) ui.Point { return ui.Point{X: r.X + r.W/2 + x, Y: r.Y + r.H/2 + y} }
	box := func(x, y, width, height float64) ui.Rect {
		return ui.Rect{X: at(x, y).X, Y: at(x, y).Y}.Centred(width, height)
	}

	for control, place := range map[input.Control]ui.Rect{
		"Pad LT": box(-120, -96, 52, 14), "Pad RT": box(120, -96, 52, 14), "Pad LB": box(-120, -74, 76, 12), "Pad RB": box(120, -74, 76, 12),
	} {
		p.drawKey(u, place, control)
	}
	for _, side := range [...]float64{-1, 1} {
		u.Dot(at(side*126, 4), 64, ui.Raised)
		u.Dot(at(side*156, 62), 44, ui.Raised)
		u.Dot(at(side*56, 44), 40, ui.Raised)
		u.Polygon([]ui.Point{at(side*188, -12), at(side*199, 54), at(side*126, 94), at(side*80, 50)}, ui.Raised)
	}
	u.Box(box(0, 2, 252, 124), ui.Raised)

	p.drawKey(u, box(-28, -24, 26, 12), "Pad Select")
	p.drawKey(u, box(28, -24, 26, 12), "Pad Start")
	for _, way := range [...]struct {
		x, y       float64
		dpad, face input.Control
	}{{0, -1, "Pad Up", "Pad Y"}, {0, 1, "Pad Down", "Pad A"}, {-1, 0, "Pad Left", "Pad X"}, {1, 0, "Pad Right", "Pad B"}} {
		p.drawKey(u, box(-130+24*way.x, -4+24*way.y, 20, 20), way.dpad)
		drawRound(u, at(130+28*way.x, -4+28*way.y), 13, p.has(way.face), p.lit(way.face))
	}
	p.drawStick(u, at(-56, 42), false)
	p.drawStick(u, at(56, 42), true)
}

func (p padPicture) has(c input.Control) bool { return p.mapper != nil && p.mapper.Has(c) }

func (p padPicture) lit(c input.Control) bool {
	buttons := input.PadButtons()
	return p.asked.Button == c || p.held.Down[slices.Index(buttons[:], c)]
}

// controlColours returns those of a control's edge and its middle.
func controlColours(mapped, lit bool) (edge, middle ui.Colour) {
	switch {
	case lit:
		return ui.Highlight, ui.Highlight
	case mapped:
		return ui.Muted, ui.Muted
	}
	return ui.Muted.Alpha(0.5), ui.Panel
}

// ringGap is the distance of a lit control's ring from it, in points.
const ringGap = 4

func (p padPicture) drawKey(u *ui.UI, r ui.Rect, c input.Control) {
	edge, middle := controlColours(p.has(c), p.lit(c))
	u.Box(r, edge)
	u.Box(r.Inset(2, 2), middle)
	if p.lit(c) {
		u.Frame(r.Inset(-ringGap, -ringGap), 2, ui.White)
	}
}

func drawRound(u *ui.UI, centre ui.Point, radius float64, mapped, lit bool) {
	if lit {
		u.Dot(centre, radius+ringGap+1, ui.White)
		u.Dot(centre, radius+ringGap-1, ui.Raised)
	}
	edge, middle := controlColours(mapped, lit)
	u.Dot(centre, radius, edge)
	u.Dot(centre, radius-2, middle)
}

// drawStick shows a stick leaning as it is held, or as it is asked to with an arrow.
func (p padPicture) drawStick(u *ui.UI, centre ui.Point, right bool) {
	const (
		wellRadius = 28
		capRadius  = 17
		throw      = 11
		arrowSize  = 8
	)
	lean := p.held.Stick
	var click input.Control = "Pad L3"
	if right {
		lean = p.held.Look
		click = "Pad R3"
	}
	asked := p.asked.RightHand == right && p.asked.Lean != (input.Point{})
	if asked {
		lean = p.asked.Lean
	}
	if math.IsNaN(lean.X + lean.Y) {
		lean = input.Point{}
	}
	u.Dot(centre, wellRadius, ui.Ink)
	top := ui.Point{X: centre.X + throw*lean.X, Y: centre.Y + throw*lean.Y}
	drawRound(u, top, capRadius, p.mapper != nil && p.mapper.HasStick(right), asked || p.lit(click) || math.Hypot(lean.X, lean.Y) > 0.5)
	if asked {
		corner := func(along, across float64) ui.Point {
			return ui.Point{X: top.X + arrowSize*(along*lean.X+across*lean.Y), Y: top.Y + arrowSize*(along*lean.Y+across*lean.X)}
		}
		u.Polygon([]ui.Point{corner(1.1, 0), corner(-0.6, 1), corner(-0.6, -1)}, ui.Ink)
	}
}
