package match

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// A Matchup is what two tops' builds make of a dash that lands. Dashes outweigh tips, so without it the circle of
// types, which pure rules get from the physics alone, would hardly show under arcade rules.
type Matchup struct {
	Drain units.Ratio // multiplies DashDrain; 1 between equal tops
	Wear  units.Ratio // the share of the victim's lock that it takes
}

// Drained is the spin that a plain dash takes.
func (m Matchup) Drained() units.Spin { return DashDrain * units.Spin(m.Drain) }

// MatchupOf compares two tops.
func MatchupOf(dasher, victim physics.TopSpec) Matchup {
	bite := dasher.Blade.Outline.Bite()
	soak := geom.Ramp(softSpring, stiffSpring, victim.Lock.Preload)
	edge := float64(geom.Ramp(someEdge, fullEdge, bite-victim.Blade.Outline.Bite()) * (1 - soak))
	weight := geom.Clamp(1+float64(weightSlope*float64(victim.Mass/dasher.Mass-1)), lightestDrain, 1)
	return Matchup{
		Drain: units.Ratio(weight + float64(edgeDrain*edge)),
		Wear:  dashWear * bite * units.Ratio(1-float64(springShare*soak)),
	}
}

// strike applies the drain and the wear of a dash that has landed.
func (m *Match) strike(i, j int, drain Drain) {
	dasher, victim := &m.seats[i], &m.seats[j]
	given := dasher.handling().drainGiven
	if dasher.body.Spin()*victim.body.Spin() > 0 {
		given *= dasher.handling().sameSpinDrain
	}
	taken := victim.handling().drainTaken
	target := victim.form().plain.Spec()
	built := MatchupOf(dasher.form().plain.Spec(), target)
	armed := MatchupOf(dasher.body.Spec(), target) // claws that are out wear a lock by their own bite
	m.charge(j, moment.Drained, drain, built.Drained()*given*taken)
	victim.body.WearLock(armed.Wear * units.Ratio(taken))
}
