package ai

import (
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// lateDasher does nothing until a step of the battle, and then dashes if it is to.
type lateDasher struct {
	Idle
	step, from int
}

func (p *lateDasher) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return p.Idle.Command(m, seat)
	}
	p.step++
	return match.Command{Action: p.from > 0 && p.step >= p.from}
}

// Two rounds are the same until the rival winds up in one of them. A wind-up does not move a top, so only sight can
// make the computer's commands differ.
func TestItSeesAWindUpAReactionTimeLate(t *testing.T) {
	for level := range Level(Levels) {
		noticed := false
		for from := 500; from < 2400 && !noticed; from += 100 {
			var commands [2][]match.Command
			for i, start := range [...]int{0, from} {
				players := [2]match.Player{NewComputer(uint64(from), 0, Character{Level: level}), &lateDasher{Idle: *NewIdle(1, 1), from: start}}
				bout{players: players, rounds: 1, watch: func(m *match.Match) {
					if m.Phase() == moment.Battle {
						commands[i] = append(commands[i], m.Command(0))
					}
				}}.play(t)
			}
			for step := range min(len(commands[0]), len(commands[1]), from+match.WindUpSteps) {
				if commands[0][step] == commands[1][step] {
					continue
				}
				noticed = true
				if late := step - from; late < skillOf(level).reaction {
					t.Fatalf("%v answered after %d steps", level, late)
				}
			}
		}
		check.Equal(t, level.String()+" answered a wind-up", noticed, true)
	}
}

func TestItsChoiceOfSpinDoesNotDependOnTheRivals(t *testing.T) {
	reversed := 0
	const seeds = 16
	for seed := range uint64(seeds) {
		var chosen [2]bool
		for i := range chosen {
			rival := NewScript(1, 1, Tactics{})
			rival.reverse = i == 1
			players := [2]match.Player{NewComputer(seed, 0, champion()), rival}
			chosen[i] = bout{tops: [2]string{"jade-mantis", "jade-mantis"}, players: players, rounds: 1}.play(t)[0].Tops[0].Reversed
		}
		check.Equal(t, "its choice", chosen[0], chosen[1])
		if chosen[0] {
			reversed++
		}
	}
	if reversed == 0 || reversed == seeds {
		t.Errorf("it reversed in %d first rounds of %d", reversed, seeds)
	}
}

func TestEveryStyleUsesEveryMove(t *testing.T) {
	for style := range Style(Styles) {
		c := Character{Level: Champion, Style: style}
		rival := Tactics{Reach: 1, Dawdle: 300, Brace: 0.7, BraceAfterFeint: 0.7}
		moves := total(bout{players: against(c, rival), rounds: 5}.play(t), 0)
		if min(moves.Dashes, moves.Feints, moves.Blocks, moves.Signatures) == 0 {
			t.Errorf("%v: %+v", style, moves)
		}
	}
}

func TestEverySignatureIsUsedAtEveryLevel(t *testing.T) {
	for _, signature := range parts.Signatures() {
		for level := range Level(Levels) {
			tops := [2]string{topWith(t, signature), ""}
			moves := total(bout{tops: tops, players: against(Character{Level: level}, Tactics{}), rounds: 4}.play(t), 0)
			exceeds(t, level.String()+"'s uses of "+signature.String(), moves.Signatures, 0)
		}
	}
}

func topWith(t *testing.T, signature parts.Signature) string {
	t.Helper()
	for _, top := range partstest.Catalogue(t).Tops {
		if top.Signature() == signature {
			return top.ID
		}
	}
	t.Fatalf("no stock top has %v", signature)
	return ""
}

// armed is a script whose meter is filled by its dashes, and spent at once.
func armed() Tactics { return Tactics{Reach: 1, Signature: true} }

// duringSignature counts the computer's events of a kind while the rival has long had its signature out.
func duringSignature(t *testing.T, c Character, signature parts.Signature, kind moment.EventKind) (count int) {
	t.Helper()
	c.NoSignatures = true
	players := against(c, armed())
	players[0] = unguarded{players[0]}
	results := bout{tops: [2]string{"", topWith(t, signature)}, players: players, rounds: 10, watch: func(m *match.Match) {
		rival := m.Sight(1)
		for _, e := range m.Events() {
			if e.Kind == kind && e.Top == 0 && rival.Stage == moment.Deployed && rival.StageSteps > match.WindUpSteps {
				count++
			}
		}
	}}.play(t)
	exceeds(t, "the rival's signatures", total(results, 1).Signatures, 2)
	return count
}

// unguarded lets the rival's dashes land until its signature is out.
type unguarded struct{ match.Player }

func (p unguarded) Command(m *match.Match, seat int) match.Command {
	command := p.Player.Command(m, seat)
	if m.Phase() == moment.Battle && m.Sight(1-seat).Stage == moment.Stowed {
		return match.Command{}
	}
	return command
}

func TestAnExpertWaitsOutAnAnchorThatARegularDashesInto(t *testing.T) {
	expert := duringSignature(t, Character{Level: Expert}, parts.Anchor, moment.Blocked)
	regular := duringSignature(t, Character{Level: Regular}, parts.Anchor, moment.Blocked)
	exceeds(t, "dashes blocked", regular, 3*expert)
}

func TestAnExpertBracesForClawsAndNotForAHammer(t *testing.T) {
	claws := duringSignature(t, Character{Level: Expert}, parts.Claws, moment.Brace)
	hammer := duringSignature(t, Character{Level: Expert}, parts.Hammer, moment.Brace)
	exceeds(t, "braces", claws, 3*hammer)
}

func TestItRunsTheRailWhileARivalCannotBeDrained(t *testing.T) {
	runs := 0
	for _, signature := range []parts.Signature{parts.Anchor, parts.Glide} {
		computer := NewComputer(1, 0, champion())
		players := [2]match.Player{computer, NewComputer(1, 1, champion())}
		bout{tops: [2]string{"", topWith(t, signature)}, players: players, rounds: 15, watch: func(m *match.Match) {
			for _, e := range m.Events() {
				if e.Kind == moment.RailRun && e.Top == 0 && computer.attack.railing {
					runs++
				}
			}
		}}.play(t)
	}
	exceeds(t, "its runs on the rail", runs, 0)
}

func TestItFiresThePlateThatCatchesIt(t *testing.T) {
	computer := NewComputer(1, 0, Character{Level: Expert, NoSignatures: true, NoSteers: true})
	players := [2]match.Player{computer, NewComputer(1, 1, Character{Level: Champion, Style: Rusher})}
	results := bout{tops: [2]string{"indigo-marlin", "wild-thistle"}, players: players, rounds: 40}.play(t)
	exceeds(t, "rescues", total(results, 0).Rescues, 0)
	for _, r := range results {
		check.Equal(t, "a plate dropped it", r.Tops[0].Dropped, false)
	}
}

func TestAChampionStepsAsideFromDashesThatAreNotAimed(t *testing.T) {
	missed := func(c Character) int {
		return total(bout{tops: [2]string{"indigo-marlin", ""}, players: against(c, Tactics{Reach: 1}), rounds: 8}.play(t), 1).Missed
	}
	exceeds(t, "the rival's misses", missed(champion()), 2*missed(Character{Level: Champion, NoSteers: true}))
}

func TestItCutsARivalTowardsAPocket(t *testing.T) {
	c := NewComputer(1, 0, champion())
	c.arena = arenaOf(partstest.Catalogue(t).Stadiums[0])
	pocket := c.arena.pocketAlong(c.eyes.ownIn(0), c.eyes.ownIn(0))
	rival := pocket.Scale(0.06)
	aside := pocket.Perpendicular().Flat().Unit()
	from := rival.Plus(-0.08, pocket).Plus(0.02, aside)
	heading, found := c.cut(from, rival)
	check.Equal(t, "it finds a cut", found, true)
	// To send the rival back towards the pocket's line, the dash must pass on the far side of its centre.
	if straight := rival.Sub(from).Unit(); heading.Dot(aside) >= straight.Dot(aside) {
		t.Errorf("it aims along %v, and straight at the rival is %v", heading, straight)
	}
	_, found = c.cut(rival.Plus(0.05, pocket), rival)
	check.Equal(t, "it finds one from the pocket's side", found, false)
}

func TestHandicapsLeaveTheirControlsAlone(t *testing.T) {
	players := against(Character{Level: Champion, NoSteers: true, NoSignatures: true}, armed())
	bout{players: players, rounds: 2, watch: func(m *match.Match) {
		if command := m.Command(0); command.Signature || command.Steer.Len() > 0 {
			t.Fatalf("it gave %+v", command)
		}
	}}.play(t)
}
