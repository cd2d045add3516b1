package states

import (
	"fmt"
	"strconv"

	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/ui"
	"gyre/units"
)

// How long a cost flashes on the gauge, and a launch's power stays up, in seconds.
const (
	costFlash  = 0.9
	powerFlash = 2.2
)

// board is the HUD: a card for each top, and the score.
type board struct {
	names, who []string
	target     int // 0 where there is none
	arcade     bool
	winner     int // once the round is decided
	flashes    [moment.MostTops]struct {
		cost  units.Spin
		flash float64 // s left
		cause moment.EventKind
	}
}

func (b *board) update(now *moment.Moment, elapsed float64) {
	for i := range b.flashes {
		b.flashes[i].flash = max(0, b.flashes[i].flash-elapsed)
	}
	for _, e := range now.Events {
		if e.Cost == 0 || e.Top < 0 {
			continue
		}
		seat := &b.flashes[e.Top]
		if seat.flash < costFlash/2 { // costs that follow closely add up
			seat.cost = 0
		}
		seat.cost, seat.flash, seat.cause = seat.cost+e.Cost, costFlash, e.Kind
	}
}

// cardArea is the corner that a seat's card takes in a duel, or its share of the width in a melee.
func cardArea(u *ui.UI, seat, seats int) ui.Rect {
	if seats > 2 {
		return u.Screen.Row(12, 80).Centred(min(u.Screen.W-32, 216*float64(seats)), 80).Cell(seat, seats, 6)
	}
	return u.Screen.Inset(24, 0).Row(16, 104).Edge(seat == 1, 0, 368)
}

func (b *board) drawCards(u *ui.UI, now *moment.Moment) {
	for seat := range now.Tops {
		if r := cardArea(u, seat, len(now.Tops)); len(now.Tops) > 2 {
			b.drawSmallCard(u, r, now, seat)
		} else {
			b.drawCard(u, r, now, seat)
		}
	}
}

func (b *board) drawScore(u *ui.UI, now *moment.Moment) {
	u.Fade(1)
	u.Gradient(u.Screen.Row(0, 168), ui.Ink.Alpha(0.92), ui.Ink.Alpha(0), true)
	caption, text := u.Screen.Row(96, 24).Centred(216, 24), "Round "+strconv.Itoa(now.Round)
	if b.target > 0 {
		text += " · first to " + strconv.Itoa(b.target)
	}
	if len(now.Tops) == 2 {
		score := u.Screen.Row(16, 56).Centred(168, 56)
		u.Slab(score, ui.Panel)
		u.Slab(score.Centred(2, 32), ui.Muted)
		for seat := range now.Tops {
			u.Text(score.Cell(seat, 2, 0), ui.Heading(), playerColour(seat), ui.Centre, strconv.Itoa(now.Tops[seat].Score))
		}
		caption.Y -= 20
	}
	u.Slab(caption, ui.Ink)
	u.Text(caption, ui.Label(), ui.Muted, ui.Centre, text)
}

// beaten is false for a winner that has since run down.
func (b *board) beaten(now *moment.Moment, seat int) bool {
	return now.Tops[seat].Finish != moment.Spinning && (now.Phase != moment.Decided || b.winner != seat)
}

func finishWord(f moment.Finish) string {
	return [...]string{moment.Spin: "Stopped", moment.Out: "Out", moment.Burst: "Burst"}[f]
}

func (b *board) drawCard(u *ui.UI, r ui.Rect, now *moment.Moment, seat int) {
	top, colour := &now.Tops[seat], playerColour(seat)
	u.Card(r, colour)
	inner := r.Inset(20, 0)
	name, spin := inner.Row(14, 28), top.Spin.Abs()
	badge(u, name.Column(0, 28), seat)
	u.Text(name.Column(40, 204), ui.Strong(), ui.White, ui.Left, b.names[seat])
	if b.beaten(now, seat) {
		spin = 0
		u.Text(name, ui.Label(), ui.Danger, ui.Right, finishWord(top.Finish))
	} else {
		u.Text(name, ui.Label(), ui.White, ui.Right, spin.String())
	}

	gauge, share := inner.Row(50, 14), float64(spin/match.FullSpin)
	if spin < 2*match.MoveFloor {
		colour = ui.Danger
	}
	u.Bar(gauge, share, colour)
	if top.Steer.Len() > 0 { // steering's small, steady cost
		u.Slab(gauge.Column(gauge.W*share-2, 4), ui.White)
	}
	b.drawCost(u, r, gauge, share, seat)
	if now.Phase == moment.Battle && now.Clock < powerFlash {
		drawPower(u, r, seat, top.Power)
	}

	meters := inner.Row(72, 22)
	drawLock(u, meter(u, meters.Cell(0, 3, 12), "Lock", top.Wear < 0.75), top.Wear)
	if !b.arcade {
		u.Text(meters, ui.Small(), ui.Muted, ui.Right, b.who[seat])
		return
	}
	for i, charge := range [...]units.Ratio{top.DashCharge, top.BraceCharge} {
		u.Bar(meter(u, meters.Cell(i+1, 3, 12), [...]string{"Dash", "Brace"}[i], charge == 1), float64(charge), chargeColour(charge))
	}
}

func chargeColour(charge units.Ratio) ui.Colour {
	if charge == 1 {
		return ui.Highlight
	}
	return ui.Muted
}

func drawLock(u *ui.UI, r ui.Rect, wear units.Ratio) {
	for notch := range moment.LockClicks {
		pip, held := ui.Raised, notch < moment.LockClicks-moment.Clicks(wear)
		if held && wear >= 0.75 {
			pip = ui.Danger
		} else if held {
			pip = ui.White
		}
		u.Slab(r.Cell(notch, moment.LockClicks, 3), pip)
	}
}

// meter writes a label, and returns the room beside it.
func meter(u *ui.UI, r ui.Rect, label string, lit bool) ui.Rect {
	colour := ui.Muted
	if lit {
		colour = ui.White
	}
	u.Text(r, ui.Small(), colour, ui.Left, label)
	width := u.Width(ui.Small(), label) + 8
	return r.Column(width, r.W-width).Inset(0, 6)
}

// drawCost shows the part of the gauge that a move has just taken, and names it under the card.
func (b *board) drawCost(u *ui.UI, card, gauge ui.Rect, share float64, seat int) {
	flash := b.flashes[seat]
	if flash.flash == 0 {
		return
	}
	colour, cause := ui.White, "Dash"
	switch flash.cause {
	case moment.Drained:
		colour, cause = ui.Danger, "Hit by a dash"
	case moment.Blocked:
		colour, cause = ui.Danger, "Blocked"
	case moment.Brace:
		cause = "Brace"
	case moment.Feint:
		cause = "Feint"
	default:
	}
	u.Fade(2 * flash.flash / costFlash)
	u.Slab(gauge.Column(gauge.W*share, gauge.W*min(float64(flash.cost/match.FullSpin), 1-share)), colour)
	toast(u, card, seat, colour, cause+"  −"+flash.cost.String())
	u.Fade(1)
}

func drawPower(u *ui.UI, card ui.Rect, seat int, power units.Ratio) {
	if power == 1 {
		toast(u, card, 1-seat, ui.Highlight, "Perfect launch")
	} else {
		toast(u, card, 1-seat, ui.White, fmt.Sprintf("Launch %.0f%%", 100*power))
	}
}

// toast hangs under a card, at its left for side 0 and its right for side 1.
func toast(u *ui.UI, card ui.Rect, side int, colour ui.Colour, text string) {
	r := card.Row(card.H+6, 28).Edge(side == 1, 8, u.Width(ui.Label(), text)+28)
	u.Slab(r, colour)
	u.Text(r, ui.Label(), ui.Ink, ui.Centre, text)
}
