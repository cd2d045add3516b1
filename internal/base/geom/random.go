package geom

import "math/rand/v2"

// Random is a seeded generator held by value, so that copying a simulation
// copies its future draws too.
type Random struct{ source rand.PCG }

// NewRandom starts one of many independent streams of a seed.
func NewRandom(seed, stream uint64) Random {
	// Neighbouring seeds are spread by large odd factors, since PCG takes them as its state.
	return Random{*rand.NewPCG(seed*0x9e3779b97f4a7c15+1, stream*0xd1342543de82ef95+seed)}
}

// Uint64 is 64 random bits.
func (r *Random) Uint64() uint64 { return r.source.Uint64() }

// Between is uniform from low up to high.
func (r *Random) Between(low, high float64) float64 {
	return Lerp(low, high, float64(r.Uint64()>>11)*0x1p-53)
}

// Spread is uniform within ±width.
func (r *Random) Spread(width float64) float64 { return r.Between(-width, width) }

// Chance is true with probability p.
func (r *Random) Chance(p float64) bool { return r.Between(0, 1) < p }

// Index is uniform from 0 to n-1.
func (r *Random) Index(n int) int { return int(r.Between(0, float64(n))) }

// InCube is a vector whose components are each uniform within ±width.
func (r *Random) InCube(width float64) Vec {
	return Vec{r.Spread(width), r.Spread(width), r.Spread(width)}
}
