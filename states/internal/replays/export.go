package replays

import (
	"fmt"
	"image"
	"log/slog"
	"math"
	"slices"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/sim/replay"
	"gyre/internal/view/clip"
	"gyre/internal/view/highlight"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// Studio is what a clip needs of the machine.
type Studio struct {
	Folder   string                            // that clips are saved in
	Picture  func(*drawlist.Frame) *image.RGBA // draws a frame off screen
	Lockstep bool                              // the screen waits for the encoder, so that a clip always takes the same number of frames
}

// A subject is something that a clip can be made of.
type subject struct {
	name string
	reel highlight.Reel
}

// subjects returns what can be exported, with the likeliest first.
func (v *Viewer) subjects() (all []subject) {
	p := v.projector
	if v.marks.set() {
		all = append(all, subject{"The marked stretch", highlight.Reel{{From: v.marks.from, To: v.marks.to}}})
	}
	place := widgets.Pick(p.inHighlights(), 0, len(all))
	all = slices.Insert(all, place, subject{"The highlights", v.highlights})
	round := highlight.Cut{From: p.Start(p.Round()), To: p.Start(p.Round()+1) - 1.0/replay.SampleRate} // its end is the next one's start
	return append(all, subject{fmt.Sprintf("Round %d", p.Round()+1), highlight.Reel{round}}, subject{"The whole match", p.whole()})
}

type exportStage uint8

const (
	closed exportStage = iota
	choosing
	filming
	reporting
)

// An export is the viewer's dialog for making a clip: the choices, the progress, and where the file went.
type export struct {
	ui        *ui.UI
	log       *slog.Logger
	studio    Studio
	projector *projector

	stage    exportStage
	subjects []subject
	subject  int
	speed    units.Ratio
	format   clip.Format
	heights  [2]int // in pixels, by format
	withHUD  bool
	ffmpeg   bool       // it is installed
	resumeAt units.Time // where the viewer was

	recorder recorder
	saved    clip.Saved
	err      error
}

func newExport(u *ui.UI, log *slog.Logger, studio Studio, p *projector) export {
	return export{ui: u, log: log, studio: studio, projector: p, heights: [...]int{clip.Animation: 360, clip.Video: 720}, withHUD: true}
}

func (e *export) open() bool { return e.stage != closed }

// coversScreen reports whether the dialog hides the scene, which then need not be drawn.
func (e *export) coversScreen() bool { return e.stage >= filming }

func (e *export) enter(stage exportStage) {
	e.stage = stage
	e.ui.Refresh()
}

// begin opens the dialog. The clip will run at the given speed.
func (e *export) begin(subjects []subject, speed units.Ratio) {
	e.subjects = subjects
	e.subject = 0
	e.speed = speed
	e.ffmpeg = clip.HaveFFmpeg()
	e.resumeAt = e.projector.Time
	e.enter(choosing)
}

func (e *export) update(tick engine.Tick) {
	switch e.stage {
	case choosing:
		e.projector.play(tick.Delta, 0)
		e.showChoices()
	case filming:
		e.film()
	default:
		e.showReport()
	}
}

// dialog draws a card with a title, and returns the room in it and the row for its buttons.
func (e *export) dialog(title string, height float64, stripe ui.Colour) (rows *ui.Stack, buttons layout.Line) {
	const width = 720
	u := e.ui
	rows = widgets.DialogCard(u, width, height, stripe)
	u.Text(rows.Next(u.Unenlarged(ui.ButtonHeight)), ui.Heading(), ui.White, ui.Left, title)
	return rows, rows.Last(u.ButtonHeight()).Line(layout.Gap)
}

func (e *export) spec() clip.Spec {
	return clip.NewSpec(e.format, e.heights[e.format], e.ui.Screen.W/e.ui.Screen.H)
}

// length is how long the clip will last.
func (e *export) length() units.Time {
	return e.subjects[e.subject].reel.Length() / units.Time(e.speed)
}

func (e *export) showChoices() {
	const height = 408
	u := e.ui
	u.Appear()
	u.Veil(0.6)
	rows, buttons := e.dialog("Export a clip", height, ui.Highlight)
	u.Chooser(rows.Row(), "Clip", e.subjects[e.subject].name, &e.subject, len(e.subjects))
	widgets.Enum(u, rows.Row(), "Format", &e.format, "GIF", "Video with sound")
	heights := widgets.Pick(e.format == clip.Video, []int{360, 720, 1080}, []int{270, 360, 480})
	widgets.Choose(u, rows.Row(), "Size", &e.heights[e.format], heights, func(int) string {
		return fmt.Sprintf("%d × %d", e.spec().Size.X, e.spec().Size.Y)
	})
	widgets.Either(u, rows.Row(), "HUD", &e.withHUD, "Hidden", "Shown")
	rows.Skip(layout.Gap)

	obstacle := e.obstacle()
	if obstacle != "" {
		rows.Paragraph(ui.Body(), ui.Danger, obstacle)
	} else {
		megabytes := math.Ceil(e.spec().Bytes(e.length()) / 1e6)
		rows.Paragraph(ui.Body(), ui.White, fmt.Sprintf("It lasts %s, and will take about %.0f MB.", duration(e.length()), megabytes))
		rows.Note("It has the camera and the speed that the viewer has now.")
	}
	var confirm ui.Rect
	if obstacle == "" {
		confirm = buttons.Last(widgets.ButtonWidth)
	}
	if widgets.Close(u, buttons.Last(widgets.ButtonWidth), "Cancel") {
		e.enter(closed)
	} else if obstacle == "" && u.Button(confirm, "Save the clip", true) {
		e.start()
	}
}

// obstacle says why the clip cannot be made as it is chosen, if it cannot.
func (e *export) obstacle() string {
	switch limit := e.format.MaxLength(); {
	case e.format == clip.Video && !e.ffmpeg:
		return "A video needs the free program ffmpeg, which is not installed. Install it, or choose GIF."
	case e.length() > limit && e.format == clip.Animation:
		return fmt.Sprintf("It lasts %s, and the limit for a GIF is %s. Mark a shorter stretch, or choose a video.", duration(e.length()), duration(limit))
	case e.length() > limit:
		return fmt.Sprintf("It lasts %s, and the limit for a video is %s. Mark a shorter stretch.", duration(e.length()), duration(limit))
	}
	return ""
}

func duration(t units.Time) string {
	const minute = 60
	switch seconds := int(math.Ceil(float64(t))); {
	case seconds < minute:
		return fmt.Sprintf("%g s", math.Ceil(10*float64(t)-1e-6)/10)
	case seconds%minute == 0:
		return fmt.Sprintf("%d min", seconds/minute)
	default:
		return fmt.Sprintf("%d min %d s", seconds/minute, seconds%minute)
	}
}

func (e *export) start() {
	frames := int(math.Ceil(float64(e.length()) * float64(e.format.Rate())))
	e.recorder.start(e.projector, e.subjects[e.subject].reel, e.spec(), e.studio, frames)
	e.enter(filming)
}

// The dialog's height while it shows the clip, and that of the picture in it.
const (
	previewCardHeight = 608
	previewHeight     = 360
)

// film makes a frame of the clip, if the writer has room for one, and shows the progress over it.
func (e *export) film() {
	u := e.ui
	e.recorder.expose(e.speed, e.withHUD)
	u.Veil(1)
	rows, buttons := e.dialog("Saving the clip", previewCardHeight, ui.Highlight)
	e.recorder.showPreview(u, rows.Next(u.Unenlarged(previewHeight)))
	rows.Skip(layout.Gap)
	const barHeight = 14
	u.Bar(rows.Next(barHeight), e.recorder.share(), ui.Highlight)
	rows.Text(ui.Small(), ui.Muted, e.recorder.progress())
	u.MenuStrip("Cancel")
	cancelled := u.Button(buttons.Last(widgets.ButtonWidth), "Cancel", true) || u.Back()
	if cancelled {
		e.recorder.writer.Cancel()
	}

	saved, ended, err := e.recorder.writer.Result()
	if !ended {
		return
	}
	e.recorder.stop()
	e.projector.jump(e.resumeAt)
	e.saved = saved
	e.err = err
	switch {
	case err == nil: // even if it was cancelled in its last instant
		e.log.Info("saved", "path", saved.Path, "bytes", saved.Bytes)
		e.enter(reporting)
	case cancelled:
		e.enter(closed)
		u.Tell("The clip was cancelled, and nothing was saved.")
	default:
		e.log.Warn("the clip was not saved", "cause", err)
		e.enter(reporting)
	}
}

func (e *export) showReport() {
	u := e.ui
	u.Veil(1)
	failed := e.err != nil
	rows, buttons := e.dialog(widgets.Pick(failed, "The clip was not saved", "The clip is saved"), previewCardHeight, widgets.Pick(failed, ui.Danger, ui.Highlight))
	e.recorder.showPreview(u, rows.Next(u.Unenlarged(previewHeight)))
	rows.Skip(layout.Tight)
	u.Scroll(rows.Rest(), func(text *ui.Stack) {
		if failed {
			text.Paragraph(ui.Body(), ui.White, wording.Sentence(e.err))
			return
		}
		text.Paragraph(ui.Small(), ui.White, e.saved.Path)
		text.Note(fmt.Sprintf("%s  ·  %.1f MB", duration(e.length()), float64(e.saved.Bytes)/1e6))
	})
	done := buttons.Last(widgets.ButtonWidth)
	if !failed && u.Button(buttons.Last(widgets.ButtonWidth+layout.Gutter), "Copy the path", false) {
		u.Clipboard.SetClipboard(e.saved.Path)
		u.Tell("The path is on the clipboard.")
	}
	u.MenuStrip("Done")
	if u.Button(done, "Done", true) || u.Back() {
		e.enter(closed)
	}
}

// draw adds what the clip needs to the screen's frame. Call it in every frame.
func (e *export) draw(f *drawlist.Frame) { e.recorder.develop(f) }

// stop abandons any clip that is being made, and reports whether there was one.
func (e *export) stop() bool {
	if e.stage != filming {
		return false
	}
	e.recorder.writer.Cancel()
	e.recorder.stop()
	e.stage = closed
	return true
}
