package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
)

// halfView is the tangent of half the vertical field of view.
const halfView = 0.29

// A CameraMode selects how the camera frames the scene.
type CameraMode int

// The modes that a player can switch between, then those of the menus.
const (
	Automatic CameraMode = iota
	Overhead
	Follow
	Orbit
	Free
	Showreel // low and slow, with the stadium to the right of a menu
	Preview  // the whole stadium, small, in the middle
	Display  // the same, between two cards
	Corner   // the whole stadium, small and high, shifted right by Camera.Aside
	Bench    // close on the tops, over the lab's plots
	Drafting // the whole stadium, large, to the right of an editor
	Stands   // over the stadium, at the dark hall
	Course   // the whole stadium, steep and still, shifted right by Camera.Aside
)

func (m CameraMode) String() string {
	return [...]string{"Automatic", "Overhead", "Follow", "Orbit", "Free flight", "Showreel", "Preview", "Display", "Corner", "Bench", "Drafting", "Stands", "Course"}[m]
}

// Next returns the mode after m among those that a player can choose, wrapping round.
func (m CameraMode) Next() CameraMode { return (m + 1) % (Free + 1) }

// A shot is a camera pose: the point that it looks at, and the direction and distance from which it looks.
type shot struct {
	focus                vec
	yaw, pitch, distance float64 // yaw 0 looks from +z; pitch is above the horizon
	shiftX, shiftY       float64 // where the focus appears, in half screen heights from the middle
}

// back returns the unit vector from the focus to the eye.
func (s *shot) back() vec {
	return geom.Polar(math.Cos(s.pitch), math.Sin(s.pitch), s.yaw-math.Pi/2)
}

// towards returns the shot that is some shares of the way to another: in its focus, its angles, its distance and its shift.
func (s *shot) towards(other shot, focus, angles, distance, shift float64) shot {
	return shot{
		s.focus.Lerp(other.focus, focus),
		s.yaw + angles*math.Remainder(other.yaw-s.yaw, geom.Tau), geom.Lerp(s.pitch, other.pitch, angles),
		geom.Lerp(s.distance, other.distance, distance),
		geom.Lerp(s.shiftX, other.shiftX, shift), geom.Lerp(s.shiftY, other.shiftY, shift),
	}
}

// basis returns the shot's unit vectors along the line of sight and to the right, in a world that is tipped by an angle.
func (s *shot) basis(roll float64) (forward, right vec) {
	tipped := geom.V(0, 0, 1)
	return s.back().Neg().Turn(tipped, roll), geom.Polar(1, 0, s.yaw).Turn(tipped, roll)
}

// Camera eases towards the shot that its mode wants.
type Camera struct {
	Mode    CameraMode
	Aside   float64       // how far right the Corner and Course modes put the stadium, in half screen heights
	Menus   float64       // the interface scale, from 0.7 to 1.5, which the menus' modes follow
	Subject int           // the seat that Follow watches
	Take    director.Take // the director's orders for the next Update

	shot
	goal          shot // on the way from there to the one that is wanted
	placed        bool
	roll          float64 // rad: the world's frame tips with a tilted stadium, so the camera must tip back
	flySpeed      float64 // the free camera's speed, as a power of two times the default
	trauma, clock float64
	shaking       float64 // the player's setting, from 0 to 1
	smallest      float64 // the radius of the smallest top, in m

	order    director.Shot // that is being carried out
	shotAge  float64       // s since that changed
	railSide float64       // 1 if the latest rail run was on the +x side, or -1
	bank     float64       // rad about the line of sight
	pointing shot          // through which the pointer is read

	// As of the last frame:
	eye, right, up, forward vec
	width, height           float64
	projection              mgl32.Mat4
}

// startShake starts a camera shake of a strength from 0 to 1, unless a stronger one is still fading.
func (c *Camera) startShake(strength float64) { c.trauma = min(1, max(c.trauma, strength)) }

// takeOrder notes the director's shot, and reports whether that is a cut.
func (c *Camera) takeOrder(now *moment.Moment, elapsed float64) (cut bool) {
	order := c.Take.Shot
	c.shotAge += elapsed
	if order == c.order {
		return false
	}
	cut = order.Kind == director.CloseUp || c.order.Kind == director.CloseUp
	c.order = order
	c.shotAge = 0
	if order.Kind == director.Rail && order.Seat < len(now.Tops) {
		c.railSide = math.Copysign(1, now.Tops[order.Seat].Position.X)
	}
	if cut {
		c.trauma = 0
		c.placed = c.placed && c.Mode == Free
	}
	return cut
}

func (c *Camera) update(now *moment.Moment, arena *Arena, elapsed float64) {
	ease := func(rate float64) float64 { return 1 - math.Exp(-rate*elapsed) }
	c.clock += elapsed
	c.roll = geom.Lerp(c.roll, arena.Tilt, ease(3))
	c.trauma *= 1 - ease(7)
	bank := 0.0
	if c.Mode == Automatic && c.order.Kind == director.Rail {
		bank = 0.055 * c.railSide * c.shaking
	}
	c.bank = geom.Lerp(c.bank, bank, ease(7))
	if c.Mode == Free && c.placed {
		c.pointing = c.shot
		c.goal = c.shot
		return
	}
	want := c.targetShot(now, arena)
	if !c.placed {
		c.shot = want
		c.goal = want
		c.placed = true
	}

	haste := 1.0
	zoom := 1.6 // it zooms in slowly, but out quickly so that no top leaves the screen
	switch {
	case now.Phase <= moment.Countdown:
		zoom = 4
	case c.order.Kind == director.CloseUp:
		haste = 2.5
		zoom = 4
	case now.Phase == moment.Decided || c.order.Kind == director.Rail || c.Mode == Automatic && now.Clock < 1: // none lasts long
		haste = 1.7
	}
	if want.distance > c.distance || c.Mode > Free {
		zoom = 7
	}
	// Easing twice makes each move start gently.
	soon := ease(20)
	c.goal = c.goal.towards(want, soon, soon, soon, soon)
	c.shot = c.towards(c.goal, ease(4.5*haste), ease(4*haste), ease(zoom*haste), ease(7*haste))
	if c.Mode == Automatic && now.Phase == moment.Battle && len(now.Tops) == 2 && c.order.Kind != director.CloseUp {
		c.holdDuel(now)
	}
	// A pointer that was read through the launch's close shot would move the launcher as the camera moved.
	c.pointing = c.shot
	if c.Mode == Automatic && now.Phase == moment.Countdown {
		c.pointing = c.aimingShot(arena)
	}
}

// Fly moves the free camera for elapsed seconds. move is right, up and forward, each from -1 to 1. wheel is the
// mouse wheel's movement, which changes the speed.
func (c *Camera) Fly(move vec, wheel, elapsed float64) {
	c.flySpeed = geom.Clamp(c.flySpeed+wheel/3, -3, 3)
	step := 0.25 * math.Exp2(c.flySpeed) * elapsed
	eye := c.focus.Plus(c.distance, c.back()).Plus(step*move.X, c.right).Plus(step*move.Y, geom.Up()).Plus(step*move.Z, c.forward)
	eye = eye.Flat().Limit(roamRadius).Plus(geom.Clamp(eye.Y, 0.01, roamHeight), geom.Up())
	c.focus = eye.Plus(-c.distance, c.back())
}

// Recall brings the free camera back to the stadium.
func (c *Camera) Recall() { c.placed = c.placed && c.Mode != Free }

// Turn turns the free camera to the right and downward, in radians.
func (c *Camera) Turn(right, down float64) {
	eye := c.focus.Plus(c.distance, c.back())
	c.yaw -= right
	c.pitch = geom.Clamp(c.pitch+down, -1, math.Pi/2)
	c.focus = eye.Plus(-c.distance, c.back())
}

// PixelAngle returns the angle that one pixel spans at the centre of the screen, in radians.
func (c *Camera) PixelAngle() float64 { return 2 * halfView / max(c.height, 1) }

// setView computes the camera's basis and projection for a frame. The basis comes from yaw and pitch rather than a
// look-at matrix, so it stays defined when looking straight down.
func (c *Camera) setView(width, height int, shaking float64) {
	c.width, c.height = float64(width), float64(height)
	c.shaking = shaking
	c.forward, c.right = c.basis(c.roll)
	c.right = c.right.Turn(c.forward, c.bank)
	c.up = c.right.Cross(c.forward)
	shake := 0.009 * c.distance * c.trauma * shaking
	c.eye = c.focus.Plus(-c.distance, c.forward).Plus(shake*math.Sin(71*c.clock), c.right).Plus(shake*math.Sin(89*c.clock+1), c.up)

	const near, far = 0.02, 24
	row := func(v vec) mgl32.Vec4 { return single(v).Vec4(float32(-v.Dot(c.eye))) }
	view := mgl32.Mat4FromRows(row(c.right), row(c.up), row(c.forward.Neg()), mgl32.Vec4{3: 1})
	edge := func(halfHeights float64) float32 { return float32(near * halfView * halfHeights) }
	aspect := c.aspect()
	c.projection = mgl32.Frustum(edge(-aspect-c.shiftX), edge(aspect-c.shiftX), edge(-1-c.shiftY), edge(1-c.shiftY), near, far).Mul4(view)
}

func (c *Camera) aspect() float64 {
	if c.height == 0 {
		return 16.0 / 9
	}
	return c.width / c.height
}

// Project returns the pixel at which a point appeared in the last frame. seen is false if it was behind the
// camera.
func (c *Camera) Project(p vec) (x, y float64, seen bool) {
	clip := c.projection.Mul4x1(single(p).Vec4(1))
	return c.width * float64(1+clip[0]/clip[3]) / 2, c.height * float64(1-clip[1]/clip[3]) / 2, clip[3] > 0.02
}

// ray returns the direction from the eye through a pixel, scaled so that its component along the view direction is
// 1.
func (c *Camera) ray(x, y float64) vec {
	right := (2*x-c.width)/c.height - c.shiftX
	up := 1 - 2*y/c.height - c.shiftY
	return c.forward.Plus(halfView*right, c.right).Plus(halfView*up, c.up)
}

// AlongFloor turns a direction on the screen, with y down, into one along the floor.
// The automatic camera swings aside only for a moment, so the controls do not swing with it.
func (c *Camera) AlongFloor(x, y float64) geom.Vec {
	yaw := c.yaw
	if c.Mode == Automatic {
		yaw = 0
	}
	return geom.Polar(x, 0, yaw).Add(geom.Polar(-y, 0, yaw+math.Pi/2))
}

// Pick returns the point where the ray through a pixel meets the horizontal plane at a height. ok is false if it
// does not meet it within 10 m.
func (c *Camera) Pick(x, y, height float64) (point geom.Vec, ok bool) {
	if c.height == 0 {
		return vec{}, false
	}
	view := Camera{shot: c.pointing, width: c.width, height: c.height}
	view.forward, view.right = view.basis(c.roll)
	view.up = view.right.Cross(view.forward)
	eye := view.focus.Plus(-view.distance, view.forward)
	ray := view.ray(x, y)
	distance := (height - eye.Y) / ray.Y
	return eye.Plus(distance, ray), distance > 0 && distance < 10
}
