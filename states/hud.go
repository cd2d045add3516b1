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

// hud is a card for each player in the top corners, and the score between them.
type hud struct {
	seats [2]struct {
		cost  units.Spin
		flash float64 // s left
		cause moment.EventKind
	}
}

func (h *hud) update(now *moment.Moment, elapsed float64) {
	for i := range h.seats {
		h.seats[i].flash = max(0, h.seats[i].flash-elapsed)
	}
	for _, e := range now.Events {
		if e.Cost == 0 {
			continue
		}
		seat := &h.seats[e.Top]
		if seat.flash < costFlash/2 { // costs that follow closely add up
			seat.cost = 0
		}
		seat.cost, seat.flash, seat.cause = seat.cost+e.Cost, costFlash, e.Kind
	}
}

// cardArea is the corner that a seat's card takes.
func cardArea(u *ui.UI, seat int) ui.Rect {
	return u.Screen.Inset(24, 0).Row(16, 104).Edge(seat == 1, 0, 368)
}

func (h *hud) drawCards(u *ui.UI, s *session) {
	for seat := range h.seats {
		h.drawCard(u, cardArea(u, seat), s, seat)
	}
}

func drawScore(u *ui.UI, s *session) {
	u.Fade(1)
	u.Gradient(u.Screen.Row(0, 168), ui.Ink.Alpha(0.92), ui.Ink.Alpha(0), true)
	top := u.Screen.Row(16, 104)
	score := top.Row(0, 56).Centred(168, 56)
	u.Slab(score, ui.Panel)
	u.Slab(score.Centred(2, 32), ui.Muted)
	for seat := range s.now.Tops {
		u.Text(score.Cell(seat, 2, 0), ui.Heading(), playerColour(seat), ui.Centre, strconv.Itoa(s.now.Tops[seat].Score))
	}
	caption := top.Row(60, 24).Centred(216, 24)
	u.Slab(caption, ui.Ink)
	u.Text(caption, ui.Label(), ui.Muted, ui.Centre, fmt.Sprintf("Round %d · first to %d", s.now.Round, s.match.Setup().Target))
}

func (h *hud) drawCard(u *ui.UI, r ui.Rect, s *session, seat int) {
	top, colour := &s.now.Tops[seat], playerColour(seat)
	u.Card(r, colour)
	inner := r.Inset(20, 0)
	name := inner.Row(14, 28)
	badge(u, name.Column(0, 28), seat)
	u.Text(name.Column(40, 204), ui.Strong(), ui.White, ui.Left, s.match.World().Beyblades()[seat].Name)

	spin := top.Spin.Abs()
	if top.Finish == moment.Spinning || s.now.Phase == moment.Decided && s.match.LastResult().Winner == seat {
		u.Text(name, ui.Label(), ui.White, ui.Right, spin.String())
	} else {
		spin = 0
		u.Text(name, ui.Label(), ui.Danger, ui.Right, [...]string{moment.Spin: "Stopped", moment.Out: "Out", moment.Burst: "Burst"}[top.Finish])
	}

	gauge, share := inner.Row(50, 14), float64(spin/match.FullSpin)
	if spin < 2*match.MoveFloor {
		colour = ui.Danger
	}
	u.Bar(gauge, share, colour)
	if top.Steer.Len() > 0 { // steering's small, steady cost
		u.Slab(gauge.Column(gauge.W*share-2, 4), ui.White)
	}
	h.drawCost(u, r, gauge, share, seat)
	if s.now.Phase == moment.Battle && s.now.Clock < powerFlash {
		drawPower(u, r, seat, top.Power)
	}

	meters := inner.Row(72, 22)
	lock := meter(u, meters.Cell(0, 3, 12), "Lock", top.Wear < 0.75)
	for notch := range moment.LockClicks {
		pip, held := ui.Raised, notch < moment.LockClicks-moment.Clicks(top.Wear)
		if held && top.Wear >= 0.75 {
			pip = ui.Danger
		} else if held {
			pip = ui.White
		}
		u.Slab(lock.Cell(notch, moment.LockClicks, 3), pip)
	}
	if !s.match.Arcade() {
		u.Text(meters, ui.Small(), ui.Muted, ui.Right, s.player(seat))
		return
	}
	for i, charge := range [...]units.Ratio{top.DashCharge, top.BraceCharge} {
		fill := ui.Muted
		if charge == 1 {
			fill = ui.Highlight
		}
		u.Bar(meter(u, meters.Cell(i+1, 3, 12), [...]string{"Dash", "Brace"}[i], charge == 1), float64(charge), fill)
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
func (h *hud) drawCost(u *ui.UI, card, gauge ui.Rect, share float64, seat int) {
	flash := h.seats[seat]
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
