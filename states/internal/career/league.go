package career

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/league"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// League is the ladder of rivals.
type League struct {
	Needs

	looks  *looks
	grid   ui.Grid
	cursor ui.Cursor
	fresh  bool    // the ladder has yet to take the focus
	trophy ui.Rect // where it stands, once it is won
}

// meeting opens Versus or Prize on a rival.
type meeting struct {
	rival *league.Rival
	looks *looks
}

func (meeting) Payload() {}

// Init implements engine.GameState.
func (l *League) Init() error {
	l.looks = newLooks(l.Profile.Library)
	tiers := l.Profile.League.Tiers
	l.grid = ui.Grid{Columns: len(tiers[0].Rivals), Rows: len(tiers)}
	l.point(l.Profile.Career().Next())
	return nil
}

// Cleanup implements engine.GameState.
func (l *League) Cleanup() { l.looks.Close() }

// Resume implements engine.Resumer. A rival who is still unbeaten stays selected.
func (l *League) Resume(engine.Payload) {
	c := l.Profile.Career()
	if c.Beaten(l.rungs()[l.cursor.Tile]) {
		l.point(c.Next())
	}
}

// rungs is the rivals as the ladder shows them, with the highest tier at the top.
func (l *League) rungs() (rivals []*league.Rival) {
	for _, tier := range slices.Backward(l.Profile.League.Tiers) {
		rivals = append(rivals, tier.Rivals...)
	}
	return rivals
}

func (l *League) point(rival *league.Rival) {
	tile := slices.Index(l.rungs(), rival)
	l.cursor = ui.Cursor{Sources: input.Anyone, Home: tile, Tile: tile}
	l.fresh = true
}

// Update implements engine.GameState.
func (l *League) Update(tick engine.Tick) engine.Transition {
	const width, rivalWidth = 1072, 368
	u := l.UI
	c := l.Profile.Career()
	l.Viewport.ShowHall(tick)
	if rival := c.Find(c.Unclaimed); rival != nil {
		return engine.Push(engine.Prize, meeting{rival, l.looks})
	}
	transition := l.Inbox.Poll(shell.Target{})
	u.Appear()
	columns := widgets.Titled(u, "League", width, widgets.PageHeight).Line(u.Size(layout.Margin, layout.Space))
	detail := columns.Last(u.Size(rivalWidth, 288))
	rows := u.Stack(columns.Rest())
	foot := rows.Last(u.ButtonHeight()).Line(layout.Margin)
	back := foot.Next(u.Size(widgets.ButtonWidth, 104))
	l.drawProgress(foot.Rest(), c)
	rows.Last(layout.Tight)
	l.showLadder(rows.Rest(), c)

	rival := l.rungs()[l.cursor.Tile]
	widgets.ScrollCard(u, detail, brightColour(rival), func(card *ui.Stack) { l.showRival(card, c, rival) })
	switch {
	case widgets.Close(u, back, "Back"):
		return engine.Pop(nil)
	case l.cursor.Chose && c.Lock(rival) != league.Open:
		u.Warn(wording.Lock(c, rival))
	case l.cursor.Chose:
		return engine.Push(engine.Versus, meeting{rival, l.looks})
	}
	return transition
}

func (l *League) showLadder(r ui.Rect, c league.Career) {
	const tierWidth = 120
	u := l.UI
	line := r.Line(layout.Gap)
	names := line.Next(u.Size(tierWidth, tierWidth-layout.Space))
	for i, tier := range c.Tiers {
		band := names.Band(len(c.Tiers)-1-i, len(c.Tiers), layout.Tight)
		colour := widgets.Pick(c.Lock(tier.Rivals[0]) == league.Open, ui.Highlight, ui.Raised)
		u.Box(band, ui.Panel)
		u.Box(band.End(layout.Tight), colour)
		words := u.Stack(band.Inset(layout.Gap, 0).Middle(2 * ui.LineHeight))
		u.Text(words.Next(ui.LineHeight-layout.Gap), widgets.Pick(u.Enlarged(), ui.Label(), ui.Strong()), colour.Mix(ui.White, 0.3), ui.Left, tier.Name)
		words.Text(ui.Small(), ui.Muted, fmt.Sprintf("First to %d", tier.Target))
	}
	rivals := l.rungs()
	labels := make([]string, len(rivals))
	for i, rival := range rivals {
		labels[i] = rival.Name
	}
	if l.fresh {
		u.FocusHere()
		l.fresh = false
	}
	u.Grid(line.Rest().Inset(layout.Tight, 0), &l.grid, labels, []*ui.Cursor{&l.cursor}, func(tile int, r ui.Rect) {
		l.drawRung(r, c, rivals[tile], tile == l.cursor.Tile)
	})
	l.cursor.Home = l.cursor.Tile
}

func (l *League) drawRung(r ui.Rect, c league.Career, rival *league.Rival, selected bool) {
	const crestSize = 88
	u := l.UI
	open := c.Lock(rival) == league.Open
	u.Box(r, widgets.Pick(open, ui.Panel.Mix(ui.From(rival.Colour(0)), 0.14), ui.Panel))
	rows := r.Inset(u.Size(layout.Gap, 2), u.Size(layout.Gap, layout.Tight)).Stack(0)
	lineHeight := u.Size(ui.LineHeight, ui.LineHeight-layout.Tight)
	standing := widgets.Pick(open && !c.Beaten(rival), ui.Highlight, ui.Muted)
	u.Text(rows.Last(lineHeight), ui.Small(), standing, ui.Centre, wording.Standing(c, rival))
	u.Text(rows.Last(lineHeight), widgets.Pick(u.Enlarged(), ui.Label(), ui.Strong()), widgets.Pick(open, ui.White, ui.Muted), ui.Centre, rival.FirstName())
	drawCrest(u, rows.Rest().Square(min(crestSize, rows.Rest().H)), rival, open)
	if c.Beaten(rival) {
		widgets.Tick(u, r.Inset(layout.Gap, layout.Gap).Head(ui.LineHeight).End(ui.LineHeight))
	}
	if selected {
		u.Frame(r, 3, ui.White)
	}
}

func (l *League) drawProgress(r ui.Rect, c league.Career) {
	const barHeight = 10
	u := l.UI
	all := c.Rivals()
	text := fmt.Sprintf("%d of %d rivals beaten", c.Victories(), len(all))
	l.trophy = ui.Rect{}
	if c.Champion() {
		text = fmt.Sprintf("%s is the champion", l.Profile.File.Name)
		l.trophy = r.End(r.H)
		r = r.Start(r.W - r.H - layout.Space)
	}
	u.Text(r.Head(ui.LineHeight), ui.Small(), ui.White, ui.Left, text)
	for i, rival := range all {
		u.Slab(r.Foot(r.H-ui.LineHeight).Middle(barHeight).Cell(i, len(all), layout.Tight), widgets.Pick(c.Beaten(rival), ui.Highlight, ui.Raised))
	}
}

func (l *League) showRival(card *ui.Stack, c league.Career, rival *league.Rival) {
	u := l.UI
	crestSize := u.Unenlarged(72)
	head := card.Next(crestSize).Line(u.Size(layout.Space, layout.Gap))
	drawCrest(u, head.Next(crestSize), rival, true)
	titles := head.Rest().Stack(0)
	u.Text(titles.Next(u.Unenlarged(ui.TallHeight)), ui.Heading(), ui.White, ui.Left, rival.Name)
	u.Text(titles.Next(ui.LineHeight), ui.Small(), brightColour(rival), ui.Left, fmt.Sprintf("%v %v", rival.Character.Level, rival.Character.Style))
	card.Lines(3, widgets.Prose(u), ui.White, quote(c.Greeting(rival)))
	widgets.Rule(u, card.Next(1))
	card.Lines(3, ui.Small(), ui.White, rival.Problem)
	record := c.Meetings[rival.ID]
	widgets.Facts(u, card,
		widgets.Fact{Label: "Ground", Value: rival.Ground},
		widgets.Fact{Label: "Signature", Value: wording.Signature(rival.Signature).Name},
		widgets.Fact{Label: "Your record", Value: wording.Tally(record)},
	)
	card.Caption(widgets.Pick(c.Beaten(rival), "You won", "Prize"))
	card.Paragraph(ui.Small(), ui.Highlight, wording.Prizes(c.League, rival))
}

// Draw implements engine.GameState.
func (l *League) Draw(f *drawlist.Frame) {
	l.Viewport.Draw(f)
	if l.trophy.W > 0 {
		l.Viewport.DrawExhibit(f, l.trophy, l.Viewport.Scene.Trophy())
	}
}
