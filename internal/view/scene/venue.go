package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/view/scenery"
)

// How far the free camera may go from the middle of the stadium, in m.
const (
	roamRadius = 0.9
	roamHeight = 0.9
)

// venues is what has been made of the venues.
type venues struct {
	styles    [venue.Count]scenery.Style
	scuffs    [venue.Count][]drawlist.Mark
	surrounds [venue.Count][]drawlist.Set // empty for one that is not on the GPU
	apron     apron
}

// An apron is the one that was last drawn, and what it was built for.
type apron struct {
	venue  venue.ID
	layout scenery.Layout
	sets   []drawlist.Set
}

func newVenues() (v venues) {
	for _, id := range venue.All() {
		v.styles[id] = scenery.StyleOf(id)
		v.scuffs[id] = newScuffs(v.styles[id].Scuffs, uint64(id))
	}
	return v
}

// SetSurround lets scenes draw a venue, whose surround and textures must be on the GPU. With no pieces, it stops them.
func (v *venues) SetSurround(id venue.ID, pieces []scenery.Piece) { v.surrounds[id] = setsOf(pieces) }

func setsOf(pieces []scenery.Piece) (sets []drawlist.Set) {
	for _, piece := range pieces {
		sets = append(sets, drawlist.Set{Mesh: piece.Upload.Mesh, Kind: piece.Kind})
	}
	return sets
}

// fitApron rebuilds the apron if it is for another venue or another shape of stadium. The frame carries the change to
// the GPU, so that no stadium is ever seen in the apron of the last.
func (v *venues) fitApron(f *drawlist.Frame, id venue.ID, layout scenery.Layout) {
	if v.apron.venue == id && v.apron.layout.Equal(layout) {
		return
	}
	for _, old := range v.apron.sets {
		f.Uploads = append(f.Uploads, drawlist.Upload{Mesh: old.Mesh, Drop: true})
	}
	pieces := scenery.Apron(id, layout)
	for _, piece := range pieces {
		f.Uploads = append(f.Uploads, piece.Upload)
	}
	v.apron = apron{id, layout, setsOf(pieces)}
}

// dim eases the venue towards the darkness that the camera's mode needs, so that a menu can be read over it.
func (s *Scene) dim(elapsed float64) {
	var want float64
	switch {
	case s.Camera.Mode == Showreel:
		want = 0.72
	case s.Camera.Mode == Stands:
		want = 0.86
	case s.Camera.Mode > Free:
		want = 0.72
	}
	s.dimming = geom.Lerp(want, s.dimming, math.Exp(-8*elapsed))
}

// drawVenue lights a frame, and adds the venue and the stadium's fittings to it.
func (s *Scene) drawVenue(f *drawlist.Frame) {
	v := &s.props.venues
	switch {
	case len(v.surrounds[s.Venue]) > 0:
		s.shown = s.Venue
	case len(v.surrounds[s.shown]) == 0:
		s.shown = venue.Hall
	}
	f.View.Lighting = v.styles[s.shown].Lighting
	f.View.Mood = drawlist.Mood{
		Time: float32(math.Mod(s.time, drawlist.MoodPeriod)), Excitement: float32(s.Excitement()),
		Flashes: float32(s.Flashes), Dimming: float32(s.dimming),
	}
	a := s.arena
	f.Solids = append(f.Solids, drawlist.Solid{Mesh: a.Mesh, Group: parts.FittingsGroup, Transform: mgl32.Ident4(), Opacity: 1, Scenery: true})

	v.fitApron(f, s.shown, a.layout)
	add := func(sets []drawlist.Set, scale float64) {
		for _, set := range sets {
			set.Scale = float32(scale)
			set.Lift = float32(a.deck())
			f.Sets = append(f.Sets, set)
		}
	}
	add(v.apron.sets, 1)
	add(v.surrounds[s.shown], a.layout.Scale())
	s.drawMotes(f, v.styles[s.shown].Motes)
}

// drawMotes lets specks drift up round the stadium. They keep outside its wall, and fade on the side of the eye.
func (s *Scene) drawMotes(f *drawlist.Frame, motes scenery.Motes) {
	const climb = 0.09 // m in a life
	a := s.arena
	random := geom.NewRandom(2, 0)
	near := s.Camera.eye.Flat().Unit()
	for range motes.Count {
		lives := s.time*motes.Rise*random.Between(0.6, 1.4)/climb + random.Between(0, 1)
		age := geom.Fraction(lives)
		bearing := random.Between(0, geom.Tau) + 2.4*math.Floor(lives) + 0.12*age + 0.02*math.Sin(11*lives)
		at := geom.Polar(a.layout.Lip+random.Between(0.025, 0.11)+0.006*math.Sin(7*lives), a.deck()+climb*age, bearing)
		strength := (1 - age) * min(1, 10*age) * geom.Smoothstep(0.4, 0, at.Flat().Unit().Dot(near)) * (1 - s.dimming)
		s.billboard(&f.Air, drawlist.Glow, at, random.Between(0.0012, 0.0026), 0, additive(motes.Colour.Scale(strength)))
	}
}
