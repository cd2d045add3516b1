package convex

import (
	"math"

	"gyre/internal/base/geom"
)

const (
	// minFaceCosine is of the angle between an axis and the line of a contact, within which the contact is on a flat face.
	minFaceCosine = 0.99
	// MaxFacePoints is the most that [AppendFacePoints] adds.
	MaxFacePoints = 6
)

// FacePoint is a point of one shape's rim that lies over another's flat face.
type FacePoint struct {
	Point  geom.Vec // from the first body's origin
	Normal geom.Vec // of the face, pointing at the rim
	Gap    float64
}

// face is the flat end of a core.
type face struct {
	centre, normal geom.Vec
	radius         float64
}

// faceTowards is the widest ring at the end of the core that faces a direction.
func (p Placed) faceTowards(direction, origin geom.Vec) face {
	sign := math.Copysign(1, direction.Dot(p.Axis))
	ring, _ := p.farthest(sign, 0.1)
	return face{origin.Plus(ring.Height, p.Axis), p.Axis.Scale(sign), ring.Radius}
}

// AppendFacePoints samples the rim of the first shape where it lies flat on the second, whose origin
// is at origin from the first's, in the direction of line. The closest points alone cannot carry
// such a body: it would rock about them, and sink a little at each swing.
func AppendFacePoints(points []FacePoint, a, b Placed, origin, line geom.Vec) []FacePoint {
	if math.Abs(line.Dot(a.Axis)) < minFaceCosine || math.Abs(line.Dot(b.Axis)) < minFaceCosine {
		return points
	}
	rim := a.faceTowards(line, geom.Vec{})
	flat := b.faceTowards(line.Neg(), origin)
	out := flat.centre.Sub(rim.centre).Across(a.Axis).Unit()
	if out.Dot(out) < 0.5 { // they are concentric
		out = a.Axis.Perpendicular()
	}
	const sin, cos = 0.8660254037844386, 0.5 // of a sixth of a turn
	for range MaxFacePoints {
		point := rim.centre.Plus(rim.radius, out)
		if apart := point.Sub(flat.centre); apart.Across(flat.normal).Len() <= flat.radius {
			gap := apart.Dot(flat.normal) - a.Rounding - b.Rounding
			points = append(points, FacePoint{point.Plus(-a.Rounding, flat.normal), flat.normal, gap})
		}
		out = out.Scale(cos).Plus(sin, a.Axis.Cross(out))
	}
	return points
}
