package states

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/moment"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

type meleeChoices struct {
	count   int
	tops    [moment.MostTops]pick
	players [moment.MostTops]int // an index into meleeDevices, and past those an ai.Level
	terms
}

// The fewest tops in a melee, and the most people.
const (
	fewestTops = 3
	mostPeople = 4
)

// meleeDevices is the sets of controls that a person can have.
func meleeDevices() []input.Sources {
	devices := []input.Sources{input.Of(input.LeftKeys, input.Mouse), input.Of(input.RightKeys)}
	for pad := range input.Source(input.Pads) {
		devices = append(devices, input.Of(input.Pad+pad))
	}
	return devices
}

// meleePlayers names those, and then the computer's levels.
func meleePlayers(keys *input.Keymap) []string {
	names := []string{keys.Prompt(input.LeftKeys, input.Up), keys.Prompt(input.RightKeys, input.Up)}
	for pad := range input.Pads {
		names = append(names, padTitle(pad))
	}
	return append(names, playerNames()[computer:]...)
}

// fixture also says what keeps it from being played.
func (c *meleeChoices) fixture(shelf *stock.Shelf, names []string) (f fixture, fault error) {
	f, tops, devices := c.terms.fixture(shelf, engine.Melee), shelf.AllTops(), meleeDevices()
	for seat, player := range c.players[:c.count] {
		e := newEntry(person, c.tops[seat].find(tops, seat))
		if player >= len(devices) {
			e = newEntry(computer+player-len(devices), e.deck...)
		} else if e.devices = devices[player]; slices.Contains(c.players[:seat], player) {
			fault = fmt.Errorf("two people are on %s", names[player])
		}
		f.entries = append(f.entries, e)
	}
	switch {
	case f.people() > mostPeople:
		fault = fmt.Errorf("at most %d people can play", mostPeople)
	case f.people() == 1: // who may then use anything
		for seat := range f.entries {
			f.entries[seat].devices = 0
		}
	}
	return f, fault
}

// melee sets up a match of three to eight tops.
type melee struct {
	plain
	*workbench
}

func (m *melee) Update(tick engine.Tick) engine.Transition {
	u, c, opened := m.ui, &m.choices.melee, m.tend(nil)
	names := meleePlayers(u.Keys())
	f, fault := c.fixture(m.shelf, names)
	u.Appear()
	left, _, right := editorLayout(u, "Melee", 680, 376)
	u.Card(left, ui.Highlight)
	card, extra := rows{Rect: left.Inset(20, 20)}, c.count-fewestTops
	u.Chooser(card.next(44), "Tops", strconv.Itoa(c.count), &extra, moment.MostTops-fewestTops+1)
	card.next(0)
	for seat, e := range f.entries {
		row := card.next(44)
		badge(u, row.Column(0, 32).Inset(0, 6), seat)
		m.chooseTop(row.Column(44, 264), "", &c.tops[seat], e.deck[0])
		u.Chooser(row.Column(316, 208), "", names[c.players[seat]], &c.players[seat], len(names))
		u.Chooser(row.Column(532, row.W-532), "", [...]string{"L", "R"}[c.tops[seat].direction], &c.tops[seat].direction, 2)
	}
	c.count = fewestTops + extra
	note, colour := "The last top spinning scores the last finish. L spins anticlockwise, and R clockwise.", ui.Muted
	if fault != nil {
		note, colour = sentence(fault), ui.Danger
	}
	u.Paragraph(card.Row(card.H-44, 44).Inset(8, 0), ui.Small(), colour, note)
	switch start, back := m.showTerms(right.Row(right.H-288, 288), &c.terms); {
	case start && !m.refused("The melee cannot start", fault):
		return m.start(f)
	case back:
		return engine.Unwind(engine.Home)
	}
	m.theatre.scene.Camera.Aside = (right.X + right.W/2 - u.Screen.W/2) / (u.Screen.H / 2)
	return cmp.Or(opened, m.theatre.runBackdrop(tick, scene.Corner, &f))
}

func (m *melee) Draw(f *draw.Frame) { m.theatre.draw(f) }
