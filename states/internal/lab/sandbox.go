// Package lab is the lab's screens: the sandbox, and the analysis of a match-up.
package lab

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/sandbox"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/physics"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// Sandbox is tops to place and run with no rules, with their vectors and plots.
type Sandbox struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Tasks    *shell.Tasks

	cache     *loader.Cache
	floors    []blueprint.Label
	tables    []loader.Stage // the lab's own floors
	specimens []specimen

	experiment int
	setup      sandbox.Setup
	placed     []specimen // beside the set-up's placements
	floor      int
	selected   int

	run     *sandbox.Sandbox
	view    *shell.View
	running bool
	speed   units.Ratio

	page     page
	plot     int // the one on show, where there is room for only one
	vectors  vectors
	dragging bool
	impacts  []moment.Event // recent ones, for their arrows
	points   []ui.Point
}

// specimen is a kind of top that the lab can place.
type specimen struct {
	id, name string
	specs    [2]physics.TopSpec // by direction
	looks    [2]*scene.TopLook
	pending  bool          // it is one of the player's, for which a stock top stands in until it is built
	meshes   [2]*mesh.Mesh // only for the lab's own bodies, which cannot battle
}

func specimenOf(top loader.Entrant) specimen {
	kind := specimen{id: top.ID, name: top.Name, looks: top.Looks, pending: !top.Ready()}
	for direction := range kind.specs {
		spun := top.Spun(parts.Direction(direction))
		kind.specs[direction] = spun.Spec()
	}
	return kind
}

// Init implements engine.GameState.
func (s *Sandbox) Init() error {
	s.speed = 1
	library := s.Profile.Library
	s.cache = library.NewCache()
	s.floors = library.AllStadiums()
	tables, err := sandbox.Tables()
	for _, table := range tables {
		s.tables = append(s.tables, loader.Stage{ID: table.ID, Stadium: table, Arena: s.cache.Stadium(table, nil)})
		s.floors = append(s.floors, blueprint.Label{ID: table.ID, Name: table.Name})
	}
	for _, top := range library.AllTops() {
		s.specimens = append(s.specimens, specimenOf(top))
	}
	toys, toysErr := sandbox.Specimens(library.Catalogue)
	if err = cmp.Or(err, toysErr); err != nil {
		return err
	}
	for _, toy := range toys {
		s.specimens = append(s.specimens, specimen{id: toy.ID, name: toy.Name, specs: toy.Specs, meshes: toy.Meshes})
	}
	s.loadExperiment()
	return s.reset()
}

// look returns a specimen's look. That of one of the lab's own is made when it is first placed.
func (s *Sandbox) look(id string, direction parts.Direction) *scene.TopLook {
	kind := &s.specimens[s.specimenIndex(id)]
	if kind.looks[direction] == nil {
		kind.looks[direction] = s.cache.Look(kind.meshes[direction], kind.specs[direction])
	}
	return kind.looks[direction]
}

// Cleanup implements engine.GameState.
func (s *Sandbox) Cleanup() { s.cache.Close() }

func (s *Sandbox) specimenIndex(id string) int {
	return slices.IndexFunc(s.specimens, func(k specimen) bool { return k.id == id })
}

// loadExperiment makes the chosen experiment the set-up.
func (s *Sandbox) loadExperiment() {
	e := sandbox.Experiments()[s.experiment]
	s.setup = sandbox.Setup{Gravity: e.Gravity(), Tops: e.Placements}
	s.floor = slices.IndexFunc(s.floors, func(floor blueprint.Label) bool { return floor.ID == e.Floor })
	s.selected = 0
	s.placed = nil
	for _, id := range e.Tops {
		s.placed = append(s.placed, s.specimens[s.specimenIndex(id)])
	}
}

// direction is the way that a placed top spins, which its blades are mirrored to suit.
func (s *Sandbox) direction(top int) parts.Direction {
	return parts.DirectionOf(s.setup.Tops[top].Spin < 0)
}

// stage returns the chosen floor.
func (s *Sandbox) stage() loader.Stage {
	id := s.floors[s.floor].ID
	if i := slices.IndexFunc(s.tables, func(table loader.Stage) bool { return table.ID == id }); i >= 0 {
		return s.tables[i]
	}
	return s.Profile.Library.Stage(id)
}

// followLibrary asks for what is placed, and reports whether any of it has been built anew. A top that cannot be built
// gives way to a stock one.
func (s *Sandbox) followLibrary() (changed bool) {
	library := s.Profile.Library
	for i := range s.placed {
		placed := &s.placed[i]
		if placed.meshes[0] != nil {
			continue
		}
		top := library.Prepare(placed.id)
		if s.UI.Failed(fmt.Sprintf("%s cannot be built", placed.name), library.Problem(placed.id)) {
			s.specimens = slices.DeleteFunc(s.specimens, func(k specimen) bool { return k.id == placed.id })
			top = library.Entrants[0]
		}
		if top.ID != placed.id || top.Looks != placed.looks || top.Ready() == placed.pending {
			*placed = specimenOf(top)
			s.specimens[s.specimenIndex(top.ID)] = *placed
			changed = true
		}
	}
	return changed || s.stage().Arena != s.view.Arena
}

// reset starts a run afresh from the set-up, and leaves it paused.
func (s *Sandbox) reset() (err error) {
	floor := s.stage()
	s.setup.Stadium = floor.Stadium
	s.running = false
	s.impacts = nil
	s.view = &shell.View{Arena: floor.Arena, Venue: venue.Workbench, Launched: true}
	for i, kind := range s.placed {
		s.setup.Tops[i].Name = kind.name
		s.setup.Tops[i].Spec = kind.specs[s.direction(i)]
		s.view.Roles = append(s.view.Roles, scene.Role{Look: s.look(kind.id, s.direction(i))})
	}
	s.setup.Settle(s.selected)
	for i := range s.placed { // a smaller floor may have crowded them
		s.setup.Settle(i)
	}
	if s.run, err = sandbox.New(&s.setup); err == nil {
		s.run.Capture(&s.view.Now, 1)
	}
	return err
}

// Update implements engine.GameState.
func (s *Sandbox) Update(tick engine.Tick) engine.Transition {
	const (
		cardWidth   = 400
		plotsHeight = 168
		backWidth   = 112
	)
	u := s.UI
	s.Profile.Sync()
	u.Appear()
	columns := widgets.Page(u, u.Screen.W, u.Screen.H).Line(u.Size(layout.Space, layout.Gap))
	left := u.Stack(columns.Next(cardWidth))
	right := u.Stack(columns.Rest())
	title := left.Next(u.Unenlarged(ui.ButtonHeight)).Inset(layout.Gap, 0)
	plots := right.Last(plotsHeight)
	u.Text(title, ui.Heading(), ui.White, ui.Left, "The lab")

	card := widgets.Card(u, left.Rest(), ui.Highlight)
	widgets.Tabs(u, card.Row(), &s.page, "Try", "Tops", "World")
	foot := card.Foot(widgets.Pick(u.Enlarged(), []float64{ui.RowHeight, ui.RowHeight}, []float64{ui.ButtonHeight, ui.RowHeight, ui.RowHeight})...)
	var transition engine.Transition
	var changed bool
	u.Scroll(card.Rest(), func(rows *ui.Stack) { changed, transition = s.showPage(rows) })
	stepped, restart := s.showTransport(foot)
	dragged := s.drag(tick.Input, right.Rest())
	if s.followLibrary() || changed || restart || dragged {
		if err := s.reset(); err != nil {
			return engine.Fail(err)
		}
	}
	s.advance(tick, stepped)
	s.drawPlots(plots)
	if widgets.Close(u, title.End(backWidth).Fitted(backWidth, ui.RowHeight), "Back") {
		return engine.Pop(nil)
	}
	return transition
}

// advance runs the sandbox for a frame or by one step, and shows it.
func (s *Sandbox) advance(tick engine.Tick, stepped bool) {
	s.running = s.running && !s.run.Ended() && !shell.LostFocus(tick)
	speed, between := units.Ratio(0), units.Ratio(1)
	if s.running {
		speed = s.speed * s.Viewport.Speed
		s.run.Advance(tick.Delta, speed)
		between = s.run.World.Interpolation()
	} else if stepped {
		s.run.Step()
	}
	s.run.Capture(&s.view.Now, between)
	if s.running || stepped {
		s.noteImpacts(tick.Delta.Seconds())
	}
	camera := &s.Viewport.Scene.Camera
	switch {
	case s.dragging: // else the floor would slide under the pointer
	case s.run.Steps > 0 || s.page == tryPage:
		camera.Mode = scene.Bench
	default:
		camera.Mode = scene.Drafting
	}
	s.Viewport.Show(s.view, tick.Delta, speed)
}

func (s *Sandbox) showTransport(foot *ui.Stack) (stepped, restart bool) {
	u := s.UI
	run := foot.Next(u.ButtonHeight())
	speed := foot.Rest().Foot(ui.RowHeight)
	if u.Enlarged() { // they share a row
		speed = run.Cell(1, 2, layout.Gap).Column(-layout.Margin, run.W/2+layout.Padding)
		run = run.Start(run.W - speed.W - layout.Gap)
	}
	if u.Button(run, widgets.Pick(s.running, "Pause", "Run"), true) {
		s.running = !s.running
	}
	row := foot.Row()
	stepped = u.Button(row.Cell(0, 3, layout.Gap), "Step", false)
	s.running = s.running && !stepped
	restart = u.Button(row.Cell(1, 3, layout.Gap), "Reset", false)
	if u.Button(row.Cell(2, 3, layout.Gap), "Save CSV", false) {
		history := s.run.CSV()
		s.Tasks.Export("exports", "lab", ".csv", func() ([]byte, error) { return history, nil })
	}
	widgets.Speed(u, speed, &s.speed)
	return stepped, restart
}

// drag moves a top's starting place with the mouse. It reports whether it did.
func (s *Sandbox) drag(in *input.State, area ui.Rect) bool {
	const reach = 0.03 // m from a top's centre, within which a press takes hold of it
	mouse := input.Of(input.Mouse)
	camera := &s.Viewport.Scene.Camera
	tops := s.view.Now.Tops[:min(len(s.view.Now.Tops), len(s.placed))] // one may just have been added or removed
	s.UI.Dragged(area)
	if in.Pressed(mouse, input.Confirm) && s.UI.Over(area) {
		for i, top := range tops {
			if at, ok := camera.Pick(in.Pointer.X, in.Pointer.Y, top.Position.Y); ok && at.Sub(top.Position).Len() < reach {
				s.selected = i
				s.dragging = true
			}
		}
	}
	s.dragging = s.dragging && in.Held(mouse, input.Confirm) && s.selected < len(tops)
	if !s.dragging || in.Moved == (input.Point{}) {
		return false
	}
	at, ok := camera.Pick(in.Pointer.X, in.Pointer.Y, tops[s.selected].Position.Y)
	if ok {
		place := &s.setup.Tops[s.selected]
		place.X, place.Z = units.Length(at.X).Millimetres(), units.Length(at.Z).Millimetres()
		s.page = topsPage
	}
	return ok
}

// Draw implements engine.GameState.
func (s *Sandbox) Draw(f *drawlist.Frame) {
	s.Viewport.DrawTagged(f)
	if s.run != nil { // it is nil in the frame of a set-up that failed
		s.drawVectors(f)
	}
}
