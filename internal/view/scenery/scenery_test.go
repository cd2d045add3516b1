package scenery

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/testing/check"
)

// randomLayout is that of any stadium that a replay may hold.
func randomLayout(r *geom.Random) Layout {
	l := Layout{Lip: r.Between(0.11, 0.41)}
	l.Casing = l.Lip + 0.074
	count := r.Index(9)
	turn := r.Spread(math.Pi)
	for i := range count {
		pitch := geom.Tau / float64(count)
		l.Pockets = append(l.Pockets, Pocket{Bearing: math.Remainder(turn+pitch*float64(i), geom.Tau), HalfAngle: min(pitch, 2) * r.Between(0.1, 0.495)})
	}
	return l
}

// solidPoints returns the vertices of all that is opaque, in metres, and fails if any vertex or index is unsound.
func solidPoints(t *testing.T, name string, pieces []Piece) (points []vec) {
	t.Helper()
	for _, piece := range pieces {
		shaded := piece.Upload.Shaded
		check.Equal(t, name+" indexes its own vertices", int(slices.Max(shaded.Indices)) < len(shaded.Vertices), true)
		for _, v := range shaded.Vertices {
			if !double(v.Position).Finite() || !double(v.Normal).Finite() {
				t.Fatalf("%s has the vertex %v", name, v)
			}
			if piece.Kind == drawlist.Built || piece.Kind == drawlist.Crowd {
				points = append(points, double(v.Position))
			}
		}
	}
	return points
}

func TestAnApronLeavesTheBowlAndThePocketsOfAnyStadiumClear(t *testing.T) {
	const overhang = 0.004 // m
	random := geom.NewRandom(1, 0)
	for range 25 {
		l := randomLayout(&random)
		for _, id := range venue.All() {
			name := fmt.Sprintf("the apron of %v for %+v", id, l)
			for _, p := range solidPoints(t, name, Apron(id, l)) {
				radius := p.Flat().Len()
				inPocket := func(pocket Pocket) bool {
					return (pocket.HalfAngle-math.Abs(math.Remainder(p.Bearing()-pocket.Bearing, geom.Tau)))*radius > overhang
				}
				if radius < l.Lip-1e-5 || radius < l.Casing-overhang && slices.ContainsFunc(l.Pockets, inPocket) {
					t.Fatalf("%s reaches %v", name, p)
				}
			}
		}
	}
}

func TestASurroundLeavesRoomForTheStadiumAndTheTopsOverIt(t *testing.T) {
	const depth, headroom = 0.25, 0.3 // m
	for _, id := range venue.All() {
		for _, p := range solidPoints(t, id.String(), Surround(id)) {
			if p.Flat().Len() < 1e-3*standardCasing-1e-5 && p.Y > -depth && p.Y < headroom {
				t.Fatalf("%v reaches %v", id, p)
			}
		}
	}
}

func TestAVenueLoadsEveryTextureThatItDraws(t *testing.T) {
	for _, id := range venue.All() {
		loaded := append(Textures(id), append(Shared(), drawlist.Texture{})...)
		for _, piece := range append(Surround(id), Apron(id, Layout{Lip: 0.17, Casing: 0.244})...) {
			for _, run := range piece.Upload.Shaded.Runs {
				found := slices.ContainsFunc(loaded, func(t drawlist.Texture) bool { return t.Name == run.Texture })
				check.Equal(t, fmt.Sprintf("%v loads %s", id, run.Texture), found, true)
			}
		}
	}
}

func BenchmarkApron(b *testing.B) {
	for _, id := range venue.All() {
		b.Run(id.String(), func(b *testing.B) {
			for b.Loop() {
				Apron(id, Layout{Lip: 0.17, Casing: 0.244})
			}
		})
	}
}
