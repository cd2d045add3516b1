package ai

import (
	"slices"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
)

// Maker makes a player for a top, whose choices follow from the seed and the seat.
type Maker func(seed uint64, seat int, top *parts.Top) match.Player

// Maker makes computers of this character.
func (c Character) Maker() Maker {
	return func(seed uint64, seat int, _ *parts.Top) match.Player { return NewComputer(seed, seat, c) }
}

// Maker makes computers of this level, each in the style that suits its top, as the game does in a duel.
func (l Level) Maker() Maker {
	return func(seed uint64, seat int, top *parts.Top) match.Player {
		return NewComputer(seed, seat, Character{Level: l, Style: StyleFor(top.Type)})
	}
}

// Maker makes scripts that play by these tactics.
func (t Tactics) Maker() Maker {
	return func(seed uint64, seat int, _ *parts.Top) match.Player { return NewScript(seed, seat, t) }
}

// QuickReaction is that of a practised person, 250 ms, in steps.
const QuickReaction = 60

// Yardsticks names the simple ways of playing that no good player should lose to.
func Yardsticks() []string {
	return []string{"idle", "masher", "dasher", "blocker", "camper", "runner"}
}

// Beginner is a clumsy player. It has had the lesson, and does a little of everything, late.
func Beginner() Tactics {
	return Tactics{Reaction: 120, Timing: 0.3, Brace: 0.3, BraceAfterFeint: 0.3, Reach: 1, Dawdle: 480, Signature: true, ChaseAhead: 0.4, ChaseBehind: 0.4}
}

// Find returns the maker of a level or a yardstick, by its name in lower case.
func Find(name string) (Maker, error) {
	var names []string
	for level := range Level(Levels) {
		names = append(names, strings.ToLower(level.String()))
	}
	if level := slices.Index(names, name); level >= 0 {
		return Level(level).Maker(), nil
	}
	t := Tactics{Reaction: QuickReaction, Timing: 0.1}
	switch name {
	case "idle":
	case "masher":
		return func(seed uint64, seat int, _ *parts.Top) match.Player { return NewMasher(seed, seat) }, nil
	case "dasher":
		t.Reach = 1
		t.Signature = true
	case "blocker":
		t.guard()
	case "camper":
		t.guard()
		t.Centre = 1
		t.CopiesSpin = true
	case "runner":
		t.ChaseAhead, t.ChaseBehind = -1, -1
		t.Sidestep = 1
		t.Rescue = true
	default:
		return nil, datafile.Unknown("player", name, append(names, Yardsticks()...))
	}
	return t.Maker(), nil
}

// guard makes the tactics brace for every wind-up, and spend the meter that the blocks give.
func (t *Tactics) guard() {
	t.Brace, t.BraceAfterFeint = 1, 1
	t.Rescue = true
	t.Signature = true
}
