package play

import (
	"fmt"
	"slices"

	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/units"
)

// drawTiming says what to press, over a track on which a marker runs to "Go".
func (l *launch) drawTiming(card ui.Rect) {
	const trackHeight, markerWidth = 18, 6
	const start = -3 * match.Beat
	u := l.UI
	u.Card(card, ui.Highlight)
	rows := card.Inset(layout.Margin, u.Size(layout.Gap+layout.Tight, layout.Tight+1)).Stack(layout.Tight)
	u.Text(rows.Next(u.Size(ui.CompactHeight, ui.LineHeight+2)), ui.Strong(), ui.White, ui.Centre, l.advice())
	track := rows.Next(u.Size(trackHeight, layout.Gap+2))
	calls := rows.Next(trackHeight)

	place := func(t units.Time) float64 { return track.W * float64((t-start)/(match.WorstTiming-start)) }
	within := func(t units.Time) ui.Rect { return track.Column(place(-t), place(t)-place(-t)) }
	u.Slab(track, ui.Raised)
	u.Slab(within(match.WorstTiming), ui.Highlight.Alpha(0.25))
	u.Slab(within(match.WorstTiming/2), ui.Highlight.Alpha(0.35))
	u.Slab(within(match.PerfectTiming), ui.Highlight)
	for beat, word := range [...]string{"3", "2", "1", "Go"} {
		x := place(start + units.Time(beat)*match.Beat)
		if beat < 3 {
			u.Slab(track.Column(x, 2), ui.Muted)
		}
		u.Text(calls.Column(x-layout.Margin, 2*layout.Margin), ui.Label(), ui.Muted, ui.Centre, word)
	}

	clock := start
	if l.now().Phase == moment.Countdown {
		clock = l.now().Clock
	}
	u.Slab(track.Column(place(clock)-markerWidth/2, markerWidth).Inset(0, -markerWidth), ui.White)
}

// advice returns the launch instruction for the first person who has something to do, or else one for everybody.
func (l *launch) advice() string {
	people := l.local
	for _, seat := range people {
		advice := l.adviceFor(seat)
		switch {
		case advice == "":
		case len(people) > 1:
			return fmt.Sprintf("%s: %s", l.players[seat], advice)
		default:
			return advice
		}
	}
	if slices.ContainsFunc(people, l.timed) {
		return "Release in the gold"
	}
	return "Assisted launch"
}

func (l *launch) adviceFor(seat int) string {
	key := l.UI.Keys().Spoken(l.controllers[seat].Source, input.Confirm)
	now := l.now()
	top := &now.Tops[seat]
	switch {
	case l.slipped(seat):
		return fmt.Sprintf("Hold %s to go on", key)
	case !top.Ready && !l.timed(seat):
		return fmt.Sprintf("Press %s when ready", key)
	case !top.Ready:
		return fmt.Sprintf("Hold %s to wind", key)
	case l.timed(seat) && !top.Winding && now.Phase == moment.Countdown && now.Clock < -match.WorstTiming:
		return fmt.Sprintf("Keep holding %s!", key)
	}
	return ""
}
