package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// The limits of a melee.
const (
	minTops   = 3
	maxPeople = 4
)

// meleePlayer is a person on one set of controls, or the computer at one level.
type meleePlayer struct {
	player  lineup.Player
	devices input.Sources // of a person
}

// meleePlayers is all that there can be, with their names.
func meleePlayers(keys *input.Keymap) (players []meleePlayer, names []string) {
	players = []meleePlayer{{devices: input.Of(input.LeftKeys, input.Mouse)}, {devices: input.Of(input.RightKeys)}}
	names = []string{keys.Prompt(input.LeftKeys, input.Up), keys.Prompt(input.RightKeys, input.Up)}
	for pad := range input.Pads {
		players = append(players, meleePlayer{devices: input.Of(input.Pad + input.Source(pad))})
		names = append(names, wording.Gamepad(pad))
	}
	for level, name := range lineup.PlayerNames()[lineup.Rookie:] {
		players = append(players, meleePlayer{player: lineup.Rookie + lineup.Player(level)})
		names = append(names, name)
	}
	return players, names
}

// MeleeChoices is what was last picked for a melee.
type MeleeChoices struct {
	count   int
	tops    [moment.MaxTops]lineup.Pick
	players [moment.MaxTops]meleePlayer
	terms   lineup.Terms
}

// NewMeleeChoices is the default melee: one person and four of the computer's tops, in the widest stadium.
func NewMeleeChoices() *MeleeChoices {
	c := &MeleeChoices{count: 5, terms: lineup.Terms{Stadium: "forum", Target: 3}}
	c.players[0].devices = input.Of(input.LeftKeys, input.Mouse)
	for seat := 1; seat < len(c.players); seat++ {
		c.players[seat].player = lineup.DefaultComputer
	}
	return c
}

func (c *MeleeChoices) match(library *loader.Library) route.Match {
	tops := library.AllTops()
	sides := make([]lineup.Side, c.count)
	for seat := range sides {
		sides[seat] = lineup.Side{Player: c.players[seat].player, Deck: []loader.Entrant{c.tops[seat].Find(tops, seat)}}
	}
	m := c.terms.Match(session.Melee, library, sides...)
	if people := m.People(); len(people) > 1 { // one person alone may use any device
		for _, seat := range people {
			m.Controls[seat].Devices = c.players[seat].devices
		}
	}
	return m
}

// check says what keeps the people in these seats from playing together.
func (c *MeleeChoices) check(people []int, name func(meleePlayer) string) error {
	if len(people) > maxPeople {
		return fmt.Errorf("at most %d people can play", maxPeople)
	}
	for _, seat := range people {
		if slices.Contains(c.players[:seat], c.players[seat]) {
			return fmt.Errorf("two people are on %s", name(c.players[seat]))
		}
	}
	return nil
}

// Melee sets up a match of three to eight tops.
type Melee struct {
	shell.Plain
	UI       *ui.UI
	Backdrop *shell.Backdrop
	Inbox    *shell.Inbox
	Library  *loader.Library
	Choices  *MeleeChoices
}

// Update implements engine.GameState.
func (s *Melee) Update(tick engine.Tick) engine.Transition {
	const seatsWidth, termsWidth = 680, 376
	u := s.UI
	opened := s.Inbox.Poll(shell.Target{})
	m := s.Choices.match(s.Library)
	u.Appear()
	left, _, right := widgets.ThreeColumns(u, "Melee", seatsWidth, termsWidth)
	fault := s.showSeats(widgets.Card(u, left, ui.Highlight), &m)
	start, back := s.Choices.terms.Show(u, right.Foot(lineup.TermsHeight), s.Library)
	start = start && !u.Failed("The melee cannot start", fault)
	s.Backdrop.Scene.Camera.Aside = (right.X + right.W/2 - u.Screen.W/2) / (u.Screen.H / 2)
	return startOrLeave(&m, start, back, cmp.Or(s.Backdrop.Preview(tick, scene.Corner, &m), opened))
}

// showSeats returns what keeps the melee from being played, if anything does.
func (s *Melee) showSeats(card *ui.Stack, m *route.Match) error {
	const topWidth, playerWidth = 264, 208
	u := s.UI
	c := s.Choices
	players, names := meleePlayers(u.Keys())
	name := func(p meleePlayer) string { return names[slices.Index(players, p)] }
	fault := c.check(m.People(), name)

	extra := c.count - minTops
	u.Chooser(card.Next(ui.TallHeight), "Tops", strconv.Itoa(c.count), &extra, moment.MaxTops-minTops+1)
	c.count = minTops + extra
	card.Skip(layout.Gap)
	for seat, deck := range m.Decks {
		line := widgets.Badged(u, card.Next(ui.TallHeight), seat).Line(layout.Gap)
		lineup.ChooseTop(u, line.Next(topWidth), "", s.Library, &c.tops[seat], deck[0])
		widgets.Choose(u, line.Next(playerWidth), "", &c.players[seat], players, name)
		widgets.Enum(u, line.Rest(), "", &c.tops[seat].Direction, "L", "R")
	}

	foot := card.Foot(ui.TallHeight)
	foot.Indent = layout.Gap
	if fault != nil {
		foot.Paragraph(ui.Small(), ui.Danger, wording.Sentence(fault))
	} else {
		foot.Note("The last top spinning scores the last finish. L spins anticlockwise, and R clockwise.")
	}
	return fault
}

// Draw implements engine.GameState.
func (s *Melee) Draw(f *drawlist.Frame) { s.Backdrop.Draw(f) }
