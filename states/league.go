package states

import (
	"fmt"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/draw"
	"gyre/internal/league"
	"gyre/internal/parts"
	"gyre/internal/save"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/internal/wording"
)

// leagueScreen is the ladder of rivals, and the player's deck.
type leagueScreen struct {
	*workbench
	page     int // the rivals, then the deck
	list     ui.List
	slot     int // the deck's top that is being changed
	wardrobe *stock.Wardrobe
	shown    []stock.Entrant
	middle   ui.Rect
	trophy   bool // it is on show
}

func (w *workbench) career() league.Career {
	return league.Career{League: w.league, Progress: w.editor.File.Progress}
}

func (l *leagueScreen) Init() error {
	l.wardrobe = l.shelf.NewWardrobe()
	l.Resume(nil)
	return nil
}

func (l *leagueScreen) Cleanup() { l.wardrobe.Close() }

// Resume implements engine.Resumer.
func (l *leagueScreen) Resume(engine.Payload) {
	c := l.career()
	l.list.Selected, l.trophy = slices.Index(c.Rivals(), c.Next()), c.Champion()
}

func (l *leagueScreen) dress(deck []parts.Top) (dressed []stock.Entrant) {
	for _, top := range deck {
		dressed = append(dressed, l.wardrobe.Top(top))
	}
	return dressed
}

func (l *leagueScreen) Update(tick engine.Tick) engine.Transition {
	u, c, transition := l.ui, l.career(), l.tend(nil)
	plans, deck, err := c.Fielded()
	if err != nil {
		return engine.Fail(err)
	}
	l.wardrobe.Sweep()
	l.theatre.showEmpty(tick, nil, scene.Stands)
	u.Appear()
	left, middle, right := editorLayout(u, "League", 408, 400)
	l.middle, l.shown = middle, l.dress(deck)
	u.Card(left, ui.Highlight)
	card, rival := rows{Rect: left.Inset(20, 20)}, c.Rivals()[l.list.Selected]
	u.Tabs(card.next(rowHeight), &l.page, "Rivals", "Your deck")
	challenged := false
	if l.page == 0 {
		was := l.list.Selected
		challenged = u.List(card.Row(card.used+8, 12*ui.ListRow), &l.list, len(c.Rivals()), func(i int) (string, string) { return standing(c, c.Rivals()[i]) })
		l.trophy, rival = l.trophy && l.list.Selected == was, c.Rivals()[l.list.Selected]
		l.shown = l.dress(rival.Deck)
	} else if l.showDeck(&card, c, plans, deck) {
		l.editor.Change(func(p *save.Profile) { p.Progress.Deck = plans })
	}

	u.Card(right, playerColour(1))
	card = rows{Rect: right.Inset(24, 20)}
	showRival(u, &card, c, rival)
	challenged = u.Button(card.Row(card.H-104, 48), "Challenge", l.page != 0) || challenged
	if card.close(u, "Back") {
		return engine.Pop(nil)
	}
	if l.trophy && l.page == 0 {
		u.Text(middle.Row(middle.H-88, 48), ui.Heading(), ui.Highlight, ui.Centre, "Champion")
		u.Text(middle.Row(middle.H-40, 28), ui.Body(), ui.White, ui.Centre, l.editor.File.Name)
	}
	if barred := c.Lock(rival); challenged && barred != league.Open {
		u.Warn(wording.Lock(c, rival))
	} else if challenged {
		them := entry{deck: l.dress(rival.Deck), player: computer, character: rival.Character, name: rival.Name}
		f := terms{stadium: rival.Stadium}.fixture(l.shelf, engine.League, newEntry(person, l.dress(deck)...), them)
		f.target, f.rival, f.beneath = c.Tiers[rival.Tier].Target, rival, true
		return l.start(f)
	}
	return transition
}

func standing(c league.Career, r *league.Rival) (name, note string) {
	note = c.Tiers[r.Tier].Name
	if r == c.Final() {
		note = "Final"
	}
	if c.Beaten(r) {
		note += " · beaten"
	} else if c.Lock(r) != league.Open {
		note += " · locked"
	}
	return r.Name, note
}

func showRival(u *ui.UI, card *rows, c league.Career, r *league.Rival) {
	u.Text(card.next(40), ui.Heading(), ui.White, ui.Left, r.Name)
	u.Text(card.next(24), ui.Strong(), playerColour(1), ui.Left, r.Level+" "+r.Style)
	u.Text(card.next(20), ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("%s · first to %d", r.Home.Name, c.Tiers[r.Tier].Target))
	u.Paragraph(card.next(100).Inset(0, 8), ui.Body(), ui.White, "“"+r.Advice+"”")
	u.Text(card.next(20), ui.Label(), ui.Muted, ui.Left, "Deck")
	for _, top := range r.Deck {
		u.Text(card.next(16), ui.Small(), ui.White, ui.Left, partNames(top))
	}
	card.next(4)
	u.Text(card.next(20), ui.Label(), ui.Muted, ui.Left, map[bool]string{false: "Prize", true: "You won"}[c.Beaten(r)])
	u.Paragraph(card.next(44), ui.Small(), ui.Highlight, prize(c, r))
}

func prize(c league.Career, r *league.Rival) string {
	names := []string{"their colours"}
	if r == c.Final() {
		names = []string{"The trophy and their colours"}
	}
	for _, part := range slices.Backward(r.Prizes) {
		names = slices.Insert(names, 0, part.Name+" "+part.Kind.String())
	}
	return strings.Join(names, ", ")
}

// showDeck reports whether it changed the plans.
func (l *leagueScreen) showDeck(card *rows, c league.Career, plans []blueprint.Top, deck []parts.Top) (changed bool) {
	u := l.ui
	card.next(0)
	u.Tabs(card.next(rowHeight), &l.slot, deck[0].Name, deck[1].Name, deck[2].Name)
	plan, top := &plans[l.slot], deck[l.slot]
	for kind, part := range top.Parts {
		unlocked := c.Parts(parts.Kind(kind))
		i := slices.IndexFunc(unlocked, func(p *parts.Part) bool { return p.ID == part.ID })
		if u.Chooser(card.next(40), title(part.Kind), part.Name, &i, len(unlocked)) {
			league.Fit(plans, l.slot, unlocked[i])
			changed = true
		}
		u.Paragraph(card.next(40).Inset(8, 0), ui.Small(), ui.Muted, part.About)
	}
	liveries := c.Liveries()
	if i := max(0, slices.IndexFunc(liveries, func(v league.Livery) bool { return v.Colours == plan.Layer.Colours })); u.Chooser(card.next(rowHeight), "Colours", liveries[i].Name, &i, len(liveries)) {
		plan.Layer.Colours, plan.Driver.Colours, changed = liveries[i].Colours, liveries[i].Colours, true
	}
	if u.Chooser(card.next(rowHeight), "Spin", top.Direction.String(), new(0), 2) {
		plan.Clockwise, changed = !plan.Clockwise, true
	}
	u.Paragraph(card.next(44).Inset(8, 4), ui.Small(), ui.Muted, "Wins unlock more parts. Taking one that another top has swaps them.")
	return changed
}

func (l *leagueScreen) Draw(f *draw.Frame) {
	if l.theatre.draw(f); l.theatre.match != nil {
		return
	}
	if l.trophy && l.page == 0 {
		l.theatre.exhibit(f, l.ui, l.middle.Row(0, l.middle.H-120).Centred(250, 250), l.theatre.scene.Trophy())
		return
	}
	for i, top := range l.shown {
		size := min(168, l.middle.W-48)
		if l.page == 1 && i != l.slot {
			size *= 0.6
		}
		l.theatre.exhibit(f, l.ui, l.middle.Row(l.middle.H*float64(i)/3-16, l.middle.H/3).Centred(size, size), onShow(top, 1-l.page))
	}
}
