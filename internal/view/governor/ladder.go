package governor

import "gyre/internal/drawlist"

// A Step is a way of drawing the scene. The interface is always drawn at the window's full size.
type Step struct {
	Quality drawlist.Quality
	Detail  drawlist.Detail
	cost    float64 // of its scene, relative to the finest; rough, and from Mesa's software renderer
}

// Ladder returns the steps from the finest to the coarsest. It gives up first what is least missed.
func Ladder() []Step {
	return []Step{
		{drawlist.High, drawlist.Detail{Scale: 1}, 1},
		{drawlist.High, drawlist.Detail{Scale: 1, Effects: drawlist.NoMultisampling}, 0.64},
		{drawlist.Medium, drawlist.Detail{Scale: 1}, 0.55},
		{drawlist.Medium, drawlist.Detail{Scale: 0.85}, 0.45},
		{drawlist.Medium, drawlist.Detail{Scale: 0.8, Effects: drawlist.NoReflections}, 0.35},
		{drawlist.Low, drawlist.Detail{Scale: 1}, 0.27},
		{drawlist.Low, drawlist.Detail{Scale: 0.8}, 0.2},
		{drawlist.Low, drawlist.Detail{Scale: 0.65}, 0.14},
		{drawlist.Low, drawlist.Detail{Scale: 0.5}, 0.1},
	}
}

// Costs returns the estimated cost of each step of the ladder.
func Costs() (costs []float64) {
	for _, step := range Ladder() {
		costs = append(costs, step.cost)
	}
	return costs
}
