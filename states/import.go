package states

import (
	"cmp"
	"path/filepath"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/datafile"
	"gyre/internal/draw"
	"gyre/internal/importer"
	"gyre/internal/jobs"
	"gyre/internal/mesh"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

// importRequest is the import screen's argument.
type importRequest struct {
	path      string          // of the model, or else
	kept      blueprint.Model // one that the profile has
	top       string          // the id of the top to fit it to; empty for a new one
	kind      parts.Kind
	kindGiven bool // otherwise it is guessed
}

func (importRequest) Payload() {}

// importScreen reads a model, shows what was decided about it, and lets the player correct that.
type importScreen struct {
	*workbench
	importRequest

	reading *jobs.Task[brought]
	fitting *jobs.Task[fitting]
	keeping *jobs.Task[string]
	err     error // why it could not be read

	brought
	shown   fitting
	gpu     stock.GPU
	middle  ui.Rect
	turned  float64
	written float64 // the height of the figures in the last frame, which their card takes
}

// brought is a model with the choices for it.
type brought struct {
	model  *importer.Model
	packed []byte // its files as they were when it was read; nil if it is kept already
	as     parts.Kind
	fit    importer.Choices
}

// fitting is a model as a part, ready to show.
type fitting struct {
	*importer.Fitted
	part    *parts.Part // nil if it cannot be played
	look    *scene.TopLook
	uploads []draw.Upload
}

func (s *importScreen) Init() error {
	s.gpu = stock.NewGPU(s.uploads)
	request, builder := s.importRequest, s.shelf.Builder
	s.reading = jobs.Start(s.pool, func(report jobs.Report) (b brought, err error) {
		if b.as, b.fit = request.kind, request.kept.Choices; request.path == "" {
			b.model, err = builder.Model(request.kept.File, report)
			return b, err
		}
		files, name := datafile.Beside(request.path)
		if b.model, err = importer.Load(files, name, report.Stage(0, 0.85)); err != nil {
			return b, err
		}
		if !request.kindGiven {
			b.as = b.model.Kind()
		}
		b.fit = b.model.Decide(b.as)
		b.packed, err = b.model.Pack(files, report.Stage(0.9, 1))
		return b, err
	})
	return nil
}

func (s *importScreen) Cleanup() {
	s.reading.Cancel()
	s.fitting.Cancel()
	s.gpu.Release(s.shown.uploads)
}

// work takes what the workers have finished, and gives them what is next.
func (s *importScreen) work() {
	if b, ended, err := jobs.Take(&s.reading); err != nil {
		s.err = err
		s.log.Warn("model not read", "cause", err)
	} else if ended {
		s.brought = b
	}
	if made, ended, err := jobs.Take(&s.fitting); ended && err == nil {
		made.uploads = s.gpu.Hold(made.uploads)
		if s.gpu.Release(s.shown.uploads); s.shown.Fitted == nil {
			s.ui.Refresh() // the cards take the place of the progress bar
		}
		s.shown = made
		s.log.Info("model fitted", "name", s.model.Name, "as", made.Kind, "unit", made.Choices.Unit, "axis", made.Choices.Axis)
	}
	if b, catalogue := s.brought, s.shelf.Catalogue; s.model != nil && s.fitting == nil && !s.fresh() {
		s.fitting = jobs.Start(s.pool, func(jobs.Report) (fitting, error) { return b.prepare(catalogue), nil })
	}
}

// fresh reports whether what is shown is of the present choices.
func (s *importScreen) fresh() bool {
	return s.shown.Fitted != nil && s.shown.Kind == s.as && s.shown.Choices == s.fit
}

// prepare shows a part that cannot be played too, so that the player can see why.
func (b brought) prepare(catalogue *parts.Catalogue) (f fitting) {
	f.Fitted = b.model.Fit(b.as, b.fit)
	var drawn *mesh.Mesh
	if part, err := f.Part(catalogue, "import/"); err == nil {
		f.part, drawn, f.uploads = part, part.Mesh, stock.Pictures(part)
	} else {
		drawn = f.Likeness()
	}
	look, uploads := scene.NewPartLook(drawn)
	f.look, f.uploads = look, append(f.uploads, uploads...)
	return f
}

func (s *importScreen) Update(tick engine.Tick) engine.Transition {
	u := s.ui
	s.work()
	s.theatre.showEmpty(tick, nil, scene.Stands)
	if file, ended, err := jobs.Take(&s.keeping); ended && err == nil {
		return s.keep(file)
	}
	u.Appear()
	u.MenuStrip("Cancel")
	if s.shown.Fitted != nil && s.showFitted() || u.Back() ||
		s.shown.Fitted == nil && showWaiting(u, "Weighing the model", filepath.Base(cmp.Or(s.path, "From your profile")), 0.9*s.reading.Share(), s.err) {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

// keep puts the model in its top.
func (s *importScreen) keep(file string) engine.Transition {
	tops := s.editor.Tops()
	top, found := tops.Get(s.top)
	if !found {
		top = s.starterTop()
		top.Name = s.model.Title()
	}
	part := top.Part(s.shown.Kind)
	if part.Model.File != file {
		*part = blueprint.Part{}
	}
	part.Model = blueprint.Model{File: file, Choices: s.shown.Choices}
	if found {
		s.refused("The part was not used", tops.Set(top, s.shown.Kind.String()))
	} else if id, err := tops.Add(top); !s.refused("No top was made", err) {
		return engine.Change(engine.TopEditor, editTop(id))
	}
	return engine.Pop(nil)
}

func (s *importScreen) Draw(f *draw.Frame) {
	s.theatre.draw(f)
	if size := min(s.middle.W-48, 340); s.shown.look != nil {
		s.theatre.exhibit(f, s.ui, s.middle.Centred(size, size), scene.Exhibit{Look: s.shown.look, Colour: scene.PlayerColour(0), Sign: 1, Turned: s.turned, Facing: [...]float64{0.55, 0.55, 0}[s.shown.Kind]})
	}
}
