package scenario

import (
	"strings"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
)

const lopsided = `{"duration": 1, "gravity": 0, "tops": [{
	"mass": 0.04, "inertia": [[8e-6, 1e-7, 0], [1e-7, 1.3e-5, 0], [0, 0, 7e-6]], "imbalance": [0.0003, -0.0001],
	"position": [0, 0, 0], "velocity": [0, 0, 0], "axis": [0, 1, 0], "reference": [0, 0, 2], "angular_velocity": [0, 100, 0]}]}`

func TestAnUnbalancedTopIsReadInItsOwnFrame(t *testing.T) {
	s, err := Read("a.json", strings.NewReader(lopsided))
	check.OK(t, err)
	body := s.World.Beyblades()[0].Body
	check.Equal(t, "the imbalance", body.Spec().Imbalance, physics.Imbalance{X: 0.0003, Z: -0.0001})
	check.Near(t, "the moment about z", body.Spec().Inertia()[2][2], 7e-6, 1e-18)
	// Its own x is the world's z, so that is where the product of inertia turns the angular momentum.
	check.Near(t, "the error in the angular momentum", geom.Of(body.AngularMomentum()).Sub(geom.V(0, 1.3e-3, 1e-5)).Len(), 0, 1e-15)
}

func TestFaultsInAnUnbalancedTopAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"[1e-7, 1.3e-5", "[2e-7, 1.3e-5", "the tensor must be symmetric"},
		{"[8e-6", "[3e-5", "at most the sum of the other two"},
		{`"mass"`, `"axial_inertia": 1e-5, "mass"`, "give one or the other"},
		{"[0, 0, 2]", "[0, 3, 0]", "reference lies along the axis"},
	} {
		_, err := Read("a.json", strings.NewReader(strings.Replace(lopsided, c[0], c[1], 1)))
		check.Says(t, err, "a.json: tops[0]", c[2])
	}
}
