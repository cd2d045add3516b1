package remesh

import "gyre/internal/base/geom"

// A quadric gives the sum of a point's squared distances from a set of planes, as pᵀ·square·p − 2·linear·p + constant.
type quadric struct {
	square   [3]geom.Vec
	linear   geom.Vec
	constant float64
}

func (q *quadric) addPlane(through, normal geom.Vec) {
	level := normal.Dot(through)
	q.add(&quadric{[3]geom.Vec{normal.Scale(normal.X), normal.Scale(normal.Y), normal.Scale(normal.Z)}, normal.Scale(level), float64(level * level)})
}

func (q *quadric) add(other *quadric) {
	for i := range q.square {
		q.square[i] = q.square[i].Add(other.square[i])
	}
	q.linear = q.linear.Add(other.linear)
	q.constant += other.constant
}

func (q *quadric) times(p geom.Vec) geom.Vec {
	return geom.V(q.square[0].Dot(p), q.square[1].Dot(p), q.square[2].Dot(p))
}

func (q *quadric) cost(p geom.Vec) float64 { return q.times(p).Plus(-2, q.linear).Dot(p) + q.constant }

// nearestBest returns a point of least cost. Where the planes leave it free, as along an edge or on a flat, it stays near start.
func (q *quadric) nearestBest(start geom.Vec) geom.Vec {
	// Each round is held back towards the last by a weak spring, whose stiffness is this share of one plane's.
	const (
		spring = 0.02
		rounds = 3
	)
	x := q.square[0].Add(geom.V(spring, 0, 0))
	y := q.square[1].Add(geom.V(0, spring, 0))
	z := q.square[2].Add(geom.V(0, 0, spring))
	adjugate := quadric{square: [3]geom.Vec{y.Cross(z), z.Cross(x), x.Cross(y)}}
	inverse := 1 / x.Dot(adjugate.square[0])
	for range rounds {
		start = start.Plus(inverse, adjugate.times(q.linear.Sub(q.times(start))))
	}
	return start
}
