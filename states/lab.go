package states

import (
	"cmp"
	"slices"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/internal/sandbox"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/physics"
	"gyre/units"
)

// labScreen is the sandbox: tops to place and run with no rules, with their vectors and plots.
type labScreen struct {
	*workbench
	wardrobe *stock.Wardrobe
	floors   []stock.Stage
	kinds    []specimen

	setup   sandbox.Setup
	placed  []specimen // beside the set-up's placements
	floor   int
	sandbox *sandbox.Sandbox

	page, experiment, selected int
	running, dragging          bool
	speed, vectors             int
	impacts                    []moment.Event // recent ones, for their arrows
	points                     []ui.Point
}

// specimen is a kind of top that the lab can place.
type specimen struct {
	id, name string
	specs    [2]physics.TopSpec // by direction
	looks    [2]*scene.TopLook
}

func (l *labScreen) Init() error {
	tables, err := sandbox.Tables()
	l.wardrobe, l.floors, l.speed = l.shelf.NewWardrobe(), l.shelf.AllStadiums(), normalSpeed
	for _, table := range tables {
		l.floors = append(l.floors, stock.Stage{ID: table.ID, Stadium: table, Arena: l.wardrobe.Stadium(table, nil)})
	}
	for _, top := range l.shelf.AllTops() {
		kind := specimen{id: top.ID, name: top.Name, looks: top.Looks}
		for direction := range kind.specs {
			spun := top.Spun(parts.Direction(direction))
			kind.specs[direction] = spun.Spec()
		}
		l.kinds = append(l.kinds, kind)
	}
	spec, ball := sandbox.TippeTop()
	look := l.wardrobe.Look(ball)
	l.kinds = append(l.kinds, specimen{sandbox.Tippe, "Tippe top", [2]physics.TopSpec{spec, spec}, [2]*scene.TopLook{look, look}})
	return cmp.Or(err, l.load())
}

func (l *labScreen) Cleanup() { l.wardrobe.Close() }

// Resume implements engine.Resumer. The analysis has had the theatre.
func (l *labScreen) Resume(engine.Payload) { l.stage() }

// load sets up the chosen experiment.
func (l *labScreen) load() error {
	e := sandbox.Experiments()[l.experiment]
	l.setup, l.placed, l.selected = sandbox.Setup{Gravity: float64(units.Gravity), Tops: e.Placements}, nil, 0
	l.floor = slices.IndexFunc(l.floors, func(s stock.Stage) bool { return s.ID == e.Floor })
	for _, id := range e.Tops {
		l.placed = append(l.placed, l.kinds[slices.IndexFunc(l.kinds, func(k specimen) bool { return k.id == id })])
	}
	return l.reset()
}

// direction is the way that a placed top spins, which its blades are mirrored to suit.
func (l *labScreen) direction(top int) parts.Direction {
	return parts.DirectionOf(l.setup.Tops[top].Spin < 0)
}

// reset starts the sandbox afresh from the set-up, and leaves it paused.
func (l *labScreen) reset() (err error) {
	l.setup.Stadium, l.running, l.impacts = l.floors[l.floor].Stadium, false, nil
	for i, kind := range l.placed {
		l.setup.Tops[i].Name, l.setup.Tops[i].Spec = kind.name, kind.specs[l.direction(i)]
	}
	l.setup.Settle(l.selected)
	for i := range l.placed { // a smaller floor may have crowded them
		l.setup.Settle(i)
	}
	if l.sandbox, err = sandbox.New(&l.setup); err == nil {
		l.stage()
	}
	return err
}

func (l *labScreen) stage() {
	var roles []scene.Role
	for i, kind := range l.placed {
		roles = append(roles, scene.Role{Look: kind.looks[l.direction(i)]})
	}
	l.theatre.set(nil, l.floors[l.floor].Arena, roles)
	l.theatre.scene.SkipLaunch()
}

func (l *labScreen) layout() (card, view, plots ui.Rect) {
	area := l.ui.Screen.Row(0, l.ui.Screen.H-ui.StripHeight).Inset(24, 16)
	view = area.Column(416, area.W-416)
	return area.Column(0, 400).Row(56, area.H-56), view.Row(0, view.H-176), view.Row(view.H-168, 168)
}

func (l *labScreen) Update(tick engine.Tick) engine.Transition {
	u, t := l.ui, l.theatre
	l.wardrobe.Tend()
	u.Appear()
	left, view, plots := l.layout()
	u.Text(left.Row(-56, 48).Inset(8, 0), ui.Heading(), ui.White, ui.Left, "The lab")
	u.Card(left, ui.Highlight)
	card := rows{Rect: left.Inset(20, 20)}
	u.Tabs(card.next(rowHeight), &l.page, "Try", "Tops", "World")
	transition, changed := l.showPage(&card)
	speed, stepped, restart := l.showTransport(card.Row(card.H-136, 136))
	if changed = l.drag(tick.Input, view) || changed; changed || restart {
		if err := l.reset(); err != nil {
			return engine.Fail(err)
		}
	}
	between := units.Ratio(1)
	if l.running = l.running && !l.sandbox.Ended() && !lostFocus(tick); l.running {
		l.sandbox.Advance(tick.Delta, speed*t.speed)
		between = l.sandbox.World.Interpolation()
	} else if speed = 0; stepped {
		l.sandbox.Step()
	}
	l.sandbox.Capture(&t.now, between)
	if l.running || stepped {
		l.noteImpacts(tick.Delta.Seconds())
	}
	if !l.dragging { // else the floor would slide under the pointer
		t.scene.Camera.Mode = map[bool]scene.CameraMode{false: scene.Drafting, true: scene.Bench}[l.sandbox.Steps > 0 || l.page == 0]
	}
	t.show(tick.Delta, speed*t.speed)
	l.drawPlots(plots)
	if u.MenuStrip("Back"); u.Button(left.Row(-50, rowHeight).Edge(true, 8, 112), "Back", false) || u.Back() {
		return engine.Pop(nil)
	}
	return transition
}

func (l *labScreen) showTransport(r ui.Rect) (speed units.Ratio, stepped, restart bool) {
	u := l.ui
	l.running = u.Button(r.Row(0, 48), map[bool]string{false: "Run", true: "Pause"}[l.running], true) != l.running
	row := r.Row(56, rowHeight)
	if stepped = u.Button(row.Cell(0, 3, 8), "Step", false); stepped {
		l.running = false
	}
	restart = u.Button(row.Cell(1, 3, 8), "Reset", false)
	if u.Button(row.Cell(2, 3, 8), "Save CSV", false) {
		history := l.sandbox.CSV()
		l.export("exports", "lab", ".csv", func() ([]byte, error) { return history, nil })
	}
	return chooseSpeed(u, r.Row(100, rowHeight), &l.speed), stepped, restart
}

// drag moves a top's starting place with the mouse. It reports whether it did.
func (l *labScreen) drag(in *input.State, view ui.Rect) bool {
	mouse, camera := input.Of(input.Mouse), &l.theatre.scene.Camera
	l.ui.Dragged(view)
	if in.Pressed(mouse, input.Confirm) && l.ui.Over(view) {
		for i, top := range l.theatre.now.Tops {
			if at, ok := camera.Pick(in.Pointer.X, in.Pointer.Y, top.Position.Y); ok && at.Sub(top.Position).Len() < 0.03 && i < len(l.placed) {
				l.selected, l.dragging = i, true
			}
		}
	}
	if l.dragging = l.dragging && in.Held(mouse, input.Confirm); !l.dragging || in.Moved == (input.Point{}) {
		return false
	}
	at, ok := camera.Pick(in.Pointer.X, in.Pointer.Y, l.theatre.now.Tops[l.selected].Position.Y)
	if ok {
		l.setup.Tops[l.selected].X, l.setup.Tops[l.selected].Z, l.page = 1e3*at.X, 1e3*at.Z, 1
	}
	return ok
}

func (l *labScreen) Draw(f *draw.Frame) {
	t := l.theatre
	if t.draw(f); len(t.now.Tops) != len(l.placed) {
		return
	}
	t.scene.DrawTags(f, &t.now)
	l.drawVectors(f)
}
