package career

import (
	"errors"
	"fmt"
	"reflect"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/player/gauntlet"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// Run is a gauntlet run: its map between fights, the offers after a win, and its summary at the end.
type Run struct {
	Needs

	run      gauntlet.Run
	looks    *looks
	built    []builtTop // since the run last changed
	err      error      // from building a top
	selected int        // the lane or the offer that last had the focus; -1 before any has
	age      float64    // s, of the page
	exhibits []exhibit  // of this frame
}

type builtTop struct {
	plan blueprint.Top
	top  *parts.Top
}

type exhibit struct {
	top   *parts.Top
	seat  int
	place ui.Rect
}

// Init implements engine.GameState.
func (r *Run) Init() error {
	r.looks = newLooks(r.Profile.Library)
	run, exists := r.Profile.Run()
	if !exists {
		return errors.New("there is no gauntlet run")
	}
	r.show(run)
	return nil
}

// Cleanup implements engine.GameState.
func (r *Run) Cleanup() { r.looks.Close() }

// Resume implements engine.Resumer.
func (r *Run) Resume(engine.Payload) { r.UI.Refresh() }

func (r *Run) show(run gauntlet.Run) {
	r.run = run
	r.built = nil
	r.selected = -1
	r.age = 0
}

// advance saves the run as it has become.
func (r *Run) advance(run gauntlet.Run) {
	r.show(run)
	r.Profile.Change(run.Save)
}

// top builds a plan once, so that its look and its ratings are found again in the next frame. If that fails it notes
// the error, and returns a stock top.
func (r *Run) top(plan blueprint.Top) *parts.Top {
	for _, known := range r.built {
		if reflect.DeepEqual(known.plan, plan) {
			return known.top
		}
	}
	top, err := r.Profile.Gauntlet.Build(plan)
	if err != nil {
		r.err = err
		return r.Profile.Library.Tops[0]
	}
	r.built = append(r.built, builtTop{plan, &top})
	return &top
}

// exhibit has a top drawn in this frame, and queues its look in time for that.
func (r *Run) exhibit(top *parts.Top, seat int, place ui.Rect) {
	if r.UI.Enlarged() { // the cards leave it no room
		return
	}
	r.looks.Top(*top)
	r.exhibits = append(r.exhibits, exhibit{top, seat, place})
}

// Update implements engine.GameState.
func (r *Run) Update(tick engine.Tick) (transition engine.Transition) {
	const width, ownWidth = 1072, 264
	const enlargedHeight = 424 // that a page needs
	u := r.UI
	r.age += tick.Delta.Seconds()
	r.exhibits = r.exhibits[:0]
	r.looks.Evict()
	r.Viewport.ShowHall(tick)
	u.Appear()
	show := r.showMap
	if r.run.Over() {
		show = r.showSummary
	} else if r.run.Offered() != nil {
		show = r.showOffers
	}
	page := widgets.Page(u, width, widgets.PageHeight)
	if u.Enlarged() { // the map needs the whole width, so the player's top goes under it
		u.Scroll(page.Start(page.W-layout.Tight), func(rows *ui.Stack) {
			transition = show(u.Stack(rows.Next(max(page.H, enlargedHeight))))
			r.showOwnWide(rows)
		})
	} else {
		columns := page.Line(layout.Margin)
		r.showOwn(columns.Next(ownWidth))
		transition = show(u.Stack(columns.Rest()))
	}
	if u.Failed("This run cannot be played", r.err) {
		return engine.Pop(nil)
	}
	return transition
}

// drawTitle heads a page, with the lives that are left at its right.
func (r *Run) drawTitle(page *ui.Stack, title string) {
	const lifeSize = 24
	u := r.UI
	line := page.Next(u.Unenlarged(ui.ButtonHeight)).Line(layout.Gap)
	heart := [][2]float64{{0, -0.45}, {0.3, -0.85}, {0.7, -0.85}, {1, -0.5}, {0.95, -0.05}, {0, 0.95}, {-0.95, -0.05}, {-1, -0.5}, {-0.7, -0.85}, {-0.3, -0.85}}
	for life := gauntlet.Lives; life > 0; life-- {
		fill(u, line.Last(lifeSize).Square(lifeSize), heart, 0, widgets.Pick(life <= r.run.Lives(), ui.Danger, ui.Raised))
	}
	u.Text(line.Rest(), ui.Small(), ui.Muted, ui.Right, wording.Plural(r.run.Lives(), "%d life", "%d lives"))
	u.Text(line.Rest(), ui.Heading(), ui.White, ui.Left, title)
}

// showOwn is the column with the player's top, its wear and its tune-ups.
func (r *Run) showOwn(area ui.Rect) {
	const exhibitHeight = 168
	u := r.UI
	top := r.top(r.run.Top)
	rows := area.Stack(0)
	r.exhibit(top, 0, rows.Next(exhibitHeight).Square(exhibitHeight-layout.Margin))
	u.Card(rows.Rest(), widgets.PlayerColour(0))
	card := &ui.Stack{Stack: rows.Rest().Inset(layout.Space, layout.Space).Stack(layout.Tight)}
	r.describeOwn(card, top)
	widgets.Rule(u, card.Next(layout.Tight))
	r.describeTuning(card)
}

// showOwnWide is showOwn for the enlarged interface: a card across the page, with no picture.
func (r *Run) showOwnWide(rows *ui.Stack) {
	const leastLines = 6
	u := r.UI
	lines := max(leastLines, 3+len(r.Profile.Gauntlet.Fitted(r.run.Top.Tuning)))
	inside := widgets.Card(u, rows.Next(ui.LineHeight*float64(lines+1)), widgets.PlayerColour(0)).Rest()
	r.describeOwn(&ui.Stack{Stack: inside.Cell(0, 2, layout.Margin).Stack(layout.Tight)}, r.top(r.run.Top))
	r.describeTuning(&ui.Stack{Stack: inside.Cell(1, 2, layout.Margin).Stack(layout.Tight)})
}

func (r *Run) describeOwn(card *ui.Stack, top *parts.Top) {
	u := r.UI
	u.Text(card.Next(ui.LineHeight), ui.Small(), ui.White, ui.Left, wording.Parts(*top))
	u.Text(card.Next(ui.LineHeight), ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("%v · %s", top.Spec().Mass, wording.Signature(top.Signature()).Name))
	widgets.Rated(u, card, r.Profile.Library, top)
}

func (r *Run) describeTuning(card *ui.Stack) {
	u := r.UI
	tuning := r.run.Top.Tuning
	drawWear(u, card.Next(ui.LineHeight), "Tip wear", tuning.TipWear)
	drawWear(u, card.Next(ui.LineHeight), "Lock wear", tuning.LockWear)
	widgets.Rule(u, card.Next(layout.Tight))
	fitted := r.Profile.Gauntlet.Fitted(tuning)
	if len(fitted) == 0 {
		u.Text(card.Next(ui.LineHeight), ui.Small(), ui.Muted, ui.Left, "No tune-ups yet")
	}
	for _, tuneUp := range fitted {
		u.Text(card.Next(ui.LineHeight-layout.Tight), ui.Small(), ui.Highlight, ui.Left, tuneUp.Name)
	}
}

func drawWear(u *ui.UI, r ui.Rect, label string, wear units.Ratio) {
	const (
		labelWidth  = 88
		figureWidth = 44
		barHeight   = 8
		serious     = 0.5
	)
	line := r.Line(layout.Tight)
	u.Text(line.Next(labelWidth), ui.Small(), ui.Muted, ui.Left, label)
	u.Text(line.Last(figureWidth), ui.Small(), ui.White, ui.Right, fmt.Sprintf("%.0f%%", 100*wear))
	u.Bar(line.Rest().Middle(barHeight), float64(wear), widgets.Pick(wear > serious, ui.Danger, ui.Muted))
}

// Draw implements engine.GameState.
func (r *Run) Draw(f *drawlist.Frame) {
	r.Viewport.Draw(f)
	for _, e := range r.exhibits {
		shown := shell.Exhibit(r.looks.Top(*e.top), e.seat)
		shown.Facing = 0.4 // most tune-ups are on the face
		r.Viewport.DrawExhibit(f, e.place, shown)
	}
}
