package shell

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
)

// UsePlayersCamera switches to the camera that the player last chose.
func (v *Viewport) UsePlayersCamera() { v.Scene.Camera.Mode = v.camera }

// WorkCamera adds the link that switches cameras to a strip, and works the free camera. A terse link leaves out the camera's name.
func (v *Viewport) WorkCamera(strip *ui.Strip, tick engine.Tick, terse bool) {
	label := fmt.Sprintf("Camera: %v", v.camera)
	if terse {
		label = "View"
	}
	if strip.Link(input.Camera, label) {
		v.camera = v.camera.Next()
	}
	v.UsePlayersCamera()
	if v.camera != scene.Free {
		return
	}
	v.fly(tick)
	if v.shown.Now.Phase != moment.Decided { // the finish's banner has that place
		v.ui.Notice(v.ui.Page().Bottom()-ui.CompactHeight, flightAdvice(v.ui.Keys(), v.ui.Source()))
	}
}

func (v *Viewport) fly(tick engine.Tick) {
	const turnRate = 1.4 // rad/s
	in := tick.Input
	camera := &v.Scene.Camera
	elapsed := min(tick.Delta.Seconds(), 0.1)
	mouse := input.Of(input.Mouse)

	move := geom.V(
		in.Axis(input.Anyone, input.FlyLeft, input.FlyRight),
		in.Axis(input.Anyone, input.FlyDown, input.FlyUp),
		in.Axis(input.Anyone, input.FlyBack, input.FlyForward),
	)
	if in.Held(mouse, input.Confirm) && !v.ui.Pointing() {
		move.Z = 1
	}
	camera.Fly(move, in.Wheel, elapsed)

	yaw := in.Axis(input.Anyone, input.TurnLeft, input.TurnRight) + in.Look().X
	camera.Turn(turnRate*elapsed*yaw, turnRate*elapsed*in.Look().Y)
	if in.Held(mouse, input.Brace) {
		camera.Turn(camera.PixelAngle()*in.Moved.X, camera.PixelAngle()*in.Moved.Y)
	}
}

func flightAdvice(keys *input.Keymap, source input.Source) string {
	key := func(action input.Action) string { return keys.Key(source, action) }
	switch {
	case source == input.Mouse:
		return "The left button flies  ·  a right-drag looks  ·  the wheel sets the speed"
	case source >= input.Pad:
		return fmt.Sprintf("%s and %s fly  ·  %s and %s go down and up  ·  the right stick looks",
			key(input.FlyForward), key(input.FlyBack), key(input.FlyDown), key(input.FlyUp))
	}
	return fmt.Sprintf("%s fly  ·  %s and %s go down and up  ·  %s and %s turn, as does a right-drag",
		keys.Cluster(source, input.FlyForward, input.FlyLeft, input.FlyBack, input.FlyRight),
		key(input.FlyDown), key(input.FlyUp), key(input.TurnLeft), key(input.TurnRight))
}
