package importer

import (
	"math"

	"gyre/internal/base/geom"
)

// A lopsided part's centre of mass is not on the axis that it was drawn about, and nor is the middle of its outline.
// What gives that axis away is the circles drawn round it: a bore, a hub or a rim. Each is a ring of level edges,
// and the perpendicular bisector of every such edge passes through the centre.
const (
	maxChords    = 4000 // a dense model's edges are thinned out to this many
	hubTrials    = 1000
	hubTolerance = 0.002 // how near a bisector must pass, as a share of the model's radius
	hubReach     = 0.3   // how far the hub may be from the middle of the outline, as a share of the radius
)

// A chord is a level edge of a wall, seen along the spin axis.
type chord struct {
	middle, direction geom.Vec
	length            float64
}

// miss returns the signed distance from the chord's perpendicular bisector to a point.
func (c *chord) miss(p geom.Vec) float64 { return c.middle.Sub(p).Dot(c.direction) }

// hub returns the centre shared by the greatest length of the model's circles, found by random sample consensus. The
// point is level with the centre of mass. If there is not one full circle about a point near the middle of the
// outline, hub returns that middle and false.
func (p *Piece) hub(axis geom.Vec) (centre geom.Vec, found bool) {
	hub := p.hubs.get(axis, p.findHub)
	return hub.centre, hub.found
}

type foundHub struct {
	centre geom.Vec
	found  bool
}

func (p *Piece) findHub(axis geom.Vec) foundHub {
	middle := p.boundingCentre(axis)
	radius := p.measure(axis, middle).radius
	chords, stride := p.chords(axis, middle)
	if len(chords) == 0 {
		return foundHub{middle, false}
	}
	random := geom.NewRandom(1, 0)
	var best, agreeing []chord
	bestLength := 0.0
	for range hubTrials {
		pair := [...]chord{chords[random.Index(len(chords))], chords[random.Index(len(chords))]}
		trial, ok := commonCentre(pair[:], axis)
		if !ok || trial.Len() > hubReach*radius {
			continue
		}
		agreeing = agreeing[:0]
		length := 0.0
		for _, c := range chords {
			if math.Abs(c.miss(trial)) < hubTolerance*radius {
				agreeing = append(agreeing, c)
				length += c.length
			}
		}
		if length > bestLength {
			best, agreeing = agreeing, best
			bestLength = length
		}
	}
	offset, ok := commonCentre(best, axis)
	arc := 0.0
	for _, c := range best {
		arc += c.length / c.middle.Sub(offset).Len()
	}
	if !ok || arc*float64(stride) < geom.Tau {
		return foundHub{middle, false}
	}
	return foundHub{middle.Add(offset), true}
}

// chords returns the level edges of the model's walls, measured from a point. If there are too many, it returns one
// in every stride.
func (p *Piece) chords(axis, from geom.Vec) (chords []chord, stride int) {
	const (
		level = 0.01 // the greatest slope of a level edge
		wall  = 0.95 // the greatest cosine between a wall's normal and the axis
	)
	solid := p.solid.Mesh
	for _, f := range solid.Faces {
		if math.Abs(solid.Normal(f).Unit().Dot(axis)) > wall {
			continue
		}
		for i, corner := range f.Corners {
			start := solid.Points[corner]
			edge := solid.Points[f.Corners[(i+1)%3]].Sub(start)
			if length := edge.Len(); math.Abs(edge.Dot(axis)) < level*length {
				chords = append(chords, chord{start.Plus(0.5, edge).Sub(from).Across(axis), edge.Across(axis).Unit(), length})
			}
		}
	}
	stride = 1 + len(chords)/maxChords
	for i := range len(chords) / stride {
		chords[i] = chords[i*stride]
	}
	return chords[:len(chords)/stride], stride
}

// commonCentre returns the point nearest to all the chords' bisectors, by least squares weighted by length. It
// reports false if the bisectors are too nearly parallel to fix a point.
func commonCentre(chords []chord, axis geom.Vec) (centre geom.Vec, ok bool) {
	u := axis.Perpendicular()
	v := axis.Cross(u)
	var uu, uv, vv, alongU, alongV float64
	for _, c := range chords {
		x, y := c.direction.Dot(u), c.direction.Dot(v)
		distance := c.miss(geom.Vec{})
		uu += float64(c.length * x * x)
		uv += float64(c.length * x * y)
		vv += float64(c.length * y * y)
		alongU += float64(c.length * x * distance)
		alongV += float64(c.length * y * distance)
	}
	determinant := float64(uu*vv) - float64(uv*uv)
	if !(determinant > 0.01*(uu+vv)*(uu+vv)) {
		return centre, false
	}
	x := (float64(vv*alongU) - float64(uv*alongV)) / determinant
	y := (float64(uu*alongV) - float64(uv*alongU)) / determinant
	return u.Scale(x).Plus(y, v), true
}

// decideCentre guesses which point the model was drawn about, so that a lopsided one keeps its imbalance. Its own
// circles are the best evidence. Without any, it takes the file's origin if that is near the middle of a lopsided
// outline, and otherwise that middle.
func (p *Piece) decideCentre(axis geom.Vec) string {
	// As shares of the radius: the precision of a hub and of the middle of an outline, the reach of an origin, and
	// how far a hub may be from the middle of an even shape.
	const (
		hubPrecision     = 2e-4
		outlinePrecision = 2e-3
		originReach      = 0.2
		strayHub         = 0.02
	)
	centre, hasHub := p.hub(axis)
	radius := p.measure(axis, centre).radius
	within := func(name string, share float64) bool { return p.centre(name, axis).Sub(centre).Len() < share*radius }
	// A few long sides can pass for a circle about some far point, though the shape is plainly even about its middle.
	even := p.centre("mass", axis).Sub(p.boundingCentre(axis)).Len() < outlinePrecision*radius
	switch {
	case even && !within("mass", strayHub), within("mass", hubPrecision), !hasHub && within("mass", outlinePrecision):
		return "mass"
	case within("origin", hubPrecision), !hasHub && within("origin", originReach):
		return "origin"
	case hasHub:
		return HubCentre
	}
	return "outline"
}

// centre returns the point for one of the names in Centres. It is level with the centre of mass.
func (p *Piece) centre(name string, axis geom.Vec) geom.Vec {
	centreOfMass := p.solid.Moments.Centre()
	switch name {
	case "outline":
		return p.boundingCentre(axis)
	case "origin":
		return centreOfMass.Add(p.solid.Origin.Sub(centreOfMass).Across(axis))
	case HubCentre:
		hub, _ := p.hub(axis)
		return hub
	}
	return centreOfMass
}
