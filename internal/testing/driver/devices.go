package driver

import (
	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
)

// window feeds the game the script's events in place of the real ones.
type window struct {
	engine.Window
	rig *Rig
}

func (w window) Poll(in *input.State) bool {
	open := w.Window.Poll(&w.rig.ignored)
	for _, event := range w.rig.events {
		event(in)
	}
	w.rig.events = w.rig.events[:0]
	return open && !w.rig.Closing
}

func (w window) Size() (width, height int) {
	if size := w.rig.Size; size != nil {
		return size.X, size.Y
	}
	return w.Window.Size()
}

func (w window) Swap() {
	if w.rig.Drawing {
		w.Window.Swap()
	}
}

// renderer skips the frames that nobody will look at.
type renderer struct {
	engine.Renderer
	rig *Rig
}

func (r renderer) Draw(f *drawlist.Frame) {
	if r.rig.Last = f; r.rig.Edit != nil {
		r.rig.Edit(f)
	}
	if r.rig.capture != nil {
		f.Capture = r.rig.capture
	}
	switch {
	case r.rig.Drawing || f.Capture != nil:
		r.Renderer.Draw(f)
	case len(f.Textures)+len(f.Retired) > 0:
		r.Renderer.Draw(&drawlist.Frame{Width: f.Width, Height: f.Height, Textures: f.Textures, Retired: f.Retired})
	}
}

func (r renderer) Upload(u drawlist.Upload) {
	if !r.rig.Blind {
		r.Renderer.Upload(u)
	}
}
