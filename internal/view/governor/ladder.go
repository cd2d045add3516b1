package governor

import "gyre/internal/drawlist"

// A Step is a way of drawing the scene. The interface is always drawn at the window's full size.
type Step struct {
	Quality drawlist.Quality
	Detail  drawlist.Detail
	cost    float64 // an estimate, relative to the finest
}

// Ladder returns the steps from the finest to the coarsest. It gives up first what is least missed.
func Ladder() []Step {
	return []Step{
		{drawlist.High, drawlist.Detail{Scale: 1}, 1},
		{drawlist.High, drawlist.Detail{Scale: 1, Effects: drawlist.NoMultisampling}, 0.68},
		{drawlist.Medium, drawlist.Detail{Scale: 1}, 0.56},
		{drawlist.Medium, drawlist.Detail{Scale: 0.85}, 0.45},
		{drawlist.Medium, drawlist.Detail{Scale: 0.7}, 0.34},
		{drawlist.Medium, drawlist.Detail{Scale: 0.7, Effects: drawlist.NoReflections}, 0.26},
		{drawlist.Low, drawlist.Detail{Scale: 1}, 0.2},
		{drawlist.Low, drawlist.Detail{Scale: 0.8}, 0.15},
		{drawlist.Low, drawlist.Detail{Scale: 0.65}, 0.12},
		{drawlist.Low, drawlist.Detail{Scale: 0.5}, 0.09},
	}
}

// Costs returns the estimated cost of each step of the ladder.
func Costs() (costs []float64) {
	for _, step := range Ladder() {
		costs = append(costs, step.cost)
	}
	return costs
}
