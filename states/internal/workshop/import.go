package workshop

import (
	"cmp"
	"log/slog"
	"math"
	"path/filepath"
	"slices"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Import reads one or more models, shows what was decided about them, and lets the player correct that.
type Import struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Pool     *jobs.Pool
	Uploads  *engine.UploadQueue
	Log      *slog.Logger
	Request  route.Import

	reading *jobs.Task[source]
	fitting *jobs.Task[*preview]
	keeping *jobs.Task[[]keptPart]
	err     error // why it could not be read

	source   source
	draft    draft
	shown    *preview // nil until the first is ready
	accepted bool     // it is used once the preview has caught up
	gpu      loader.GPU

	page          importPage
	weight        int // the one that the Weights page shows
	middle        ui.Rect
	turned        float64 // rad, by the player's hand
	clock         float64 // s since the screen opened
	figuresHeight float64 // in the last frame, which their card takes
}

// A keptPart is a part whose model is among the profile's files.
type keptPart struct {
	kind  parts.Kind
	model blueprint.Model
}

// Init implements engine.GameState.
func (s *Import) Init() error {
	s.gpu = loader.NewGPU(s.Uploads)
	request := s.Request
	builder := s.Profile.Library.Builder
	s.reading = jobs.Start(s.Pool, func(report jobs.Report) (source, error) {
		if len(request.Paths) > 0 {
			return readSource(request, report)
		}
		return readKept(request, builder, report)
	})
	return nil
}

// Cleanup implements engine.GameState.
func (s *Import) Cleanup() {
	s.reading.Cancel()
	s.fitting.Cancel()
	if s.shown != nil {
		s.gpu.Release(s.shown.uploads)
	}
}

// work collects what the workers have finished, and starts the next job.
func (s *Import) work() engine.Transition {
	if read, ended, err := jobs.Take(&s.reading); err != nil {
		s.err = err
		s.Log.Warn("model not read", "cause", err)
	} else if ended {
		s.source = read
		s.begin(read.items)
		if item := s.draft.item(); item.Role == importer.Stadium && len(item.Doubts) == 0 && len(read.items) == 1 {
			return s.fitStadium(item)
		}
	}
	if made, ended, err := jobs.Take(&s.fitting); ended && err == nil {
		s.show(made)
	}
	s.draft.overview = s.page == bodiesPage || s.page == cutPage
	if s.draft.items != nil && s.fitting == nil && !s.upToDate() {
		d := s.draft.clone()
		last := s.shown
		catalogue := s.Profile.Library.Catalogue
		s.fitting = jobs.Start(s.Pool, func(jobs.Report) (*preview, error) { return newPreview(d, last, catalogue), nil })
	}
	return engine.Stay()
}

// begin starts to edit some items, on the first that is used.
func (s *Import) begin(items []importer.Item) {
	s.draft = draft{items: slices.Clone(items)}
	s.draft.selected = max(0, slices.IndexFunc(items, func(i importer.Item) bool { return i.Role != importer.Unused }))
	s.page = s.pages()[0]
}

func (s *Import) show(made *preview) {
	made.uploads = s.gpu.Hold(made.uploads)
	if s.shown == nil {
		s.UI.Refresh() // the cards take the place of the progress bar
	} else {
		s.gpu.Release(s.shown.uploads)
	}
	s.shown = made
	item := made.of.item()
	s.Log.Info("model fitted", "name", item.Piece.Model.Name, "as", item.Role, "unit", item.Choices.Unit, "axis", item.Choices.Axis)
}

// upToDate reports whether the preview matches the current choices.
func (s *Import) upToDate() bool { return s.shown != nil && s.shown.of.equal(&s.draft) }

// Update implements engine.GameState.
func (s *Import) Update(tick engine.Tick) engine.Transition {
	u := s.UI
	transition := s.work()
	s.clock += tick.Delta.Seconds()
	s.Viewport.ShowHall(tick)
	if kept, ended, err := jobs.Take(&s.keeping); ended && err == nil {
		return s.fitToTop(kept)
	}
	u.Appear()
	u.MenuStrip("Cancel")
	var cancelled bool
	if s.shown != nil {
		cancelled = s.showCards()
	} else {
		cancelled = widgets.Progress(u, "Weighing the model", s.fileName(), 0.9*s.reading.Share(), s.err)
	}
	if cancelled || u.Back() {
		return engine.Pop(nil)
	}
	return cmp.Or(transition, s.accept())
}

func (s *Import) fileName() string {
	if len(s.Request.Paths) == 0 {
		return "From your profile"
	}
	return filepath.Base(s.Request.Paths[0])
}

// accept acts on the main button, once it is known whether the choices can be played.
func (s *Import) accept() engine.Transition {
	if !s.accepted || !s.upToDate() || s.keeping != nil {
		return engine.Stay()
	}
	s.accepted = false
	if s.UI.Failed("It cannot be used", s.shown.fault) {
		return engine.Stay()
	}
	if first := &s.shown.used[0].Item; first.Role == importer.Stadium {
		return s.fitStadium(first)
	}
	s.keep(s.shown.used)
	return engine.Stay()
}

func (s *Import) fitStadium(item *importer.Item) engine.Transition {
	return engine.Change(engine.StadiumImport, route.ImportStadium(s.source.files[item.Piece.Model].path))
}

// keep starts to store the models in the profile, if they are not there already.
func (s *Import) keep(used []*measured) {
	files := s.source.files
	profile := s.Profile.File
	name := s.Request.Kept.File
	s.keeping = jobs.Start(s.Pool, func(jobs.Report) (kept []keptPart, err error) {
		for _, m := range used {
			if packed := files[m.Piece.Model].packed; packed != nil {
				name = profile.Keep(packed, blueprint.ModelExtension)
			}
			kept = append(kept, keptPart{m.Kind, blueprint.Model{File: name, Choices: m.Choices}})
		}
		return kept, nil
	})
}

// fitToTop puts the kept models in the top that they were meant for, or in a new one. A dropped file never turns a top
// of three parts into a whole one, or the reverse; that makes a new top.
func (s *Import) fitToTop(kept []keptPart) engine.Transition {
	tops := s.Profile.Tops()
	catalogue := s.Profile.Library.Catalogue
	top, found := tops.Get(s.Request.Top)
	found = found && (len(s.Request.Paths) == 0 || top.OnePiece() == (kept[0].kind == parts.WholeTop))
	if !found {
		top = blueprint.Starter(catalogue)
		top.Name = s.title()
	}
	for _, part := range kept {
		top.Use(catalogue, part.kind, part.model)
	}
	if found {
		s.UI.Failed("The model was not used", tops.Set(top, widgets.Pick(len(kept) > 1, "parts", kept[0].kind.String())))
	} else if id, err := tops.Add(top); !s.UI.Failed("No top was made", err) {
		return engine.Change(engine.TopEditor, route.EditTop(id))
	}
	return engine.Pop(nil)
}

// title is that of the file with the highest part, which names a new top.
func (s *Import) title() string {
	return slices.MinFunc(s.draft.items, func(a, b importer.Item) int { return int(a.Role - b.Role) }).Piece.Model.Title()
}

// Draw implements engine.GameState.
func (s *Import) Draw(f *drawlist.Frame) {
	const (
		largest = 460
		sway    = 0.5 // rad to each side, which never takes the battery in front of the model
		pace    = 0.4 // rad/s
	)
	s.Viewport.Draw(f)
	if s.shown == nil {
		return
	}
	exhibit := scene.Exhibit{Look: s.shown.look, Colour: scene.PlayerColour(0), Turned: s.turned + sway*math.Sin(pace*s.clock), Grounded: true}
	s.Viewport.DrawExhibit(f, s.middle.Square(min(s.middle.W-2*layout.Margin, s.UI.Size(largest, s.middle.H))), exhibit)
}
