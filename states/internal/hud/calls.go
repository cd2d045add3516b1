package hud

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// How words come and go, in seconds.
const (
	callArrives = 0.15
	callLeaves  = 0.2
)

// DrawCalls shows the director's call-outs in the bottom corners, which the round bowl leaves free, and its
// announcements across the far rim.
func (b *Board) DrawCalls(take *director.Take, now *moment.Moment) {
	for _, call := range take.Calls {
		switch {
		case call.Seat >= len(now.Tops):
		case !call.Kind.Announcement():
			b.drawCallOut(call, &now.Tops[call.Seat])
		case now.Phase != moment.Battle:
			b.drawAnnouncement(call)
		}
	}
	b.UI.Fade(1)
}

// progress returns how far a call has come in and how far it has gone out, each from 0 to 1.
func progress(call director.Call) (arrived, left float64) {
	early := 1 - geom.Ramp(0, callArrives, call.Age)
	return 1 - early*early*early, geom.Smoothstep(call.Life-callLeaves, call.Life, call.Age)
}

// drawCallOut slides a call in from its seat's side of the screen.
func (b *Board) drawCallOut(call director.Call, top *moment.Top) {
	const stripes = 3
	u := b.UI
	title, meaning := wording.CallOut(call.Kind, top.Signature)
	colour := ui.Highlight
	switch call.Kind {
	case director.Signature:
		colour = ui.From(scene.SignatureColour(top.Signature))
	case director.LastClick:
		colour = ui.Danger
	default:
	}
	right := call.Seat%2 == 1
	arrived, left := progress(call)
	width := u.Width(ui.Heading(), title) + 2*layout.Margin + ui.TallHeight
	inset := u.Size(layout.Gutter, layout.Space)*arrived + layout.Space*left
	rows := u.Page().Head(u.Page().H - layout.Space - b.FootRoom).Stack(0)
	note := rows.Last(ui.LineHeight+layout.Tight).Edge(right, inset, u.Width(ui.Label(), meaning)+2*layout.Space)
	row := rows.Last(u.Unenlarged(ui.LargeHeight))
	plate := row.Edge(right, inset, width)
	note.X -= 9 // it carries on the plate's slant

	u.Fade(arrived * (1 - left))
	for i := range stripes {
		u.Slab(row.Edge(right, inset+width+float64(6+12*i)*arrived, float64(8-2*i)), colour.Alpha(1-0.3*float64(i)))
	}
	u.Slab(plate, colour)
	badge := plate.Edge(right, 0, ui.TallHeight)
	u.Slab(badge, ui.Ink)
	widgets.Badge(u, badge.Square(widgets.BadgeSize), call.Seat)
	u.Text(plate.Edge(right, ui.TallHeight, width-ui.TallHeight), ui.Heading(), ui.Ink, ui.Centre, title)
	u.Slab(note, ui.Ink)
	u.Text(note, ui.Label(), ui.White, ui.Centre, meaning)
}

// drawAnnouncement opens a band across the screen, under the cards, and slides the words into it.
func (b *Board) drawAnnouncement(call director.Call) {
	const (
		detailHeight = 36
		slide        = 160
		edge         = 3
	)
	u := b.UI
	height := u.Unenlarged(104)
	colour := ui.Highlight
	side := ""
	if call.Seat != director.Nobody {
		side = b.side(call.Seat)
		colour = widgets.Pick(call.Kind == director.Trophy, ui.Highlight, widgets.PlayerColour(call.Seat))
	}
	title, detail := wording.Announcement(call.Cue, side)
	arrived, left := progress(call)
	top := u.Size(height+layout.Space, 112) // under the round and its clock
	if call.Kind < director.MatchWon {      // the cards have gone once the match is won
		top = max(top, b.CardArea(0).Bottom()+layout.Gap)
	}
	place := u.Screen.Row(top, height)
	band := place.Middle(height * arrived * (1 - left))

	u.Fade(arrived * (1 - left))
	for _, stripe := range [...]struct {
		area   ui.Rect
		colour ui.Colour
	}{{band, ui.Ink.Alpha(0.9)}, {band.Head(edge), colour}, {band.Foot(edge), colour}} {
		line := stripe.area.Line(0)
		u.Gradient(line.Next(band.W/3), stripe.colour.Alpha(0), stripe.colour, false)
		u.Gradient(line.Last(band.W/3), stripe.colour, stripe.colour.Alpha(0), false)
		u.Box(line.Rest(), stripe.colour)
	}
	words := place
	words.X += slide*(left-(1-arrived)) + layout.Space*(call.Age/call.Life-0.5)
	widgets.Shout(u, words, widgets.Pick(call.Kind == director.Trophy, ui.Highlight, ui.White), title)
	tab := place.Row(height-edge, detailHeight).Centred(u.Width(ui.Strong(), detail)+2*layout.Gutter, detailHeight)
	u.Slab(tab, colour)
	u.Text(tab, ui.Strong(), ui.Ink, ui.Centre, detail)
}

func (b *Board) side(seat int) string {
	if seat < len(b.Sides) {
		return b.Sides[seat]
	}
	return b.Names[seat]
}

// DrawReplay takes the place of the cards during the replay of a finish. It is a bar that names the replay, and a wipe
// over the cut at each end.
func (b *Board) DrawReplay(replay *director.Replay) {
	const wipeTime = 0.22 // s
	u := b.UI
	u.Fade(1)
	bar := u.Screen.Head(u.Size(64, ui.TallHeight))
	u.Box(bar, ui.Ink)
	u.Box(bar.Foot(2).Start(bar.W*replay.Age/(replay.Age+replay.Remains+1e-9)), ui.Highlight)
	line := bar.Inset(u.Size(layout.Gutter, layout.Space), u.Size(layout.Gap+layout.Tight, layout.Gap)).Line(layout.Margin)
	const title = "Replay"
	tab := line.Next(u.Width(ui.Strong(), title) + 2*layout.Margin)
	u.Slab(tab, ui.Highlight)
	u.Text(tab, ui.Strong(), ui.Ink, ui.Centre, title)
	u.Text(line.Rest(), ui.Strong(), ui.White, ui.Left, wording.Replay(replay))

	page := u.Page()
	overhang := 0.12 * page.H // the slant of a slab that high
	switch {
	case replay.Age < wipeTime:
		drawWipe(u, page.End((page.W+overhang)*(1-replay.Age/wipeTime)), overhang, false)
	case replay.Remains < wipeTime:
		drawWipe(u, page.Start((page.W+overhang)*(1-replay.Remains/wipeTime)), overhang, true)
	}
}

// drawWipe covers an area that is against one side of the screen, with a stripe along its free edge.
func drawWipe(u *ui.UI, cover ui.Rect, overhang float64, growing bool) {
	u.Slab(cover.Edge(!growing, -overhang, cover.W+overhang), ui.Ink)
	u.Slab(cover.Edge(growing, 0, layout.Margin), ui.Highlight)
}
