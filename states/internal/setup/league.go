package setup

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/player/league"
	"gyre/internal/player/save"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

type leaguePage int

const (
	rivalsPage leaguePage = iota
	deckPage
)

// League is the ladder of rivals, and the player's deck.
type League struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile

	page   leaguePage
	list   ui.List
	slot   int // the place in the deck of the top that is being changed
	cache  *loader.Cache
	deck   []parts.Top // on show
	trophy bool        // it is on show in place of a rival's deck
	middle ui.Rect
}

// Init implements engine.GameState.
func (l *League) Init() error {
	l.cache = l.Profile.Library.NewCache()
	l.Resume(nil)
	return nil
}

// Cleanup implements engine.GameState.
func (l *League) Cleanup() { l.cache.Close() }

// Resume implements engine.Resumer. It selects the next rival to beat.
func (l *League) Resume(engine.Payload) {
	c := l.Profile.Career()
	l.list.Selected = slices.Index(c.Rivals(), c.Next())
	l.trophy = c.Champion()
}

// Update implements engine.GameState.
func (l *League) Update(tick engine.Tick) engine.Transition {
	const ladderWidth, rivalWidth = 368, 312
	u := l.UI
	transition := l.Inbox.Poll(shell.Target{})
	c := l.Profile.Career()
	plans, own, err := c.Fielded()
	if err != nil {
		return engine.Fail(err)
	}
	l.cache.Evict()
	l.Viewport.ShowHall(tick)
	u.Appear()
	left, middle, right := widgets.ThreeColumns(u, "League", ladderWidth, rivalWidth)
	l.middle = middle

	card := widgets.Card(u, left, ui.Highlight)
	widgets.Tabs(u, card.Row(), &l.page, "Rivals", "Your deck")
	card.Skip(layout.Gap)
	challenged := false
	if l.page == rivalsPage {
		challenged = l.showLadder(card.Rest(), c)
	} else {
		l.deck = own
		u.Scroll(card.Rest(), func(rows *ui.Stack) {
			if l.showDeck(rows, c, plans) {
				l.Profile.Change(func(p *save.Profile) { p.Progress.Deck = plans })
			}
		})
	}
	for _, top := range l.deck { // their looks must be queued before the frame that draws them
		l.cache.Top(top)
	}

	if !l.showsTrophy() {
		l.showSummaries()
	}

	rival := c.Rivals()[l.list.Selected]
	card = widgets.Card(u, right, widgets.PlayerColour(1))
	foot := card.Foot(ui.ButtonHeight, ui.ButtonHeight)
	u.Scroll(card.Rest(), func(rows *ui.Stack) { showRival(rows, c, rival) })
	challenged = foot.Button("Challenge", l.page == deckPage) || challenged
	switch {
	case widgets.Close(u, foot.Rest(), "Back"):
		return engine.Pop(nil)
	case challenged:
		return l.challenge(c, rival)
	}
	return transition
}

// showLadder reports whether the selected rival was chosen.
func (l *League) showLadder(r ui.Rect, c league.Career) (chosen bool) {
	rivals := c.Rivals()
	was := l.list.Selected
	chosen = l.UI.List(r, &l.list, len(rivals), func(i int) (name, note string) { return rivals[i].Name, wording.Standing(c, rivals[i]) })
	l.trophy = l.trophy && l.list.Selected == was
	l.deck = rivals[l.list.Selected].Deck
	return chosen
}

func (l *League) challenge(c league.Career, rival *league.Rival) engine.Transition {
	if c.Lock(rival) != league.Open {
		l.UI.Warn(wording.Lock(c, rival))
		return engine.Stay()
	}
	f, err := c.Challenge(rival)
	if err != nil {
		return engine.Fail(err)
	}
	return route.NewMatch(f, l.Profile.Library.Stage(rival.Stadium), l.cache.Top).Start()
}

func showRival(rows *ui.Stack, c league.Career, r *league.Rival) {
	rows.Indent = layout.Tight
	rows.Text(ui.Heading(), ui.White, r.Name)
	rows.Text(ui.Strong(), widgets.PlayerColour(1), fmt.Sprintf("%s %s", r.Level, r.Style))
	rows.Text(ui.Small(), ui.Muted, fmt.Sprintf("%s · first to %d", r.Home.Name, c.Tiers[r.Tier].Target))
	rows.Skip(layout.Gap)
	rows.Lines(4, ui.Body(), ui.White, fmt.Sprintf("“%s”", r.Advice))
	rows.Skip(layout.Gap)
	rows.Caption(widgets.Pick(c.Beaten(r), "You won", "Prize"))
	rows.Paragraph(ui.Small(), ui.Highlight, wording.Prizes(c.League, r))
}

func (l *League) showsTrophy() bool { return l.trophy && l.page == rivalsPage }

// seat is that of the player whose deck is on show.
func (l *League) seat() int {
	if l.page == deckPage {
		return 0
	}
	return 1
}

// places returns the room for one of the tops on show, and for its summary.
func (l *League) places(top int) (exhibit, summary ui.Rect) {
	const narrowest, widest = 248, 288
	line := l.middle.Inset(layout.Gap, 0).Band(top, len(l.deck), 0).Line(0)
	summary = line.Last(geom.Clamp(l.middle.W/2, narrowest, widest)).Middle(widgets.SummaryHeight)
	return line.Rest(), summary
}

func (l *League) showSummaries() {
	for i := range l.deck {
		_, card := l.places(i)
		title := widgets.Summary(l.UI, card, widgets.PlayerColour(l.seat()), l.Profile.Library, &l.deck[i])
		l.UI.Text(title, ui.Small(), ui.White, ui.Left, wording.Parts(l.deck[i]))
	}
}

// Draw implements engine.GameState.
func (l *League) Draw(f *drawlist.Frame) {
	const largest, unselected = 168, 0.7
	l.Viewport.Draw(f)
	if l.showsTrophy() {
		l.drawTrophy(f)
		return
	}
	for i, top := range l.deck {
		place, _ := l.places(i)
		size := min(largest, place.W-layout.Gap)
		if l.page == deckPage && i != l.slot {
			size *= unselected
		}
		l.Viewport.DrawExhibit(f, place.Row(-layout.Space, place.H).Square(size), shell.Exhibit(l.cache.Top(top), l.seat()))
	}
}

func (l *League) drawTrophy(f *drawlist.Frame) {
	const size = 250
	u := l.UI
	rows := l.middle.Stack(0)
	u.Text(rows.Last(ui.ButtonHeight).Head(ui.CompactHeight), ui.Body(), ui.White, ui.Centre, l.Profile.File.Name)
	u.Text(rows.Last(ui.ButtonHeight), ui.Heading(), ui.Highlight, ui.Centre, "Champion")
	rows.Last(layout.Margin)
	l.Viewport.DrawExhibit(f, rows.Rest().Square(size), l.Viewport.Scene.Trophy())
}
