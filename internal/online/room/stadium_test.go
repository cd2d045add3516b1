package room

import (
	"slices"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/online/protocol"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestTheLargestFittedStadiumTravelsAndItsReplayVerifies(t *testing.T) {
	stadium := blueprint.NewStadium()
	stadium.Radius = blueprint.MaxFittedRadius
	for i := range 80 {
		stadium.Profile = append(stadium.Profile, 0.333*float64(i)+0.7*float64(max(0, i-20)))
	}
	for i := range parts.MaxPockets {
		stadium.Openings = append(stadium.Openings, blueprint.Opening{Bearing: 45*float64(i) - 179.5, Width: 100.1})
	}
	c := newClub(t, 8, protocol.Terms{OwnStadium: &stadium, Target: 1})
	host, guest := c.duel(town)
	file := c.finish(host, guest)
	check.Equal(t, "the guest has the profile", slices.Equal(guest.Game.Kit.Stadium.Profile, stadium.Profile), true)
	check.Equal(t, "desyncs", guest.Game.Desyncs(), 0)

	read, err := replay.Read("online", file, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the replay has the profile", slices.Equal(read.Stadium.Profile, stadium.Profile), true)
	difference, err := read.Verify(partstest.Catalogue(t))
	check.OK(t, err)
	check.Equal(t, "the difference", difference, "")
}
