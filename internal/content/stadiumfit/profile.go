package stadiumfit

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
)

// fitProfile returns the profile that comes nearest to a floor's samples within the limits of slope and bend, and the
// level in the model from which it measures its heights. It reaches a little past the wall, as a stadium's floor does.
func fitProfile(floor []float64, radius float64) (profile parts.Profile, level float64) {
	const (
		pastWall  = 12   // mm
		smoothing = 0.01 // of a sample's weight. It is enough to carry the floor straight on where there are no samples.
		firm      = 1e5  // the weight that holds a rise or a bend at its limit
		margin    = 0.99 // of a limit
	)
	count := int(math.Ceil((radius+pastWall)/parts.ProfileStep)) + 1
	system := newLeastSquares(count)
	for i, height := range floor {
		place := sampleRadius(i) / parts.ProfileStep
		if sampleRadius(i) < radius && !math.IsNaN(height) {
			system.add(int(place)-1, splineWeights(geom.Fraction(place)), height, 1)
		}
	}
	bend := []float64{1, -2, 1}
	rise := []float64{-1, 1}
	for i := range count - 1 {
		system.add(i-1, bend, 0, smoothing)
	}

	// Hold the worst breach of a limit at that limit, and solve again, until there is none.
	for range 2 * count {
		profile = system.solve()
		worst := 1.0
		var hold func()
		for i := range count - 1 {
			if share := profile.Bend(i) / parts.MaxProfileBend; math.Abs(share) > worst {
				worst = math.Abs(share)
				hold = func() { system.add(i-1, bend, math.Copysign(margin*parts.MaxProfileBend, share), firm) }
			}
			if share := (profile[i+1] - profile[i]) / parts.MaxProfileRise; math.Abs(share) > worst {
				worst = math.Abs(share)
				hold = func() { system.add(i, rise, math.Copysign(margin*parts.MaxProfileRise, share), firm) }
			}
		}
		if hold == nil {
			break
		}
		hold()
	}
	return withinLimits(profile)
}

// splineWeights returns the shares of four heights in a uniform cubic B-spline, at t of the way between the middle two.
func splineWeights(t float64) []float64 {
	u := 1 - t
	return []float64{u * u * u / 6, (4 - 3*t*t*(1+u)) / 6, (4 - 3*u*u*(1+t)) / 6, t * t * t / 6}
}

// withinLimits rounds heights to the micrometre, keeping exactly to the limits, and lowers them until the lowest is 0.
func withinLimits(heights []float64) (profile parts.Profile, level float64) {
	const microns = 1000 // to the mm
	profile = parts.Profile{math.Round(microns * heights[0])}
	rise := 0.0
	for i, height := range heights[1:] {
		bend := float64(microns * parts.MaxProfileBend)
		if i == 0 { // the mirror image bends as much again
			bend /= 2
		}
		rise = geom.Clamp(math.Round(microns*height)-profile[i], rise-bend, rise+bend)
		rise = geom.Clamp(rise, -microns*parts.MaxProfileRise, microns*parts.MaxProfileRise)
		profile = append(profile, profile[i]+rise)
	}
	lowest := slices.Min(profile)
	for i := range profile {
		profile[i] = (profile[i] - lowest) / microns
	}
	return profile, lowest / microns
}

// leastSquares is the normal equations of a fit: a row for each unknown, with the right-hand side in its last column.
type leastSquares [][]float64

// bandwidth is how far apart two unknowns of one equation can be.
const bandwidth = 3

func newLeastSquares(count int) leastSquares {
	rows := make(leastSquares, count)
	for i := range rows {
		rows[i] = make([]float64, count+1)
	}
	return rows
}

// add asks that a sum of neighbouring unknowns be a value. The unknown -1 is the mirror image of unknown 1.
func (s leastSquares) add(first int, factors []float64, value, weight float64) {
	unknown := func(i int) int { return max(first+i, -first-i) }
	for i, a := range factors {
		row := s[unknown(i)]
		row[len(s)] += weight * a * value
		for j, b := range factors {
			row[unknown(j)] += weight * a * b
		}
	}
}

// solve is Gaussian elimination. The matrix is positive definite, so it needs no pivoting.
func (s leastSquares) solve() []float64 {
	count := len(s)
	rows := make(leastSquares, count)
	for i := range rows {
		rows[i] = slices.Clone(s[i])
		for above := max(0, i-bandwidth); above < i; above++ {
			factor := rows[i][above] / rows[above][above]
			for j := above; j <= count; j++ {
				rows[i][j] -= factor * rows[above][j]
			}
		}
	}
	unknowns := make([]float64, count)
	for i, row := range slices.Backward(rows) {
		sum := row[count]
		for j := i + 1; j < count; j++ {
			sum -= row[j] * unknowns[j]
		}
		unknowns[i] = sum / row[i]
	}
	return unknowns
}
