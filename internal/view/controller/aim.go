package controller

import (
	"gyre/internal/base/geom"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/units"
)

// How fast keys move the aim, each second.
const (
	spotSpeed = 0.1 // m
	turnSpeed = 150 * units.Degree
	tiltSpeed = 16 * units.Degree
)

// point aims with the mouse. Farther from the top is more tilt.
func (c *Controller) point(at geom.Vec) {
	aim := &c.command.Aim
	if !c.Turning {
		aim.Spot = at
		return
	}
	to := at.Sub(aim.Spot).Flat()
	aim.Heading = units.Angle(to.Bearing())
	aim.Tilt = match.MaxTilt * units.Angle((to.Len()-0.03)/0.12)
}

func (c *Controller) nudge(stick input.Point, elapsed float64) {
	aim := &c.command.Aim
	if !c.Turning {
		aim.Spot = aim.Spot.Plus(spotSpeed*elapsed, c.command.Steer)
		return
	}
	aim.Heading -= turnSpeed * units.Angle(stick.X*elapsed)
	aim.Tilt -= tiltSpeed * units.Angle(stick.Y*elapsed)
}
