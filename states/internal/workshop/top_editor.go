package workshop

import (
	"cmp"
	"math"
	"slices"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/sim/batch"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

type topPage int

const (
	partsPage topPage = iota
	balancePage
	coloursPage
	designerPage
	manualPage
)

// turntableView is how the top is shown.
type turntableView int

const (
	apartView turntableView = iota
	wholeView
	faceView
)

// TopEditor is a top on a turntable, between its controls and its figures.
type TopEditor struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile
	Duel     *lineup.Duel // whose rival and terms a test has
	ID       string

	page                 topPage
	manualKind           parts.Kind                  // the part whose values are being typed
	wanted               route.Import                // what the next model to arrive is for
	spare                [parts.Kinds]blueprint.Part // a designed or imported part, while another is being tried
	before               *batch.Figures              // as the top was when the editor opened
	plan                 *planView                   // of the latest build that the Balance page has shown
	ratings, ratedBefore batch.Ratings               // the latest that are known, and the first; zero until there are any
	testing              bool                        // a test starts once the build has caught up

	view          turntableView
	turned        float64 // rad, by the player's hand
	apart, facing float64 // from 0 to 1, easing towards the view
	turntable     ui.Rect
}

// Resume implements engine.Resumer, for a file from the browser.
func (e *TopEditor) Resume(result engine.Payload) { e.Inbox.Accept(result) }

// Update implements engine.GameState.
func (e *TopEditor) Update(tick engine.Tick) engine.Transition {
	const figuresWidth = 320
	u := e.UI
	e.wanted.Top = e.ID
	transition := e.Inbox.Poll(shell.Target{Model: e.wanted})
	e.wanted = route.Import{}
	e.Viewport.ShowHall(tick)
	top, found := e.Profile.Tops().Get(e.ID)
	if !found { // making it was undone
		return engine.Pop(nil)
	}
	own, problem := e.Profile.Library.Own(e.ID)
	transition = cmp.Or(transition, e.startTest(own, problem))

	u.Appear()
	left, middle, right := widgets.ThreeColumns(u, "Build a top", editorWidth, figuresWidth)
	var footer layout.Line
	if u.Enlarged() {
		footer = widgets.Footer(&left, &right)
	}
	transition = cmp.Or(e.showControls(widgets.Card(u, left, widgets.PlayerColour(0)), top, own), transition)
	e.showTurntable(e.showClass(middle, own), top.OnePiece(), tick.Delta.Seconds())
	figures := widgets.Card(u, right, ui.Highlight)
	actions := e.placeActions(figures, footer)
	u.Scroll(figures.Rest(), func(rows *ui.Stack) { e.showFigures(rows, own, problem) })
	return cmp.Or(e.showActions(actions, own, problem), transition)
}

// startTest starts a test that has been asked for, once the top is built as it now is.
func (e *TopEditor) startTest(own *loader.OwnTop, problem error) engine.Transition {
	library := e.Profile.Library
	if !e.testing || own == nil && problem == nil {
		return engine.Stay()
	}
	duel := *e.Duel
	duel.Tops[0] = lineup.Pick{ID: e.ID}
	if own != nil {
		duel.Tops[0].Direction = own.Direction
	}
	test := duel.Practice(library)
	if library.Busy() {
		return engine.Stay()
	}
	e.testing = false
	if e.UI.Failed("It cannot be tested", problem) {
		return engine.Stay()
	}
	return test.Start()
}

func (e *TopEditor) showControls(card *ui.Stack, top blueprint.Top, own *loader.OwnTop) (transition engine.Transition) {
	u := e.UI
	renamed := showName(u, card, &top.Name)
	pages := []topPage{partsPage, balancePage, coloursPage, designerPage, manualPage}
	if top.OnePiece() {
		pages = slices.Delete(pages, int(designerPage), int(designerPage)+1)
	}
	if showTabs(u, card.Row(), &e.page, pages, []string{"Parts", "Balance", "Colours", "Designer", "Manual"}) {
		e.view = apartView
		if e.page == designerPage {
			e.view = faceView
		}
	}
	card.Skip(u.Size(layout.Gap, 0))
	var changed string
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		rows.Indent = layout.Gap
		switch e.page {
		case partsPage:
			changed, transition = e.showParts(rows, &top, own)
		case balancePage:
			changed = e.showBalance(rows, &top, own)
		case coloursPage:
			changed = e.showColours(rows, &top)
		case designerPage:
			changed = e.showDesigner(rows, &top.Layer)
		case manualPage:
			changed = e.showManual(rows, &top, own)
		}
	})
	if what := cmp.Or(changed, renamed); what != "" {
		u.Failed("Not changed", e.Profile.Tops().Set(top, what))
	}
	return transition
}

// showClass says which class the top is in, and why if that is open. It returns the room under it.
func (e *TopEditor) showClass(r ui.Rect, own *loader.OwnTop) ui.Rect {
	const width = 288
	column := r.Centred(min(width, r.W-2*layout.Gap), r.H)
	rows := e.UI.Stack(column)
	title := rows.Next(ui.LineHeight)
	if e.UI.Enlarged() { // it stands beside the top, and the reasons are among the figures
		if own != nil {
			e.UI.Text(r.Head(ui.LineHeight), ui.Label(), widgets.Pick(own.Regulation(), ui.Muted, ui.Highlight), ui.Right, widgets.Pick(own.Regulation(), "Regulation", "Open class"))
		}
		return r
	}
	switch {
	case own == nil:
	case own.Regulation():
		e.UI.Text(title, ui.Label(), ui.Muted, ui.Centre, "Regulation class")
	default:
		e.UI.Text(title, ui.Label(), ui.Highlight, ui.Left, "Open class")
		rows.Paragraph(ui.Small(), ui.White, wording.Breaches(&own.Top))
	}
	return r.Foot(rows.Rest().H)
}

// turnPerPoint is how far a drag turns an exhibit, in radians.
const turnPerPoint = 0.01

func (e *TopEditor) showTurntable(r ui.Rect, onePiece bool, elapsed float64) {
	const tabsWidth = 240
	const easing = 9 // 1/s
	rows := r.Stack(layout.Padding)
	tabs := rows.Last(ui.RowHeight).Centred(tabsWidth, ui.RowHeight)
	e.turntable = rows.Rest()
	if e.UI.Enlarged() { // the top has the whole height, beside a chooser
		line := r.Line(0)
		tabs = line.Last(tabsWidth / 2).Foot(ui.CompactHeight)
		e.turntable = line.Rest()
	}
	e.turned += turnPerPoint * e.UI.Dragged(e.turntable)
	kept := math.Exp(-easing * elapsed)
	e.apart = geom.Lerp([...]float64{apartView: 1, faceView: 0}[e.view], e.apart, kept)
	e.facing = geom.Lerp([...]float64{faceView: 1}[e.view], e.facing, kept)
	views := []turntableView{apartView, wholeView, faceView}
	if onePiece {
		views = views[1:]
		e.apart = 0
	}
	names := []string{"Apart", "Whole", "Face"}
	if e.UI.Enlarged() {
		e.view = max(e.view, views[0])
		widgets.Choose(e.UI, tabs.Column(-layout.Space, tabs.W+layout.Space), "", &e.view, views, func(v turntableView) string { return names[v] })
	} else {
		showTabs(e.UI, tabs, &e.view, views, names)
	}
}

func (e *TopEditor) showFigures(rows *ui.Stack, own *loader.OwnTop, problem error) {
	switch {
	case problem != nil:
		rows.Paragraph(ui.Body(), ui.Danger, wording.Sentence(problem))
	case own == nil:
		rows.Text(ui.Body(), ui.Muted, "Weighing…")
	default:
		e.before = cmp.Or(e.before, new(own.Figures))
		e.showRatings(rows, own)
		drawFigures(e.UI, rows, own.Figures, *e.before)
		if e.UI.Enlarged() && !own.Regulation() {
			rows.Paragraph(ui.Small(), ui.Highlight, wording.Breaches(&own.Top))
		}
	}
}

// actionPlaces is where the top editor's buttons go.
type actionPlaces struct{ rival, test, analyse, undo, done ui.Rect }

// placeActions takes their room from the foot of the figures' card, or in the enlarged interface from the page's footer.
func (e *TopEditor) placeActions(card *ui.Stack, footer layout.Line) (at actionPlaces) {
	const testWidth = 148
	if u := e.UI; u.Enlarged() {
		at.done = footer.Last(widgets.LabelWidth(u, "Done"))
		at.undo = footer.Last(2*widgets.LabelWidth(u, "Undo") + layout.Gap)
		at.analyse = footer.Last(widgets.LabelWidth(u, "Analyse"))
		at.test = footer.Last(widgets.LabelWidth(u, "Test"))
		at.rival = footer.Rest()
		return at
	}
	at.done = card.Last(ui.TallHeight)
	at.undo = card.Last(ui.RowHeight)
	line := card.Last(ui.ButtonHeight).Line(layout.Gap)
	at.test = line.Next(testWidth)
	at.analyse = line.Rest().Inset(0, layout.Tight)
	at.rival = card.Last(ui.RowHeight)
	return at
}

func (e *TopEditor) showActions(at actionPlaces, own *loader.OwnTop, problem error) (transition engine.Transition) {
	u := e.UI
	library := e.Profile.Library
	rival := &e.Duel.Tops[1]
	lineup.ChooseTop(u, at.rival, "Rival", library, rival, rival.Find(library.AllTops(), 1))
	e.testing = u.Button(at.test, "Test", true) || e.testing
	if u.Button(at.analyse, "Analyse", false) && own != nil && !u.Failed("It cannot be analysed", problem) {
		transition = engine.Push(engine.Analysis, route.Analyse{Top: e.ID, Direction: own.Direction})
	}
	showUndo(u, at.undo, e.Profile)
	if widgets.Close(u, at.done, "Done") {
		return engine.Pop(nil)
	}
	return transition
}

// showRatings is the top's badges and bars. The bars stay as they were while a new build is being rated.
func (e *TopEditor) showRatings(rows *ui.Stack, own *loader.OwnTop) {
	library := e.Profile.Library
	if ratings, known := library.Ratings.Of(own.Top); known {
		e.ratings = ratings
		e.ratedBefore = cmp.Or(e.ratedBefore, ratings)
	}
	widgets.Tags(e.UI, rows.Next(widgets.TagHeight), library, &own.Top)
	widgets.RatingBars(e.UI, rows.Next(widgets.RatingsHeight), e.ratings, &e.ratedBefore)
	rows.Note(widgets.Pick(e.ratings == e.ratedBefore, "From trials against the stock tops.", "Ticks show how it was at first."))
	widgets.Rule(e.UI, rows.Next(1))
}

// Draw implements engine.GameState.
func (e *TopEditor) Draw(f *drawlist.Frame) {
	const wholeSize, apartSize = 360, 288
	e.Viewport.Draw(f)
	own, _ := e.Profile.Library.Own(e.ID)
	if own == nil {
		return
	}
	exhibit := shell.Exhibit(own.Entrant(), 0)
	exhibit.Turned = e.turned
	exhibit.Apart = e.apart
	exhibit.Facing = e.facing
	size := min(e.turntable.W-2*layout.Margin, geom.Lerp(wholeSize, apartSize, e.apart))
	if e.UI.Enlarged() {
		size = min(size, e.turntable.H*geom.Lerp(0.9, 0.66, e.apart))
	}
	e.Viewport.DrawExhibit(f, e.turntable.Head(e.turntable.H-e.UI.Size(layout.Gutter, layout.Space)).Square(size), exhibit)
}
