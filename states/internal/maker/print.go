// Package maker is the screens that join the game to real things: one prints a top, and one fits a stadium to a model.
package maker

import (
	"slices"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/content/printing"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/match"
	"gyre/internal/sim/solo"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
	"gyre/units"
)

// Print makes a top into pieces for a 3D printer, shows how they would weigh and spin, and exports them.
type Print struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Tasks    *shell.Tasks
	Pool     *jobs.Pool
	Uploads  *engine.UploadQueue
	ID       string // of the top; one of the player's, or a stock one

	order   order
	format  printing.Format
	making  *jobs.Task[proof]
	shown   proof
	gpu     loader.GPU
	exhibit ui.Rect
	turned  float64 // rad, by the player's hand
}

// An order is all that decides a print.
type order struct {
	top       parts.Top // the zero value until it is built
	clearance float64   // mm
	plastic   string
	fill      importer.Print
}

// gap is the clearance, kept within its range against the rounding of the conversion.
func (o *order) gap() units.Length {
	return geom.Clamp(units.Length(o.clearance)*units.Millimetre, printing.MinClearance, printing.MaxClearance)
}

func (o *order) sameKit(other *order) bool {
	return o.top == other.top && o.clearance == other.clearance
}

// A proof is what an order comes to.
type proof struct {
	order
	err error // why it cannot be printed

	kit     *printing.Kit
	section [][]mesh.Cut // through the assembled pieces, to each side of the axis
	look    *scene.TopLook
	uploads []drawlist.Upload

	printed, played trial
}

// A trial is a top's figures, and a full launch alone in the default bowl.
type trial struct {
	pieces []units.Mass
	mesh.Inertial
	solo.Result
}

// Init implements engine.GameState.
func (s *Print) Init() error {
	s.gpu = loader.NewGPU(s.Uploads)
	s.order = order{clearance: printing.DefaultClearance.Millimetres(), plastic: importer.Plastics()[0], fill: importer.Print{Walls: 3, Infill: 100}}
	if top, found := s.Profile.Tops().Get(s.ID); found {
		s.order.follow(&top)
	}
	return nil
}

// follow takes the plastic, walls and infill from the highest of a top's parts that was imported in a plastic.
func (o *order) follow(top *blueprint.Top) {
	for _, kind := range top.Kinds() {
		if model := &top.Part(kind).Model; slices.Contains(importer.Plastics(), model.Material) {
			o.plastic = model.Material
			if !model.Print.Solid() {
				o.fill = model.Print
			}
			return
		}
	}
}

// Cleanup implements engine.GameState.
func (s *Print) Cleanup() {
	s.making.Cancel()
	s.gpu.Release(s.shown.uploads)
}

// work collects the proof that the workers have finished, and orders the next. A running one is left to finish, so that
// the figures keep moving while a slider is dragged.
func (s *Print) work() {
	if made, ended, err := jobs.Take(&s.making); ended {
		made.err = err
		if made.look != s.shown.look {
			made.uploads = s.gpu.Hold(made.uploads)
			s.gpu.Release(s.shown.uploads)
		}
		s.shown = made
	}
	if s.making == nil && s.order.top.Parts[parts.Layer] != nil && s.shown.order != s.order {
		next := s.shown
		if !next.sameKit(&s.order) {
			next = proof{}
		}
		next.order = s.order
		catalogue := s.Profile.Library.Catalogue
		s.making = jobs.Start(s.Pool, func(report jobs.Report) (proof, error) {
			err := next.complete(catalogue, report)
			return next, err
		})
	}
}

// complete makes the pieces if there are none yet, and tries the top that they make.
func (p *proof) complete(catalogue *parts.Catalogue, report jobs.Report) (err error) {
	if p.kit == nil {
		p.kit, err = printing.Make(p.top, p.gap(), report)
		if err != nil {
			return err
		}
		assembled := p.kit.Assembled()
		p.section = sectionThroughKey(assembled)
		p.look, p.uploads = scene.NewPartLook(assembled)
		p.played, err = try(&p.top, catalogue)
		if err != nil {
			return err
		}
	}
	printed, err := p.kit.Printed(catalogue, p.plastic, p.fill)
	if err == nil {
		p.printed, err = try(&printed, catalogue)
	}
	return err
}

func try(top *parts.Top, catalogue *parts.Catalogue) (t trial, err error) {
	for _, part := range top.Pieces() {
		t.pieces = append(t.pieces, units.Mass(part.Inertial.Mass))
	}
	t.Inertial = top.Inertial()
	t.Result, err = solo.Run(top, catalogue.Stadiums[0], match.LaunchSpin(top), 1)
	return t, err
}

// Update implements engine.GameState.
func (s *Print) Update(tick engine.Tick) engine.Transition {
	s.Profile.Sync()
	library := s.Profile.Library
	tops := library.AllTops()
	s.order.top = parts.Top{}
	own, err := library.Own(s.ID)
	i := slices.IndexFunc(tops, func(top loader.Entrant) bool { return top.ID == s.ID })
	switch {
	case i < 0:
		s.UI.Failed("It cannot be printed", err)
		return engine.Pop(nil)
	case i < len(library.Entrants):
		s.order.top = tops[i].Top
	case own != nil && !library.Busy():
		s.order.top = own.Top
	}
	s.work()
	s.Viewport.ShowHall(tick)
	s.UI.Appear()
	if s.showCards(tops) {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

// export saves the pieces as they are ordered now, whether or not the proof has caught up.
func (s *Print) export() {
	wanted := s.order
	format := s.format
	var kit *printing.Kit
	if s.shown.sameKit(&wanted) {
		kit = s.shown.kit
	}
	s.Tasks.Export("exports", printing.FileStem(wanted.top.Name), format.Extension(), func() (data []byte, err error) {
		if kit == nil {
			kit, err = printing.Make(wanted.top, wanted.gap(), jobs.Silent)
		}
		if err != nil {
			return nil, err
		}
		return kit.Encode(format)
	})
}

// Draw implements engine.GameState.
func (s *Print) Draw(f *drawlist.Frame) {
	const largest = 260
	s.Viewport.Draw(f)
	if s.shown.look == nil {
		return
	}
	exhibit := scene.Exhibit{Look: s.shown.look, Colour: scene.PlayerColour(0), Sign: s.shown.top.Direction.Sign(), Turned: s.turned}
	if len(s.shown.kit.Pieces) > 1 {
		exhibit.Apart = 1
	}
	s.Viewport.DrawExhibit(f, s.exhibit.Square(min(0.7*s.exhibit.W, 0.6*s.exhibit.H, largest)), exhibit)
}
