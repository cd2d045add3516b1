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
const controlsHeight = 136

func (v *Viewer) showControls() {
	const buttonWidth = 144
	u := v.UI
	band := u.Page().Foot(controlsHeight)
	u.Box(band, ui.Ink.Alpha(0.85))
	rows := band.Inset(layout.Margin, layout.Gap).Stack(layout.Gap)

	line := rows.Next(ui.ButtonHeight).Line(layout.Gap + layout.Tight)
	if u.Button(line.Next(buttonWidth), widgets.Pick(v.paused, "Play", "Pause"), true) {
		v.playOrPause()
	}
	speed := line.Last(widgets.ButtonWidth)
	v.workTimeline(line.Rest())
	widgets.Speed(u, speed, &v.speed)
	v.showTools(rows.Next(ui.RowHeight))
	if v.Viewport.Scene.Camera.Mode != scene.Free {
		u.Text(rows.Rest().Inset(layout.Gap, 0), ui.Small(), widgets.Pick(v.marks.set(), ui.White, ui.Muted), ui.Right, v.marks.describe())
	}
}

func (v *Viewer) showTools(row ui.Rect) {
	const tools, toolWidth = 5, 128
	u := v.UI
	p := v.projector
	line := row.Line(layout.Gap)
	name := line.Next(row.W - tools*(toolWidth+layout.Gap))
	if text, entered := u.Field(name, "Name", p.Title()); entered && text != p.Title() {
		v.rename(text)
	}
	if u.Button(line.Next(toolWidth), widgets.Pick(p.inHighlights(), "Whole match", "Highlights"), false) {
		if p.inHighlights() {
			p.jump(p.Time)
		} else {
			p.load(v.highlights)
			v.paused = false
		}
	}
	if u.Button(line.Next(toolWidth), "Hide HUD", false) {
		v.bare = true
		v.idle = 0
	}
	if u.Button(line.Next(toolWidth), "Mark start", false) {
		v.marks.setStart(p.Time, p.Length())
	}
	if u.Button(line.Next(toolWidth), "Mark end", false) {
		v.marks.setEnd(p.Time)
	}
	if u.Button(line.Next(toolWidth), "Export", false) {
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
