package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gyre/internal/input"
	"gyre/internal/online/protocol"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/widgets"
)

// showInvite is the invite, who can use it, and the chat.
func (r *Room) showInvite(card *ui.Stack) {
	u := r.UI
	phraseColumns := widgets.Pick(u.Enlarged(), 2, 4)
	p := r.Online.Party
	phrases := wording.Phrases()
	grid := layout.Grid{Columns: phraseColumns, Rows: len(phrases) / phraseColumns, Gap: layout.Gap}
	grid.Area = card.Last(float64(grid.Rows)*(ui.RowHeight+layout.Gap) - layout.Gap)
	if p.Listener != nil {
		r.showCopy(card)
		card.Note(p.Listener.Advice())
	} else {
		card.Note("The host has the invite, and can pass it to more friends.")
	}
	card.Skip(layout.Gap)
	widgets.Rule(u, card.Rest())
	chat := card.Fill(2*ui.LineHeight + 1).Stack(0)
	for _, line := range slices.Backward(r.client().Chat) {
		if chat.Rest().H >= ui.LineHeight {
			u.Text(chat.Last(ui.LineHeight), ui.Small(), ui.White, ui.Left, fmt.Sprintf("%s: %s", line.Name, phrases[line.Phrase]))
		}
	}
	for i, phrase := range phrases {
		if u.Button(grid.Cell(i%phraseColumns, i/phraseColumns), phrase, false) {
			r.client().Say(i)
		}
	}
}

func (r *Room) showCopy(card *ui.Stack) {
	const group = 5 // letters, which are easier to read out; an invite may have spaces in it
	u := r.UI
	invite := r.Online.Party.Invite.String()
	var groups []string
	for letters := range slices.Chunk([]byte(invite), group) {
		groups = append(groups, string(letters))
	}
	card.Paragraph(ui.Body(), ui.Highlight, strings.Join(groups, " "))
	if card.Button("Copy the invite", false) || u.Asked(input.Copy) {
		u.Clipboard.SetClipboard(invite)
		u.Tell("The invite is on the clipboard. Anyone who has it can come in.")
	}
}

// showRules lets the host set the terms, and shows them to everyone else.
func (r *Room) showRules(card *ui.Stack) {
	u := r.UI
	u.WideLabels()
	terms := r.terms()
	changed := r.showStadium(card.Row(), &terms)
	either := func(label string, value *bool, ifFalse, ifTrue string) {
		if !r.setsTerms() {
			u.Fact(card.Row(), label, widgets.Pick(*value, ifTrue, ifFalse))
		} else if widgets.Either(u, card.Row(), label, value, ifFalse, ifTrue) {
			changed = true
		}
	}
	either("Match", &terms.Decks, "Duel", "Deck battle")
	either("Moves", &terms.Pure, "Arcade", "Pure")
	if !r.setsTerms() {
		u.Fact(card.Row(), "First to", strconv.Itoa(terms.Target))
	} else if widgets.Choose(u, card.Row(), "First to", &terms.Target, []int{1, 3, 4, 5, protocol.MaxTarget}, strconv.Itoa) {
		changed = true
	}
	either("Class", &terms.OpenClass, "Regulation", "Open")
	if terms.Format == "" {
		either("After a match", &terms.WinnerStays, "The same two play", "The winner stays on")
	}
	changed = lineup.ShowScoring(u, card, &terms.Scoring, r.setsTerms()) || changed
	card.Note(r.termsNote("A change unreadies everyone. A stadium of your own is sent without its picture."))
	if changed {
		r.setTerms(terms)
	}
}

// terms returns the room's. The host's come from memory, since the roster lags by a frame.
func (r *Room) terms() protocol.Terms {
	if r.server() != nil && r.Memory.terms != nil {
		return *r.Memory.terms
	}
	return r.client().Roster.Terms
}

// setsTerms reports whether the player may change the terms now.
func (r *Room) setsTerms() bool { return r.server() != nil && !r.underWay() }

func (r *Room) setTerms(terms protocol.Terms) {
	r.Memory.terms = &terms
	r.server().SetTerms(terms)
}

// termsNote returns advice for a host who may change the terms, or else the reason why the player may not.
func (r *Room) termsNote(advice string) string {
	switch {
	case r.setsTerms():
		return advice
	case r.underWay():
		return "The rules stand until the tournament ends."
	}
	return "The host sets the rules."
}

func (r *Room) showBans(card *ui.Stack) {
	terms := r.terms()
	card.Note(r.termsNote("Choose a part to ban it, or to allow it again. A change unreadies everyone."))
	if !r.setsTerms() {
		r.UI.Scroll(card.Rest(), func(rows *ui.Stack) {
			rows.Paragraph(ui.Body(), ui.White, widgets.Pick(len(terms.Banned) == 0, "No part is banned.", fmt.Sprintf("Banned: %v.", terms.Banned)))
		})
	} else if r.bans.Show(r.UI, card.Rest(), r.Profile.Library.Catalogue, &terms.Banned) {
		r.setTerms(terms)
	}
}

func (r *Room) showStadium(row ui.Rect, terms *protocol.Terms) (changed bool) {
	library := r.Profile.Library
	chosen := lineup.Terms{Stadium: terms.Stadium}
	name := library.Stage(terms.Stadium).Name
	if terms.OwnStadium != nil {
		chosen.Stadium = terms.OwnStadium.ID
		name = terms.OwnStadium.Name
	}
	if !r.setsTerms() {
		r.UI.Fact(row, "Stadium", name)
		return false
	}
	if !chosen.ChooseStadium(r.UI, row, library) {
		return false
	}
	terms.Stadium = chosen.Stadium
	terms.OwnStadium = nil
	if own, found := r.Profile.Stadiums().Get(chosen.Stadium); found {
		own.Picture = ""
		terms.Stadium = ""
		terms.OwnStadium = &own
	}
	return true
}
