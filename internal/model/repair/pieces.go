package repair

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/base/geom"
)

// A file may hold several things side by side, as a print plate does. Shells belong to one piece if their convex
// hulls meet, so a cavity, a hub within a ring and a stack of parts each stay together.
//
// Saved tops name their pieces by number, so which shells make which piece is part of the save format.

// MaxPieces is the maximum number of pieces that are told apart. A model with more is taken as one.
const MaxPieces = 32

const (
	// speckVolume is the share of the largest piece's volume below which a piece is a speck.
	speckVolume = 3e-4
	// touching is the gap, as a share of the larger one's size, across which two hulls count as meeting.
	touching = 0.006
)

// A Layout is how a model's shells fall into pieces.
type Layout struct {
	Pieces  [][]int32 // the shells of each, the largest piece first
	Specks  int       // loose bits that are too small, or too flat, to be anything
	Grounds int       // sheets and slabs that the rest stands on
}

// hullDirections is how many directions a hull is measured along: sixteen round each axis, and the four diagonals.
const hullDirections = 3*15 + 4

// A hull stands for a convex hull, as its extent along each direction. The first three are x, y and z.
type hull [hullDirections]span

func directionsOfHulls() (directions [hullDirections]geom.Vec) {
	for step := range 15 {
		turn := step
		if step >= 8 {
			turn++ // a quarter turn is the next axis
		}
		sin, cos := geom.SinCos(float64(turn) * math.Pi / 16)
		copy(directions[3*step:], []geom.Vec{{X: cos, Y: sin}, {Y: cos, Z: sin}, {Z: cos, X: sin}})
	}
	for i, diagonal := range [...]geom.Vec{{X: 1, Y: 1, Z: 1}, {X: -1, Y: 1, Z: 1}, {X: 1, Y: -1, Z: 1}, {X: 1, Y: 1, Z: -1}} {
		directions[3*15+i] = diagonal.Unit()
	}
	return directions
}

func (s span) length() float64 { return s.high - s.low }

func (h *hull) sides() geom.Vec { return geom.V(h[0].length(), h[1].length(), h[2].length()) }

func (h *hull) add(other *hull) {
	for i, s := range other {
		h[i] = span{min(h[i].low, s.low), max(h[i].high, s.high)}
	}
}

func (h *hull) meets(other *hull) bool {
	gap := float64(touching * max(h.sides().Len(), other.sides().Len()))
	for i, s := range other {
		if s.low > h[i].high+gap || s.high < h[i].low-gap {
			return false
		}
	}
	return true
}

// A cluster is shells whose hulls meet.
type cluster struct {
	hull
	shells []int32
	volume float64 // with cavities counted as solid
	area   float64
	centre geom.Vec // of its first shell's surface
}

func (c *cluster) add(other *cluster) {
	c.hull.add(&other.hull)
	c.shells = append(c.shells, other.shells...)
	c.volume += other.volume
	c.area += other.area
}

// sheet reports whether it has next to no thickness.
func (c *cluster) sheet() bool { return c.volume < 1e-5*c.area*c.sides().Len() }

// Layout divides the shells into pieces. It drops specks and ground planes, unless there is nothing else.
func (s *Shells) Layout() Layout {
	const maxGrounds = 8 // of the widest shells, how many are tested
	whole := Layout{Pieces: [][]int32{s.All()}}
	if len(s.List) == 1 {
		return whole
	}
	singles := s.measurer()
	order := s.All()
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(s.List[b].Area, s.List[a].Area) })
	var layout Layout
	for layout.Grounds < maxGrounds && len(order) > 1 && isGround(singles(order[0]), singles(s.largest(order[1:]))) {
		order = order[1:]
		layout.Grounds++
	}
	least := speckVolume * math.Abs(s.List[s.largest(order)].Volume)
	var clusters []*cluster
	for _, small := range [...]bool{false, true} { // a speck joins a piece, but never joins two
		for _, shell := range order {
			if math.Abs(s.List[shell].Volume) <= least == small {
				clusters = layout.gather(clusters, singles(shell), small)
			}
			if len(clusters) > 8*MaxPieces {
				return whole
			}
		}
	}
	if len(clusters) == 0 {
		return whole
	}
	if len(clusters) > MaxPieces || arrangedInRing(clusters) {
		for _, c := range clusters[1:] {
			clusters[0].add(c)
		}
		clusters = clusters[:1]
	}
	slices.SortStableFunc(clusters, func(a, b *cluster) int { return cmp.Compare(b.volume, a.volume) })
	for _, c := range clusters {
		layout.Pieces = append(layout.Pieces, c.shells)
	}
	return layout
}

func (s *Shells) largest(shells []int32) int32 {
	return slices.MaxFunc(shells, func(a, b int32) int { return cmp.Compare(math.Abs(s.List[a].Volume), math.Abs(s.List[b].Volume)) })
}

// gather adds one shell to the clusters, and merges those that it brings together.
func (l *Layout) gather(clusters []*cluster, added *cluster, small bool) []*cluster {
	if small || added.sheet() {
		// It must lie within a piece's reach altogether. A sheet that only passes through one is no part of it.
		i := slices.IndexFunc(clusters, func(c *cluster) bool { return c.meets(&added.hull) && added.sides().Len() <= c.sides().Len() })
		if i < 0 {
			l.Specks++
		} else {
			clusters[i].shells = append(clusters[i].shells, added.shells...)
		}
		return clusters
	}
	for {
		i := slices.IndexFunc(clusters, func(c *cluster) bool { return c.meets(&added.hull) })
		if i < 0 {
			return append(clusters, added)
		}
		clusters[i].add(added)
		added = clusters[i]
		clusters = slices.Delete(clusters, i, i+1)
	}
}

// measurer returns a function that makes a cluster of one shell. A hull is large, so they are not all kept.
func (s *Shells) measurer() func(shell int32) *cluster {
	m := s.mesh
	faces := make([][]int32, len(s.List))
	for i, f := range m.Faces {
		faces[f.Group] = append(faces[f.Group], int32(i))
	}
	directions := directionsOfHulls()
	visited := make([]int32, len(m.Points)) // the last call that measured each point
	calls := int32(0)
	return func(shell int32) *cluster {
		calls++
		c := &cluster{shells: []int32{shell}, volume: math.Abs(s.List[shell].Volume), area: s.List[shell].Area}
		for i := range c.hull {
			c.hull[i] = span{math.Inf(1), math.Inf(-1)}
		}
		for _, face := range faces[shell] {
			share := m.Normal(m.Faces[face]).Len() / (6 * c.area) // a third of the face's
			for _, corner := range m.Faces[face].Corners {
				c.centre = c.centre.Plus(share, m.Points[corner])
				for i := 0; i < hullDirections && visited[corner] != calls; i++ {
					along := m.Points[corner].Dot(directions[i])
					c.hull[i] = span{min(c.hull[i].low, along), max(c.hull[i].high, along)}
				}
				visited[corner] = calls
			}
		}
		return c
	}
}

// isGround reports whether a shell is a sheet, or a plain thin slab, that is much wider than another.
func isGround(c, other *cluster) bool {
	sides := c.sides()
	thickness := min(sides.X, sides.Y, sides.Z)
	slab := thickness < 0.02*sides.Len() && c.volume > 0.98*sides.X*sides.Y*sides.Z
	return (slab || c.sheet()) && sides.Len() > 1.5*other.sides().Len() && !other.sheet()
}

// arrangedInRing reports whether the clusters are small copies of one shape, turned about a common centre. Such are
// the blades of one part, whose hub is not in the file. Two or four copies on a plate lie in a ring too, but all face
// one way.
func arrangedInRing(clusters []*cluster) bool {
	first := clusters[0]
	all := first.hull
	var middle geom.Vec
	for _, c := range clusters {
		all.add(&c.hull)
		middle = middle.Plus(1/float64(len(clusters)), c.centre)
	}
	size := first.sides().Len()
	turned := len(clusters) != 2 && len(clusters) != 4
	for _, c := range clusters {
		if math.Abs(c.volume/first.volume-1) > 0.01 || math.Abs(c.centre.Sub(middle).Len()-first.centre.Sub(middle).Len()) > 0.02*size {
			return false
		}
		shift := c.centre.Sub(first.centre)
		for i, direction := range directionsOfHulls() {
			turned = turned || math.Abs(c.hull[i].high-first.hull[i].high-shift.Dot(direction)) > 0.01*size
		}
	}
	return turned && size < 0.45*all.sides().Len()
}
