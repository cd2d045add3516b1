package replays

import (
	"fmt"
	"strconv"

	"gyre/internal/sim/replay"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// How far a press on the timeline goes.
const (
	pausedSeek  units.Time = 0.1
	playingSeek units.Time = 2
)

// marks are the ends of the stretch that the player has marked. The zero value marks nothing.
type marks struct{ from, to units.Time }

func (m *marks) set() bool { return m.to > m.from }

// setStart leaves the end where it is if that is later, and else puts it a few seconds on, so that one press marks a clip.
func (m *marks) setStart(t, length units.Time) {
	m.from = t
	if !m.set() {
		m.to = min(length, t+usualClip)
	}
}

// setEnd is like setStart, for a player who has just seen something.
func (m *marks) setEnd(t units.Time) {
	if !m.set() || t <= m.from {
		m.from = max(0, t-usualClip)
	}
	m.to = t
}

const usualClip units.Time = 5

func (m *marks) describe() string {
	if !m.set() {
		return "Mark a stretch to export it as a clip"
	}
	return fmt.Sprintf("Marked from %s to %s, which is %s", clock(m.from), clock(m.to), duration(m.to-m.from))
}

func (v *Viewer) workTimeline(area ui.Rect) {
	p := v.projector
	a := v.UI.Scrubber(area, "Timeline", fmt.Sprintf("%s / %s", clock(p.Time), clock(p.Length())), v.drawTimeline)
	switch {
	case a.Dragged:
		p.jump(p.Length() * units.Time(a.Share))
	case a.Steps != 0:
		p.jump(p.Time + widgets.Pick(v.paused, pausedSeek, playingSeek)*units.Time(a.Steps))
	}
}

// drawTimeline marks each big hit in gold, and each finish with its winner's number. Behind them are the marked stretch,
// and the highlights while they play.
func (v *Viewer) drawTimeline(track ui.Rect, glow float64) {
	const (
		thickness    = 4
		hitHeight    = 12
		finishRadius = 9
		spanHeight   = 28
		handleHeight = 38
	)
	u := v.UI
	p := v.projector
	span := func(from, to units.Time) ui.Rect {
		return track.Middle(spanHeight).Column(track.W*float64(from/p.Length()), track.W*float64((to-from)/p.Length()))
	}
	if p.inHighlights() {
		for _, cut := range p.reel {
			u.Box(span(cut.From, cut.To), ui.Highlight.Alpha(0.3))
		}
	}
	if v.marks.set() {
		marked := span(v.marks.from, v.marks.to)
		u.Box(marked, ui.White.Alpha(0.25))
		u.Frame(marked, 2, ui.White)
	}
	played := track.W * float64(p.Time/p.Length())
	u.Box(track.Middle(thickness), ui.Ink)
	u.Box(track.Middle(thickness).Start(played), ui.Muted)

	perSample := track.W / float64(p.Length()*replay.SampleRate)
	start := 0      // the round's first sample
	freeFrom := 0.0 // hits that are closer than a mark's width share it
	for _, round := range p.Rounds {
		for _, hit := range round.Hits {
			if x := perSample * float64(start+hit); x >= freeFrom {
				u.Box(track.Middle(hitHeight).Column(x, 1), ui.Highlight)
				freeFrom = x + 2
			}
		}
		finish := ui.Point{X: track.X + perSample*float64(start+round.Decided), Y: track.Y + track.H/2}
		if round.Winner >= 0 {
			u.Pin(finish, finishRadius, widgets.PlayerColour(round.Winner), strconv.Itoa(round.Winner+1))
		} else {
			u.Pin(finish, finishRadius, ui.White, "=")
		}
		start += round.Samples
	}
	u.Slab(track.Middle(min(handleHeight, track.H)).Column(played-thickness/2, thickness), ui.White.Mix(ui.Highlight, glow))
}
