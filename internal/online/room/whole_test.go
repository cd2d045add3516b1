package room

import (
	"os"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestATopInOnePieceTravelsAndKeepsToTheHouseRules(t *testing.T) {
	shared, err := os.ReadFile("../../content/blueprint/testdata/whole-2.gyretop")
	check.OK(t, err)
	terms := duelTo(1)
	c := newClub(t, 8, terms)
	host := c.machines[0]
	guest := c.join("Guest", town)
	c.ready(host, 0)
	check.OK(t, guest.SetReady([][]byte{shared}))
	c.until("the match", func() bool { return host.Game != nil && guest.Game != nil })
	file := c.finish(host, guest)
	whole := host.Game.Kit.Decks[guest.Game.Seat][0]
	check.Equal(t, "the host has it in one piece", whole.OnePiece(), true)
	check.Equal(t, "desyncs", guest.Game.Desyncs(), 0)

	read, err := replay.Read("online", file, jobs.Silent)
	check.OK(t, err)
	difference, err := read.Verify(partstest.Catalogue(t))
	check.OK(t, err)
	check.Equal(t, "the difference", difference, "")

	terms.Decks = true
	check.Says(t, CheckDeck(&terms, []parts.Top{whole, whole}), "both the model whole")
	for kind := range parts.Kind(parts.Kinds) {
		terms.Banned = tournament.Bans{tournament.Ban(kind, parts.OwnID)}
		check.Says(t, CheckDeck(&terms, []parts.Top{whole}), "in one piece", kind.String()+"s are banned")
	}
}
