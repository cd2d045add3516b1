package play

import (
	"fmt"

	"gyre/internal/content/parts"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// moveList is what Pause says of the moves, and of the signatures in the round.
type moveList struct {
	source     input.Source       // whose controls are named
	settings   *shell.Preferences // which can change while the list is paused under them
	signatures []fieldedSignature
	dashes     []dashDrain // in a duel, one for each seat
}

// dashDrain is what a top's dash takes from its rival, in a whole sentence.
type dashDrain struct {
	seat int
	text string
}

// fieldedSignature is a signature, and the first seat that has it.
type fieldedSignature struct {
	parts.Signature
	seat int
}

// moveList returns nil under pure rules, which have no moves.
func (g *game) moveList() *moveList {
	if !g.session.Match().Arcade() {
		return nil
	}
	list := &moveList{source: g.UI.Source(), settings: g.Preferences}
	if people := g.local; len(people) == 1 {
		list.source = g.controllers[people[0]].Source
	}
	if len(g.session.Waiting()) > 0 { // no tops are fielded until the orders are in
		return list
	}
	if len(g.controllers) == 2 {
		for seat := range 2 {
			dasher := g.fielded(seat).Top
			victim := g.fielded(1 - seat).Top
			list.dashes = append(list.dashes, dashDrain{seat, wording.Matchup(dasher.Name, match.MatchupOf(dasher.Spec(), victim.Spec()))})
		}
	}
	listed := map[parts.Signature]bool{}
	for seat := range g.controllers {
		top := g.fielded(seat).Top
		if signature := top.Signature(); !listed[signature] {
			listed[signature] = true
			list.signatures = append(list.signatures, fieldedSignature{signature, seat})
		}
	}
	return list
}

func (l *moveList) draw(u *ui.UI, rows *ui.Stack) {
	const keyWidth, nameWidth = 128, 120
	// row adds a name and what it means, and returns the place before them for a key or a badge.
	row := func(name, meaning string) ui.Rect {
		if u.Enlarged() { // the meaning goes under its name
			line := rows.Next(ui.LineHeight).Line(layout.Gap)
			key := line.Last(keyWidth)
			u.Text(line.Rest(), ui.Strong(), ui.Highlight, ui.Left, name)
			rows.Paragraph(ui.Small(), ui.White, meaning)
			return key
		}
		textWidth := rows.Rest().W - keyWidth - nameWidth - 2*layout.Gap
		area := rows.Next(u.Height(ui.Small(), meaning, textWidth) + layout.Gap)
		line := area.Line(layout.Gap)
		key := line.Next(keyWidth).Head(ui.LineHeight)
		u.Text(line.Next(nameWidth).Head(ui.LineHeight), ui.Strong(), ui.Highlight, ui.Left, name)
		u.Paragraph(line.Rest(), ui.Small(), ui.White, meaning)
		return key
	}
	dash, feint := "Hold until the ring closes.", "Let go early"
	if l.settings.TapDash {
		dash, feint = "Press once, and the ring closes.", "Press again before it does"
	}
	rows.Caption("Moves, each paid for in spin")
	for _, move := range []struct {
		action        input.Action
		name, meaning string
	}{
		{input.Up, "Steer", "Push your top along the floor."},
		{input.Confirm, "Dash", dash + " Steer meanwhile to aim it. A solid hit drains your rival."},
		{input.Confirm, "Feint", feint + ", to draw out a wasted brace."},
		{input.Brace, "Brace", "Meet a dash with it: you lose nothing more, and the dasher pays."},
		{input.Signature, "Signature", "Spends a full meter. Landed dashes, blocks and rail runs fill it."},
		{input.Brace, "Rescue", "With half a meter, press it as you fall into a pocket. A plate throws you back."},
	} {
		u.KeyCap(row(move.name, move.meaning), ui.Muted, u.Keys().Prompt(l.source, move.action))
	}
	rows.Skip(layout.Gap)
	rows.Caption("In this round")
	for _, d := range l.dashes {
		widgets.Badge(u, row("Dash", d.text).End(widgets.BadgeSize), d.seat)
	}
	for _, s := range l.signatures {
		words := wording.Signature(s.Signature)
		place := row(words.Name, fmt.Sprintf("%s\nGood against: %s\nThe answer: %s", words.Does, words.GoodAgainst, words.Answer))
		widgets.Badge(u, place.End(widgets.BadgeSize), s.seat)
	}
}
