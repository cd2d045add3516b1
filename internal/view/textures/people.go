package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/view/scenery"
)

// people paints the crowd's figures. Red is how much there is of shirt, green of skin, and blue of light on the edges.
// The shader reads them as they are stored, so they are decoded here to cancel the encoding.
func people() *image.NRGBA {
	const cell = 112
	p := pen(1.4 / cell)
	return paint(cell*scenery.Figures, cell*scenery.FigureAspect*scenery.Poses, func(u, v float64) (light, float64) {
		who := figure{pen: p, kind: int(u * scenery.Figures), pose: int(v * scenery.Poses)}
		x := geom.Fraction(u*scenery.Figures) - 0.5
		y := scenery.FigureAspect * (1 - geom.Fraction(v*scenery.Poses))
		shirt, skin, outline := who.at(x, y)
		_, _, above := who.at(x-0.02, y+0.035)
		stored := func(share float64) float64 { return math.Pow(geom.Clamp(share, 0, 1), 2.2) }
		return geom.V(stored(shirt), stored(skin), stored(outline-above)), outline * p.between(y, 0.04, scenery.FigureAspect-0.04)
	})
}

// A figure is one kind of spectator in one pose: sitting, clapping or cheering.
type figure struct {
	pen
	kind, pose int
}

// The kinds of figure that carry something when they cheer, and those that wear a cap or long hair.
func (f figure) hasScarf() bool { return f.kind == 2 || f.kind == 6 }
func (f figure) hasFlag() bool  { return f.kind == 4 }
func (f figure) hasCap() bool   { return f.kind%4 == 1 }
func (f figure) hasMane() bool  { return f.kind%3 == 0 }

// arm returns where the elbow and the hand of the right or the left arm are, mirrored to the right.
func (f figure) arm(right bool) (elbowX, elbowY, handX, handY float64) {
	switch {
	case f.pose == 0:
		return 0.27, 0.5, 0.13, 0.38
	case f.pose == 1:
		return 0.3, 0.56, 0.045, 0.74
	case !right && (f.hasFlag() || f.kind%4 == 3): // one fist in the air
		return 0.32, 0.58, 0.24, 0.8
	default:
		return 0.33, 0.98, 0.3 + 0.04*float64(f.kind%3), 1.24
	}
}

// at returns the figure at a point, in widths of its cell from the middle of its foot.
func (f figure) at(x, y float64) (shirt, skin, outline float64) {
	shirt = 0.3 // bleeds into the mipmaps, in place of black
	lay := func(distance, ofShirt, ofSkin float64) {
		coverage := f.inside(distance)
		round := 0.6 + 0.4*geom.Smoothstep(0, -0.07, distance)
		shirt = geom.Lerp(shirt, round*ofShirt, coverage)
		skin = geom.Lerp(skin, round*ofSkin, coverage)
		outline = max(outline, coverage)
	}
	side := math.Abs(x)
	hair := 0.05 + 0.11*float64(f.kind*5%7/5)
	if f.hasMane() {
		lay(rectangle(x, y-0.93, 0.33, 0.4, 0.15), 0, hair)
	}
	lay(segment(x, y, 0, 0.75, 0, 0.9)-0.055, 0, 0.5)
	lay(segment(side, y, 0.1, 0.13, 0.09, 0.36)-0.08, 0.03, 0.03)
	lay(rectangle(x, y-0.55, 0.38+0.02*float64(f.kind%3), 0.52, 0.1), 0.1+1.1*y*y+0.3*y, 0)
	elbowX, elbowY, handX, handY := f.arm(x > 0)
	lay(segment(side, y, 0.17, 0.73, elbowX, elbowY)-0.062, 0.4+0.5*y, 0)
	if f.kind%2 == 0 {
		lay(segment(side, y, elbowX, elbowY, handX, handY)-0.05, 0.4+0.5*y, 0)
	} else {
		lay(segment(side, y, elbowX, elbowY, handX, handY)-0.044, 0, 0.2+0.6*y)
	}
	lay(math.Hypot(side-handX, y-handY)-0.055, 0, 0.2+0.65*y)
	head := math.Hypot(1.12*x, y-0.99) - 0.14
	lay(head, 0, 0.95)
	lay(math.Hypot(side-0.046, 0.8*(y-0.985))-0.011, 0, 0.15)
	lay(math.Hypot(0.8*x, (y-0.915)*[...]float64{3.5, 2, 1}[f.pose])-0.026, 0, 0.25)
	crown := max(head-0.015, 1.04-4.8*side*side-y)
	if f.hasCap() {
		lay(min(crown, rectangle(x, y-1.045, 0.32, 0.04, 0.02)), 1, 0)
	} else {
		lay(crown, 0, hair)
	}
	if f.pose == 2 && f.hasScarf() {
		lay(rectangle(x, y-1.27-0.3*x*x, 0.84, 0.15, 0.01), 1-0.7*f.line(repeat(x, 0.2), 0.07), 0)
	}
	if f.pose == 2 && f.hasFlag() {
		lay(rectangle(x-0.06, y-1.31-0.02*math.Sin(16*x), 0.54, 0.24, 0.01), 0.85+0.15*math.Cos(16*x), 0)
	}
	return shirt, skin, outline
}
