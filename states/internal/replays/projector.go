package replays

import (
	"fmt"
	"time"

	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/view/director"
	"gyre/internal/view/highlight"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/hud"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// A projector plays a reel of a replay in the viewport, for the screen or for a clip. The whole match is a reel of one cut.
type projector struct {
	*replay.Playback
	ui       *ui.UI
	viewport *shell.Viewport
	arena    *scene.Arena
	floor    *shell.ReplayFloor
	top      func(index int) loader.Entrant // by its index in the replay

	reel highlight.Reel
	cut  int

	// Of what is on show, since the last jump:
	round    int
	view     *shell.View // nil after a jump
	board    hud.Board
	director *director.Director
	closeUp  director.Shot
}

func (p *projector) whole() highlight.Reel { return highlight.Reel{{To: p.Length()}} }

// load starts a reel from its beginning.
func (p *projector) load(reel highlight.Reel) {
	p.reel = reel
	p.startCut(0)
}

func (p *projector) startCut(index int) {
	p.cut = index
	p.Seek(p.reel[index].From)
	p.view = nil
}

// jump goes to a time in the whole match.
func (p *projector) jump(t units.Time) {
	p.load(p.whole())
	p.Seek(t)
}

func (p *projector) ended() bool { return p.cut == len(p.reel)-1 && p.Time >= p.reel[p.cut].To }

// inHighlights reports whether the reel is the match's highlights, which always end on a finish.
func (p *projector) inHighlights() bool { return p.reel[len(p.reel)-1].Finish }

// play shows a frame, in which the reel runs at a speed.
func (p *projector) play(frame time.Duration, speed units.Ratio) {
	if p.Time >= p.reel[p.cut].To && !p.ended() {
		p.startCut(p.cut + 1)
		p.settleCamera()
	}
	jumped := p.view == nil
	cut := &p.reel[p.cut]
	pace := speed * cut.Pace(p.Time)
	elapsed := min(frame.Seconds(), 0.25) // a stall skips nothing
	to := cut.Advance(p.Time, units.Time(elapsed)*units.Time(speed))
	p.Advance(to - p.Time)
	p.Time = to // without the rounding of that difference, which could leave it for ever short of the cut's end
	p.capture()

	shown := elapsed * min(1, float64(speed)) // words keep their time in slow motion, and wait in a pause
	p.view.Take = p.director.Direct(&p.view.Now, shown)
	if jumped { // or a drag along the timeline would announce match point in every frame
		p.view.Take.Cues = nil
	}
	if cut.Close(p.Time) {
		if p.closeUp == (director.Shot{}) {
			p.closeUp = director.CloseOn(&p.view.Now, cut.Event.Point, p.view.Now.Clock+cut.Peak-p.Time)
		}
		p.view.Take.Shot = p.closeUp
	}
	p.viewport.Show(p.view, frame, pace)
	p.board.MatchPoint = p.view.Take.MatchPoint
	p.board.Update(&p.view.Now, shown)
}

// settleCamera lets the camera arrive where the reel now is, so that a cut is a cut and not a swoop.
func (p *projector) settleCamera() {
	const (
		frames = 8
		frame  = 250 * time.Millisecond // the longest that the scene takes
	)
	p.capture()
	for range frames {
		p.viewport.Show(p.view, frame, 0)
	}
}

func (p *projector) capture() {
	if p.view == nil || p.Round() != p.round {
		p.newView()
	}
	p.Capture(&p.view.Now)
	p.view.Launched = p.view.Now.Phase >= moment.Battle
	p.floor.Dress(p.view, p.Time)
}

// newView also clears the sparks, trails and call-outs, which belong to where the replay was.
func (p *projector) newView() {
	if p.view == nil {
		p.director = director.New(director.Terms{Target: p.Target, Recorded: true})
	}
	p.round = p.Round()
	round := &p.Rounds[p.round]
	p.view = &shell.View{Arena: p.arena, Target: p.Target}
	p.closeUp = director.Shot{}
	p.board = hud.Board{UI: p.ui, Target: p.Target, Arcade: p.Arcade, Winner: round.Winner}
	for seat, index := range round.Tops {
		top := p.top(index)
		p.view.Roles = append(p.view.Roles, scene.Role{Look: top.Look(), Name: top.Name})
		p.board.Names = append(p.board.Names, top.Name)
		p.board.OnePiece[seat] = top.OnePiece()
		p.board.Players = append(p.board.Players, p.Seats[seat].Player)
	}
}

// drawHUD keeps clear of so many points at the foot of the page.
func (p *projector) drawHUD(footRoom float64) {
	now := &p.view.Now
	p.board.FootRoom = footRoom
	p.board.DrawScore(now)
	p.board.DrawCards(now)
	p.board.DrawCalls(&p.view.Take, now)
	page := p.ui.Page()
	page = page.Head(page.H - footRoom)
	if now.Phase == moment.Decided {
		p.banner().Draw(p.ui, page, 1)
	} else if p.inHighlights() {
		p.drawCaption(page)
	}
}

func (p *projector) banner() hud.Banner {
	now := &p.view.Now
	round := &p.Rounds[p.round]
	banner := hud.Banner{Title: round.Finish, Winner: round.Winner, Name: p.board.Names[max(0, round.Winner)], Points: round.Points}
	if now.Teams {
		banner.Name = wording.Team(now.Tops[max(0, round.Winner)].Team)
	}
	return banner
}

// drawCaption says which highlight is on.
func (p *projector) drawCaption(page ui.Rect) {
	u := p.ui
	caption := fmt.Sprintf("Highlight %d of %d", p.cut+1, len(p.reel))
	plate := page.Inset(0, layout.Space).Foot(ui.CompactHeight).Centred(min(widgets.ButtonWidth+layout.Gutter, page.W), ui.CompactHeight)
	u.Slab(plate, ui.Highlight)
	u.Text(plate, ui.Label(), ui.Ink, ui.Centre, caption)
}
