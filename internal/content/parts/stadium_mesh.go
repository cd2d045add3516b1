package parts

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// The groups of a stadium's mesh.
const (
	FittingsGroup = iota // the wall, the rail and the pockets
	BowlGroup
	HousingGroup // the deck and the casing, for which a venue has its own
)

// plinthDepth is how far every stadium reaches below the middle of its bowl, in m.
const plinthDepth = 0.045

// stadiumMesher builds a stadium's mesh from the surface that the physics uses.
type stadiumMesher struct {
	*Stadium
	mesh.Mesh
	wall, lip, casing, deck float64 // three radii and a height, in m
	group                   int     // to which sweep adds
	dark, steel, lit, pane  mesh.Material
}

// Mesh builds the mesh of the whole stadium.
func (s *Stadium) Mesh() *mesh.Mesh {
	m := &stadiumMesher{
		Stadium: s, wall: float64(s.Body.Spec().Wall.Radius), lip: float64(s.Body.Lip()), casing: float64(s.Body.Casing()),
		dark:  mesh.Material{Colour: mesh.Hex(0x4A4C56), Roughness: 0.4},
		steel: mesh.Material{Colour: mesh.Hex(0x9498A4), Metal: 1, Roughness: 0.4},
		lit:   mesh.Material{Colour: s.Accent, Roughness: 0.5, Emission: 0.3},
		pane:  mesh.Material{Colour: mesh.Hex(0xBFE0FF), Clarity: 0.93},
	}
	m.deck = m.height(m.lip-1e-6, 0)
	m.addBowl()
	m.addRail()

	// Go round the rim, from each pocket to the next.
	pockets := s.pocketArcs()
	if len(pockets) == 0 {
		m.addRim(0, geom.Tau)
	}
	for _, p := range pockets {
		m.addPocket(p.from, p.to)
		m.addRim(p.to, p.next)
	}
	m.addCasing()
	return &m.Mesh
}

func (m *stadiumMesher) height(radius, bearing float64) float64 {
	p := geom.Polar(radius, 0, bearing)
	return float64(m.Body.Height(units.Length(p.X), units.Length(p.Z)))
}

func segments(from, to float64) int { return int(math.Ceil((to - from) * 96 / geom.Tau)) }

// sweep adds a surface of revolution between two bearings. The profile is pairs of radius and height.
func (m *stadiumMesher) sweep(material mesh.Material, from, to float64, profile ...float64) {
	m.Append(mesh.Sweep(mesh.Pairs(profile...), from, to, segments(from, to), material), geom.Vec{}, m.group)
}

func (m *stadiumMesher) addBowl() {
	rings := 22 + 24*len(m.Ridges)
	if len(m.Stadium.Profile) > 0 { // two for each step, which keeps the facets within 0.04 mm of the curve
		rings = int(2 * units.Length(m.lip).Millimetres() / ProfileStep)
	}
	var profile []mesh.Point2
	for i := rings; i >= 0; i-- {
		radius := (m.lip - 1e-6) * float64(i) / float64(rings)
		profile = append(profile, mesh.Point2{X: radius, Y: m.height(radius, 0)})
	}
	floor := mesh.Material{Colour: mesh.Hex(0xFFFFFF), Roughness: 0.16, Texture: m.Texture()}
	m.Append(mesh.Sweep(profile, 0, geom.Tau, 72, floor).MapFromAbove(m.lip), geom.Vec{}, BowlGroup)
}

// addRim builds the deck and the wall between two bearings.
func (m *stadiumMesher) addRim(from, to float64) {
	m.group = HousingGroup
	m.sweep(m.dark, from, to, m.casing, m.deck, m.lip, m.deck)
	m.group = FittingsGroup

	foot := m.height(m.wall, 0)
	top := foot + float64(m.Body.Spec().Wall.Height)
	sill := min(m.deck+0.004, top)
	m.sweep(m.steel, from, to, m.lip+0.002, m.deck, m.lip, sill, m.wall+0.002, sill)
	m.sweep(m.lit, from, to, m.wall+0.002, sill, m.wall+0.001, sill, m.wall, sill-0.001)
	m.sweep(m.dark, from, to, m.wall, sill-0.001, m.wall, foot-0.001)
	m.sweep(m.pane, from, to, m.wall, top, m.wall, sill)
	edge := m.pane
	edge.Clarity = 0.86
	m.sweep(edge, from, to, m.wall+0.0012, top+0.0012, m.wall, top)
}

func (m *stadiumMesher) addPocket(from, to float64) {
	middle := (from + to) / 2
	tray := m.height(m.casing, middle)
	chute := m.lip // where the slope meets the tray
	for m.height(chute+1e-6, middle) > tray {
		chute += 0.001
	}
	pit := mesh.Material{Colour: mesh.Hex(0x44444E), Roughness: 0.7, Emission: 0.2}
	warning := mesh.Material{Colour: mesh.Hex(0xC82C44), Roughness: 0.5, Emission: 0.5}
	m.sweep(pit, from, to, m.casing, m.deck, m.casing, tray, chute, tray, m.lip, m.deck)
	for _, down := range [...]float64{0.02, 0.35, 0.68} { // bars of light, dimmer as they go down
		near := geom.Lerp(m.lip, chute, down)
		far := geom.Lerp(m.lip, chute, down+0.07)
		m.sweep(warning, from, to, far+3e-4, m.height(far, middle)+3e-4, near+3e-4, m.height(near, middle)+3e-4)
		warning.Emission /= 3.5
	}
	top := m.height(m.wall, 0) + float64(m.Body.Spec().Wall.Height)
	for side, bearing := range [...]float64{from, to} {
		jamb := func(material mesh.Material, near, far, low, high float64) {
			edge := func(y float64) []geom.Vec {
				return []geom.Vec{geom.Polar(near, y, bearing), geom.Polar(far, y, bearing)}
			}
			face := mesh.Grid{Rows: [][]geom.Vec{edge(low), edge(high)}}.Mesh(material)
			if side == 0 {
				face.Flip()
			}
			m.Add(face)
		}
		jamb(m.dark, m.wall, m.casing, tray, m.deck)
		jamb(m.steel, m.wall, m.lip+0.002, m.deck, m.deck+0.004)
		jamb(mesh.Material{Colour: m.pane.Colour, Clarity: 0.985}, m.wall, m.casing, m.deck, top)
		start := bearing - float64(float64(1-side)*0.008) // a lit strip on the deck, beside the drop
		m.sweep(m.lit, start, start+0.008, m.casing, m.deck+4e-4, m.lip, m.deck+4e-4)
	}
}

func (m *stadiumMesher) addCasing() {
	outer := m.casing + 0.012
	top := m.deck + 0.006
	m.group = HousingGroup
	m.sweep(m.steel, 0, geom.Tau, outer, top-0.005, outer-0.004, top, m.casing+0.002, top, m.casing, m.deck)
	m.sweep(m.dark, 0, geom.Tau, outer, m.deck-0.008, outer, top-0.005)
	m.sweep(m.lit, 0, geom.Tau, outer+0.003, m.deck-0.011, outer, m.deck-0.008)
	m.sweep(m.dark, 0, geom.Tau, outer+0.012, -plinthDepth, outer+0.012, 0.006-plinthDepth, outer-0.016, 0.012-plinthDepth, outer+0.003, m.deck-0.011)
}

// addRail builds each arc as a toothed face with a ramp behind it.
func (m *stadiumMesher) addRail() {
	height := float64(m.Body.Spec().Rail.Height)
	if m.Rail.Bend == 0 {
		return
	}
	point := func(along float64) geom.Vec {
		x, z := m.Body.RailPoint(units.Ratio(along))
		return geom.V(float64(x), 0, float64(z))
	}
	const stations = 110
	rows := make([][]geom.Vec, 4)
	for i := range stations + 1 {
		along := float64(i) / stations
		face := point(along)
		back := geom.Up().Cross(point(along + 1e-3).Sub(face)).Unit()
		tooth := float64(0.0011 * float64(i%2))
		rise := height * geom.Smoothstep(1.01, 0.93, along)
		for row, cut := range mesh.Pairs(tooth, -2e-4, tooth, rise, 0.0028, rise, 0.0065, -2e-4) {
			p := face.Plus(cut.X, back)
			p.X = max(p.X, 0) // the two arcs meet at the cusp
			p.Y = m.height(p.Flat().Len(), 0) + cut.Y
			rows[row] = append(rows[row], p)
		}
	}
	rail := mesh.Grid{Rows: rows}.Mesh(mesh.Material{Colour: m.Accent, Metal: 0.65, Roughness: 0.32, Emission: 0.05})
	m.Add(rail)
	for i := range rail.Points {
		rail.Points[i].X = -rail.Points[i].X
	}
	rail.Flip()
	m.Add(rail)
}
