// Package setup is the screens on which a match is set up: a duel, a deck battle and a melee.
package setup

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/player/save"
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

// Needs is what the screens that pick tops from a grid use of the rest of the game.
type Needs struct {
	UI          *ui.UI
	Backdrop    *shell.Backdrop
	Inbox       *shell.Inbox
	Profile     *shell.Profile
	Preferences *shell.Preferences
	Store       *save.Store
	Seeds       *shell.Seeds
}

// screen is what those screens share.
type screen struct {
	Needs
	grid     widgets.TopGrid
	tops     []loader.Entrant // on offer in this frame
	starting bool             // Start has been pressed, and the match waits for its tops to be built
	guests   []guest          // the first is nobody
}

// A guest is a profile that the second player can take.
type guest struct{ id, name string }

// Init implements engine.GameState.
func (s *screen) Init() error {
	s.guests = []guest{{name: "Guest"}}
	for _, p := range s.Store.List() {
		if p.Err == nil && p.ID != s.Profile.File.ID {
			s.guests = append(s.guests, guest{p.ID, p.Name})
		}
	}
	return nil
}

// Cleanup implements engine.GameState.
func (*screen) Cleanup() {}

// venueWidth is that of the venue's chooser, in points.
const venueWidth = 312

// gridHeight is that of the grid of tops, in points.
const gridHeight = 284

// page returns the room for a screen's own cards, and that for the row of terms and buttons under them.
func (s *screen) page() (body, footer ui.Rect) {
	const widest = 1232
	u := s.UI
	rows := widgets.Page(u, widest, widgets.PageHeight).Stack(u.Size(layout.Space, layout.Gap))
	footer = rows.Last(lineup.TermsHeight(u))
	return rows.Rest(), footer
}

// listTops begins a frame. If a top has turned out to be broken, another has taken its place, so Start must be pressed again.
func (s *screen) listTops() {
	was := len(s.tops)
	s.tops = s.Profile.Library.AllTops()
	s.starting = s.starting && len(s.tops) >= was
}

// tileOf returns the tile of a pick whose top has been found.
func (s *screen) tileOf(pick lineup.Pick, found *loader.Entrant) int {
	if pick.Random {
		return widgets.RandomTile
	}
	return 1 + lineup.Index(s.tops, found.ID)
}

// topOn returns a tile's top, or nil for the random one.
func (s *screen) topOn(tile int) *loader.Entrant {
	if tile == widgets.RandomTile || tile > len(s.tops) {
		return nil
	}
	return &s.tops[tile-1]
}

// choose makes a tile the pick.
func (s *screen) choose(pick *lineup.Pick, tile int) {
	pick.Random = tile == widgets.RandomTile
	if !pick.Random {
		pick.Take(s.Profile.Library, s.tops, tile-1)
	}
}

// describe adds a seat's top to a card: its name, its badges, what its signature does, and its bars. A nil top is a
// random one.
func (s *screen) describe(card *ui.Stack, seat int, top *loader.Entrant) {
	u := s.UI
	name := widgets.Badged(u, card.Next(widgets.BadgeSize), seat)
	if top == nil {
		u.Text(name, ui.Strong(), ui.White, ui.Left, "Random")
		card.Note("Any regulation top, drawn when the match starts.")
		return
	}
	library := s.Profile.Library
	library.Prepare(top.ID)
	u.Text(name, ui.Strong(), ui.White, ui.Left, top.Name)
	if !top.Measured() {
		card.Note(widgets.Building)
		return
	}
	widgets.Tags(u, card.Next(widgets.TagHeight), library, &top.Top)
	signature := fmt.Sprintf("Signature · %s.", wording.Signature(top.Signature()).Does)
	if u.Enlarged() { // the bars must show without scrolling
		widgets.Rated(u, card, library, &top.Top)
		card.Lines(2, ui.Small(), ui.Muted, signature)
		return
	}
	card.Lines(2, ui.Small(), ui.Muted, signature)
	widgets.Rated(u, card, library, &top.Top)
}

// chooseGuest is the row for the second person's profile.
func (s *screen) chooseGuest(r ui.Rect) {
	index := 0
	if open := s.Profile.Guest(); open != nil {
		index = max(0, slices.IndexFunc(s.guests, func(g guest) bool { return g.id == open.ID }))
	}
	switch {
	case !s.UI.Chooser(r, "Profile", s.guests[index].name, &index, len(s.guests)):
	case len(s.guests) == 1:
		s.UI.Tell("To bring your own tops and keep records, make a second profile under Profiles.")
	default:
		s.Profile.Invite(s.Store, s.guests[index].id)
	}
}

// chooseVenue is the row for the venue. The choice is a setting, so that it holds for every mode and is remembered.
func (s *screen) chooseVenue(r ui.Rect, terms *lineup.Terms) {
	s.UI.Slab(r, ui.Panel)
	if terms.ChooseVenue(s.UI, r, s.Profile.Library) {
		chosen := s.Preferences.Settings
		chosen.Venue = terms.Venue
		s.Preferences.Set(chosen)
	}
}

// preview runs a match behind the screen. If its tops are not all known yet, it shows the stadium alone.
func (s *screen) preview(tick engine.Tick, camera scene.CameraMode, m *route.Match, random bool) engine.Transition {
	if random || !m.Ready() {
		s.Backdrop.ShowStadium(tick, m.Stage.Arena, m.Venue, camera)
		return engine.Stay()
	}
	return s.Backdrop.Preview(tick, camera, m)
}

// start begins a match.
func (s *screen) start(m route.Match) engine.Transition {
	s.Profile.NameSeats(&m.Fixture)
	return m.Start()
}
