// Package menu is the screens round the edge of the game: loading, Home, About, profiles, and the dialog and the file browser that others push.
package menu

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
)

// Loading shows the real progress of the workers and the upload queue.
type Loading struct {
	UI      *ui.UI
	Job     *loader.Loader
	Uploads *engine.UploadQueue
	Then    func(*loader.Resources) engine.Transition // is called once all is on the GPU

	progress float64 // from 0 to 1
}

// Init implements engine.GameState.
func (l *Loading) Init() error { return nil }

// Cleanup implements engine.GameState.
func (l *Loading) Cleanup() { l.Job.Cancel() }

// Update implements engine.GameState.
func (l *Loading) Update(engine.Tick) engine.Transition {
	read, loaded, err := l.Job.Poll()
	uploaded, waiting := l.Uploads.Progress()
	// The work counts as done in the share that its uploads have been made. More
	// uploads can arrive than were made, so the bar holds still rather than go back.
	l.progress = max(l.progress, read*float64(uploaded+1)/float64(uploaded+waiting+1))
	switch {
	case err != nil:
		return engine.Fail(fmt.Errorf("loading: %w", err))
	case loaded != nil && waiting == 0:
		return l.Then(loaded)
	}
	return engine.Stay()
}

// Draw implements engine.GameState.
func (l *Loading) Draw(*drawlist.Frame) {
	const barHeight = 12
	u := l.UI
	rows := u.Screen.Centred(menuWidth, layout.Height(layout.Space, logoHeight, barHeight, ui.LineHeight)).Stack(layout.Space)
	u.Text(rows.Next(logoHeight), ui.Banner(), ui.White, ui.Centre, "Gyre")
	u.Bar(rows.Next(barHeight), l.progress, ui.Highlight)
	u.Text(rows.Rest(), ui.Small(), ui.Muted, ui.Left, "Weighing the parts")
	u.Text(rows.Rest(), ui.Label(), ui.White, ui.Right, fmt.Sprintf("%.0f%%", 100*l.progress))
}
