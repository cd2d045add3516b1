package match

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// postSpec is a ball too heavy for a top to move. Held level with the blade that comes nearest, it meets that blade
// as an upright cylinder would. It is slick and springy, so that a top bounces off it and keeps its spin.
func postSpec() physics.TopSpec {
	return physics.TopSpec{
		Solid: physics.Solid{Mass: 1e3, Axial: 1, Transverse: 1},
		Blade: physics.Blade{Ring: physics.Ring{Radius: moment.PostRadius}, Surface: physics.Surface{Restitution: 0.9}},
	}
}

// addPosts puts a body for each post into the world, after the seats' tops.
func (m *Match) addPosts() {
	for range m.setup.Drill.Posts {
		body, err := physics.NewBody(postSpec())
		mustPlace(err)
		m.world.Add(&physics.Beyblade{Name: "post", Body: body}, m.stadium)
	}
	m.holdPosts()
}

// holdPosts puts each post's ball back in its place, at rest.
func (m *Match) holdPosts() {
	for i, place := range m.setup.Drill.Posts {
		place.Y = m.bladeHeightAt(place)
		body := m.world.Beyblades()[len(m.seats)+i].Body
		mustPlace(body.Launch(physics.State{Position: geom.As[units.Length](place), Axis: units.Direction{Y: 1}}))
	}
}

// bladeHeightAt is the height of the nearest blade's edge, on the side that faces a place.
func (m *Match) bladeHeightAt(place geom.Vec) float64 {
	nearest := &m.seats[0]
	least := math.Inf(1)
	for i := range m.seats {
		s := &m.seats[i]
		if apart := place.Sub(s.position()).Flat().Len(); apart < least && s.finish != moment.Burst {
			nearest = s
			least = apart
		}
	}
	blade := nearest.body.Spec().Blade
	axis := geom.Of(nearest.body.State().Axis)
	outward := place.Sub(nearest.position()).Flat().Across(axis).Unit()
	return nearest.position().Plus(float64(blade.Height), axis).Plus(float64(blade.Radius), outward).Y
}

// relabelPostContacts rewrites the last step's contacts with posts as contacts with the stadium, which is what they
// are to the rules, the picture and the sound. Other is left as the post's body.
func (m *Match) relabelPostContacts() {
	contacts := m.world.Contacts()
	for i := range contacts {
		switch c := &contacts[i]; {
		case c.Top >= len(m.seats): // a piece of a burst top met it
			c.Kind = physics.FloorContact
			c.Top = max(0, c.Other)
			c.Other = -1
		case c.Other >= len(m.seats):
			c.Kind = physics.WallContact
		}
	}
}

// HitPost reports whether a seat's top struck one of the drill's posts in the last step.
func (m *Match) HitPost(seat, post int) bool {
	for _, c := range m.world.Contacts() {
		if c.Top == seat && c.Other == len(m.seats)+post {
			return true
		}
	}
	return false
}
