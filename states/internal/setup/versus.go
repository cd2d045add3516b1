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

// versus sets up a match of two sides, of one top each or of a deck each. Each side has a card, with the grid of tops
// between them, under a preview of the match.
type versus struct {
	screen
	title string
	mode  session.Mode
	terms *lineup.Terms
	sides [2]side

	turn     int  // the side that the mouse picks for, and every device unless both sides are people
	browsing bool // the grid had the focus in the last frame
}

// A side is one seat's choices, and its place in the grid.
type side struct {
	picks    []lineup.Pick
	player   *lineup.Player
	fallback int // the index of its first top, until one is picked

	cursor ui.Cursor
	place  int  // in picks, of the one that is being chosen
	done   bool // it has made its last pick since the grid took the focus
	shown  *loader.Entrant
}

// NewSelection returns the screen that sets up a duel.
func NewSelection(needs Needs, choices *lineup.Duel, opponent route.Opponent) engine.GameState {
	choices.SetOpponent(opponent)
	v := &versus{screen: screen{Needs: needs}, title: "Choose your tops", mode: session.Duel, terms: &choices.Terms}
	for seat := range v.sides {
		v.sides[seat] = side{picks: choices.Tops[seat : seat+1], player: &choices.Players[seat], fallback: seat}
	}
	return v
}

// DeckChoices is what was last picked for a deck battle.
type DeckChoices struct {
	tops    [2][match.DeckSize]lineup.Pick
	players [2]lineup.Player
	terms   lineup.Terms
}

// NewDeckChoices is the default deck battle.
func NewDeckChoices() *DeckChoices {
	duel := lineup.NewDuel()
	return &DeckChoices{players: duel.Players, terms: duel.Terms}
}

// NewDecks returns the screen that sets up a deck battle: three tops each, with no part repeated.
func NewDecks(needs Needs, choices *DeckChoices) engine.GameState {
	v := &versus{screen: screen{Needs: needs}, title: "Deck battle", mode: session.DeckBattle, terms: &choices.terms}
	for seat := range v.sides {
		// The catalogue's order makes the defaults an attack, a stamina and a defence top.
		v.sides[seat] = side{picks: choices.tops[seat][:], player: &choices.players[seat], fallback: 4 * seat}
	}
	return v
}

// match is the match as it is chosen. draw is as for lineup.Resolve.
func (v *versus) match(draw *geom.Random) route.Match {
	var sides []lineup.Side
	for _, s := range v.sides {
		sides = append(sides, lineup.Side{Player: *s.player, Deck: lineup.Resolve(s.picks, v.tops, s.fallback, draw)})
	}
	return v.terms.Match(v.mode, v.Profile.Library, sides...)
}

func (v *versus) twoPeople() bool { return v.sides[0].player.Human() && v.sides[1].player.Human() }

// columns returns one for each side, and one between them. In the enlarged interface the sides share one.
func (v *versus) columns() (sides [2]ui.Rect, middle ui.Rect) {
	const sideWidth = 320
	body, _ := v.page()
	line := body.Line(layout.Space)
	if v.UI.Enlarged() {
		shared := line.Last(sideWidth - layout.Space)
		return [2]ui.Rect{shared, shared}, line.Rest().Inset(layout.Tight, 0)
	}
	sides[0] = line.Next(sideWidth)
	sides[1] = line.Last(sideWidth)
	return sides, line.Rest()
}

// exhibitHeight is the room over a side's card, for its top or its deck.
const exhibitHeight = 172

// Update implements engine.GameState.
func (v *versus) Update(tick engine.Tick) engine.Transition {
	u := v.UI
	opened := v.Inbox.Poll(shell.Target{})
	v.listTops()
	v.terms.Venue = v.Preferences.Venue
	m := v.match(nil)
	u.Appear()
	_, footer := v.page()
	columns, middle := v.columns()
	rows := middle.Stack(layout.Gap)
	u.Text(rows.Next(u.Unenlarged(ui.TallHeight)), ui.Heading(), ui.White, ui.Centre, v.title)
	// Start is declared last, so that the focus goes up from it into the grid.
	back, venue := v.terms.ShowChoices(u, footer, v.Profile.Library, 1, 3, 4, 5, 7)
	v.chooseVenue(cmp.Or(venue, middle.Row(ui.TallHeight, ui.CompactHeight).Centred(venueWidth, ui.CompactHeight)), v.terms)
	summoned := v.showSides(columns, &m)
	grid := rows.Last(u.Size(gridHeight, rows.Rest().H-ui.CompactHeight-layout.Gap))
	u.Tabs(rows.Last(ui.CompactHeight), &v.turn, v.turnLabel(0), v.turnLabel(1))
	if summoned {
		u.FocusHere()
	}
	v.showGrid(grid, &m)
	v.starting = lineup.ShowStart(u, footer, v.starting) || v.starting

	random := v.sides[0].picks[0].Random || v.sides[1].picks[0].Random
	transition := cmp.Or(v.preview(tick, scene.Preview, &m, random), opened)
	if back {
		return engine.Unwind(engine.Home)
	}
	if v.starting {
		m = v.match(lineup.NewDraw(v.Seeds.Peek()))
		v.starting = !m.Ready()
		if m.Ready() && !u.Failed("A deck is not allowed", cmp.Or(lineup.CheckDeck(m.Decks[0]), lineup.CheckDeck(m.Decks[1]))) {
			return v.start(m)
		}
	}
	return transition
}

func (v *versus) turnLabel(seat int) string {
	switch {
	case v.twoPeople():
		keys := [...]input.Source{input.LeftKeys, input.RightKeys}[seat]
		return fmt.Sprintf("Pick for %d: %s", seat+1, v.UI.Keys().Prompt(keys, input.Up))
	case !v.sides[0].player.Human() && !v.sides[1].player.Human():
		return fmt.Sprintf("Pick for %d", seat+1)
	case v.sides[seat].player.Human():
		return "Pick yours"
	}
	return "Pick your rival's"
}

// showSides is each side's deck and card, or in the enlarged interface those of the side whose turn it is. It reports
// whether a top of a deck was chosen to be changed.
func (v *versus) showSides(columns [2]ui.Rect, m *route.Match) (summoned bool) {
	u := v.UI
	decks := v.mode == session.DeckBattle
	if u.Enlarged() {
		seat := v.turn
		widgets.ScrollCard(u, columns[seat], widgets.PlayerColour(seat), func(card *ui.Stack) {
			summoned = decks && v.showDeck(card, seat, m.Decks[seat])
			v.showCard(card, seat, m.Decks[seat])
		})
		return summoned
	}
	for seat, column := range columns {
		summoned = decks && v.showDeck(u.Stack(column), seat, m.Decks[seat]) || summoned
		v.showCard(widgets.Card(u, column.Foot(column.H-exhibitHeight), widgets.PlayerColour(seat)), seat, m.Decks[seat])
	}
	return summoned
}

// showCard describes the top under a side's cursor, over the side's choosers.
func (v *versus) showCard(card *ui.Stack, seat int, deck []loader.Entrant) {
	u := v.UI
	s := &v.sides[seat]
	pick := &s.picks[s.place]
	s.shown = v.topOn(v.tileOf(*pick, &deck[s.place]))
	if v.browsing && s.cursor.Sources != 0 {
		s.shown = v.topOn(s.cursor.Tile)
	}
	v.describe(card, seat, s.shown)
	switch top := s.shown; {
	case top == nil || !top.Measured():
	case !top.Regulation():
		card.Text(ui.Small(), ui.Highlight, wording.Breach(top.Breaches()[0]))
	case !u.Enlarged():
		card.Text(ui.Small(), ui.White, wording.Parts(top.Top))
	}

	foot := card
	if !u.Enlarged() {
		foot = card.Foot(ui.CompactHeight, ui.CompactHeight, ui.CompactHeight)
	}
	lineup.ChoosePlayer(u, foot.Next(ui.CompactHeight), s.player)
	lineup.ChooseSpin(u, foot.Next(ui.CompactHeight), &pick.Direction)
	switch {
	case v.twoPeople() && seat == 0:
		u.Fact(foot.Next(ui.CompactHeight), "Profile", v.Profile.File.Name)
	case v.twoPeople():
		v.chooseGuest(foot.Next(ui.CompactHeight))
	case s.shown != nil:
		foot.Indent = layout.Tight
		foot.Note(s.shown.About)
	}
}

// showDeck shows a side's three tops, and whether they may play together. It reports whether one was chosen to be changed.
func (v *versus) showDeck(rows *ui.Stack, seat int, deck []loader.Entrant) (chosen bool) {
	u := v.UI
	s := &v.sides[seat]
	tiles := rows.Next(u.Size(116, 84))
	var settled []loader.Entrant
	for place, pick := range s.picks {
		tile := tiles.Cell(place, len(s.picks), layout.Tight)
		top := v.topOn(v.tileOf(pick, &deck[place]))
		widgets.TopTile(u, tile, v.Profile.Library, top)
		pressed, glow := u.Plate(tile, fmt.Sprintf("Top %d of side %d", place+1, seat+1))
		if place == s.place {
			u.Frame(tile.Inset(-2, -2), 3, widgets.PlayerColour(seat))
		}
		u.Frame(tile.Inset(-2, -2), 3, ui.Highlight.Alpha(glow))
		if pressed {
			chosen = true
			v.turn = seat
			s.place = place
			s.cursor.Tile = v.tileOf(pick, &deck[place])
		}
		if top != nil {
			settled = append(settled, *top)
		}
	}
	rows.Indent = u.Size(layout.Gap, 0)
	if err := lineup.CheckDeck(settled); err != nil {
		rows.Paragraph(ui.Small(), ui.Danger, wording.Sentence(err))
	} else {
		rows.Note("Three tops, with no part repeated.")
	}
	return chosen
}

// devices returns the sources that move a side's cursor.
func (v *versus) devices(seat int, m *route.Match) input.Sources {
	mouse := input.Of(input.Mouse)
	switch {
	case len(m.People()) == 2 && seat == v.turn:
		return m.Controls[seat].Devices | mouse
	case len(m.People()) == 2:
		return m.Controls[seat].Devices &^ mouse
	case seat == v.turn:
		return input.Anyone
	}
	return 0
}

func (v *versus) showGrid(r ui.Rect, m *route.Match) {
	var cursors []*ui.Cursor
	for seat := range v.sides {
		s := &v.sides[seat]
		s.cursor.Sources = v.devices(seat, m)
		s.cursor.Home = v.tileOf(s.picks[s.place], &m.Decks[seat][s.place])
		s.done = s.done && v.browsing
		cursors = append(cursors, &s.cursor)
	}
	v.browsing = v.grid.Show(v.UI, r, v.Profile.Library, v.tops, cursors, func() []widgets.Mark { return v.marks(m) })
	for seat := range v.sides {
		if v.sides[seat].cursor.Chose {
			v.take(seat, m.Decks[seat])
		}
	}
}

func (v *versus) marks(m *route.Match) (marks []widgets.Mark) {
	for seat, s := range v.sides {
		for place, pick := range s.picks {
			marks = append(marks, widgets.Mark{Seat: seat, Tile: v.tileOf(pick, &m.Decks[seat][place])})
		}
		if s.cursor.Sources != 0 {
			marks = append(marks, widgets.Mark{Seat: seat, Tile: s.cursor.Tile, Cursor: true})
		}
	}
	return marks
}

// take makes the tile under a side's cursor its pick, and goes on to its next top. After the last, keys and gamepads go
// on to the other side, or to Start; the mouse stays, so that a second click changes the same player's mind.
func (v *versus) take(seat int, deck []loader.Entrant) {
	s := &v.sides[seat]
	v.choose(&s.picks[s.place], s.cursor.Tile)
	s.place = (s.place + 1) % len(s.picks)
	if s.cursor.Clicked {
		return
	}
	if len(s.picks) > 1 {
		s.cursor.Tile = v.tileOf(s.picks[s.place], &deck[s.place])
	}
	if s.place != 0 {
		return
	}
	s.done = true
	finished := !slices.ContainsFunc(v.sides[:], func(s side) bool { return !s.done })
	if !v.twoPeople() {
		finished = seat == 1
		v.turn = 1 - seat
	}
	if finished {
		v.UI.FocusNext()
	}
}

// Draw implements engine.GameState.
func (v *versus) Draw(f *drawlist.Frame) {
	const size = 188
	v.Backdrop.Draw(f)
	if v.mode == session.DeckBattle || v.UI.Enlarged() {
		return
	}
	columns, _ := v.columns()
	for seat, s := range v.sides {
		area := columns[seat].Head(exhibitHeight - layout.Margin).Square(size) // raised, since its light lies under it
		if s.shown == nil {
			v.UI.Text(area, ui.Banner(), widgets.PlayerColour(seat), ui.Centre, "?")
		} else if s.shown.Ready() {
			v.Backdrop.DrawExhibit(f, area, shell.Exhibit(s.shown.Spun(s.picks[0].Direction), seat))
		}
	}
}
