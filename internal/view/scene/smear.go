package scene

import (
	"image"
	"image/color"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// A fast top is pictured as a flash photograph with a slow shutter would have it: a sharp ghost of every part, a tail
// behind that, and under both the rings that the parts average to. These are their shares of the picture.
const (
	ghostShare = 0.44
	tailShare  = 0.44
	ringsShare = 1 - ghostShare - tailShare
	tailAngle  = 0.42 // rad in which a tail fades to 1/e
)

// A texel is a surface's properties, each times its coverage so that they can be averaged.
type texel struct {
	colour   vec // the square root of linear light, in which a dark gap counts for as much as it does to the eye
	finish   vec // metal, roughness and emission
	coverage float64
}

// add adds a weight of another texel.
func (t *texel) add(weight float64, other *texel) {
	t.colour = t.colour.Plus(weight, other.colour)
	t.finish = t.finish.Plus(weight, other.finish)
	t.coverage += weight * other.coverage
}

// mix moves the texel a share of the way to another.
func (t *texel) mix(share float64, other *texel) {
	t.colour = t.colour.Lerp(other.colour, share)
	t.finish = t.finish.Lerp(other.finish, share)
	t.coverage += share * (other.coverage - t.coverage)
}

func rooted(c vec) vec { return geom.V(math.Sqrt(c.X), math.Sqrt(c.Y), math.Sqrt(c.Z)) }

// A ring is one row of texels, once round the axis.
type ring [blurRays]texel

func texelOf(material *mesh.Material) texel {
	finish := geom.V(float64(material.Metal), float64(material.Roughness), float64(material.Emission)/mesh.MaxEmission)
	const palest = 0.6 // so that there is room for highlights on a white top
	colour := surfaceColour(material)
	colour = colour.Scale(palest / max(min(colour.X, colour.Y, colour.Z), palest))
	return texel{rooted(colour), finish, 1}
}

// sharpRing returns a row of the survey as it looks at rest. The swept shape is smooth, so the relief that it has lost
// is painted on: whatever lies under the row's highest part is shaded by its depth.
func sharpRing(row *[blurRays]sample, materials []texel) (sharp ring) {
	const (
		darkest = 0.22
		fading  = 0.003 // m of depth in which the light falls to 1/e
	)
	highest := math.Inf(-1)
	for _, s := range row {
		if s.found {
			highest = max(highest, s.reach)
		}
	}
	for ray, s := range row {
		if s.found {
			sharp[ray] = materials[s.material]
			sharp[ray].colour = sharp[ray].colour.Scale(geom.Lerp(darkest, 1, math.Exp(min(0, s.reach-highest+0.001)/fading)))
		}
	}
	return sharp
}

// smeared returns the ring as it looks while it spins: anticlockwise for a direction of 1, and clockwise for -1.
func (r *ring) smeared(direction int) (fast ring) {
	const settling = blurRays / 4 // rays before the first, over which the tail forgets how it began
	mean := r.mean()
	fade := 1 - math.Exp(-geom.Tau/blurRays/tailAngle)
	tail := mean
	for step := -settling; step < blurRays; step++ {
		ray := (blurRays - direction*step) % blurRays
		tail.mix(fade, &r[ray])
		if step >= 0 {
			fast[ray].add(ghostShare, &r[ray])
			fast[ray].add(tailShare, &tail)
			fast[ray].add(ringsShare, &mean)
		}
	}
	return fast
}

func (r *ring) mean() (mean texel) {
	for ray := range r {
		mean.add(1.0/blurRays, &r[ray])
	}
	return mean
}

// addTracers paints on a spinning ring the bright streaks that a livery has at its radius, a share of the top's.
func (r *ring) addTracers(own *livery, radius float64, direction int) {
	const halfWidth = 0.02
	bright := texel{rooted(own.accent), geom.V(0, 0.4, 2/float64(mesh.MaxEmission)), 1}
	for _, tracer := range own.tracers {
		across := geom.Smoothstep(halfWidth*tracer.width, 0, math.Abs(radius-tracer.radius))
		for ray := 0; across > 0 && ray < blurRays; ray++ {
			along := geom.Fraction(float64(direction*ray*tracer.count)/blurRays + 7*tracer.radius)
			r[ray].mix(across*r[ray].coverage*(0.35+0.65*along*along), &bright)
		}
	}
}

// addEmblem paints a livery's rosette on a ring of the hub, whose radius is a share of the hub's.
func (r *ring) addEmblem(own *livery, radius float64) {
	ground := texel{geom.V(0.12, 0.13, 0.17), geom.V(0, 0.3, 0), 1}
	lit := texel{rooted(own.accent), geom.V(0, 0.3, 1.6/float64(mesh.MaxEmission)), 1}
	for ray := range r {
		petal := 0.5 + 0.5*math.Cos(float64(own.petals)*(geom.Tau*float64(ray)/blurRays+1.2*radius))
		r[ray] = ground
		r[ray].mix(max(geom.Smoothstep(0.06, -0.06, radius-0.15-0.62*petal), geom.Smoothstep(0.85, 0.92, radius)), &lit)
	}
}

// blurPicture makes the blur texture, laid out as drawlist.BlurLevels describes. The emblem stays sharp at any speed.
func blurPicture(m *mesh.Mesh, s *survey, own livery) *image.NRGBA {
	materials := make([]texel, len(m.Materials))
	for i := range m.Materials {
		materials[i] = texelOf(&m.Materials[i])
	}
	picture := image.NewNRGBA(image.Rect(0, 0, blurRays, 2*drawlist.BlurLevels*drawlist.BlurRows))
	for row := range s.rows {
		sharp := sharpRing(&s.rows[row], materials)
		sharp.store(picture, 0, row)
		for level, direction := range [...]int{1, -1} {
			fast := sharp
			switch {
			case row < sideRows:
				fast = sharp.smeared(direction)
			case row < drawlist.EmblemRow:
				fast = sharp.smeared(direction)
				fast.addTracers(&own, s.level(row)/s.radius, direction)
			case own.petals > 0:
				fast.addEmblem(&own, s.level(row)/s.level(drawlist.EmblemRow))
			}
			fast.store(picture, 1+level, row)
		}
	}
	return picture
}

// store writes the ring into a row of a level's two bands. A gap takes the ring's mean, so that filtering draws no dark
// fringe round a blade.
func (r *ring) store(picture *image.NRGBA, level, row int) {
	pack := func(x float64) uint8 { return uint8(255*geom.Clamp(x, 0, 1) + 0.5) }
	mean := r.mean()
	y := 2*level*drawlist.BlurRows + row
	for ray := range r {
		filled := r[ray]
		filled.add(0.01, &mean)
		colour := filled.colour.Scale(1 / max(filled.coverage, 1e-9))
		finish := filled.finish.Scale(1 / max(filled.coverage, 1e-9))
		picture.SetNRGBA(ray, y, color.NRGBA{pack(colour.X), pack(colour.Y), pack(colour.Z), pack(r[ray].coverage)})
		picture.SetNRGBA(ray, y+drawlist.BlurRows, color.NRGBA{pack(finish.X), pack(finish.Y), pack(finish.Z), 255})
	}
}
