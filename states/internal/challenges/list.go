// Package challenges is the screens of the challenges: the list of them, and one being played.
package challenges

import (
	"fmt"
	"strconv"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/challenge"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// List shows every challenge as a plan of its stadium, with the medal that the player holds.
type List struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile

	grid   ui.Grid
	cursor ui.Cursor
	labels []string
}

// Init implements engine.GameState. It selects the next challenge to play.
func (l *List) Init() error {
	book := l.Profile.Challenges
	l.cursor = ui.Cursor{Sources: input.Anyone}
	for _, c := range book.Challenges {
		l.labels = append(l.labels, c.Name)
	}
	if next := book.Summary(l.Profile.File.Challenges).Next; next != nil {
		l.Resume(route.Challenge(next.ID))
	}
	return nil
}

// Cleanup implements engine.GameState.
func (l *List) Cleanup() {}

// Resume implements engine.Resumer. It selects the challenge that was played last.
func (l *List) Resume(result engine.Payload) {
	if id, played := result.(route.Challenge); played {
		l.cursor.Home = l.Profile.Challenges.Find(string(id)).Number - 1
		l.cursor.Tile = l.cursor.Home
	}
}

// Update implements engine.GameState.
func (l *List) Update(tick engine.Tick) engine.Transition {
	const widest, detailWidth = 1360, 312
	const tileWidth, tileHeight = 118, 88 // the least that show a name and a plan
	u := l.UI
	book := l.Profile.Challenges
	transition := l.Inbox.Poll(shell.Target{})
	l.Viewport.ShowHall(tick)
	u.Appear()
	columns := widgets.Titled(u, "Challenges", widest, widgets.PageHeight).Line(0)
	detail := columns.Last(detailWidth)
	grid := columns.Rest()
	summary := book.Summary(l.Profile.File.Challenges)
	titleHeight := u.Unenlarged(ui.ButtonHeight)
	title := grid.Row(-titleHeight-layout.Gap, titleHeight)
	u.Text(title.Inset(layout.Margin, 0), ui.Body(), ui.Muted, ui.Right, fmt.Sprintf("Medals in %d of %d", summary.Medalled(), summary.Total))
	widgets.MedalTally(u, title.Column(title.W, detailWidth), summary)
	l.grid.Fit(grid.Start(grid.W-layout.Margin), tileWidth, tileHeight, 6, 5)
	u.Grid(grid.Start(grid.W-layout.Margin), &l.grid, l.labels, []*ui.Cursor{&l.cursor}, l.drawTile)
	c := book.Challenges[l.cursor.Tile]
	card := widgets.Card(u, detail, ui.Highlight)
	foot := card.Foot(ui.ButtonHeight, ui.ButtonHeight)
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		drawStanding(u, rows, c, l.Profile.File.Challenges)
		drawBrief(u, rows, c, len(book.Challenges))
		rows.Note(c.Tip)
	})
	chosen := foot.Button("Play", true) || l.cursor.Chose
	switch {
	case widgets.Close(u, foot.Rest(), "Back"):
		return engine.Pop(nil)
	case chosen:
		return engine.Push(engine.Challenge, route.Challenge(c.ID))
	}
	return transition
}

func (l *List) drawTile(tile int, r ui.Rect) {
	const medalSize = 28
	u := l.UI
	c := l.Profile.Challenges.Challenges[tile]
	selected := tile == l.cursor.Tile
	u.Box(r, widgets.Pick(selected, ui.Raised, ui.Panel))
	rows := r.Inset(layout.Tight, layout.Tight).Stack(0)
	u.Text(rows.Last(ui.LineHeight), ui.Small(), widgets.Pick(selected, ui.Highlight, ui.White), ui.Centre, c.Name)
	drawPlan(u, rows.Rest().Inset(0, layout.Tight/2), c)
	u.Text(r.Inset(layout.Gap, layout.Tight).Head(ui.LineHeight), ui.Label(), ui.Muted, ui.Left, strconv.Itoa(c.Number))
	if medal := c.Held(l.Profile.File.Challenges); medal != challenge.NoMedal {
		widgets.Medal(u, rows.Rest().Head(medalSize).End(medalSize), medal, true)
	}
	if selected {
		u.Frame(r, 2, ui.Highlight)
	}
}

// Draw implements engine.GameState.
func (l *List) Draw(f *drawlist.Frame) { l.Viewport.Draw(f) }
