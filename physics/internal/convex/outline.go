package convex

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/units"
)

// The rule that turns a silhouette into an outline. Rims meet at 40 m/s, so the
// outline's slope decides how hard a hit is, and rigid contact on a raw
// silhouette ends most rounds within two seconds. Smoothing it and capping its
// slope stands in for the give of real blades.
const (
	highestHarmonic = 24
	rollOff         = 10    // the harmonic that keeps half its weight
	slopeLimit      = 0.002 // m/rad: the slope that a jagged blade tends to
	slopeKnee       = 0.008 // m/rad: the raw slope that reaches 71% of the limit

	outlineSamples = 512
)

// Outline is the smooth edge with which a blade hits: how far the edge falls
// short of the blade's radius at each bearing.
type Outline struct {
	samples [outlineSamples + 1]edgePoint // the last repeats the first
	inset   float64                       // m: that of the deepest trough
	slope   float64                       // m/rad: the greatest first derivative
	bend    float64                       // m/rad²: a bound on the second derivative
}

type edgePoint struct{ height, slope float64 }

// NewOutline takes the distance to the farthest material on evenly spaced rays.
// Ray i of n has the bearing (i+½)/n of a turn, anticlockwise from above. It
// takes no convex hull, which would lose the direction of a swept tooth.
func NewOutline(silhouette []units.Length) *Outline {
	o := new(Outline)
	bends := make([]float64, outlineSamples)
	rays := len(silhouette)
	// Every angle below is a multiple of half a ray's, or of a sample's.
	rayWaves := waves(2 * rays)
	sampleWaves := waves(outlineSamples)
	for harmonic := 1; harmonic <= highestHarmonic && 2*harmonic < rays; harmonic++ {
		k := float64(harmonic)
		var even, odd float64
		ratio := k * k / (rollOff * rollOff)
		weight := 2 / float64(rays) / (1 + float64(ratio*ratio))
		for i, radius := range silhouette {
			w := rayWaves[harmonic*(2*i+1)%len(rayWaves)]
			even += float64(weight * float64(radius) * w.cos)
			odd += float64(weight * float64(radius) * w.sin)
		}
		for i := range outlineSamples {
			w := sampleWaves[harmonic*i%outlineSamples]
			height := float64(even*w.cos) + float64(odd*w.sin)
			o.samples[i].height += height
			o.samples[i].slope += float64(k * (float64(odd*w.cos) - float64(even*w.sin)))
			bends[i] += float64(k * k * height)
		}
	}
	var peak, slope, bend float64
	for i, p := range o.samples[:outlineSamples] {
		peak = max(peak, p.height)
		slope = max(slope, math.Abs(p.slope))
		bend = max(bend, math.Abs(bends[i]))
	}
	scale := slopeLimit / math.Sqrt(float64(slope*slope)+slopeKnee*slopeKnee)
	for i, p := range o.samples {
		o.samples[i] = edgePoint{scale * (p.height - peak), scale * p.slope}
	}
	o.samples[outlineSamples] = o.samples[0]
	for _, p := range o.samples {
		o.inset = max(o.inset, -p.height)
	}
	o.slope = scale * slope
	o.bend = 1.05 * scale * bend // 5% covers a peak between samples
	return o
}

type wave struct{ sin, cos float64 }

// waves is the sines and cosines of the n equal parts of a turn.
func waves(n int) []wave {
	table := make([]wave, n)
	for i := range table {
		table[i].sin, table[i].cos = geom.SinCos(geom.Tau * float64(i) / float64(n))
	}
	return table
}

// Bite is the outline's greatest slope as a share of the maximum that any outline can have.
func (o *Outline) Bite() float64 { return o.slope / slopeLimit }

// At interpolates the height and its derivative with a cubic Hermite spline.
// A nil outline is round.
func (o *Outline) At(bearing float64) (height, slope float64) {
	if o == nil {
		return 0, 0
	}
	const spacing = geom.Tau / outlineSamples
	place := float64(bearing * (1 / spacing))
	whole := math.Floor(place)
	i := int64(whole) & (outlineSamples - 1)
	t := place - whole
	a := o.samples[i]
	b := o.samples[i+1]
	chord := float64((b.height - a.height) * (1 / spacing))
	cubic := a.slope + b.slope - float64(2*chord)
	square := chord - a.slope - cubic
	return a.height + float64(spacing*t*(a.slope+float64(t*(square+float64(t*cubic))))), a.slope + float64(t*(float64(2*square)+float64(3*t*cubic)))
}

// Depth is how far the deepest trough falls short of the blade's radius.
func (o *Outline) Depth() float64 {
	if o == nil {
		return 0
	}
	return o.inset
}

func (o *Outline) bendBound() float64 {
	if o == nil {
		return 0
	}
	return o.bend
}
