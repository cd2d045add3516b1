package shell

import (
	"cmp"
	"time"

	"gyre/engine"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/view/director"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/physics"
	"gyre/units"
)

// View is some tops in a stadium, as one screen wants them shown. The screen owns
// it, and fills in Now before each Show. A new View starts with no sparks or trails.
type View struct {
	Arena    *scene.Arena
	Venue    venue.ID
	Wear     *scene.Wear // the marks on the floor, which may outlast the view; nil for none
	Roles    []scene.Role
	Target   int  // the score that wins, towards which the music builds; 0 for none
	Launched bool // it is joined after the launch, so no launcher is shown leaving
	Quiet    bool // it runs behind a menu
	Now      moment.Moment
	Take     director.Take // what the director wants of this frame, if there is one

	// For the debug overlay, in a match:
	World *physics.PhysicsWorld
	Steps int // in the last frame
}

// Viewport shows and sounds one view at a time. It has the only scene, so that the camera glides from screen to screen.
type Viewport struct {
	Scene  *scene.Scene
	Venues *loader.Venues
	Speed  units.Ratio // of game time, from the command line

	ui           *ui.UI
	mixer        *sound.Mixer
	hearing      hearing
	defaultArena *scene.Arena
	shown        *View
	empty        *View
	camera       scene.CameraMode // the player's choice, for matches and replays
}

// NewViewport starts on the default stadium, with no tops.
func NewViewport(loaded *loader.Resources, venues *loader.Venues, u *ui.UI, mixer *sound.Mixer, speed units.Ratio) *Viewport {
	arena := loaded.Stages[0].Arena
	empty := &View{Arena: arena}
	shown := scene.New(loaded.Props, arena)
	shown.Fallback = u.Fallback
	return &Viewport{Scene: shown, Venues: venues, Speed: speed, ui: u, mixer: mixer, defaultArena: arena, shown: empty, empty: empty}
}

// Shown is the view that was last shown. A nil viewport has an empty one.
func (v *Viewport) Shown() *View {
	if v == nil {
		return new(View)
	}
	return v.shown
}

// Show gives a view's moment to the scene and the mixer, for a frame in which game time ran at the given speed.
func (v *Viewport) Show(view *View, frame time.Duration, speed units.Ratio) {
	if view != v.shown {
		v.shown = view
		v.Scene.Stage(view.Arena, view.Roles)
		if view.Launched {
			v.Scene.SkipLaunch()
		}
	}
	v.ui.Failed("The venue could not be loaded", v.Venues.Want(view.Venue))
	v.ui.Failed("The stadium's floor could not be loaded", v.Venues.WantPrint(view.Arena))
	v.Scene.Venue = view.Venue
	v.Scene.Wear = view.Wear
	v.Scene.Camera.Take = view.Take
	v.Scene.Update(&view.Now, frame.Seconds(), float64(speed))
	v.hear(view, speed)
}

// Play runs a session for a frame, at a multiple of the game's speed, and shows it in a view.
func (v *Viewport) Play(view *View, s *session.Session, frame time.Duration, pace units.Ratio) {
	speed := pace * v.Speed
	view.Steps = s.Advance(frame, speed)
	view.World = s.Match().World()
	s.Capture(&view.Now)
	v.Show(view, frame, speed)
}

// KeepLoading works towards the venue on show, even under a screen such as Pause that shows nothing itself. Call it in
// every frame. It does nothing to a nil viewport.
func (v *Viewport) KeepLoading() {
	if v != nil {
		v.ui.Failed("The venue could not be loaded", v.Venues.Want(v.shown.Venue))
	}
}

// Hold silences the view on show, which stands still until it is next shown.
func (v *Viewport) Hold() {
	v.mixer.Hush()
	v.shown.Steps = 0
}

// ShowStadium shows a stadium with no tops in a venue, for a frame. nil is the default stadium.
func (v *Viewport) ShowStadium(tick engine.Tick, arena *scene.Arena, where venue.ID, camera scene.CameraMode) {
	arena = cmp.Or(arena, v.defaultArena)
	if v.empty.Arena != arena || v.empty.Venue != where {
		v.empty = &View{Arena: arena, Venue: where}
	}
	v.Scene.Camera.Mode = camera
	v.Show(v.empty, tick.Delta, 1)
}

// ShowHall shows the dark hall, as the ground for a screen of cards, for a frame.
func (v *Viewport) ShowHall(tick engine.Tick) { v.ShowStadium(tick, nil, venue.Hall, scene.Stands) }

// Draw adds the view on show to a frame.
func (v *Viewport) Draw(f *drawlist.Frame) { v.Scene.Draw(f, &v.shown.Now) }

// DrawTagged is Draw, with a tag over each top.
func (v *Viewport) DrawTagged(f *drawlist.Frame) {
	v.Draw(f)
	v.Scene.DrawTags(f, &v.shown.Now)
}

// DrawExhibit floats a top in an area of the screen.
func (v *Viewport) DrawExhibit(f *drawlist.Frame, area ui.Rect, e scene.Exhibit) {
	height := v.ui.Screen.H
	e.X = (area.X + area.W/2) / height
	e.Y = (area.Y + area.H/2) / height
	e.Width = area.W / height
	v.Scene.DrawExhibit(f, e)
}

// Exhibit is a top for DrawExhibit, in a seat's light.
func Exhibit(top loader.Entrant, seat int) scene.Exhibit {
	return scene.Exhibit{Look: top.Look(), Colour: scene.PlayerColour(seat), Sign: top.Direction.Sign()}
}
