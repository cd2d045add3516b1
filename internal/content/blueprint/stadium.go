package blueprint

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// Stadium is a player's stadium.
type Stadium struct {
	Label
	Radius      float64     `json:"radius_mm"`
	Curvature   float64     `json:"curvature"`
	Grip        float64     `json:"grip"`
	Ridge       float64     `json:"ridge_mm"`
	WallHeight  float64     `json:"wall_height_mm"`
	WallBounce  float64     `json:"wall_restitution"`
	Pockets     float64     `json:"pockets"`
	PocketWidth float64     `json:"pocket_width_mm"`
	PocketTurn  float64     `json:"pocket_bearing_deg"`
	Marked      float64     `json:"marked_pockets"`
	Rail        float64     `json:"rail"`
	RailGrip    float64     `json:"rail_friction"`
	Floor       parts.Paint `json:"floor_colour"`
	Accent      parts.Paint `json:"accent_colour"`
	Picture     string      `json:"picture,omitzero"` // see FileName

	// These come from a model. A Profile takes the place of Curvature and Ridge. Openings take the place of Pockets
	// and PocketWidth, and PocketTurn then turns them all.
	Profile  parts.Profile `json:"profile_mm,omitempty"`
	Openings []Opening     `json:"openings,omitempty"`
}

// An Opening is a gap in the wall of a stadium that was fitted to a model.
type Opening struct {
	Bearing float64 `json:"bearing_deg"` // of its middle
	Width   float64 `json:"width_mm"`    // along the wall
}

// The limits of a stadium that was fitted to a model, in mm. They are wider than the editor's own.
const (
	MinFittedRadius = 100
	MaxFittedRadius = 300
	MinFittedWall   = 10
	MaxWall         = 120
	MinOpening      = 40
	// MaxOpening is in wall radii. The physics takes a gap of up to nearly half of the wall.
	MaxOpening = 2.9
)

// NewStadium returns the stadium editor's default design.
func NewStadium() Stadium {
	return Stadium{
		Label: Label{Name: "My stadium"}, Radius: 160, Curvature: 2.6, Grip: 1, WallHeight: 95, WallBounce: 0.33,
		Pockets: 3, PocketWidth: 80, PocketTurn: -90, Rail: 1, RailGrip: 0.65, Floor: "#7B88B4", Accent: "#4DFFC3",
	}
}

// Fitted reports whether the stadium's floor is that of a model.
func (s *Stadium) Fitted() bool { return len(s.Profile) > 0 }

// FormatVersion returns the oldest version of the profile's format that can hold the stadium.
func (s *Stadium) FormatVersion() int {
	if s.Fitted() {
		return 2
	}
	return 1
}

// Knobs returns the stadium's editable numbers, each bound to its field of s.
func (s *Stadium) Knobs() []Knob { return slices.Concat(s.BowlKnobs(), s.WallKnobs(), s.RailKnobs()) }

// BowlKnobs returns those of Knobs that set the floor.
func (s *Stadium) BowlKnobs() []Knob {
	grip := Knob{Field{Key: "grip", Label: "Friction", Unit: "×", Min: 0.4, Max: 1.5, Step: 0.05}, &s.Grip}
	if s.Fitted() {
		return []Knob{grip}
	}
	return []Knob{
		{Field{Key: "radius_mm", Label: "Radius", Unit: "mm", Min: 120, Max: 240, Step: 5}, &s.Radius},
		{Field{Key: "curvature", Label: "Curvature", Unit: "/m", Min: 1, Max: 5.5, Step: 0.1}, &s.Curvature},
		grip,
		{Field{Key: "ridge_mm", Label: "Ridge", Unit: "mm", Min: 0, Max: 4, Step: 0.2}, &s.Ridge},
	}
}

// WallKnobs returns those of Knobs that set the wall and its pockets.
func (s *Stadium) WallKnobs() []Knob {
	height := Knob{Field{Key: "wall_height_mm", Label: "Wall", Unit: "mm", Min: 30, Max: MaxWall, Step: 5}, &s.WallHeight}
	bounce := Knob{Field{Key: "wall_restitution", Label: "Bounce", Min: 0, Max: 0.9, Step: 0.01}, &s.WallBounce}
	count := Knob{Field{Key: "pockets", Label: "Pockets", Min: 0, Max: 4, Step: 1, Whole: true}, &s.Pockets}
	width := Knob{Field{Key: "pocket_width_mm", Label: "Width", Unit: "mm", Min: 60, Max: 140, Step: 2}, &s.PocketWidth}
	place := Knob{Field{Key: "pocket_bearing_deg", Label: "Place", Unit: "°", Min: -180, Max: 180, Step: 5}, &s.PocketTurn}
	marked := Knob{Field{Key: "marked_pockets", Label: "3-pointers", Min: 0, Max: 4, Step: 1, Whole: true}, &s.Marked}
	if s.Fitted() {
		height.Min = MinFittedWall
	}
	if len(s.Openings) > 0 {
		marked.Max = float64(len(s.Openings))
		return []Knob{height, bounce, place, marked}
	}
	return []Knob{height, bounce, count, width, place, marked}
}

// RailKnobs returns those of Knobs that set the rail.
func (s *Stadium) RailKnobs() []Knob {
	return []Knob{
		{Field{Key: "rail", Label: "Rail", Min: 0, Max: 1, Step: 1, Whole: true, Words: []string{"None", "Fitted"}}, &s.Rail},
		{Field{Key: "rail_friction", Label: "Rail grip", Min: 0.2, Max: 0.9, Step: 0.05}, &s.RailGrip},
	}
}

// Files returns the names of the attachments that the stadium needs.
func (s *Stadium) Files() []string {
	if s.Picture == "" {
		return nil
	}
	return []string{s.Picture}
}

// Check normalises the name, and returns the first invalid value as an error.
func (s *Stadium) Check() error {
	if err := s.normalise(); err != nil {
		return err
	}
	err := cmp.Or(checkKnobs(s.Knobs()), s.checkFitted())
	if s.Picture != "" {
		err = cmp.Or(err, checkFileName(s.Picture, PictureExtension))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.Name, err)
	}
	return nil
}

// checkFitted checks the values that only a model sets.
func (s *Stadium) checkFitted() error {
	switch {
	case !s.Fitted() && len(s.Openings) > 0:
		return errors.New("openings: only a stadium with a profile_mm can have them")
	case !s.Fitted():
		return nil
	case len(s.Openings) > parts.MaxPockets:
		return fmt.Errorf("openings: there are %d; the limit is %d", len(s.Openings), parts.MaxPockets)
	}
	knobs := []Knob{{Field{Key: "radius_mm", Label: "Radius", Unit: "mm", Min: MinFittedRadius, Max: MaxFittedRadius, Step: 1}, &s.Radius}}
	for i := range s.Openings {
		knobs = append(knobs,
			Knob{Field{Key: "openings", Label: "Bearing", Unit: "°", Min: -180, Max: 180, Step: 1}, &s.Openings[i].Bearing},
			Knob{Field{Key: "openings", Label: "Width", Unit: "mm", Min: MinOpening, Max: MaxOpening * s.Radius, Step: 1}, &s.Openings[i].Width})
	}
	err := cmp.Or(checkKnobs(knobs), s.Profile.Check())
	if err == nil && s.Profile.Reach() < s.Radius {
		return fmt.Errorf("profile_mm: it ends %g mm from the centre, short of the wall", s.Profile.Reach())
	}
	return err
}

// Build makes the playable stadium. The caller chooses its id, which also names the texture of its floor.
func (s *Stadium) Build(id string) (*parts.Stadium, error) {
	d := &parts.StadiumDesign{
		Entry: parts.Entry{ID: id, Name: s.Name, About: "Made in your workshop."}, Curvature: units.Curvature(s.Curvature), Grip: units.Ratio(s.Grip),
		Floor: s.Floor.Over(mesh.Hex(0x7B88B4)), Accent: s.Accent.Over(mesh.Hex(0xFFD23F)),
	}
	d.Wall.Radius = s.Radius
	d.Wall.Height = s.WallHeight
	d.Wall.Restitution = units.Ratio(s.WallBounce)
	d.Wall.Friction = 0.16
	if s.Rail == 1 {
		d.Rail.Radius = s.Radius - 25 // where a top's gear runs with its blade at the wall
		d.Rail.Bend = 0.41 * d.Rail.Radius
		d.Rail.Height = 3
		d.Rail.Restitution = 0.1
		d.Rail.Friction = units.Ratio(s.RailGrip)
	}
	if s.Fitted() {
		d.Curvature = 0
		d.Profile = s.Profile
	} else if s.Ridge > 0 {
		d.Ridges = []parts.RidgeDesign{{Radius: 0.41 * s.Radius, Width: 44, Height: s.Ridge}}
	}
	openings := s.Openings
	for i := 0.0; len(s.Openings) == 0 && i < s.Pockets; i++ {
		openings = append(slices.Clip(openings), Opening{Bearing: 360 * i / s.Pockets, Width: s.PocketWidth})
	}
	for i, opening := range openings {
		d.Pockets = append(d.Pockets, parts.PocketDesign{
			Bearing: math.Remainder(s.PocketTurn+opening.Bearing, 360), Width: opening.Width, Marked: float64(i) < s.Marked,
		})
	}
	return d.Build()
}
