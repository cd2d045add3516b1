package scenery

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/base/geom"
)

// A Layout is as much of a stadium's shape as an apron depends on.
type Layout struct {
	Lip, Casing float64 // the radii between which the deck lies, in m
	Pockets     []Pocket
}

// A Pocket is a gap in the deck, in radians.
type Pocket struct{ Bearing, HalfAngle float64 }

// Scale returns the size at which a surround fits the stadium.
func (l Layout) Scale() float64 { return 1000 * l.Casing / standardCasing }

// Equal reports whether two layouts take the same apron.
func (l Layout) Equal(other Layout) bool {
	return l.Lip == other.Lip && l.Casing == other.Casing && slices.Equal(l.Pockets, other.Pockets)
}

// A deck is a layout in the package's own units.
type deck struct {
	lip, casing float64
	scale       float64
	arcs        []arc // between the pockets
}

// An arc is a range of bearings.
type arc struct{ from, to float64 }

func fullCircle() arc { return arc{0, 360} }

func (a arc) closed() bool { return a.to-a.from >= 360 }

// length is that of the arc at a radius.
func (a arc) length(radius float64) float64 { return (a.to - a.from) * degree * radius }

// spaced returns bearings at about a spacing along a circle, which keep a margin from the arc's ends.
func (a arc) spaced(radius, spacing, margin float64) (bearings []float64) {
	if a.closed() {
		margin = 0
	}
	room := a.length(radius) - 2*margin
	count := math.Floor(room/spacing + 0.5)
	for i := 0.0; i < count; i++ {
		bearings = append(bearings, a.from+(margin+room*(i+0.5)/count)/(radius*degree))
	}
	return bearings
}

func newDeck(l Layout) *deck {
	d := &deck{lip: 1000 * l.Lip, casing: 1000 * l.Casing, scale: l.Scale()}
	pockets := slices.SortedFunc(slices.Values(l.Pockets), func(a, b Pocket) int { return cmp.Compare(a.Bearing, b.Bearing) })
	for i, p := range pockets {
		next := pockets[(i+1)%len(pockets)]
		if i+1 == len(pockets) {
			next.Bearing += geom.Tau
		}
		d.arcs = append(d.arcs, arc{(p.Bearing + p.HalfAngle) / degree, (next.Bearing - next.HalfAngle) / degree})
	}
	if len(pockets) == 0 {
		d.arcs = []arc{fullCircle()}
	}
	return d
}

// spaced is arc.spaced over the whole deck.
func (d *deck) spaced(radius, spacing, margin float64) (bearings []float64) {
	for _, a := range d.arcs {
		bearings = append(bearings, a.spaced(radius, spacing, margin)...)
	}
	return bearings
}

// A prop is something that stands on the deck, if there is room for it.
type prop struct {
	bearing, out float64 // where it stands: out is measured from the lip
	width        float64 // along the deck
	build        func(builder)
}

// place builds those of some props that no pocket cuts through.
func (d *deck) place(b builder, props ...prop) {
	for _, p := range props {
		radius := d.lip + p.out
		half := p.width / 2 / (radius * degree)
		fits := func(a arc) bool {
			along := math.Mod(p.bearing-a.from+720, 360)
			return a.closed() || along > half && along < a.to-a.from-half
		}
		if slices.ContainsFunc(d.arcs, fits) {
			p.build(b.onRing(radius, 0, p.bearing))
		}
	}
}
