package physics

// frame is three unit vectors, square to each other and right-handed.
type frame [3]vec

// local gives a vector's components along the frame's axes.
func (f *frame) local(v vec) vec { return vec{X: f[0].Dot(v), Y: f[1].Dot(v), Z: f[2].Dot(v)} }

// turnPair turns two axes of a frame in their own plane, from the first towards the second.
func turnPair(a, b vec, sin, cos float64) (vec, vec) {
	return a.Scale(cos).Plus(sin, b), b.Scale(cos).Plus(-sin, a)
}
