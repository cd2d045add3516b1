package rotation

import (
	"math"

	"gyre/internal/base/geom"
)

// Tensor is a symmetric inertia tensor, by rows, in a frame whose y is the drawn axis.
type Tensor [3]geom.Vec

// Diagonalise gives a right-handed frame of principal axes in the body's own
// frame, and the moment about each. Axis 1 is the nearest to the drawn axis.
//
// This is Jacobi's method. Each rotation clears one element off the diagonal by
// the smaller of the two angles that would, so the axes keep their order.
func Diagonalise(tensor Tensor) (axes Frame, moments [3]float64) {
	rows := Frame(tensor)
	axes = Frame{{X: 1}, {Y: 1}, {Z: 1}}
	element := func(i, j int) float64 { return axes[i].Dot(rows.Local(axes[j])) }
	const sweeps = 8 // convergence is quadratic, and five reach rounding error
	for turn := range 3 * sweeps {
		i := turn % 3
		j := (turn + 1) % 3
		spread := element(i, i) - element(j, j)
		angle := float64(geom.Atan2(math.Copysign(2, spread)*element(i, j), math.Abs(spread)) / 2)
		sin, cos := geom.SinCos(angle)
		axes[i], axes[j] = TurnPair(axes[i], axes[j], sin, cos)
	}
	for math.Abs(axes[1].Y) < max(math.Abs(axes[0].Y), math.Abs(axes[2].Y)) {
		axes = Frame{axes[1], axes[2], axes[0]}
	}
	return axes, [3]float64{element(0, 0), element(1, 1), element(2, 2)}
}
