package repair

import "gyre/internal/model/mesh"

const (
	// minOverlap is the share of the mass below which an overlap is put down to rounding, and ignored.
	minOverlap = 0.003
	// The rays measure an overlap to a few parts in a thousand. Once it is this many times the solid itself, taking it
	// from the exact sum of the shells is less precise than what the rays measure of the solid.
	maxSubtracted = 4
)

// Weigh returns the moments of a mesh whose groups are closed and wound outward, given each group's density. With
// none, each is 1. Where groups overlap, the densest alone counts; overlap is what that saves, as a share of the mass.
func Weigh(m *mesh.Mesh, density []float64) (moments mesh.Moments, overlap float64, err error) {
	rays, err := newRayGrid(m)
	if err != nil {
		return moments, 0, err
	}
	var extra, sampled mesh.Moments
	err = rays.eachSegment(func(from, to *crossing, inside []winding) {
		var sum, densest float64
		turns := 0
		for _, w := range inside {
			own := 1.0
			if density != nil {
				own = density[w.shell]
			}
			turns += w.turns
			sum += float64(float64(w.turns) * own)
			if w.turns > 0 {
				densest = max(densest, own)
			}
		}
		if turns > 0 {
			rays.addRod(&sampled, densest, from.ray, from.y, to.y)
		}
		if turns > 1 {
			rays.addRod(&extra, sum-densest, from.ray, from.y, to.y)
		}
	})
	moments = m.GroupMoments(density)
	switch {
	case extra.Mass > maxSubtracted*sampled.Mass:
		moments = sampled
	case extra.Mass > minOverlap*moments.Mass:
		moments.Remove(extra)
	default:
		return moments, 0, err
	}
	return moments, extra.Mass / moments.Mass, err
}
