package setup

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/sim/match"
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
	teamTops  = 4
)

// The default targets. A round pays for each top that is put out, so these are higher than a duel's.
const (
	meleeTarget = 8
	teamsTarget = 5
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
	teams   bool
	tops    [moment.MaxTops]lineup.Pick
	players [moment.MaxTops]meleePlayer
	terms   lineup.Terms
}

// NewMeleeChoices is the default melee: one person and four of the computer's tops, in the widest stadium.
func NewMeleeChoices() *MeleeChoices {
	c := &MeleeChoices{count: 5, terms: lineup.Terms{Stadium: "forum", Target: meleeTarget}}
	c.players[0].devices = input.Of(input.LeftKeys, input.Mouse)
	for seat := 1; seat < len(c.players); seat++ {
		c.players[seat].player = lineup.DefaultComputer
	}
	return c
}

// match is the melee as it is chosen. draw is as for lineup.Resolve.
func (c *MeleeChoices) match(library *loader.Library, tops []loader.Entrant, draw *geom.Random) route.Match {
	sides := make([]lineup.Side, c.count)
	for seat := range sides {
		sides[seat] = lineup.Side{Player: c.players[seat].player, Deck: lineup.Resolve(c.tops[seat:seat+1], tops, seat, draw)}
	}
	m := c.terms.Match(session.Melee, library, sides...)
	m.Teams = c.teams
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

// melee sets up a match of three to eight tops, or of two against two.
type melee struct {
	screen
	choices *MeleeChoices

	seat     int // whose top the grid picks
	cursor   ui.Cursor
	browsing bool // the grid had the focus in the last frame
}

// NewMelee returns the screen that sets up a melee.
func NewMelee(needs Needs, choices *MeleeChoices) engine.GameState {
	return &melee{screen: screen{Needs: needs}, choices: choices, cursor: ui.Cursor{Sources: input.Anyone}}
}

// Update implements engine.GameState.
func (s *melee) Update(tick engine.Tick) engine.Transition {
	const seatsWidth, detailWidth = 488, 320
	const enlargedSeats, enlargedGrid = 0.57, 0.45 // shares of the page's width, and of its height
	u := s.UI
	c := s.choices
	opened := s.Inbox.Poll(shell.Target{})
	library := s.Profile.Library
	s.listTops()
	c.terms.Venue = s.Preferences.Venue
	m := c.match(library, s.tops, nil)
	s.seat = min(s.seat, len(m.Seats)-1)
	u.Appear()
	body, footer := s.page()
	columns := body.Line(layout.Space)
	left := u.Stack(columns.Next(u.Size(seatsWidth, enlargedSeats*body.W)))
	right := columns.Rest().Stack(u.Size(layout.Gap, layout.Space))
	grid := right.Last(u.Size(gridHeight, enlargedGrid*body.H)).Inset(u.Size(0, layout.Tight), 0)
	detail := right.Rest().Line(0)
	title := left.Next(u.Unenlarged(ui.TallHeight))
	u.Text(title.Inset(layout.Gap, 0), ui.Heading(), ui.White, ui.Left, "Melee")

	// Start is declared last, so that the focus goes up from it into the grid.
	back, venue := c.terms.ShowChoices(u, footer, library, 1, 3, teamsTarget, meleeTarget, 12)
	s.chooseVenue(cmp.Or(venue, title.End(venueWidth).Middle(ui.CompactHeight)), &c.terms)
	var summoned bool
	var fault error
	widgets.ScrollCard(u, left.Rest(), ui.Highlight, func(card *ui.Stack) {
		s.showFormat(card.Row())
		summoned = s.showSeats(card, &m)
		fault = s.showNote(card, &m)
	})
	s.showDetail(detail.Next(u.Size(detailWidth, right.Rest().W)), &m)
	if summoned {
		u.FocusHere()
	}
	s.showGrid(grid, &m)
	s.starting = lineup.ShowStart(u, footer, s.starting) || s.starting

	window := detail.Rest()
	s.Backdrop.Scene.Camera.Aside = (window.X + window.W/2 - u.Screen.W/2) / (u.Screen.H / 2)
	transition := cmp.Or(s.preview(tick, scene.Corner, &m, lineup.AnyRandom(c.tops[:len(m.Seats)])), opened)
	if back {
		return engine.Unwind(engine.Home)
	}
	s.starting = s.starting && !u.Failed("The melee cannot start", fault)
	if s.starting {
		m = c.match(library, s.tops, lineup.NewDraw(s.Seeds.Peek()))
		if m.Ready() {
			s.starting = false
			return s.start(m)
		}
	}
	return transition
}

// showFormat is the chooser of how many tops there are, which ends with two against two.
func (s *melee) showFormat(r ui.Rect) {
	const teamsIndex = moment.MaxTops - minTops + 1
	c := s.choices
	index := c.count - minTops
	name := fmt.Sprintf("%d, each for itself", c.count)
	if c.teams {
		index = teamsIndex
		name = "Two against two"
	}
	s.UI.Chooser(r, "Tops", name, &index, teamsIndex+1)
	teams := index == teamsIndex
	switch {
	case teams && !c.teams && c.terms.Target == meleeTarget:
		c.terms.Target = teamsTarget
	case !teams && c.teams && c.terms.Target == teamsTarget:
		c.terms.Target = meleeTarget
	}
	c.teams = teams
	c.count = minTops + index
	if c.teams {
		c.count = teamTops
	}
}

// showSeats is a row for each seat. It reports whether a seat's top was chosen to be changed.
func (s *melee) showSeats(card *ui.Stack, m *route.Match) (chosen bool) {
	const playerWidth = 184
	u := s.UI
	c := s.choices
	players, names := meleePlayers(u.Keys())
	for _, seat := range seatOrder(m) {
		if m.Teams && seat < 2 {
			card.Caption(fmt.Sprintf("Team of %d and %d", seat+1, seat+3))
		}
		line := widgets.Badged(u, card.Row(), seat).Line(layout.Gap)
		player := line.Last(u.Size(playerWidth, playerWidth-layout.Margin))
		chosen = s.showTop(line.Rest(), seat, m) || chosen
		widgets.Choose(u, player, "", &c.players[seat], players, func(p meleePlayer) string { return names[slices.Index(players, p)] })
	}
	return chosen
}

// seatOrder returns the seats as they are listed: in order, but with team-mates together.
func seatOrder(m *route.Match) (seats []int) {
	for seat := range m.Seats {
		seats = append(seats, seat)
	}
	if m.Teams {
		slices.SortStableFunc(seats, func(a, b int) int { return match.TeamOf(a, len(seats)) - match.TeamOf(b, len(seats)) })
	}
	return seats
}

func (s *melee) home(seat int, m *route.Match) int {
	return s.tileOf(s.choices.tops[seat], &m.Decks[seat][0])
}

// showTop is the button that turns the grid to a seat. It reports whether it was chosen.
func (s *melee) showTop(r ui.Rect, seat int, m *route.Match) bool {
	u := s.UI
	chosen, glow := u.Plate(r, fmt.Sprintf("Top %d", seat+1))
	if chosen {
		s.seat = seat
		s.cursor.Tile = s.home(seat, m)
	}
	ground := ui.Raised.Alpha(0.6)
	if seat == s.seat {
		ground = ui.Raised.Mix(widgets.PlayerColour(seat), 0.3)
	}
	u.Slab(r, ground.Mix(ui.Highlight, glow))
	if seat == s.seat { // the grid picks for this seat
		u.Slab(r.End(layout.Tight), ui.White)
	}
	line := r.Inset(layout.Gap, 0).Line(layout.Gap)
	var picture ui.Rect
	if !u.Enlarged() { // there, the name needs the room
		picture = line.Next(r.H)
	}
	name := "Random"
	if top := s.topOn(s.home(seat, m)); top != nil {
		name = top.Name
		if picture.W > 0 {
			widgets.Portrait(u, picture, top)
		}
	}
	u.Text(line.Rest(), ui.Label(), ui.White.Mix(ui.Ink, glow), ui.Left, name)
	return chosen
}

// showNote says how the melee is scored, or what keeps it from being played, which it returns.
func (s *melee) showNote(card *ui.Stack, m *route.Match) error {
	players, names := meleePlayers(s.UI.Keys())
	fault := s.choices.check(m.People(), func(p meleePlayer) string { return names[slices.Index(players, p)] })
	if len(m.People()) > 1 {
		s.chooseGuest(card.Next(ui.CompactHeight))
	}
	foot := s.UI.Stack(card.Last(2*ui.LineHeight - layout.Gap))
	foot.Indent = layout.Gap
	switch {
	case fault != nil:
		foot.Paragraph(ui.Small(), ui.Danger, wording.Sentence(fault))
	case m.Teams:
		foot.Note("A team scores a point for each rival that it puts out, and one for lasting.")
	default:
		foot.Note("A top scores a point for each rival that it puts out, and one for lasting.")
	}
	return fault
}

// showDetail describes the top under the cursor.
func (s *melee) showDetail(r ui.Rect, m *route.Match) {
	tile := s.home(s.seat, m)
	if s.browsing {
		tile = s.cursor.Tile
	}
	widgets.ScrollCard(s.UI, r, widgets.PlayerColour(s.seat), func(card *ui.Stack) {
		card.Stack = card.Rest().Stack(layout.Tight) // so that a signature of three lines needs no scrolling
		s.describe(card, s.seat, s.topOn(tile))
		lineup.ChooseSpin(s.UI, card.Last(ui.CompactHeight), &s.choices.tops[s.seat].Direction)
	})
}

// showGrid picks a seat's top. Keys and gamepads then go on to the next seat, or after the last to Start.
func (s *melee) showGrid(r ui.Rect, m *route.Match) {
	s.cursor.Home = s.home(s.seat, m)
	s.browsing = s.grid.Show(s.UI, r, s.Profile.Library, s.tops, []*ui.Cursor{&s.cursor}, func() []widgets.Mark {
		marks := []widgets.Mark{{Seat: s.seat, Tile: s.cursor.Tile, Cursor: true}}
		for seat := range m.Seats {
			marks = append(marks, widgets.Mark{Seat: seat, Tile: s.home(seat, m)})
		}
		return marks
	})
	if !s.cursor.Chose {
		return
	}
	s.choose(&s.choices.tops[s.seat], s.cursor.Tile)
	if s.cursor.Clicked {
		return
	}
	order := seatOrder(m)
	s.seat = order[(slices.Index(order, s.seat)+1)%len(order)]
	s.cursor.Tile = s.home(s.seat, m)
	if s.seat == order[0] {
		s.UI.FocusNext()
	}
}

// Draw implements engine.GameState.
func (s *melee) Draw(f *drawlist.Frame) { s.Backdrop.Draw(f) }
