package replays

import (
	"fmt"

	"gyre/internal/base/datafile"
	"gyre/internal/sim/replay"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// controlsHeight is that of the band at the foot of the viewer. Its last line is for the marks, or the free camera's advice.
func controlsHeight(u *ui.UI) float64 { return u.Size(136, 108) }

func (v *Viewer) showControls() {
	const buttonWidth = 144
	u := v.UI
	band := u.Page().Foot(controlsHeight(u))
	u.Box(band, ui.Ink.Alpha(0.85))
	rows := band.Inset(u.Size(layout.Margin, layout.Gap+layout.Tight), u.Size(layout.Gap, layout.Tight)).Stack(u.Size(layout.Gap, layout.Tight))
	line := rows.Next(u.ButtonHeight()).Line(layout.Gap + layout.Tight)
	if u.Button(line.Next(u.Size(buttonWidth, 80)), widgets.Pick(v.paused, "Play", "Pause"), true) {
		v.playOrPause()
	}
	speed := line.Last(u.Size(widgets.ButtonWidth, 184))
	v.workTimeline(line.Rest())
	widgets.Speed(u, speed, &v.speed)
	v.showTools(rows.Next(u.Size(ui.RowHeight, ui.CompactHeight)))
	if v.Viewport.Scene.Camera.Mode != scene.Free {
		u.Text(rows.Rest().Inset(layout.Gap, 0), ui.Small(), widgets.Pick(v.marks.set(), ui.White, ui.Muted), ui.Right, v.marks.describe())
	}
}

func (v *Viewer) showTools(row ui.Rect) {
	const toolWidth = 128
	u := v.UI
	p := v.projector
	line := row.Line(u.Size(layout.Gap, layout.Tight))
	place := func(label string) ui.Rect {
		return line.Last(u.Size(toolWidth, widgets.LabelWidth(u, label)-layout.Gap))
	}
	export := place("Export")
	markEnd := place("Mark end")
	markStart := place("Mark start")
	hide := place("Hide HUD")
	reel := place("Whole match")
	name := line.Rest()
	if text, entered := u.Field(name, widgets.Pick(u.Enlarged(), "", "Name"), p.Title()); entered && text != p.Title() {
		v.rename(text)
	}
	if u.Button(reel, widgets.Pick(p.inHighlights(), "Whole match", "Highlights"), false) {
		if p.inHighlights() {
			p.jump(p.Time)
		} else {
			p.load(v.highlights)
			v.paused = false
		}
	}
	if u.Button(hide, "Hide HUD", false) {
		v.bare = true
		v.idle = 0
	}
	if u.Button(markStart, "Mark start", false) {
		v.marks.setStart(p.Time, p.Length())
	}
	if u.Button(markEnd, "Mark end", false) {
		v.marks.setEnd(p.Time)
	}
	if u.Button(export, "Export", false) {
		v.paused = true
		v.export.begin(v.subjects(), v.speed)
	}
}

// rename keeps the replay under a name. The name goes inside the file, so it can neither clash nor be taken for a path.
func (v *Viewer) rename(text string) {
	v.Tasks.Wait() // an earlier name may still be moving the file
	path := v.Path
	file := v.Profile.File
	v.Tasks.Go("The replay was not renamed", func() (func(), error) {
		folder, base := datafile.Beside(path)
		data, err := datafile.ReadFile(folder, base, replay.MaxBytes)
		if err != nil {
			return nil, err
		}
		data, name, err := replay.Named(data, text)
		if err != nil {
			return nil, err
		}
		kept, err := file.KeepChanged(path, data)
		return func() {
			v.Path = kept
			v.projector.Name = name
			v.UI.Tell(fmt.Sprintf("It is kept for good among your replays, as “%s”.", name))
		}, err
	})
}
