// Command outside is built as a module of its own, so it can use Gyre's public names alone.
// It implements a GameState that spins a top with a mesh, and runs that in the engine.
package main

import (
	"fmt"
	"log"
	"log/slog"
	"time"

	"gyre/engine"
	"gyre/physics"
	"gyre/render"
	"gyre/units"
)

// spinner is a state that shows one top for two seconds.
type spinner struct {
	uploads *engine.UploadQueue
	world   *physics.PhysicsWorld
	top     physics.Beyblade
	steps   int
}

func (s *spinner) Init() error {
	bowl, err := physics.NewStadiumBody(physics.StadiumSpec{Curvature: 3, Grip: 1})
	if err != nil {
		return err
	}
	body, err := physics.NewBody(physics.TopSpec{
		Solid: physics.Solid{Mass: 45 * units.Gram, Axial: 1.3e-5, Transverse: 7.5e-6},
		Tip: physics.Tip{
			Offset: 18 * units.Millimetre, Radius: 2 * units.Millimetre, Depth: 2 * units.Millimetre,
			Friction: 0.3, Patch: 0.5 * units.Millimetre,
		},
		Blade: physics.Blade{Ring: physics.Ring{Radius: 24 * units.Millimetre}},
	})
	if err != nil {
		return err
	}
	s.top = physics.Beyblade{Name: "Pyramid", Body: body, Mesh: pyramid()}
	s.uploads.Add(engine.Upload{Mesh: s.top.Mesh})
	s.world = physics.NewPhysicsWorld(units.Gravity, 1)
	s.world.Add(&s.top, &physics.Stadium{Name: "Bowl", Body: bowl})
	return body.Launch(physics.State{
		Position:        units.Vector[units.Length]{Y: 20 * units.Millimetre},
		Axis:            units.Direction{Y: 1},
		AngularVelocity: units.Vector[units.Spin]{Y: 8000 * units.RPM},
	})
}

func pyramid() *physics.Mesh {
	return &physics.Mesh{
		Points: []physics.Point{{Y: -0.02}, {X: 0.024}, {X: -0.012, Z: -0.021}, {X: -0.012, Z: 0.021}},
		Faces: []physics.Face{
			{Corners: [3]int32{1, 2, 3}}, {Corners: [3]int32{0, 2, 1}}, {Corners: [3]int32{0, 3, 2}}, {Corners: [3]int32{0, 1, 3}},
		},
		Materials: []physics.Material{{Colour: physics.Colour{R: 1}}},
	}
}

func (s *spinner) Update(tick engine.Tick) engine.Transition {
	s.steps += s.world.Advance(tick.Delta, nil)
	if s.steps >= 2*physics.StepRate || tick.Input.Pressed(engine.AnySource, engine.Back) {
		return engine.Quit()
	}
	return engine.Stay()
}

func (s *spinner) Draw(frame *engine.Frame) {
	frame.Solids = append(frame.Solids, render.Solid{Mesh: s.top.Mesh, Opacity: 1})
}

func (s *spinner) Cleanup() {
	spin := s.top.Body.Spin()
	fmt.Println("steps:", s.steps)
	fmt.Println("slowed, and still spinning:", spin > 7000*units.RPM && spin < 8000*units.RPM)
}

// headless is a window, a renderer and an interface that only count what they are given.
type headless struct{ uploaded, drawn int }

func (*headless) Poll(*engine.Input) bool                      { return true }
func (*headless) Size() (width, height int)                    { return 640, 480 }
func (*headless) Swap()                                        {}
func (*headless) Begin(time.Duration, *engine.Input, int, int) {}
func (*headless) End(*engine.Frame)                            {}
func (*headless) Enter(int)                                    {}
func (h *headless) Upload(upload engine.Upload)                { h.uploaded += len(upload.Mesh.Faces) }
func (h *headless) Draw(frame *engine.Frame)                   { h.drawn = max(h.drawn, len(frame.Solids)) }

func main() {
	var display headless
	var uploads engine.UploadQueue
	game, err := engine.NewGameEngine(engine.Config{
		Window: &display, Renderer: &display, Interface: &display, Uploads: &uploads,
		Factory: func(engine.StateID, engine.Payload) (engine.GameState, error) {
			return &spinner{uploads: &uploads}, nil
		},
		Log: slog.New(slog.DiscardHandler),
	}, engine.Battle)
	for err == nil && game.Running() {
		err = game.Frame(25 * time.Millisecond)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("faces uploaded:", display.uploaded)
	fmt.Println("solids drawn:", display.drawn)
}
