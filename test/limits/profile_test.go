package limits_test

import (
	"fmt"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/physics"
)

// drawProfile makes a floor of straight runs, which are joined by the sharpest bends that a profile may have. A third
// of the runs are as steep as one may be, and some fall outward.
func drawProfile(r *geom.Random, radius float64) parts.Profile {
	profile := parts.Profile{0}
	rise := 0.0
	wanted := 0.0
	for profile.Reach() < radius+10 {
		if r.Chance(0.25) {
			wanted = draw(r, blueprint.Field{Min: -0.4 * parts.MaxProfileRise, Max: parts.MaxProfileRise, Step: 0.125})
		}
		bend := float64(parts.MaxProfileBend)
		if len(profile) == 1 { // the mirror image bends as much again
			bend /= 2
		}
		rise += geom.Clamp(wanted-rise, -bend, bend)
		profile = append(profile, profile[len(profile)-1]+rise)
	}
	lowest := slices.Min(profile)
	for i := range profile {
		profile[i] -= lowest
	}
	return profile
}

// drawFittedStadium draws a stadium such as a model could give.
func drawFittedStadium(r *geom.Random) *parts.Stadium {
	for {
		plan := blueprint.NewStadium()
		plan.Radius = draw(r, blueprint.Field{Min: blueprint.MinFittedRadius, Max: blueprint.MaxFittedRadius, Step: 1})
		plan.Profile = drawProfile(r, plan.Radius)
		for range r.Index(4) {
			width := draw(r, blueprint.Field{Min: blueprint.MinOpening, Max: blueprint.MaxOpening * plan.Radius, Step: 1})
			plan.Openings = append(plan.Openings, blueprint.Opening{Bearing: r.Spread(180), Width: width})
		}
		turnKnobs(r, plan.Knobs())
		if plan.Check() != nil {
			continue
		}
		if stadium, err := plan.Build("limits"); err == nil {
			return stadium
		}
	}
}

func TestRoundsOnTheRoughestProfilesKeepTheLaws(t *testing.T) {
	var overall worst
	var tops topCache
	count := uint64(*rounds+3) / 4
	for i := range count {
		seed := *firstSeed + i
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g := newRound(seed)
			g.launch(t, drawFittedStadium(&g.random).Body, 2+int(seed%7), func() physics.TopSpec {
				return tops.get(t, uint64(g.random.Index(8+int(seed/8))))
			})
			overall.include(g.play(t))
		})
	}
	t.Logf("the worst of %d rounds: %v", count, overall)
}
