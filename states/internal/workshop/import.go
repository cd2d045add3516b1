package workshop

import (
	"cmp"
	"log/slog"
	"path/filepath"

	"gyre/engine"
	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Import reads a model, shows what was decided about it, and lets the player correct that.
type Import struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Pool     *jobs.Pool
	Uploads  *engine.UploadQueue
	Log      *slog.Logger
	Request  route.Import

	reading *jobs.Task[source]
	fitting *jobs.Task[preview]
	keeping *jobs.Task[string] // gives the model's name among the profile's files
	err     error              // why it could not be read

	source        source
	shown         preview
	gpu           loader.GPU
	middle        ui.Rect
	turned        float64 // rad, by the player's hand
	figuresHeight float64 // in the last frame, which their card takes
}

// source is a model with the choices for it.
type source struct {
	model   *importer.Model
	packed  []byte // its files as they were when it was read; nil if the profile has them already
	kind    parts.Kind
	choices importer.Choices
}

// preview is a model as a part, ready to show.
type preview struct {
	*importer.Fitted
	part    *parts.Part // nil if it cannot be played
	look    *scene.TopLook
	uploads []drawlist.Upload
}

// Init implements engine.GameState.
func (s *Import) Init() error {
	s.gpu = loader.NewGPU(s.Uploads)
	request := s.Request
	builder := s.Profile.Library.Builder
	s.reading = jobs.Start(s.Pool, func(report jobs.Report) (source, error) {
		if request.Path != "" {
			return readSource(request, report)
		}
		model, err := builder.Model(request.Kept.File, report)
		return source{model: model, kind: request.Kind, choices: request.Kept.Choices}, err
	})
	return nil
}

func readSource(request route.Import, report jobs.Report) (source, error) {
	files, name := datafile.Beside(request.Path)
	model, err := importer.Load(files, name, report.Stage(0, 0.85))
	if err != nil {
		return source{}, err
	}
	s := source{model: model, kind: request.Kind}
	if !request.KindGiven {
		s.kind = model.Kind()
	}
	s.choices = model.Decide(s.kind)
	s.packed, err = model.Pack(files, report.Stage(0.9, 1))
	return s, err
}

// Cleanup implements engine.GameState.
func (s *Import) Cleanup() {
	s.reading.Cancel()
	s.fitting.Cancel()
	s.gpu.Release(s.shown.uploads)
}

// work collects what the workers have finished, and starts the next job.
func (s *Import) work() {
	if read, ended, err := jobs.Take(&s.reading); err != nil {
		s.err = err
		s.Log.Warn("model not read", "cause", err)
	} else if ended {
		s.source = read
	}
	if made, ended, err := jobs.Take(&s.fitting); ended && err == nil {
		made.uploads = s.gpu.Hold(made.uploads)
		s.gpu.Release(s.shown.uploads)
		if s.shown.Fitted == nil {
			s.UI.Refresh() // the cards take the place of the progress bar
		}
		s.shown = made
		s.Log.Info("model fitted", "name", s.source.model.Name, "as", made.Kind, "unit", made.Choices.Unit, "axis", made.Choices.Axis)
	}
	if s.source.model != nil && s.fitting == nil && !s.upToDate() {
		from := s.source
		catalogue := s.Profile.Library.Catalogue
		s.fitting = jobs.Start(s.Pool, func(jobs.Report) (preview, error) { return from.preview(catalogue), nil })
	}
}

// upToDate reports whether the preview matches the current choices.
func (s *Import) upToDate() bool {
	return s.shown.Fitted != nil && s.shown.Kind == s.source.kind && s.shown.Choices == s.source.choices
}

// preview shows a part that cannot be played too, so that the player can see why.
func (s source) preview(catalogue *parts.Catalogue) preview {
	p := preview{Fitted: s.model.Fit(s.kind, s.choices)}
	var drawn *mesh.Mesh
	if part, err := p.Part(catalogue, "import/"); err == nil {
		p.part = part
		p.uploads = loader.Pictures(part)
		drawn = part.Mesh
	} else {
		drawn = p.Preview()
	}
	look, uploads := scene.NewPartLook(drawn)
	p.look = look
	p.uploads = append(p.uploads, uploads...)
	return p
}

// Update implements engine.GameState.
func (s *Import) Update(tick engine.Tick) engine.Transition {
	u := s.UI
	s.work()
	s.Viewport.ShowHall(tick)
	if file, ended, err := jobs.Take(&s.keeping); ended && err == nil {
		return s.fitToTop(file)
	}
	u.Appear()
	u.MenuStrip("Cancel")
	var cancelled bool
	if s.shown.Fitted != nil {
		cancelled = s.showCards()
	} else {
		cancelled = widgets.Progress(u, "Weighing the model", filepath.Base(cmp.Or(s.Request.Path, "From your profile")), 0.9*s.reading.Share(), s.err)
	}
	if cancelled || u.Back() {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

// keep starts to store the model in the profile, if it is not there already.
func (s *Import) keep() {
	packed := s.source.packed
	kept := s.Request.Kept.File
	file := s.Profile.File
	s.keeping = jobs.Start(s.Pool, func(jobs.Report) (string, error) {
		if packed == nil {
			return kept, nil
		}
		return file.Keep(packed, blueprint.ModelExtension), nil
	})
}

// fitToTop puts the kept model in the top that it was meant for, or in a new one.
func (s *Import) fitToTop(file string) engine.Transition {
	tops := s.Profile.Tops()
	top, found := tops.Get(s.Request.Top)
	if !found {
		top = starterTop(s.Profile.Library.Catalogue)
		top.Name = s.source.model.Title()
	}
	part := top.Part(s.shown.Kind)
	if part.Model.File != file {
		*part = blueprint.Part{}
	}
	part.Model = blueprint.Model{File: file, Choices: s.shown.Choices}
	if found {
		s.UI.Failed("The part was not used", tops.Set(top, s.shown.Kind.String()))
	} else if id, err := tops.Add(top); !s.UI.Failed("No top was made", err) {
		return engine.Change(engine.TopEditor, route.EditTop(id))
	}
	return engine.Pop(nil)
}

// Draw implements engine.GameState.
func (s *Import) Draw(f *drawlist.Frame) {
	const largest = 340
	s.Viewport.Draw(f)
	if s.shown.look == nil {
		return
	}
	facing := [...]float64{parts.Layer: 0.55, parts.Disc: 0.55, parts.Driver: 0}[s.shown.Kind]
	exhibit := scene.Exhibit{Look: s.shown.look, Colour: scene.PlayerColour(0), Sign: 1, Turned: s.turned, Facing: facing}
	s.Viewport.DrawExhibit(f, s.middle.Square(min(s.middle.W-2*layout.Margin, largest)), exhibit)
}
