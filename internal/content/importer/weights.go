package importer

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// The limits of a part's weights: how many entries it has, and how many like pieces are in each.
const (
	MaxWeights = 8
	MaxCount   = 12
)

// A Weight is one or more like nuts, balls or coins, spaced evenly round a part's axis. Each is taken to be glued on,
// or to sit in a pocket that the model already has, so it displaces no plastic.
type Weight struct {
	Kind    string  `json:"kind"` // one of WeightKinds
	Count   float64 `json:"count"`
	Radius  float64 `json:"radius_mm"`
	Bearing float64 `json:"bearing_deg"` // of the first, anticlockwise from the part's +x as seen from above
	Height  float64 `json:"height_mm"`   // of its middle, above the part's base
}

// A ware is a kind of weight. Its lengths are in millimetres, and its mass in grams.
type ware struct {
	id, name      string
	width, height float64 // a nut's width is across its corners
	bore          float64
	mass          float64
	sides         int
}

// wares returns every kind of weight, the lightest first. The nuts have the sizes of DIN 934, and they and the balls
// weigh what their shapes do in steel. The coins have the sizes and the masses that their mints state.
func wares() []ware {
	const (
		steel     = 7.85e-3 // g/mm³
		threadGap = 0.9     // a thread's mean diameter, as a share of its size
	)
	nut := func(size int, flats, height float64) ware {
		bore := threadGap * float64(size)
		area := float64(math.Sqrt(3)/2*flats*flats) - float64(math.Pi/4*bore*bore)
		return ware{fmt.Sprintf("nut-m%d", size), fmt.Sprintf("M%d nut", size), flats * 2 / math.Sqrt(3), height, bore, steel * area * height, 6}
	}
	ball := func(size float64) ware {
		return ware{fmt.Sprintf("ball-%g", size), fmt.Sprintf("%g mm ball", size), size, size, 0, steel * math.Pi / 6 * size * size * size, 0}
	}
	return []ware{
		ball(3), ball(4), nut(3, 5.5, 2.4), nut(4, 7, 3.2), ball(6), nut(5, 8, 4), ball(8),
		{"euro-cent", "1 euro cent", 16.25, 1.67, 0, 2.3, 24}, nut(6, 10, 5), {"us-cent", "US cent", 19.05, 1.52, 0, 2.5, 24},
		{"five-euro-cents", "5 euro cents", 21.25, 1.67, 0, 3.92, 24}, ball(10), {"us-nickel", "US nickel", 21.21, 1.95, 0, 5, 24}, nut(8, 13, 6.5),
	}
}

// WeightKinds returns the valid values of Weight.Kind, the lightest first.
func WeightKinds() (ids []string) {
	for _, w := range wares() {
		ids = append(ids, w.id)
	}
	return ids
}

func (w Weight) ware() ware { return wares()[slices.Index(WeightKinds(), w.Kind)] }

// Name returns what to call one of the weight's pieces, such as "M4 nut".
func (w Weight) Name() string { return w.ware().name }

// Mass returns that of one of the weight's pieces.
func (w Weight) Mass() units.Mass { return units.Mass(w.ware().mass) * units.Gram }

// Width returns that of one of the weight's pieces, as seen from above.
func (w Weight) Width() units.Length { return units.Length(w.ware().width) * units.Millimetre }

func (w Weight) check() error {
	err := errors.Join(
		datafile.Among("kind of weight", w.Kind, WeightKinds()), within("count", w.Count, 1, MaxCount), within("radius_mm", w.Radius, 0, MaxWidth/2),
		within("bearing_deg", w.Bearing, 0, 360), within("height_mm", w.Height, 0, MaxHeight))
	if w.Count != math.Trunc(w.Count) {
		err = errors.Join(err, fmt.Errorf("count is %g; it must be a whole number", w.Count))
	}
	return err
}

// Places returns the middle of each of the weight's pieces in the part's frame, in metres.
func (w Weight) Places() (places []geom.Vec) {
	for i := range int(w.Count) {
		turns := float64(w.Bearing/360) + float64(float64(i)/w.Count)
		places = append(places, geom.Polar(w.Radius, w.Height, geom.Tau*turns).Scale(1e-3))
	}
	return places
}

// mesh returns one piece about the origin, in metres.
func (w ware) mesh() *mesh.Mesh {
	const ballSteps = 8
	steel := mesh.Material{Name: "weight", Colour: mesh.Hex(0xD0D4DA), Metal: 1, Roughness: 0.25}
	outer, inner := 0.5e-3*w.width, 0.5e-3*w.bore
	half := 0.5e-3 * w.height
	if w.sides > 0 {
		return mesh.Sweep(mesh.Pairs(inner, -half, outer, -half, outer, half, inner, half, inner, -half), 0, geom.Tau, w.sides, steel)
	}
	var profile []mesh.Point2
	for i := range ballSteps + 1 {
		sin, cos := geom.SinCos(math.Pi * float64(i) / ballSteps)
		profile = append(profile, mesh.Point2{X: outer * max(0, sin), Y: -half * cos})
	}
	return mesh.Sweep(profile, 0, geom.Tau, 2*ballSteps, steel)
}

// WeightsMesh returns all the weights' pieces in their places, or nil if there are none.
func WeightsMesh(weights []Weight) *mesh.Mesh {
	if len(weights) == 0 {
		return nil
	}
	all := new(mesh.Mesh)
	for _, w := range weights {
		one := w.ware().mesh()
		for _, place := range w.Places() {
			all.Append(one, place, 0)
		}
	}
	return all
}

func (w Weight) inertial() (all mesh.Inertial) {
	one := w.ware().mesh().Weigh(nil)
	one = one.Scaled(float64(w.Mass()) / one.Mass)
	for _, place := range w.Places() {
		all = all.Join(one.Shifted(place))
	}
	return all
}

// checkWeights returns an error unless each weight lies within the part's outline, and clear of the others. One may
// stand half out of the part's upper face.
func checkWeights(part *parts.Part, weights []Weight) error {
	const slack = 5e-5 // m
	type placed struct {
		at            geom.Vec
		radius, depth float64 // half its width, and half its height
	}
	var earlier []placed
	for _, w := range weights {
		for _, at := range w.Places() {
			own := placed{at, float64(w.Width() / 2), float64(0.5e-3 * w.ware().height)}
			if at.Y < own.depth-slack || at.Y > part.Height+slack || at.Flat().Len()+own.radius > part.RadiusAt(min(at.Y, part.Height))+slack {
				return fmt.Errorf("the %s sticks out of the part; move it inward, or to another height", w.Name())
			}
			if slices.ContainsFunc(earlier, func(other placed) bool {
				apart := other.at.Sub(at)
				return apart.Flat().Len() < own.radius+other.radius-slack && math.Abs(apart.Y) < own.depth+other.depth-slack
			}) {
				return fmt.Errorf("the %s overlaps another weight; move it, or use fewer", w.Name())
			}
			earlier = append(earlier, own)
		}
	}
	return nil
}

// NewWeight returns a weight that fits in a part beside those that it has, if there is room for one: three small nuts,
// which leave its balance as it is, as far out as they go.
func NewWeight(part *parts.Part, placed []Weight) (w Weight, found bool) {
	for _, kind := range [...]string{"nut-m4", "ball-3"} {
		for _, height := range [...]float64{part.Height, part.Inertial.Centre.Y} {
			w = Weight{Kind: kind, Count: 3, Height: math.Floor(2e3*height) / 2}
			w.Radius = math.Floor(float64(1e3*part.RadiusAt(1e-3*w.Height)) - float64(w.ware().width/2) - 1)
			for w.Bearing = 0; w.Bearing < 360; w.Bearing += 30 {
				if fits(part, placed, w) {
					return w, true
				}
			}
		}
	}
	return Weight{}, false
}

func fits(part *parts.Part, placed []Weight, w Weight) bool {
	return len(placed) < MaxWeights && w.check() == nil && checkWeights(part, append(slices.Clone(placed), w)) == nil
}

// Balanced is the offset of a centre of mass, in metres, below which no weight is suggested.
const Balanced = 1e-5

// Counterweight returns the lightest weight that fits in a part and brings a centre of mass onto the axis. The mass
// properties are in the part's frame, and may be the part's own or those of a top that it is in. The weight's height
// is that which also keeps the axis from tilting, or else the nearest that the part has.
func Counterweight(part *parts.Part, placed []Weight, off mesh.Inertial) (w Weight, found bool) {
	if off.Imbalance() < Balanced {
		return w, false
	}
	round := func(x float64) float64 { return math.Round(100*x) / 100 }
	moment := off.Centre.Flat().Scale(off.Mass)
	level := off.Centre.Y + off.Spread[1].Dot(moment)/moment.Dot(moment)
	for _, kind := range wares() {
		for _, height := range [...]float64{level, part.Inertial.Centre.Y} {
			w = Weight{
				Kind: kind.id, Count: 1, Radius: round(1e6 * moment.Len() / kind.mass),
				Bearing: round(360 * geom.Fraction(moment.Neg().Bearing()/geom.Tau)),
				Height:  round(geom.Clamp(1e3*height, kind.height/2, 1e3*part.Height)),
			}
			if fits(part, placed, w) {
				return w, true
			}
		}
	}
	return Weight{}, false
}

// TopCounterweight is like Counterweight, for one of a top's parts. It finds none unless the top would shake less.
func TopCounterweight(top *parts.Top, kind parts.Kind, placed []Weight) (w Weight, found bool) {
	part := top.Part(kind).Copy()
	w, found = Counterweight(part, placed, top.InertialIn(kind))
	if !found {
		return w, false
	}
	part.Inertial = part.Inertial.Join(w.inertial())
	trial := *top
	trial.Parts[part.Kind] = part
	return w, trial.Balance().Runout < top.Balance().Runout
}

// Describe says where a single weight goes, as a phrase that begins with its name.
func (w Weight) Describe() string {
	return fmt.Sprintf("%s (%.2f g), %.1f mm from the axis at %.0f° and %.1f mm up", w.Name(), w.Mass().Grams(), w.Radius, w.Bearing, w.Height)
}
