package frames

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"gyre/internal/app"
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

// bare draws the present instant with no interface or effects, and with a further edit.
func bare(r *driver.Driver, edit func(*drawlist.Frame)) *image.RGBA {
	r.FrameTime = 0
	r.Edit = func(f *drawlist.Frame) {
		f.UI.Batches = nil
		f.Solids = slices.DeleteFunc(f.Solids, func(s drawlist.Solid) bool { return !s.Scenery }) // the gates; fast tops are blurs
		f.Labels = nil
		f.Air = nil
		f.Marks = nil
		f.View.Flash = drawlist.Flash{}
		f.Lights = nil
		f.Floor.Solids = nil
		f.Floor.Blurs = nil
		for i := range f.Blurs {
			f.Blurs[i].Glow = [3]float32{} // a perfect launch makes a top glow gold
		}
		edit(f)
	}
	return r.Picture()
}

func withoutTops(f *drawlist.Frame) {
	f.Blurs = nil
	f.Ground = nil
	f.Shadows = nil
}

func withoutShadows(f *drawlist.Frame) {
	f.Ground = nil
	f.Shadows = nil
	for i := range f.Blurs {
		f.Blurs[i].Shadow = false
	}
}

func colourAt(picture *image.RGBA, x, y int) geom.Vec {
	c := picture.RGBAAt(x, y)
	return geom.V(float64(c.R), float64(c.G), float64(c.B))
}

// patch sums over some pixels.
type patch struct {
	count         float64
	place, colour geom.Vec
}

func (p *patch) add(x, y int, colour geom.Vec) {
	p.count++
	p.place = p.place.Add(geom.V(float64(x), float64(y), 0))
	p.colour = p.colour.Add(colour)
}

func TestTopsAreDrawnInPlaceInTheirColoursOverTheirShadows(t *testing.T) {
	for _, quality := range presets() {
		t.Run(quality.String(), func(t *testing.T) {
			r := open(t, app.Options{Quality: &quality, Seed: 1})
			fight(r)
			r.Until("the tops to stand apart", func() bool {
				if r.Decided() {
					r.NextRound()
				}
				a, b := r.Now().Tops[0].Position, r.Now().Tops[1].Position
				return r.Now().Clock > 0.6 && math.Abs(a.X-b.X) > 0.08 && max(a.Flat().Len(), b.Flat().Len()) < 0.11
			})
			r.Picture() // with the interface, for GL errors
			empty, unshadowed := bare(r, withoutTops), bare(r, withoutShadows)
			shadowed := bare(r, func(f *drawlist.Frame) {
				if quality != drawlist.Low { // the shadow map must do it alone
					f.Ground = nil
				}
			})
			for seat, top := range r.Now().Tops {
				x, y := project(r.Last, top.Position)
				width := widthOnScreen(r.Last, top.Position)
				var body, shadow patch
				for py := int(y - 0.8*width); py < int(y+0.8*width); py++ {
					for px := int(x - 0.8*width); px < int(x+0.8*width); px++ {
						floor, seen := colourAt(empty, px, py), colourAt(shadowed, px, py)
						if colourAt(unshadowed, px, py).Sub(floor).Len() > 12 {
							body.add(px, py, seen)
						} else if seen.Len() < 0.8*floor.Len() {
							shadow.add(px, py, seen)
						}
					}
				}
				check.Near(t, "the distance from its place, in widths", body.place.Scale(1/body.count).Sub(geom.V(x, y, 0)).Len()/width, 0, 0.08)
				// From the camera's 0.6 rad its face is an ellipse of π/4·sin 0.6 = 0.44, and its side adds about 0.1.
				check.Near(t, "its area, in square widths", body.count/(width*width), 0.54, 0.15)
				// The first top is blue and the second orange.
				if redder := (body.colour.X - body.colour.Z) / body.count; redder*float64(2*seat-1) < 15 {
					t.Errorf("top %d has the mean colour %v", seat, body.colour.Scale(1/body.count))
				}
				if below := shadow.place.Y/shadow.count - y; shadow.count < 0.1*body.count || !(below > 0) {
					t.Errorf("top %d has %g pixels and its shadow %g, which lie %g below it", seat, body.count, shadow.count, below)
				}
			}
		})
	}
}

func TestASoftwareRendererGetsTheLowPreset(t *testing.T) {
	check.Equal(t, "quality", open(t, app.Options{}).Renderer.Stats().Quality, drawlist.Low)
}

func TestTheRendererRefusesAnotherThread(t *testing.T) {
	r := open(t, app.Options{})
	outcome := make(chan string)
	go func() {
		defer func() { outcome <- fmt.Sprint(recover()) }()
		r.Renderer.Draw(new(drawlist.Frame))
	}()
	check.Equal(t, "the panic", <-outcome, "render: a GL call off the context's thread")
}
