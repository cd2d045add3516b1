package parts

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

func findTop(t *testing.T, text string) Top {
	t.Helper()
	top, _, err := catalogue(t).Top(text)
	check.OK(t, err)
	return top
}

// weighDrawn weighs a top's drawn mesh, at the densities of the materials that it is drawn in.
func weighDrawn(t *testing.T, m *mesh.Mesh) mesh.Inertial {
	t.Helper()
	var densities []float64
	for _, look := range m.Materials {
		_, density, err := catalogue(t).Material(look.Name)
		check.OK(t, err)
		densities = append(densities, float64(density))
	}
	return m.Weigh(densities)
}

func onlyPart(m *mesh.Mesh, kind Kind) *mesh.Mesh {
	part := *m
	part.Faces = slices.DeleteFunc(slices.Clone(m.Faces), func(f mesh.Face) bool { return Kind(f.Group) != kind })
	return &part
}

func checkSolid(t *testing.T, got physics.Solid, height units.Length, drawn mesh.Inertial) {
	t.Helper()
	check.Near(t, "mass", float64(got.Mass), drawn.Mass, 1e-9)
	centre := geom.V(float64(got.Imbalance.X), float64(height), float64(got.Imbalance.Z))
	check.Near(t, "centre", centre.Sub(drawn.Centre).Len(), 0, 1e-9)
	for i, row := range got.Inertia() {
		own := geom.V(float64(row[0]), float64(row[1]), float64(row[2]))
		check.Near(t, "a row of the tensor", own.Sub(drawn.Tensor()[i]).Len(), 0, 1e-13)
	}
}

func checkBlade(t *testing.T, got physics.Blade, drawn *mesh.Mesh) {
	t.Helper()
	radii, _ := drawn.Silhouette(silhouetteRays)
	silhouette := make([]units.Length, len(radii))
	for ray, r := range radii {
		silhouette[ray] = units.Length(r)
	}
	outline := physics.NewOutline(silhouette)
	for bearing := units.Angle(0); bearing < 6; bearing += 0.1 {
		check.Near(t, "outline", got.Outline.Inset(bearing), outline.Inset(bearing), 1e-8)
	}
	check.Near(t, "radius", got.Radius, slices.Max(silhouette), 5e-5)
	low, high := drawn.HeightsBeyond(float64(got.Radius) - edgeDepth)
	check.Near(t, "the bottom of the edge", got.Height-got.Thickness/2, units.Length(low), 1e-9)
	check.Near(t, "the top of the edge", got.Height+got.Thickness/2, units.Length(high), 1e-9)
}

// What is drawn must be what is simulated, whole and in pieces, in either direction and at any seat.
func TestATopsMeshAgreesWithItsBody(t *testing.T) {
	names := []string{"fiddler+crescent@60+skate", "fiddler+crescent@60+skate:cw", "narwhal+ballast@270+quill:cw", "mantis+anvil@30+hoof"}
	for i, stock := range catalogue(t).Tops {
		names = append(names, stock.ID+[...]string{":ccw", ":cw"}[i%2])
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			top := findTop(t, name)
			m := top.Mesh()
			spec := top.Spec()
			checkSolid(t, spec.Solid, 0, weighDrawn(t, m))
			for kind, piece := range spec.Lock.Pieces {
				checkSolid(t, piece.Solid, piece.Height, weighDrawn(t, onlyPart(m, Kind(kind))))
			}
			checkBlade(t, spec.Blade, onlyPart(m, Layer))
			checkBlade(t, spec.Disc, onlyPart(m, Disc))
			low, _, _ := m.Extent()
			check.Near(t, "tip", units.Length(-low), spec.Tip.Offset+spec.Tip.Depth, 1e-9)
		})
	}
}

func TestTheSeatAddsTheTwoImbalancesAsVectors(t *testing.T) {
	top := findTop(t, "fiddler+crescent+skate")
	mass := top.Inertial().Mass
	for _, top.Seat = range Seats() {
		want := 2 * 18e-6 * math.Sin(float64(top.Seat)*math.Pi/360) / mass // two equal moments of 18 g·mm
		check.Near(t, fmt.Sprint("imbalance at ", top.Seat), float64(top.Balance().Imbalance), want, 5e-6)
	}
	top.Seat = 90
	disc := top.Balance().Parts[Disc]
	check.Near(t, "the bearing of the disc's heavy side", disc.Bearing(), -math.Pi/2, 0.01)
}

func TestTheBestSeat(t *testing.T) {
	for text, want := range map[string]bool{"fiddler+hoop+skate": false, "shrike+crescent+skate": false, "narwhal+ballast+skate": true} {
		top := findTop(t, text)
		check.Equal(t, "the seat matters to "+text, top.SeatMatters(), want)
	}
	top := findTop(t, "fiddler+crescent@150+skate")
	check.Equal(t, "the best seat", top.BestSeat(), 0)
	check.Equal(t, "the worst seat", top.WorstSeat(), 180)
	b := top.Balance()
	check.Near(t, "the pulls' sum", b.Pulls[Layer].Add(b.Pulls[Disc]).Add(b.Pulls[Driver]).Sub(b.Centre.Flat()).Len(), 0, 1e-12)

	// A layer whose heavy side has been turned is best met by a disc turned as far.
	top.Parts[Layer] = top.Parts[Layer].Copy()
	top.Parts[Layer].Inertial = top.Parts[Layer].Inertial.Mapped(Seat(120).turn)
	check.Equal(t, "the best seat for a turned layer", top.BestSeat(), 120)

	crossed := findTop(t, "mantis+anvil+skate")
	crossed.Seat = crossed.BestSeat()
	parallel := crossed
	parallel.Seat = (crossed.Seat + 90) % 360
	if crossed.Inertial().Asymmetry() > parallel.Inertial().Asymmetry()/3 {
		t.Errorf("at %d° two two-bladed parts do not even each other out", crossed.Seat)
	}
}

func TestASeatIsWrittenAfterTheDisc(t *testing.T) {
	top := findTop(t, "fiddler+crescent@210+skate:cw")
	check.Equal(t, "seat", top.Seat, 210)
	check.Equal(t, "formula", top.Formula(), "fiddler+crescent@210+skate")
	for seat, want := range map[string]string{"45": "multiple of 30°", "360": "to 330°", "-30": "is -30°", "": "whole degrees", "north": "crescent@90"} {
		_, _, err := catalogue(t).Top("fiddler+crescent@" + seat + "+skate")
		check.Says(t, err, want)
	}
}
