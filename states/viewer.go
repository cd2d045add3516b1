package states

import (
	"bytes"
	"image"
	"path/filepath"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/jobs"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/internal/picture"
	"gyre/internal/replay"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/units"
)

// watchReplay is the viewer's argument: a file's path.
type watchReplay string

func (watchReplay) Payload() {}

// viewer plays a replay, with a timeline to scrub and any camera.
type viewer struct {
	*workbench
	path     string
	loading  *jobs.Task[loadedReplay]
	err      error
	wardrobe *stock.Wardrobe

	loadedReplay
	arena  *scene.Arena
	round  int // that is staged
	paused bool
	speed  int // an index into playSpeeds
	board  board
}

type loadedReplay struct {
	playback *replay.Playback
	tops     []parts.Top
	stadium  *parts.Stadium
	photo    *image.NRGBA
}

// playSpeeds is those of the viewer and the lab, and their names.
func playSpeeds() ([]units.Ratio, []string) {
	return []units.Ratio{0.05, 0.1, 0.25, 0.5, 1, 2, 4}, []string{"1/20", "1/10", "1/4", "1/2", "×1", "×2", "×4"}
}

const normalSpeed = 4

func chooseSpeed(u *ui.UI, r ui.Rect, index *int) units.Ratio {
	speeds, names := playSpeeds()
	u.Chooser(r, "Speed", names[*index], index, len(speeds))
	return speeds[*index]
}

func (v *viewer) Init() error {
	path, catalogue := v.path, v.shelf.Catalogue
	v.wardrobe, v.round, v.speed = v.shelf.NewWardrobe(), -1, normalSpeed
	v.loading = jobs.Start(v.pool, func(report jobs.Report) (l loadedReplay, err error) {
		r, err := replay.Open(path, report.Stage(0, 0.5))
		if err != nil {
			return l, err
		}
		if data, err := r.File(r.Picture); err == nil {
			l.photo, _ = picture.Read(bytes.NewReader(data)) // without it, the floor has the usual print
		}
		l.playback, l.tops = replay.NewPlayback(r), r.StandIns(catalogue, report.Stage(0.5, 1))
		l.stadium, err = r.Stadium.Build()
		return l, err
	})
	return nil
}

func (v *viewer) Cleanup() {
	v.loading.Cancel()
	v.wardrobe.Close()
}

func (v *viewer) Update(tick engine.Tick) engine.Transition {
	u := v.ui
	if loaded, ended, err := jobs.Take(&v.loading); ended {
		if v.err = err; err == nil {
			v.loadedReplay, v.arena = loaded, v.wardrobe.Stadium(loaded.stadium, loaded.photo)
			v.log.Info("watching", "rounds", len(v.playback.Rounds))
		}
		u.Refresh()
	}
	if v.playback == nil {
		v.theatre.showEmpty(tick, nil, scene.Stands)
		u.MenuStrip("Back")
		if showWaiting(u, "Opening the replay", filepath.Base(v.path), v.loading.Share(), v.err) || u.Back() {
			return engine.Pop(nil)
		}
		return engine.Stay()
	}
	v.wardrobe.Tend()
	strip := u.Strip()
	left := strip.Link(input.Back, "Back")
	strip.Add(u.Source(), input.Up, "Scrub on the timeline", ui.Muted)
	strip.Add(u.Source(), input.Confirm, "Choose", ui.Muted)
	v.theatre.workCamera(u, &strip, tick, false)
	speed, jumped := v.showControls(u.Screen.Inset(24, 0).Row(u.Screen.H-ui.StripHeight-88, 48))

	p, t := v.playback, v.theatre
	if v.paused = v.paused || p.Time >= p.Length() || lostFocus(tick); v.paused {
		speed = 0
	}
	p.Advance(units.Time(frameSeconds(tick)) * units.Time(speed*t.speed))
	if p.Capture(&t.now); jumped || p.Round() != v.round {
		v.restage()
	}
	t.show(tick.Delta, speed*t.speed)
	v.board.update(&t.now, tick.Delta.Seconds()*float64(speed))
	if left {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

// restage also clears the sparks and trails, which belong to where the replay was.
func (v *viewer) restage() {
	p := v.playback
	v.round = p.Round()
	round := &p.Rounds[v.round]
	v.board = board{target: p.Target, arcade: p.Arcade, winner: round.Winner}
	var roles []scene.Role
	for seat, top := range round.Tops {
		dressed := v.wardrobe.Top(v.tops[top])
		roles = append(roles, scene.Role{Look: dressed.Look(), Name: dressed.Name})
		v.board.names, v.board.who = append(v.board.names, dressed.Name), append(v.board.who, p.Seats[seat].Player)
	}
	if v.theatre.set(nil, v.arena, roles); v.theatre.now.Phase >= moment.Battle {
		v.theatre.scene.SkipLaunch()
	}
}

func (v *viewer) showControls(r ui.Rect) (speed units.Ratio, jumped bool) {
	u, p := v.ui, v.playback
	u.Box(u.Screen.Row(r.Y-12, u.Screen.H-ui.StripHeight-r.Y+12), ui.Ink.Alpha(0.7))
	label := "Pause"
	if v.paused {
		label = "Play"
	}
	if u.Button(r.Column(0, 144), label, true) {
		if v.paused = !v.paused; p.Time >= p.Length() {
			p.Seek(0)
			v.paused, jumped = false, true
		}
	}
	a := u.Scrubber(r.Column(156, r.W-392), "Timeline", clock(p.Time)+" / "+clock(p.Length()), v.drawTimeline)
	switch {
	case a.Dragged:
		p.Seek(p.Length() * units.Time(a.Share))
	case a.Steps != 0 && v.paused:
		p.Seek(p.Time + units.Time(a.Steps)/10)
	case a.Steps != 0:
		p.Seek(p.Time + units.Time(2*a.Steps))
	}
	return chooseSpeed(u, r.Edge(true, 0, 224), &v.speed), jumped || a.Dragged || a.Steps != 0
}

// drawTimeline marks each big hit in gold, and each finish in its winner's colour.
func (v *viewer) drawTimeline(track ui.Rect, glow float64) {
	u, p := v.ui, v.playback
	perSample, start, lastHit := track.W/float64(p.Length()*replay.SampleRate), 0, -9.0
	u.Box(track.Centred(track.W, 4), ui.Ink)
	u.Box(track.Centred(track.W, 4).Column(0, track.W*float64(p.Time/p.Length())), ui.Muted)
	for _, round := range p.Rounds {
		for _, hit := range round.Hits {
			if x := perSample * float64(start+hit); x > lastHit+2 {
				u.Box(track.Centred(track.W, 12).Column(x, 1), ui.Highlight)
				lastHit = x
			}
		}
		colour := ui.White
		if round.Winner >= 0 {
			colour = playerColour(round.Winner)
		}
		u.Slab(track.Centred(track.W, 14).Column(perSample*float64(start+round.Decided)-7, 14), colour)
		start += round.Samples
	}
	u.Slab(track.Centred(track.W, 38).Column(track.W*float64(p.Time/p.Length())-2, 4), ui.White.Mix(ui.Highlight, glow))
}

func (v *viewer) Draw(f *draw.Frame) {
	u, t := v.ui, v.theatre
	if t.draw(f); v.playback == nil {
		return
	}
	t.scene.DrawTags(f, &t.now)
	v.board.drawScore(u, &t.now)
	v.board.drawCards(u, &t.now)
	if round := &v.playback.Rounds[v.round]; t.now.Phase == moment.Decided {
		drawBanner(u, 96, 1, round.Finish, round.Winner, round.Points, v.board.names, "")
	}
}
