package states

import (
	"fmt"
	"io/fs"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/jobs"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

// loading shows the workers' and the upload queue's real progress.
type loading struct {
	ui      *ui.UI
	files   fs.FS
	pool    *jobs.Pool
	uploads *engine.UploadQueue
	then    func(*stock.Stock) engine.Transition

	loader *stock.Loader
	shown  float64
}

func (l *loading) Init() (err error) {
	l.loader, err = stock.Load(l.files, l.pool, l.uploads.Add)
	return err
}

func (l *loading) Cleanup() { l.loader.Cancel() }

func (l *loading) Update(engine.Tick) engine.Transition {
	read, loaded, err := l.loader.Poll()
	uploaded, waiting := l.uploads.Progress()
	// The work counts as done in the share that its uploads have been made. More
	// uploads can arrive than were made, so the bar holds still rather than go back.
	l.shown = max(l.shown, read*float64(uploaded+1)/float64(uploaded+waiting+1))
	switch {
	case err != nil:
		return engine.Fail(fmt.Errorf("loading: %w", err))
	case loaded != nil && waiting == 0:
		return l.then(loaded)
	}
	return engine.Stay()
}

func (l *loading) Draw(*draw.Frame) {
	u := l.ui
	middle := u.Screen.Centred(400, 216)
	u.Text(middle.Row(0, 128), ui.Banner(), ui.White, ui.Centre, "Gyre")
	u.Bar(middle.Row(144, 12), l.shown, ui.Highlight)
	u.Text(middle.Row(168, 24), ui.Small(), ui.Muted, ui.Left, "Weighing the parts")
	u.Text(middle.Row(168, 24), ui.Label(), ui.White, ui.Right, fmt.Sprintf("%.0f%%", 100*l.shown))
}
