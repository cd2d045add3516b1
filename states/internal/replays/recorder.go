package replays

import (
	"fmt"
	"image"
	"io"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/drawlist"
	"gyre/internal/view/clip"
	"gyre/internal/view/highlight"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/units"
)

// A recorder films a reel for a clip's writer, at most one frame for each of the screen's. It keeps its own time and has
// its own mixer, so the clip is smooth however long its frames take to draw.
type recorder struct {
	projector *projector
	studio    Studio
	spec      clip.Spec
	writer    *clip.Writer
	mixer     *sound.Mixer

	taken, total int // frames
	finished     bool

	// A frame is exposed during Update, and developed once the screen's has been drawn. Only then are the HUD's
	// triangles to be had, and its letters on the GPU.
	exposed    bool
	frame      drawlist.Frame
	hudIndices int

	preview previewTexture
}

// A previewTexture is the latest picture of the clip, for the dialog.
type previewTexture struct {
	fresh    *image.RGBA // yet to be uploaded
	uploaded bool
	wanted   bool // in this frame
}

const previewName = "clip/preview"

// start expects the reel to take about so many frames.
func (r *recorder) start(p *projector, reel highlight.Reel, spec clip.Spec, studio Studio, frames int) {
	*r = recorder{projector: p, studio: studio, spec: spec, writer: clip.Start(studio.Folder, spec), mixer: sound.NewMixer(), total: max(1, frames), preview: r.preview}
	r.mixer.SetMusic(sound.MatchMusic)
	p.viewport.Divert(r.mixer)
	p.load(reel)
	p.settleCamera()
}

// stop gives the sound back to the speaker.
func (r *recorder) stop() {
	r.projector.viewport.Divert(nil)
	r.exposed = false
	r.frame = drawlist.Frame{}
}

// expose moves the reel on by a frame and builds that, unless the writer is behind. It must come before any other
// drawing of the interface, since the HUD is taken to be all that has been drawn.
func (r *recorder) expose(speed units.Ratio, withHUD bool) {
	p := r.projector
	switch {
	case r.finished || !r.studio.Lockstep && !r.writer.Ready():
		return
	case p.ended() && r.taken > 0:
		r.writer.Finish()
		r.finished = true
		if r.studio.Lockstep {
			r.writer.Wait()
		}
		return
	}
	p.play(time.Second/time.Duration(r.spec.Format.Rate()), speed)
	size := r.spec.DrawnSize()
	r.frame.Reset(size.X, size.Y)
	if withHUD {
		p.viewport.DrawTagged(&r.frame)
		p.drawHUD(0)
	} else {
		p.viewport.Draw(&r.frame)
	}
	p.ui.Fade(1)
	r.hudIndices = p.ui.Indices()
	r.exposed = true
}

// develop has the exposed frame drawn after the screen's, and keeps the preview's texture for as long as it is shown.
func (r *recorder) develop(screen *drawlist.Frame) {
	r.preview.serve(screen)
	if !r.exposed {
		return
	}
	r.exposed = false
	screen.Drawn = func() {
		const previewEvery = 4 // frames, since each is a large upload
		stretch := mgl32.Vec2{float32(r.frame.Width) / float32(screen.Width), float32(r.frame.Height) / float32(screen.Height)}
		r.frame.UI.CopyFirst(&screen.UI, r.hudIndices, stretch)
		taken := clip.Frame{Picture: r.studio.Picture(&r.frame)}
		if r.spec.Format == clip.Video {
			taken.Samples = make([]byte, sound.FrameBytes*sound.Rate/r.spec.Format.Rate())
			_, _ = io.ReadFull(r.mixer, taken.Samples) // it never fails
		}
		if r.taken%previewEvery == 0 {
			r.preview.fresh = taken.Picture
		}
		r.writer.Add(taken)
		r.taken++
	}
}

func (t *previewTexture) serve(screen *drawlist.Frame) {
	switch {
	case t.wanted && t.fresh != nil:
		opaque := image.NRGBA(*t.fresh)
		screen.Textures = append(screen.Textures, &drawlist.Texture{Name: previewName, Image: &opaque, Mipmap: true})
		t.uploaded = true
	case !t.wanted && t.uploaded:
		screen.Retired = append(screen.Retired, previewName)
		t.uploaded = false
	}
	t.fresh = nil
	t.wanted = false
}

// showPreview fits the latest picture in an area.
func (r *recorder) showPreview(u *ui.UI, area ui.Rect) {
	r.preview.wanted = true
	aspect := float64(r.spec.Size.X) / float64(r.spec.Size.Y)
	width := min(area.W, area.H*aspect)
	u.Box(area, ui.Ink)
	if r.preview.uploaded {
		u.Picture(previewName, area.Centred(width, width/aspect), 0)
	}
}

func (r *recorder) share() float64 { return min(1, float64(r.taken)/float64(r.total)) }

func (r *recorder) progress() string {
	if r.finished {
		return "Finishing the file"
	}
	return fmt.Sprintf("Frame %d of %d", min(r.taken, r.total), r.total)
}
