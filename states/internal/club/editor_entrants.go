package club

import (
	"fmt"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/input"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/ai"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/widgets"
)

// entrantEditor is the state of the list of entrants, and of the page for the selected one.
type entrantEditor struct {
	list    ui.List
	grid    widgets.TopGrid
	cursor  ui.Cursor
	place   int // in the deck, of the top that is being picked
	naming  naming
	picking bool // a row has been chosen in this frame, which sends the focus to the grid
}

// naming is how far a new person has got. The focus goes to their name and then back to the button that added them,
// so that a whole club can be typed in without leaving the keyboard's Enter.
type naming uint8

const (
	notNaming naming = iota
	askName
	typingName
	named
)

// showEntrants is the list, and the ways to add to it.
func (e *editor) showEntrants(card *ui.Stack) {
	u := e.UI
	count := len(e.draft.Entrants)
	card.Caption(wording.Plural(count, "%d entrant", "%d entrants"))
	buttons := layout.Grid{Area: card.Last(2*u.Size(ui.RowHeight, ui.CompactHeight) + layout.Gap), Columns: 2, Rows: 2, Gap: layout.Gap}
	place := buttons.Cell
	if u.Enlarged() { // the second column has the longer label
		const firstWidth = 108
		place = func(column, row int) ui.Rect {
			line := buttons.Area.Inset(-layout.Gap, 0).Band(row, 2, layout.Gap).Line(layout.Tight)
			first := line.Next(firstWidth)
			return widgets.Pick(column == 0, first, line.Rest())
		}
	}
	label := func(usual, enlarged string) string { return widgets.Pick(u.Enlarged(), enlarged, usual) }
	was := e.list.Selected
	e.picking = u.List(card.Rest(), &e.list, count, e.describe)
	if e.picking || e.list.Selected != was && u.Source() == input.Mouse { // keys also pass through the list on their way elsewhere
		e.page = entrantPage
		e.place = 0
	}
	if e.naming == named {
		e.naming = notNaming
		u.FocusHere()
	}
	if u.Button(place(0, 0), label("Add a person", "+ Person"), false) && e.add("", tournament.Person) {
		e.naming = askName
	}
	if u.Button(place(1, 0), label("Add a computer", "+ Computer"), false) {
		e.add("", e.lastComputer())
	}
	if u.Button(place(0, 1), label("Paste names", "Paste list"), false) {
		e.pasteNames()
	}
	if u.Button(place(1, 1), label("Shuffle seeds", "Shuffle"), false) {
		draw := lineup.NewDraw(e.seeds.Take())
		for i := range e.draft.Entrants {
			e.move(i, draw.Index(i+1))
		}
	}
}

func (e *editor) describe(i int) (name, note string) {
	entrant := &e.draft.Entrants[i]
	name = fmt.Sprintf("%d  %s", i+1, entrant.Name)
	if _, err := e.chosen(entrant); err != nil {
		return name, "Needs a new top"
	}
	if e.UI.Enlarged() && e.UI.Width(ui.Small(), name) > 2*ui.LargeHeight { // the entrant's page says it too
		return name, ""
	}
	return name, entrant.Player.Title()
}

// lastComputer is the level of the last computer in the list, which is likely the one wanted for the next.
func (e *editor) lastComputer() tournament.Player {
	for _, entrant := range slices.Backward(e.draft.Entrants) {
		if !entrant.Player.Human() {
			return entrant.Player
		}
	}
	return tournament.Computer(ai.Regular)
}

func (e *editor) add(name string, player tournament.Player) (added bool) {
	if e.UI.Failed("Nobody was added", e.draft.Enter(name, player)) {
		return false
	}
	e.draft = detached(e.draft)
	e.list.Selected = len(e.draft.Entrants) - 1
	e.page = entrantPage
	e.place = 0
	return true
}

func (e *editor) move(from, to int) {
	entrant := e.draft.Entrants[from]
	e.draft.Entrants = slices.Insert(slices.Delete(e.draft.Entrants, from, from+1), to, entrant)
}

// pasteTop adds the top of a share code to the workshop, and picks it for an entrant.
func (e *editor) pasteTop(entrant *tournament.Entrant) {
	u := e.UI
	top, err := blueprint.ReadCode(u.Clipboard.GetClipboard())
	if u.Failed("No top was pasted", err) {
		return
	}
	if id, err := e.Profile.Tops().Add(top); !u.Failed("The top was not added", err) {
		entrant.Choices[e.place] = tournament.Choice{Top: id, Clockwise: top.Clockwise}
		u.Tell(fmt.Sprintf("%s plays %s, which is now in your workshop too.", entrant.Name, top.Name))
	}
}

// pasteNames adds a person for each name on the clipboard that has not entered yet.
func (e *editor) pasteNames() {
	u := e.UI
	names, err := tournament.ReadNames(u.Clipboard.GetClipboard())
	names = slices.DeleteFunc(names, e.draft.Taken)
	switch room := bracket.MaxSize - len(e.draft.Entrants); {
	case u.Failed("Nothing was pasted", err):
	case len(names) == 0:
		u.Warn("Copy a list of new names first, one to a line.")
	case len(names) > room:
		u.Warn(fmt.Sprintf("Nothing was pasted: there are %d new names, and room for %d.", len(names), room))
	default:
		for _, name := range names {
			e.add(name, tournament.Person)
		}
		u.Tell(wording.Plural(len(names), "%d person was added.", "%d people were added."))
	}
}

// showEntrant is the page of the selected entrant.
func (e *editor) showEntrant(card *ui.Stack) {
	const removeWidth, pasteWidth = 104, 144
	u := e.UI
	if len(e.draft.Entrants) == 0 {
		card.Note("Add a person or a computer.")
		return
	}
	seed := e.list.Selected
	e.place %= e.draft.Rules.DeckSize()
	const twoAbreast = 560 // points
	rows := widgets.Pairs(card, 4, twoAbreast)
	e.showName(rows[0], seed)
	entrant := &e.draft.Entrants[seed]
	u.Chooser(rows[1], "Seed", fmt.Sprintf("%d of %d", seed+1, len(e.draft.Entrants)), &e.list.Selected, len(e.draft.Entrants))
	widgets.Choose(u, rows[2], "Player", &entrant.Player, tournament.Players(), func(p tournament.Player) string {
		return lineup.PlayerNames()[slices.Index(tournament.Players(), p)]
	})
	lineup.ChooseClockwise(u, rows[3], &entrant.Choices[e.place].Clockwise)

	foot := card.Last(ui.RowHeight + layout.Tight).Line(layout.Gap)
	remove := foot.Last(removeWidth).Foot(ui.RowHeight)
	paste := foot.Last(pasteWidth).Foot(ui.RowHeight)
	verdict := foot.Rest()
	if u.Enlarged() {
		verdict = card.Last(ui.ButtonHeight)
	}
	e.showTops(card, entrant)
	e.showVerdict(verdict, entrant)
	if u.Button(paste, "Paste a code", false) {
		e.pasteTop(entrant)
	}
	if u.Button(remove, "Remove", false) {
		e.draft.Entrants = slices.Delete(e.draft.Entrants, seed, seed+1)
		e.list.Selected = max(0, min(seed, len(e.draft.Entrants)-1))
	} else {
		e.move(seed, e.list.Selected)
	}
}

func (e *editor) showName(r ui.Rect, seed int) {
	u := e.UI
	name := e.draft.Entrants[seed].Name
	if e.naming == askName {
		e.naming = typingName
		u.TypeNext(name)
	}
	if text, entered := u.Field(r, "Name", name); entered {
		u.Failed("The name was not changed", e.draft.Rename(seed, text))
	}
	if e.naming == typingName && !u.Typing() {
		e.naming = named
	}
}

// showTops is a grid of the tops that the rules allow, under a tab for each place in a deck.
func (e *editor) showTops(card *ui.Stack, entrant *tournament.Entrant) {
	u := e.UI
	library := e.Profile.Library
	tops := e.allowed()
	choices := entrant.Choices[:e.draft.Rules.DeckSize()]
	tileOf := func(place int) int { return 1 + lineup.Index(tops, choices[place].Top) }
	if len(choices) > 1 {
		u.Tabs(card.Next(ui.CompactHeight), &e.place, "First top", "Second top", "Third top")
	}
	if e.picking {
		u.FocusHere()
	}
	e.cursor.Sources = input.Anyone
	e.cursor.Home = tileOf(e.place)
	e.grid.Show(u, card.Fill(2*ui.LargeHeight+layout.Gutter).Inset(0, layout.Tight), library, tops, []*ui.Cursor{&e.cursor}, func() []widgets.Mark {
		marks := []widgets.Mark{{Seat: e.place, Tile: e.cursor.Tile, Cursor: true}}
		for place := range choices {
			marks = append(marks, widgets.Mark{Seat: place, Tile: tileOf(place)})
		}
		return marks
	})
	if !e.cursor.Chose {
		return
	}
	choice := &choices[e.place]
	choice.Top = ""
	if e.cursor.Tile != widgets.RandomTile {
		top := tops[e.cursor.Tile-1]
		choice.Top = top.ID
		if own, found := e.Profile.Tops().Get(top.ID); found {
			choice.Clockwise = own.Clockwise
		}
	}
	e.place = (e.place + 1) % len(choices)
}

// showVerdict says what is wrong with an entrant's tops, or else describes the one under the cursor.
func (e *editor) showVerdict(r ui.Rect, entrant *tournament.Entrant) {
	u := e.UI
	tops := e.allowed()
	if _, err := e.chosen(entrant); err != nil {
		u.Paragraph(r, ui.Small(), ui.Danger, wording.Sentence(err))
	} else if tile := e.cursor.Tile; tile == widgets.RandomTile || tile > len(tops) {
		u.Text(r, ui.Small(), ui.Muted, ui.Left, "It is drawn at the start, and kept throughout.")
	} else if !tops[tile-1].Measured() {
		u.Text(r, ui.Small(), ui.Muted, ui.Left, widgets.Building)
	} else {
		widgets.Tags(u, r.Head(widgets.TagHeight), e.Profile.Library, &tops[tile-1].Top)
		u.Text(r.Row(widgets.TagHeight, ui.LineHeight), ui.Small(), ui.Muted, ui.Left, wording.Parts(tops[tile-1].Top))
	}
}
