package main

import "gyre/internal/base/geom"

// A habit is one number in a pilot's way of playing.
type habit int

const (
	cruise      habit = iota // m/s: the most that it aims for
	eagerness                // 1/s: the speed that it wants, over the distance left
	response                 // s in which it means to reach that speed
	slack                    // the share of a full push below which it leaves the keys alone
	slopeFelt                // the share of the bowl's pull that it allows for
	grip                     // m/s²: the drag of the tip that it allows for
	berth                    // m that it gives a post or a chaser
	standOff                 // m behind a rival from which it strikes
	lineUp                   // the cosine within which it counts as lined up
	patience                 // ticks after which it dashes, lined up or not
	aiming                   // over a half, it turns the arrow itself
	cueTicks                 // into a rival's wind-up, or before it, at which it answers
	markBearing              // rad, and
	markRadius               // the share of the wall's radius: where it goes before it takes the rail
	railBearing              // rad: the way that it then dashes
	habitCount
)

var habitRanges = [habitCount][2]float64{
	cruise: {0.25, 0.8}, eagerness: {4, 12}, response: {0.1, 0.2}, slack: {0.2, 0.5}, slopeFelt: {0.5, 1}, grip: {0.8, 2.4},
	berth:    {0.035, 0.075},
	standOff: {0.05, 0.1}, lineUp: {0.5, 0.98}, patience: {0, 25}, aiming: {0, 1}, cueTicks: {0, 3},
	markBearing: {0, geom.Tau}, markRadius: {0, 0.7}, railBearing: {0, geom.Tau / 2},
}

// habits holds each habit as a share of its range.
type habits [habitCount]float64

func (h *habits) of(which habit) float64 {
	return geom.Lerp(habitRanges[which][0], habitRanges[which][1], h[which])
}

func freshHabits(random *geom.Random) (h habits) {
	for i := range h {
		h[i] = random.Between(0, 1)
	}
	return h
}

func (h habits) varied(random *geom.Random) habits {
	for i := range h {
		h[i] = geom.Clamp(h[i]+random.Spread(0.12), 0, 1)
	}
	return h
}
