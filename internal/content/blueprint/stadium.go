package blueprint

import (
	"cmp"
	"fmt"
	"math"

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
}

// NewStadium returns the stadium editor's default design.
func NewStadium() Stadium {
	return Stadium{
		Label: Label{Name: "My stadium"}, Radius: 160, Curvature: 2.6, Grip: 1, WallHeight: 95, WallBounce: 0.33,
		Pockets: 3, PocketWidth: 80, PocketTurn: -90, Rail: 1, RailGrip: 0.65, Floor: "#7B88B4", Accent: "#4DFFC3",
	}
}

// Knobs returns the stadium's editable numbers, each bound to its field of s. The bowl's four come first, then
// those of the wall and its pockets, then the rail's.
func (s *Stadium) Knobs() []Knob {
	return []Knob{
		{Field{Key: "radius_mm", Label: "Radius", Unit: "mm", Min: 120, Max: 240, Step: 5}, &s.Radius},
		{Field{Key: "curvature", Label: "Curvature", Unit: "/m", Min: 1, Max: 5.5, Step: 0.1}, &s.Curvature},
		{Field{Key: "grip", Label: "Friction", Unit: "×", Min: 0.4, Max: 1.5, Step: 0.05}, &s.Grip},
		{Field{Key: "ridge_mm", Label: "Ridge", Unit: "mm", Min: 0, Max: 4, Step: 0.2}, &s.Ridge},
		{Field{Key: "wall_height_mm", Label: "Wall", Unit: "mm", Min: 30, Max: 120, Step: 5}, &s.WallHeight},
		{Field{Key: "wall_restitution", Label: "Bounce", Min: 0, Max: 0.9, Step: 0.01}, &s.WallBounce},
		{Field{Key: "pockets", Label: "Pockets", Min: 0, Max: 4, Step: 1, Whole: true}, &s.Pockets},
		{Field{Key: "pocket_width_mm", Label: "Width", Unit: "mm", Min: 60, Max: 140, Step: 2}, &s.PocketWidth},
		{Field{Key: "pocket_bearing_deg", Label: "Place", Unit: "°", Min: -180, Max: 180, Step: 5}, &s.PocketTurn},
		{Field{Key: "marked_pockets", Label: "3-pointers", Min: 0, Max: 4, Step: 1, Whole: true}, &s.Marked},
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
	err := checkKnobs(s.Knobs())
	if s.Picture != "" {
		err = cmp.Or(err, checkFileName(s.Picture, PictureExtension))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.Name, err)
	}
	return nil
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
	if s.Ridge > 0 {
		d.Ridges = []parts.RidgeDesign{{Radius: 0.41 * s.Radius, Width: 44, Height: s.Ridge}}
	}
	for i := 0.0; i < s.Pockets; i++ {
		d.Pockets = append(d.Pockets, parts.PocketDesign{
			Bearing: math.Remainder(s.PocketTurn+360*i/s.Pockets, 360), Width: s.PocketWidth, Marked: i < s.Marked,
		})
	}
	return d.Build()
}
