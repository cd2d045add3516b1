package hud

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
	"gyre/units"
)

const (
	// powerShown is how long a launch's power stays up.
	powerShown units.Time = 2.2
	// lastClick is the wear at which a lock has one notch left.
	lastClick units.Ratio = 1 - 1.0/moment.LockClicks
)

// Inside returns a stack over the room in a duel's card.
func (b *Board) Inside(card ui.Rect) layout.Stack {
	u := b.UI
	return card.Inset(u.Size(layout.Padding, layout.Gap+layout.Tight), u.Size(layout.Gap+layout.Tight, layout.Gap-1)).Stack(u.Size(layout.Gap, 3))
}

// drawName writes a seat's name. Where the enlarged interface has no room for all of it, its last word serves, as it
// does for the stock tops in a grid.
func (b *Board) drawName(r ui.Rect, style ui.Style, seat int) {
	u := b.UI
	name := b.Names[seat]
	last := name[strings.LastIndex(name, " ")+1:]
	if u.Enlarged() && u.Width(widgets.Pick(style == ui.Small(), style, ui.Label()), name) > r.W && utf8.RuneCountInString(last) > 2 {
		name = last
	}
	u.Text(r, style, ui.White, ui.Left, name)
}

func (b *Board) drawDuelCard(now *moment.Moment, seat int) {
	const gaugeHeight, spinWidth = 14, 104
	const arrowSize = 14
	u := b.UI
	top := &now.Tops[seat]
	card := b.CardArea(seat)
	colour := widgets.PlayerColour(seat)
	u.Card(card, colour)
	rows := b.Inside(card)

	name := widgets.Badged(u, rows.Next(u.Size(widgets.BadgeSize, ui.LineHeight)), seat)
	b.drawName(name.Start(name.W-spinWidth-u.Size(layout.Gap, layout.Tight)), ui.Strong(), seat)
	spin := top.Spin.Abs()
	if b.beaten(now, seat) {
		spin = 0
		u.Text(name, ui.Label(), ui.Danger, ui.Right, finishWord(top.Finish))
	} else {
		u.Text(name, ui.Label(), ui.White, ui.Right, spin.String())
		DrawSpinArrow(u, name.End(spinWidth).Start(arrowSize), top.Spin < 0, colour)
	}

	gauge := rows.Next(u.Size(gaugeHeight, layout.Gap))
	share := float64(spin / match.FullSpin)
	u.Bar(gauge, share, widgets.Pick(spin < 2*match.MoveFloor, ui.Danger, colour))
	if spin < 2*match.MoveFloor { // a tick where the moves give out, so that the warning is not only red
		u.Slab(gauge.Column(gauge.W*float64(match.MoveFloor/match.FullSpin)-1, 2).Inset(0, -2), ui.White)
	}
	if top.Steer.Len() > 0 { // steering's small, steady cost
		u.Slab(gauge.Column(gauge.W*share-2, 4), ui.White)
	}
	b.drawCost(gauge, share, seat)
	crowded := u.Enlarged() && b.costs[seat].left > 0 // there is room for one tab
	if now.Phase == moment.Battle && now.Clock < powerShown && !crowded {
		b.drawPower(seat, top.Power)
	}
	if b.Arcade {
		b.drawSignature(rows.Last(layout.Padding), top, seat)
	}
	b.drawMeters(rows.Rest(), top, seat)
}

func (b *Board) drawMeters(r ui.Rect, top *moment.Top, seat int) {
	u := b.UI
	// meter writes the label of a card's ith gauge, and returns the area beside it.
	meter := func(i int, label string, lit bool) ui.Rect {
		const height = 10
		line := r.Cell(i, 3, u.Size(layout.Gap+layout.Tight, layout.Gap)).Line(u.Size(layout.Gap, layout.Tight))
		u.Text(line.Next(u.Width(ui.Small(), label)), ui.Small(), widgets.Pick(lit, ui.White, ui.Muted), ui.Left, label)
		return line.Rest().Middle(height)
	}
	if b.OnePiece[seat] {
		meter(0, "No lock", false)
	} else {
		b.drawLock(meter(0, "Lock", top.Wear < lastClick), top.Wear)
	}
	if b.Arcade {
		b.drawCharge(meter(1, "Dash", top.DashCharge == 1), top.DashCharge)
		b.drawCharge(meter(2, "Brace", top.BraceCharge == 1), top.BraceCharge)
	} else {
		u.Text(r, ui.Small(), ui.Muted, ui.Right, b.Players[seat])
	}
}

func (b *Board) drawCharge(r ui.Rect, charge units.Ratio) {
	b.UI.Bar(r, float64(charge), widgets.Pick(charge == 1, ui.Highlight, ui.Muted))
}

func (b *Board) drawLock(r ui.Rect, wear units.Ratio) {
	const seam = 3
	holding := moment.LockClicks - moment.Clicks(wear)
	colour := widgets.Pick(wear >= lastClick, ui.Danger, ui.White)
	for notch := range moment.LockClicks {
		b.UI.Slab(r.Cell(notch, moment.LockClicks, seam), widgets.Pick(notch < holding, colour, ui.Raised))
	}
}

// drawCost shows the part of the gauge that a move has just taken, and names it under the card.
func (b *Board) drawCost(gauge ui.Rect, share float64, seat int) {
	c := b.costs[seat]
	if c.left == 0 {
		return
	}
	cause := map[moment.EventKind]string{
		moment.Dash:    "Dash",
		moment.Brace:   "Brace",
		moment.Feint:   "Feint",
		moment.Drained: "Hit by a dash",
		moment.Blocked: "Blocked",
	}[c.cause]
	colour := widgets.Pick(c.cause == moment.Drained || c.cause == moment.Blocked, ui.Danger, ui.White)
	u := b.UI
	u.Fade(2 * c.left / costShown)
	u.Slab(gauge.Column(gauge.W*share, gauge.W*min(float64(c.spin/match.FullSpin), 1-share)), colour)
	b.drawTab(seat, seat == 1, colour, fmt.Sprintf("%s  −%v", cause, c.spin))
	u.Fade(1)
}

func (b *Board) drawPower(seat int, power units.Ratio) {
	if power == 1 {
		b.drawTab(seat, seat == 0, ui.Highlight, "Perfect launch")
	} else {
		b.drawTab(seat, seat == 0, ui.White, fmt.Sprintf("Launch %.0f%%", 100*power))
	}
}

// drawTab hangs a word under a seat's card, at its left or its right.
func (b *Board) drawTab(seat int, right bool, colour ui.Colour, text string) {
	u := b.UI
	card := b.CardArea(seat)
	tab := card.Row(card.H+u.Size(layout.Gap, layout.Tight), u.Size(widgets.BadgeSize, ui.LineHeight)).Edge(right, layout.Gap, u.Width(ui.Label(), text)+2*layout.Space)
	u.KeyCap(tab, colour, text)
}

// drawMeleeCard is smaller, since all the tops must share the width of the screen.
func (b *Board) drawMeleeCard(now *moment.Moment, seat int) {
	const gaugeHeight, meterHeight = 10, 6
	u := b.UI
	top := &now.Tops[seat]
	rest := b.DrawMeleeName(now, seat)
	if b.beaten(now, seat) {
		u.Text(rest, ui.Label(), ui.Danger, ui.Left, finishWord(top.Finish))
		return
	}
	u.Bar(rest.Head(gaugeHeight), float64(top.Spin.Abs()/match.FullSpin), widgets.Pick(b.costs[seat].fresh(), ui.White, widgets.PlayerColour(seat)))
	meters := rest.Foot(meterHeight)
	if !b.OnePiece[seat] {
		b.drawLock(meters.Cell(0, 2, layout.Gap), top.Wear)
	}
	if b.Arcade {
		b.drawMeter(meters.Cell(1, 2, layout.Gap), top, seat)
	}
}

// DrawMeleeName is a melee's card with only its number, player, score and name. It returns the room under those.
func (b *Board) DrawMeleeName(now *moment.Moment, seat int) ui.Rect {
	const pitch = 21
	u := b.UI
	card := b.CardArea(seat)
	u.Card(card, widgets.PlayerColour(seat))
	rows := card.Inset(u.Size(layout.Gap+layout.Tight, layout.Gap), u.Size(layout.Gap, layout.Gap-1)).Stack(0)
	head := rows.Next(pitch).Line(0)
	u.Text(head.Next(layout.Space), ui.Label(), widgets.PlayerColour(seat), ui.Left, strconv.Itoa(seat+1))
	u.Text(head.Last(layout.Margin), ui.Strong(), ui.Highlight, ui.Right, strconv.Itoa(now.Tops[seat].Score))
	player := b.Players[seat]
	if now.Teams {
		player = fmt.Sprintf("%s · %s", wording.Team(now.Tops[seat].Team), player)
	}
	if !u.Enlarged() || u.Width(ui.Small(), player) <= head.Rest().W {
		u.Text(head.Rest(), ui.Small(), ui.Muted, ui.Left, player)
	} else if now.Teams {
		u.Text(head.Rest(), ui.Small(), ui.Muted, ui.Left, wording.Team(now.Tops[seat].Team))
	}
	b.drawName(rows.Next(pitch), ui.Small(), seat)
	return rows.Rest()
}
