package physics_test

import (
	"fmt"
	"log"
	"time"

	"gyre/physics"
	"gyre/units"
)

// exampleTop is a 45 g top on a ball tip, with a round blade.
func exampleTop() physics.TopSpec {
	return physics.TopSpec{
		Solid: physics.Solid{Mass: 45 * units.Gram, Axial: 1.3e-5, Transverse: 7.5e-6},
		Tip: physics.Tip{
			Offset: 18 * units.Millimetre, Radius: 2 * units.Millimetre, Depth: 2 * units.Millimetre,
			Friction: 0.3, Patch: 0.5 * units.Millimetre,
		},
		Blade: physics.Blade{
			Ring:    physics.Ring{Radius: 24 * units.Millimetre},
			Surface: physics.Surface{Restitution: 0.5, Friction: 0.2},
		},
	}
}

// This spins a top, with a mesh of its own, for ten seconds in a bowl.
func Example() {
	bowl, err := physics.NewStadiumBody(physics.StadiumSpec{Curvature: 3, Grip: 1})
	if err != nil {
		log.Fatal(err)
	}
	body, err := physics.NewBody(exampleTop())
	if err != nil {
		log.Fatal(err)
	}
	// A three-sided pyramid that stands on its point.
	mesh := &physics.Mesh{
		Points: []physics.Point{{Y: -0.02}, {X: 0.024, Y: 0.005}, {X: -0.012, Y: 0.005, Z: -0.021}, {X: -0.012, Y: 0.005, Z: 0.021}},
		Faces: []physics.Face{
			{Corners: [3]int32{1, 2, 3}}, {Corners: [3]int32{0, 2, 1}}, {Corners: [3]int32{0, 3, 2}}, {Corners: [3]int32{0, 1, 3}},
		},
		Materials: []physics.Material{{Colour: physics.Colour{R: 1, G: 0.5}, Roughness: 0.4}},
	}
	world := physics.NewPhysicsWorld(units.Gravity, 1)
	world.Add(&physics.Beyblade{Name: "Pyramid", Body: body, Mesh: mesh}, &physics.Stadium{Name: "Bowl", Body: bowl})

	err = body.Launch(physics.State{
		Position:        units.Vector[units.Length]{Y: 20 * units.Millimetre},
		Axis:            units.Direction{Y: 1},
		AngularVelocity: units.Vector[units.Spin]{Y: 8000 * units.RPM},
	})
	if err != nil {
		log.Fatal(err)
	}
	for range 10 * physics.StepRate {
		world.Step()
	}
	fmt.Println(body.Spin())
	// Output: 7,514 rpm
}

// A game passes each frame's time to Advance, and draws between the last two steps.
func ExamplePhysicsWorld_Advance() {
	body, err := physics.NewBody(exampleTop())
	if err != nil {
		log.Fatal(err)
	}
	world := physics.NewPhysicsWorld(0, 1)
	world.Add(&physics.Beyblade{Body: body}, nil)
	err = body.Launch(physics.State{Axis: units.Direction{Y: 1}, Velocity: units.Vector[units.Speed]{X: 2.4}})
	if err != nil {
		log.Fatal(err)
	}

	steps := world.Advance(10*time.Millisecond, nil)
	pose := body.Pose(world.Interpolation())
	fmt.Println(steps, "steps; drawn at", pose.Position.X)
	// Output: 2 steps; drawn at 14 mm
}

// Two tops meet head on in free flight.
func ExamplePhysicsWorld_Contacts() {
	world := physics.NewPhysicsWorld(0, 1)
	for _, side := range []float64{-1, 1} {
		body, err := physics.NewBody(exampleTop())
		if err != nil {
			log.Fatal(err)
		}
		world.Add(&physics.Beyblade{Body: body}, nil)
		err = body.Launch(physics.State{
			Position: units.Vector[units.Length]{X: units.Length(side) * 30 * units.Millimetre},
			Velocity: units.Vector[units.Speed]{X: units.Speed(-side)},
			Axis:     units.Direction{Y: 1},
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	for len(world.Contacts()) == 0 {
		world.Step()
	}
	hit := world.Contacts()[0]
	fmt.Println("top", hit.Top, "hit top", hit.Other, "with", hit.Impulse)
	// Output: top 0 hit top 1 with 67.5 mN·s
}

// A snapshot rewinds a world, which then takes the same steps again.
func ExamplePhysicsWorld_Save() {
	body, err := physics.NewBody(exampleTop())
	if err != nil {
		log.Fatal(err)
	}
	world := physics.NewPhysicsWorld(units.Gravity, 1)
	world.Add(&physics.Beyblade{Body: body}, nil)
	if err := body.Launch(physics.State{Axis: units.Direction{Y: 1}}); err != nil {
		log.Fatal(err)
	}

	var saved physics.Snapshot
	world.Save(&saved)
	world.Step()
	first := world.Checksum()
	world.Restore(&saved)
	world.Step()
	fmt.Println(world.Checksum() == first)
	// Output: true
}
