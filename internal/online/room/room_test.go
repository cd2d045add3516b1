package room

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/online/protocol"
	"gyre/internal/online/rollback"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/netsim"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

var town = netsim.Path{Latency: 30 * time.Millisecond, Jitter: 3 * time.Millisecond, Loss: 0.01}

func upNames(m *machine) string {
	var names []string
	for _, member := range m.Roster.Members {
		if member.Up {
			names = append(names, member.Name)
		}
	}
	return strings.Join(names, " v ")
}

func TestEveryoneKeepsOneReplayThatVerifies(t *testing.T) {
	c := newClub(t, 1, duelTo(2))
	host, guest := c.duel(town)
	early := c.join("Early", town)
	c.until("the second round", func() bool { return host.now.Round == 2 || host.Game.Ended() })
	late := c.join("Late", town)
	file := c.finish(host, guest, early, late)

	read, err := replay.Read("online", file, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the title", read.Title(), "Online: Host v Guest")
	difference, err := read.Verify(partstest.Catalogue(t))
	check.OK(t, err)
	check.Equal(t, "the difference", difference, "")
}

func TestTheWinnerStaysOnOrTheSameTwoPlayAgain(t *testing.T) {
	for _, stays := range []bool{true, false} {
		terms := duelTo(1)
		terms.WinnerStays = stays
		c := newClub(t, 2, terms)
		host, guest := c.duel(town)
		third := c.join("Third", town)
		c.finish(host, guest, third)
		c.run(time.Second)
		winner := []*machine{host, guest}[host.Game.Session.Outcome().Winner]
		check.Equal(t, "the winner's wins", winner.You().Wins, 1)
		next := []*machine{host, guest}
		if stays {
			next = []*machine{winner, third}
		}
		check.Equal(t, "who is up", upNames(third), next[0].Name+" v "+next[1].Name)

		c.ready(next[0], 3)
		c.ready(next[1], 4)
		c.run(time.Second)
		check.Equal(t, "the match's number", third.Game.Start.Match, 2)
		c.finish(host, guest, third)
	}
}

func TestDecksAreOrderedInSecret(t *testing.T) {
	terms := duelTo(2)
	terms.Decks = true
	c := newClub(t, 3, terms)
	host := c.machines[0]
	guest := c.join("Guest", town)
	c.ready(host, 0, 1, 2)
	c.ready(guest, 0, 1, 2)
	c.until("the orders", func() bool { return guest.Game != nil && guest.Game.Stage == Ordering })
	guest.Game.SetOrder(match.Order{2, 0, 1})
	c.run(time.Second)
	check.Equal(t, "the host sees that the guest has chosen", host.Game.Chosen(1), true)
	check.Equal(t, "the choice has reached the host", host.Game.facts.secret(subject{protocol.Order, 0}).revealed[1], false)

	c.finish(host, guest) // the host never chooses, so the time limit does
	first := host.Game.Session.Outcome().Rounds[0].Lineup
	stock := partstest.Catalogue(t).Tops
	check.Equal(t, "the first tops", [2]string{first[0].Name, first[1].Name}, [2]string{stock[0].Name, stock[2].Name})
}

// script winds at a step of its own, asks for a spin direction, and lets go at a time by the countdown that it sees.
type script struct {
	windAt, steps int
	reverse       bool
	release       units.Time
}

func (s *script) Command(m *match.Match, seat int) match.Command {
	s.steps++
	holding := s.steps > s.windAt && (m.Phase() == moment.Aiming || m.Phase() == moment.Countdown && m.Clock() < s.release)
	return match.Command{Aim: m.Side(seat).DefaultAim(), Action: holding, Reverse: s.reverse}
}

func scripted(t *testing.T, path netsim.Path, scripts [2]script) (c *club, host, guest *machine) {
	t.Helper()
	c = newClub(t, 4, duelTo(1))
	host = c.machines[0]
	guest = c.join("Guest", path)
	for _, m := range c.machines {
		m.Player = func(g *Game) match.Player { return &scripts[g.Seat] }
		c.ready(m, 0)
	}
	return c, host, guest
}

func TestASpinIsNotSentUntilBothAreCommitted(t *testing.T) {
	c, host, guest := scripted(t, town, [2]script{{windAt: 1200}, {reverse: true}})
	c.run(3 * time.Second)
	check.Equal(t, "the guest shows as ready", host.now.Tops[1].Ready, true)
	check.Equal(t, "their choice has reached the host", host.Game.facts.secret(subject{protocol.Spin, 0}).revealed[1], false)
	c.untilBattle(guest)
	check.Equal(t, "who is reversed", [2]bool{guest.now.Tops[0].Reversed, guest.now.Tops[1].Reversed}, [2]bool{false, true})
}

func TestAReleaseIsJudgedOnItsPlayersOwnClockAndTheLaunchDoesNotJump(t *testing.T) {
	c, host, guest := scripted(t, netsim.Path{Latency: 120 * time.Millisecond}, [2]script{{release: 0}, {release: -0.02}})
	worst := 0.0
	host.onFrame = func() {
		if host.now.Phase >= moment.Countdown {
			worst = max(worst, host.Game.Round.Offset(1).Len())
		}
	}
	c.untilBattle(guest)
	check.Equal(t, "the powers", [2]units.Ratio{guest.now.Tops[0].Power, guest.now.Tops[1].Power}, [2]units.Ratio{1, 1})
	check.Near(t, "the largest correction, in m", worst, 0, 1e-9)
}

func TestAPlayerWhoNeverWindsCannotHoldUpTheMatch(t *testing.T) {
	c, host, _ := scripted(t, town, [2]script{{}, {windAt: 1 << 30}})
	c.run(rollback.AimTime + 5*time.Second)
	check.Equal(t, "the phase", host.now.Phase, moment.Battle)
}

func TestADroppedPlayerRejoins(t *testing.T) {
	for _, restarted := range []bool{false, true} {
		for _, after := range []time.Duration{600 * time.Millisecond, 1500 * time.Millisecond, 4 * time.Second, 9 * time.Second, 21 * time.Second} {
			t.Run(fmt.Sprint("restarted ", restarted, " at ", after), func(t *testing.T) {
				c := newClub(t, 5, duelTo(4))
				host, guest := c.duel(town)
				c.run(after)
				guest.end.Outage(time.Hour)
				c.run(25 * time.Second)
				check.Equal(t, "the guest's state", guest.State, Reconnecting)
				check.Equal(t, "the host sees them away", host.Game.Away(1), true)
				if restarted {
					guest.dead = true
					guest = c.join("Guest", town)
				} else {
					guest.Attach(c.connect(town, true))
				}
				c.finish(host, guest)
				check.Equal(t, "desyncs", host.Game.Desyncs(), 0)
			})
		}
	}
}

func TestAPeerWhoVanishesEndsTheMatchWithAMessageAndItsReplay(t *testing.T) {
	c := newClub(t, 6, duelTo(7))
	host, guest := c.duel(town)
	c.until("the second round", func() bool { return host.now.Round == 2 })
	guest.end.Outage(time.Hour)
	c.run(netsim.Timeout + RejoinTime + time.Second)
	check.Equal(t, "the host's message", host.Game.Err, error(Sentence("Guest has left, so the match is off.")))
	check.Equal(t, "the guest's", guest.Err, error(ErrLost))
	check.Equal(t, "members", len(host.Roster.Members), 1)
	for _, m := range c.machines {
		file, err := m.Game.Replay()()
		check.OK(t, err)
		read, err := replay.Read("online", file, jobs.Silent)
		check.OK(t, err)
		check.Equal(t, "the rounds kept", len(read.Rounds), 1)
	}
}

// meddler slows its own copy of a top in each of the first few rounds, as a fault in one machine's physics would.
type meddler struct {
	match.Player
	game  *Game
	times int
	round *rollback.Round
}

func (p *meddler) Observe(m *match.Match) {
	p.game.recorder.Observe(m)
	if p.game.Desyncs() < p.times && m.Phase() == moment.Battle && m.Clock() >= 1 && m.Clock() < 1.02 {
		m.World().Beyblades()[0].Body.Drain(1)
	}
}

func (p *meddler) Command(m *match.Match, seat int) match.Command {
	if p.round != p.game.Round {
		p.round = p.game.Round
		p.round.Observer = p
	}
	return p.Player.Command(m, seat)
}

func meddled(t *testing.T, times int) (c *club, host, guest *machine) {
	t.Helper()
	c = newClub(t, 7, duelTo(2))
	c.machines[0].Player = func(g *Game) match.Player { return &meddler{Player: ai.NewIdle(1, 0), game: g, times: times} }
	host, guest = c.duel(town)
	return c, host, guest
}

func TestADesyncVoidsTheRoundAndLeavesBothSidesEvidence(t *testing.T) {
	c, host, guest := meddled(t, 1)
	spectator := c.join("Third", town)
	c.finish(host, guest, spectator)
	for _, m := range []*machine{host, guest} {
		check.Equal(t, "desyncs", m.Game.Desyncs(), 1)
		var e Evidence
		check.OK(t, json.Unmarshal(m.Game.TakeEvidence(), &e))
		a, b := e.Checksums[0].Values, e.Checksums[1].Values
		last := min(len(a), len(b)) - 1
		check.Equal(t, "the checksums agree at first, and not at last", a[0] == b[0] && a[last] != b[last], true)
		check.Equal(t, "there is more evidence", m.Game.TakeEvidence() != nil, false)
	}
}

func TestAMatchThatKeepsDesyncingIsGivenUp(t *testing.T) {
	c, _, guest := meddled(t, 100)
	c.until("the end", guest.Game.Ended)
	check.Equal(t, "the stage", guest.Game.Stage, Abandoned)
	check.Equal(t, "desyncs", guest.Game.Desyncs(), maxVoids+1)
}

func TestOwnTopsAndStadiumsTravelAndRegulationIsTheDefault(t *testing.T) {
	plan := blueprint.Copy(partstest.Catalogue(t).Tops[0])
	plan.Name = "Heavy"
	plan.Part(parts.Disc).Type("mass_g", 30)
	file, err := plan.Pack(nil)
	check.OK(t, err)
	stadium := blueprint.NewStadium()
	stadium.Name = "Mine"
	for _, open := range []bool{false, true} {
		c := newClub(t, 8, protocol.Terms{OwnStadium: &stadium, Target: 1, OpenClass: open})
		host := c.machines[0]
		guest := c.join("Guest", town)
		c.ready(host, 0)
		check.OK(t, guest.SetReady([][]byte{file}))
		if open {
			c.finish(host, guest)
			check.Equal(t, "the stadium", guest.Game.Kit.Stadium.Name, "Mine")
			check.Equal(t, "the typed mass has come", host.Game.Kit.Decks[1][0].Spec().Mass > host.Game.Kit.Decks[0][0].Spec().Mass+5*units.Gram, true)
			continue
		}
		c.run(time.Second)
		check.Equal(t, "the message", host.Game.Err, error(Sentence("Guest's tops cannot play: Heavy is open class, and this room plays regulation.")))
		check.Equal(t, "the room is still playing", host.Roster.Playing, false)
	}
}

func TestAFalseRevealEndsTheMatch(t *testing.T) {
	c, host, guest := scripted(t, town, [2]script{{windAt: 480}, {}})
	c.run(time.Second)
	spin := subject{protocol.Spin, 0}
	guest.Game.outbox.choices[spin] = choice{1, guest.Game.outbox.choices[spin].nonce}
	c.until("the end", host.Game.Ended)
	check.Equal(t, "the message", host.Game.Err, error(Sentence("Guest's game broke the rules of online play, so the match is off.")))
}

func TestLeavingAfterTheLastFinishTakesNoWinAway(t *testing.T) {
	for _, leave := range []func(*machine){func(m *machine) { m.Leave() }, func(m *machine) { m.Game.Quit() }} {
		c := newClub(t, 9, duelTo(1))
		host, guest := c.duel(town)
		c.until("the finish", func() bool { return guest.now.Phase == moment.Decided && guest.Game.Waited() > 200*time.Millisecond })
		leave(guest)
		c.finish(host, guest)
		c.run(time.Second)
		check.Equal(t, "the room is still playing", host.Roster.Playing, false)
	}
}
