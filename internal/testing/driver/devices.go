package driver

import (
	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
)

// window feeds the game the script's events in place of the real ones.
type window struct {
	engine.Window
	driver *Driver
}

func (w window) Poll(in *input.State) bool {
	open := w.Window.Poll(&w.driver.ignored)
	for _, event := range w.driver.events {
		event(in)
	}
	w.driver.events = w.driver.events[:0]
	return open && !w.driver.Closing
}

func (w window) Size() (width, height int) {
	if size := w.driver.Size; size != nil {
		return size.X, size.Y
	}
	return w.Window.Size()
}

func (w window) Swap() {
	if w.driver.Drawing {
		w.Window.Swap()
	}
}

// renderer skips the frames that nobody will look at.
type renderer struct {
	engine.Renderer
	driver *Driver
}

func (r renderer) Draw(f *drawlist.Frame) {
	r.driver.Last = f
	if r.driver.Edit != nil {
		r.driver.Edit(f)
	}
	if r.driver.capture != nil {
		f.Capture = r.driver.capture
	}
	switch {
	case r.driver.Drawing || f.Capture != nil:
		r.Renderer.Draw(f)
	case len(f.Textures)+len(f.Uploads)+len(f.Retired) > 0:
		r.Renderer.Draw(&drawlist.Frame{Width: f.Width, Height: f.Height, Textures: f.Textures, Uploads: f.Uploads, Retired: f.Retired})
	}
}

func (r renderer) Upload(u drawlist.Upload) {
	if !r.driver.Blind {
		r.Renderer.Upload(u)
	}
}
