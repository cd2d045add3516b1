package moment

import (
	"gyre/internal/base/geom"
	"gyre/units"
)

// Course is what a challenge has set out on the floor, at one instant.
type Course struct {
	Rings, Posts []Marker
	InOrder      bool // the rings count only in the order of their list
	PostsAreFoul bool // a touch of one is penalised, and not scored

	Zone   Disc // of no radius if there is none
	InZone bool
}

// RingRadius is that of every ring. A top takes one by bringing its centre inside it.
const RingRadius = 24 * units.Millimetre

// PostRadius is that of every post.
const PostRadius = 7 * units.Millimetre

// A Marker is a ring or a post.
type Marker struct {
	Place   geom.Vec
	Touched bool
	Since   units.Time // it was last touched
}

// A Disc is a round part of the floor.
type Disc struct {
	Centre geom.Vec
	Radius units.Length
}

// Holds reports whether a point is over the disc.
func (d Disc) Holds(p geom.Vec) bool { return p.Sub(d.Centre).Flat().Len() < float64(d.Radius) }

// Live reports whether a ring would count if the top took it now.
func (c *Course) Live(ring int) bool {
	return !c.Rings[ring].Touched && (!c.InOrder || ring == 0 || c.Rings[ring-1].Touched)
}
