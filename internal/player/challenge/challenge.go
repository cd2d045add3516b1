// Package challenge is the short puzzles: what each sets out, how an attempt is measured, and the medals that it earns.
// The puzzles themselves are data; see docs/challenges.md.
package challenge

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/units"
)

// A Challenge is one puzzle. It is never changed once it is loaded.
type Challenge struct {
	parts.Entry        // About says what to do
	Tip         string `json:"tip"` // what it teaches

	StadiumID string `json:"stadium"`
	Floor     *Floor `json:"floor"`
	Gated     bool   `json:"gated"` // the gates are shut at first, so that the launch alone cannot win it

	TopID string      `json:"top"`
	Build *Build      `json:"build"` // nil unless the player chooses the parts
	From  Sector      `json:"from"`
	Power units.Ratio `json:"power"` // of the launch; match.AssistPull if absent
	Meter units.Ratio `json:"meter"`
	Moves []Move      `json:"moves"` // that are allowed

	Rivals  []Rival `json:"rivals"`
	Rings   []Spot  `json:"rings_mm"`
	InOrder bool    `json:"in_order"`
	Posts   []Spot  `json:"posts_mm"`
	Zone    *Zone   `json:"zone"`

	// With a goal, an attempt is scored only if that measure reaches Target. With none, it is scored however it ends.
	Goal     Measure     `json:"goal"`
	Target   float64     `json:"target"`
	Foul     Measure     `json:"foul"`           // the first of these ends the attempt
	Penalty  units.Time  `json:"post_penalty_s"` // added to the time for each touch of a post
	Limit    units.Time  `json:"limit_s"`
	Pace     units.Ratio `json:"pace"`        // how fast time runs; 1 if absent
	PaceFrom units.Time  `json:"pace_from_s"` // until which it runs at 1
	Score    Measure     `json:"score"`
	// Marks is the scores that earn bronze, silver and gold. Their order says whether more is better.
	Marks [Medals]float64 `json:"medals"`

	// Derived from the fields above by Load:
	Number   int // from 1
	Stadium  *parts.Stadium
	Top      parts.Top // which a building challenge starts from
	Solution Solution
}

// A Spot is a place on the floor, in millimetres from the centre: to the right, and away from the player.
type Spot [2]float64

// Vec returns the spot in the world's frame and units.
func (s Spot) Vec() geom.Vec { return geom.V(s[0], 0, -s[1]).Scale(float64(units.Millimetre)) }

// Floor replaces the floor of a catalogue stadium.
type Floor struct {
	Curvature units.Curvature `json:"curvature"`
	Grip      units.Ratio     `json:"grip"`
	Colour    mesh.Colour     `json:"colour"`
	Bare      bool            `json:"bare"` // it has no rail and no pockets
}

// A Sector is the part of the floor from which the player may launch.
type Sector struct {
	Bearing float64 `json:"bearing_deg"`
	Spread  float64 `json:"spread_deg"` // to each side
	Near    float64 `json:"near_mm"`
	Far     float64 `json:"far_mm"`
}

// Side returns the sector as a match takes it.
func (s Sector) Side() match.Side {
	const degree, millimetre = float64(units.Degree), float64(units.Millimetre)
	return match.Side{Bearing: s.Bearing * degree, HalfWidth: s.Spread * degree, Near: s.Near * millimetre, Far: s.Far * millimetre}
}

// A Rival is another top, which leaves when the player's does.
type Rival struct {
	TopID    string      `json:"top"`
	At       Spot        `json:"at_mm"`
	Velocity Spot        `json:"velocity_mm_s"`
	Power    units.Ratio `json:"power"`
	Plays    string      `json:"plays"` // see findPlayer; a dummy has none

	// Derived by Load:
	Top    parts.Top
	player ai.Maker
}

// A Zone is a disc on the floor, which may go round the stadium's centre.
type Zone struct {
	At       Spot       `json:"at_mm"`
	Radius   float64    `json:"radius_mm"`
	Orbit    units.Time `json:"orbit_s"`   // for one turn anticlockwise; 0 if it stays
	ForRival bool       `json:"for_rival"` // it is the first rival that must be in it, and not the player
}

// CentreAt is where the zone is, a time after the launch.
func (z *Zone) CentreAt(t units.Time) geom.Vec {
	if z.Orbit == 0 {
		return z.At.Vec()
	}
	return z.At.Vec().Turn(geom.Up(), geom.Tau*float64(t/z.Orbit))
}

// A Move is something that a challenge may let the player do, besides aiming and launching.
type Move string

// The moves. Where only Dash is allowed, the stick still turns its arrow.
const (
	Steer     Move = "steer"
	Dash      Move = "dash"
	Brace     Move = "brace"
	Signature Move = "signature"
	Reverse   Move = "reverse"
)

// Allows reports whether the player may make a move.
func (c *Challenge) Allows(move Move) bool { return slices.Contains(c.Moves, move) }

// Arcade reports whether the player has any move that recharges or needs the meter.
func (c *Challenge) Arcade() bool { return c.Allows(Dash) || c.Allows(Brace) || c.Allows(Signature) }

// LaunchOnly reports whether the player only watches once the top has left.
func (c *Challenge) LaunchOnly() bool {
	return !slices.ContainsFunc(c.Moves, func(move Move) bool { return move != Reverse })
}
