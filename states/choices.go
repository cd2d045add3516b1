package states

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/ai"
	"gyre/internal/geom"
	"gyre/internal/match"
	"gyre/internal/parts"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

// pick is a top as it is chosen on a screen.
type pick struct {
	top       string // its id
	direction int
}

// find gives the top with the fallback's index in place of one that has not been chosen, or is no longer there.
func (p pick) find(tops []stock.Entrant, fallback int) stock.Entrant {
	if i := topIndex(tops, p.top); i >= 0 {
		fallback = i
	}
	return tops[fallback%len(tops)].Spun(parts.Direction(p.direction))
}

func topIndex(tops []stock.Entrant, id string) int {
	return slices.IndexFunc(tops, func(e stock.Entrant) bool { return e.ID == id })
}

// terms is the stadium and the rules of a match. The numbers are indices, as choosers have them.
type terms struct {
	stadium       string
	rules, target int
}

func (t terms) stage(shelf *stock.Shelf) stock.Stage {
	stages := shelf.AllStadiums()
	return stages[max(0, slices.IndexFunc(stages, func(s stock.Stage) bool { return s.ID == t.stadium }))]
}

func (t terms) fixture(shelf *stock.Shelf, from engine.StateID, entries ...entry) fixture {
	return fixture{entries: entries, stage: t.stage(shelf), rules: match.Rules(t.rules), target: targets()[t.target], from: from}
}

// choices is what was last picked for each kind of match.
type choices struct {
	duel  duelChoices
	decks deckChoices
	melee meleeChoices
}

type duelChoices struct {
	tops    [2]pick
	players [2]int
	terms
}

const regular = computer + int(ai.Regular)

func defaultChoices() *choices {
	c := &choices{
		duel:  duelChoices{players: [2]int{person, regular}, terms: terms{target: 2}},
		decks: deckChoices{players: [2]int{person, regular}, terms: terms{target: 2}},
		melee: meleeChoices{count: 5, terms: terms{stadium: "forum", target: 1}},
	}
	for seat := 1; seat < len(c.melee.players); seat++ {
		c.melee.players[seat] = len(meleeDevices()) + int(ai.Regular)
	}
	return c
}

func (c *duelChoices) fixture(shelf *stock.Shelf) fixture {
	tops := shelf.AllTops()
	f := c.terms.fixture(shelf, engine.Selection, newEntry(c.players[0], c.tops[0].find(tops, 0)), newEntry(c.players[1], c.tops[1].find(tops, 1)))
	f.shareKeyboard()
	return f
}

// demoFixture is two different stock tops, both played by the computer.
func demoFixture(shelf *stock.Shelf, seed uint64) fixture {
	c, random, count := defaultChoices().duel, geom.NewRandom(seed, 99), len(shelf.Entrants)
	first := random.Index(count)
	for seat, top := range [...]int{first, (first + 1 + random.Index(count-1)) % count} {
		c.tops[seat], c.players[seat] = pick{shelf.Entrants[top].ID, random.Index(2)}, computer+int(ai.Expert)
	}
	return c.fixture(shelf)
}

// chooseTop is a chooser over all the tops. A player's own top comes with its direction.
func (w *workbench) chooseTop(r ui.Rect, label string, p *pick, shown stock.Entrant) (changed bool) {
	tops := w.shelf.AllTops()
	place := max(0, topIndex(tops, shown.ID))
	if changed = w.ui.Chooser(r, label, shown.Name, &place, len(tops)); changed {
		if p.top = tops[place].ID; place >= len(w.shelf.Entrants) {
			p.direction = int(tops[place].Direction)
		}
	}
	return changed
}

func (w *workbench) chooseSpin(r ui.Rect, p *pick) {
	w.ui.Chooser(r, "Spin", parts.Direction(p.direction).String(), &p.direction, 2)
}

func (w *workbench) chooseStadium(r ui.Rect, t *terms) (changed bool) {
	stages, stage := w.shelf.AllStadiums(), t.stage(w.shelf)
	i := slices.Index(stages, stage)
	if changed = w.ui.Chooser(r, "Stadium", stage.Name, &i, len(stages)); changed {
		t.stadium = stages[i].ID
	}
	return changed
}

func (w *workbench) chooseRules(r ui.Rect, t *terms) bool {
	return w.ui.Chooser(r, "Rules", [...]string{match.Arcade: "Arcade", match.Pure: "Pure physics"}[t.rules], &t.rules, 2)
}

// showTerms is the card of the stadium and the rules, over the buttons that start a match or leave. It takes 288 points.
func (w *workbench) showTerms(r ui.Rect, t *terms) (start, back bool) {
	u := w.ui
	u.Card(r.Row(0, 216), ui.Highlight)
	card := rows{Rect: r.Inset(20, 20)}
	w.chooseStadium(card.next(rowHeight), t)
	w.chooseRules(card.next(rowHeight), t)
	u.Chooser(card.next(rowHeight), "First to", points(targets()[t.target]), &t.target, len(targets()))
	u.Paragraph(card.next(48).Inset(0, 4), ui.Small(), ui.Muted, t.stage(w.shelf).About)
	foot := r.Row(232, 56)
	back = u.Button(foot.Column(0, 136), "Back", false) || u.Back()
	start = u.Button(foot.Column(144, foot.W-144), "Start", true)
	u.MenuStrip("Back")
	return start, back
}

func points(n int) string {
	if n == 1 {
		return "1 point"
	}
	return fmt.Sprintf("%d points", n)
}
