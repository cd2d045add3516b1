package room

import (
	"fmt"
	"testing"
	"time"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/match"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// startTournament enters the host and some guests, each with the stock top of their seed, in matches of one round.
func startTournament(t *testing.T, format bracket.Format, guests ...string) *club {
	terms := duelTo(4)
	terms.Format = format
	terms.Scoring = match.Scoring{Spin: 5, Out: 5, Burst: 5, Marked: 5}
	c := newClub(t, 3, terms)
	for _, name := range guests {
		c.join(name, town)
	}
	check.Says(t, c.server.StartTournament(), "at least 3")
	for seed, m := range c.machines {
		c.ready(m, seed)
	}
	c.run(time.Second)
	check.Equal(t, "a match began before the tournament", c.machines[0].Game != nil, false)
	check.OK(t, c.server.StartTournament())
	c.run(time.Second)
	return c
}

// callNext readies the two who are up, and waits for everyone to have their match.
func (c *club) callNext() {
	before := c.machines[0].Game
	for _, m := range c.machines {
		if m.You().Up {
			m.SetRegistered(true)
		}
	}
	c.until("the next match", func() bool { return c.machines[0].Game != before })
	c.run(time.Second)
}

func (c *club) bracket() *bracket.Bracket {
	c.run(time.Second)
	return c.machines[0].Tournament.Bracket()
}

func TestARoomRunsATournamentWithRegisteredTopsAndHouseScoring(t *testing.T) {
	c := startTournament(t, bracket.Single, "Ada", "Bo")
	host := c.machines[0]
	ada := c.machines[1]
	bo := c.machines[2]
	check.Equal(t, "who is up", upNames(host), "Ada v Bo")
	c.ready(ada, 7) // not the top that she entered with
	bo.SetRegistered(true)
	file := c.finish(ada, bo, host)
	check.Equal(t, "Ada's top", host.Game.Kit.Decks[0][0].Name, partstest.Catalogue(t).Tops[1].Name)
	header, err := replay.Read("online", file, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the replay's title", header.Title(), "Semi-final: Ada v Bo")
	outcome := host.Game.Session.Outcome()
	result := c.bracket().Results[0]
	check.Equal(t, "the result", result.Scores, [2]int(outcome.Scores))
	check.Equal(t, "the winner's points", result.Scores[outcome.Winner], 5)
	check.Equal(t, "the replay's name", result.Replay, ReplayName(&host.Game.Start))
	check.Equal(t, "who is up then", upNames(bo), "Host v "+c.machines[1+outcome.Winner].Name)

	c.callNext()
	check.Says(t, c.server.Amend(nil), "between")
	c.finish(host, ada, bo)
	c.run(time.Second)
	for _, m := range c.machines {
		check.Equal(t, m.Name+"'s champion", m.Tournament.Summary().Champion, host.Game.Start.Seats[host.Game.Session.Outcome().Winner].Name)
	}
	check.Equal(t, "who is up afterwards", upNames(host), "")
}

func TestGivingUpLosesTheMatchAndLeavingDropsOut(t *testing.T) {
	c := startTournament(t, bracket.RoundRobin, "Ada", "Bo", "Cy")
	host := c.machines[0]
	ada := c.machines[1]
	bo := c.machines[2]
	cy := c.machines[3]
	c.callNext()
	bo.Withdraw()
	check.Equal(t, "the drop-outs during a match", len(c.bracket().Dropped), 0)
	host.Game.Quit()
	first := c.bracket().Matches[0]
	check.Equal(t, "the match that the host gave up", fmt.Sprint(first.Winner, first.Result.Forfeit), "3 true")
	check.Equal(t, "what Cy is told", cy.Game.Err.Error(), "Host has left the match.")
	ada.Leave()
	check.Equal(t, "the drop-outs", fmt.Sprint(c.bracket().Dropped), "[2 1]")
	check.Equal(t, "the champion", cy.Tournament.Summary().Champion, "Cy")

	reinstate := func(seed int) tournament.Amendment {
		return func(b *bracket.Bracket) (*bracket.Bracket, error) { return b.Reinstate(seed), nil }
	}
	check.Says(t, c.server.Amend(reinstate(1)), "Ada is not in the room")
	c.join("Ada", town)
	check.OK(t, c.server.Amend(reinstate(1)))
	check.Equal(t, "the drop-outs once she is back", fmt.Sprint(c.bracket().Dropped), "[2]")
	check.Equal(t, "who is up", upNames(host), "Cy v Ada")
}

func TestAWinnerWhoLeavesAtTheFinishKeepsTheWin(t *testing.T) {
	c := startTournament(t, bracket.Single, "Ada", "Bo")
	c.callNext()
	ada, bo := c.machines[1], c.machines[2]
	c.until("the finish", func() bool { return ada.Game.won() && bo.Game.won() })
	winner := 1 + ada.Game.Session.Outcome().Winner
	c.machines[winner].Leave()
	semi := c.bracket().Matches[1]
	check.Equal(t, "the semi-final", fmt.Sprint(semi.State, semi.Winner), fmt.Sprint(bracket.Played, winner))
	check.Equal(t, "the champion, by a walkover", c.machines[0].Tournament.Summary().Champion, "Host")
}

func TestABannedPartCannotPlay(t *testing.T) {
	top := *partstest.Catalogue(t).Tops[0]
	terms := duelTo(1)
	terms.Banned = tournament.Bans{tournament.Ban(parts.Layer, top.Parts[parts.Layer].ID)}
	check.Says(t, CheckDeck(&terms, []parts.Top{top}), top.Name, "banned")
}
