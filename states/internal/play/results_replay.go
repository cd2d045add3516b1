package play

import (
	"path/filepath"

	"gyre/engine"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
)

// findReplay returns the path of the match's replay, or "" if it could not be saved. Naming a replay moves it to
// another folder, so it is looked for anew each time.
func (g *game) findReplay() string {
	g.Tasks.Wait() // it may still be on its way to the disk
	path := g.replayPath
	if g.online != nil {
		path = g.Online.ReplayPath
	}
	for _, saved := range g.Profile.File.Replays() {
		if filepath.Base(saved.Path) == filepath.Base(path) {
			return saved.Path
		}
	}
	return ""
}

// offerReplay shows the buttons that open the match in the viewer.
func (r *results) offerReplay(row ui.Rect) engine.Transition {
	u := r.ui
	reel := u.Button(row.Cell(0, 2, layout.Gap), "Highlights", false)
	whole := u.Button(row.Cell(1, 2, layout.Gap), "Watch the replay", false)
	if !reel && !whole {
		return engine.Stay()
	}
	review := route.Review{Path: r.findReplay(), Highlights: reel}
	if review.Path == "" {
		u.Warn("This match has no replay, since it could not be saved.")
		return engine.Stay()
	}
	if r.online != nil {
		review.CalledAway = r.roomMovedOn
	}
	return engine.Push(engine.Viewer, review)
}

// roomMovedOn reports whether an online room's next match has begun, or the room has gone.
func (r *results) roomMovedOn() bool {
	return r.room.Game() != r.online.Game || r.room.Party.Err() != nil
}
