package printing_test

import (
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/content/printing"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/internal/model/repair"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

const mm = 1e-3

func makeKit(t *testing.T, top parts.Top, clearance units.Length) *printing.Kit {
	t.Helper()
	kit, err := printing.Make(top, clearance, jobs.Silent)
	check.OK(t, err)
	return kit
}

func mix(t *testing.T, formula string) parts.Top {
	t.Helper()
	top, _, err := partstest.Catalogue(t).Top(formula)
	check.OK(t, err)
	return top
}

// readBack exports a kit and reads the file as any other. It returns the file's bodies from left to right, in metres with y up.
func readBack(t *testing.T, kit *printing.Kit, format printing.Format) (bodies []*mesh.Mesh) {
	t.Helper()
	data, err := kit.Encode(format)
	check.OK(t, err)
	name := "top" + format.Extension()
	model, err := modelfile.Read(fstest.MapFS{name: {Data: data}}, name, jobs.Silent)
	check.OK(t, err)
	solid, err := repair.Repair(model.Mesh, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "holes and flipped faces", solid.Holes+solid.Flipped, 0)
	for shell := range int32(len(solid.Shells)) {
		body := solid.Mesh.Select(func(f mesh.Face) bool { return f.Group == shell }).Moved(func(p geom.Vec) geom.Vec {
			p = p.Sub(solid.Origin).Scale(mm)
			return geom.V(p.X, p.Z, -p.Y)
		})
		check.Equal(t, "the body is watertight", body.Watertight(), true)
		bodies = append(bodies, body)
	}
	slices.SortFunc(bodies, func(a, b *mesh.Mesh) int { return int(math.Copysign(1, a.Points[0].X-b.Points[0].X)) })
	if len(bodies) != len(kit.Pieces) {
		t.Fatalf("the %v file has %d bodies, want %d", format, len(bodies), len(kit.Pieces))
	}
	return bodies
}

func middle(m *mesh.Mesh) geom.Vec {
	low, high := m.Bounds()
	return low.Lerp(high, 0.5)
}

// assemble puts the bodies of a file in their pieces' places, with a few micrometres between the faces that should touch.
func assemble(kit *printing.Kit, bodies []*mesh.Mesh) (placed []*mesh.Mesh) {
	const lift = 0.004 * mm
	for i, piece := range kit.Pieces {
		body := bodies[i]
		if piece.Inverted {
			body = body.Moved(func(p geom.Vec) geom.Vec { return geom.V(p.X, -p.Y, -p.Z) })
		}
		placed = append(placed, body.Moved(middle(piece.Mesh).Sub(middle(body)).Plus(piece.Base-lift*float64(i), geom.Up()).Add))
	}
	return placed
}

// pierces reports whether any edge of one mesh passes through a face of another.
func pierces(edges, faces *mesh.Mesh) bool {
	type box struct{ low, high geom.Vec }
	boxOf := func(points ...geom.Vec) (b box) {
		b.low, b.high = (&mesh.Mesh{Points: points}).Bounds()
		return b
	}
	apart := func(a, b *box) bool {
		return a.low.Y > b.high.Y || b.low.Y > a.high.Y || a.low.X > b.high.X || b.low.X > a.high.X || a.low.Z > b.high.Z || b.low.Z > a.high.Z
	}
	type edge struct {
		from, to geom.Vec
		box
	}
	var near []edge
	whole := boxOf(faces.Points...)
	for _, f := range edges.Faces {
		for i, corner := range f.Corners {
			from := edges.Points[corner]
			to := edges.Points[f.Corners[(i+1)%3]]
			e := edge{from, to, boxOf(from, to)}
			if corner < f.Corners[(i+1)%3] && !apart(&e.box, &whole) {
				near = append(near, e)
			}
		}
	}
	for _, f := range faces.Faces {
		a, b, c := faces.Triangle(f)
		own := boxOf(a, b, c)
		for i := range near {
			e := &near[i]
			if apart(&e.box, &own) || e.from.Sub(a).Dot(faces.Normal(f))*e.to.Sub(a).Dot(faces.Normal(f)) >= 0 {
				continue
			}
			side := func(p, q geom.Vec) bool { return e.to.Sub(e.from).Dot(p.Sub(e.from).Cross(q.Sub(e.from))) > 0 }
			if side(a, b) == side(b, c) && side(b, c) == side(c, a) {
				return true
			}
		}
	}
	return false
}

func intersect(a, b *mesh.Mesh) bool { return pierces(a, b) || pierces(b, a) }

// areaOnBed is that of the faces which lie in the plane y = 0.
func areaOnBed(m *mesh.Mesh) (area float64) {
	for _, f := range m.Faces {
		if a, b, c := m.Triangle(f); max(a.Y, b.Y, c.Y) < 0.02*mm {
			area += m.Normal(f).Len() / 2
		}
	}
	return area
}

// checkPrintable holds an export to having one flat-lying body for each part, none of which meets another once they are put together.
func checkPrintable(t *testing.T, kit *printing.Kit, format printing.Format) (placed []*mesh.Mesh) {
	t.Helper()
	bodies := readBack(t, kit, format)
	placed = assemble(kit, bodies)
	for i, body := range bodies {
		name := kit.Pieces[i].Name
		low, _ := body.Bounds()
		check.Near(t, "the lowest point of the "+name, low.Y, 0, 1e-8)
		check.Equal(t, "the "+name+" lies on a flat of over 40 mm²", areaOnBed(body) > 40*mm*mm, true)
		for j := range i {
			check.Equal(t, "the "+name+" meets the "+kit.Pieces[j].Name, intersect(placed[i], placed[j]), false)
		}
	}
	return placed
}

func TestEveryStockTopsExportIsOneBodyForEachPartAndTheyFit(t *testing.T) {
	for i, top := range partstest.Catalogue(t).Tops {
		t.Run(top.ID, func(t *testing.T) {
			t.Parallel()
			kit := makeKit(t, top.Spun(parts.Direction(i%2)), printing.MinClearance)
			check.Equal(t, "notes", len(kit.Notes), 0)
			readBack(t, kit, printing.ThreeMF)
			placed := checkPrintable(t, kit, printing.STL)

			// Away from the joint, each part has the outline that it has in the game, in the same hand.
			spun := top.Spun(parts.Direction(i % 2))
			for _, kind := range []parts.Kind{parts.Layer, parts.Disc} {
				got, _ := placed[kind].Silhouette(90)
				want, _ := spun.Solid(kind).Silhouette(90)
				for ray := range want {
					check.Near(t, "the outline of the "+kind.String(), got[ray], want[ray], 0.15*mm)
				}
			}
			low, _, _ := placed[parts.Driver].Extent()
			check.Near(t, "the height of the tip", low, 0, 0.03*mm)
		})
	}
}

func TestTheJointHasItsClearanceAndGoesTogetherOneWay(t *testing.T) {
	const clearance = 0.3 * mm
	kit := makeKit(t, mix(t, "fiddler+crescent@90+thorn"), clearance)
	placed := checkPrintable(t, kit, printing.ThreeMF)
	driver := placed[parts.Driver]
	for _, part := range placed[:parts.Driver] {
		for _, direction := range []geom.Vec{{X: 1}, {X: -1}, {Z: 1}} {
			check.Equal(t, "it binds short of the clearance", intersect(part.Moved(direction.Scale(clearance-0.03*mm).Add), driver), false)
			check.Equal(t, "it binds past the clearance", intersect(part.Moved(direction.Scale(clearance+0.03*mm).Add), driver), true)
		}
		for _, turn := range []float64{0.25, geom.Tau / 4, geom.Tau / 2, -0.25} {
			turned := part.Moved(func(p geom.Vec) geom.Vec { return p.Turn(geom.Up(), turn) })
			check.Equal(t, "the key stops a turn", intersect(turned, driver), true)
		}
	}
	// The disc is printed in its seat: its heavy side, which is drawn at 180°, is a quarter turn on.
	check.Near(t, "the bearing of the disc's weight", placed[parts.Disc].Weigh(nil).Centre.Bearing(), -math.Pi/2, 0.1)
}

func TestAClearanceOutOfRangeIsRefused(t *testing.T) {
	for _, clearance := range []units.Length{0, units.Millimetre, units.Length(math.NaN())} {
		_, err := printing.Make(mix(t, "cobalt-shrike"), clearance, jobs.Silent)
		check.Says(t, err, "the clearance")
	}
}

// lathe makes a part in PLA of outlines of radius and height, in mm.
func lathe(t *testing.T, kind parts.Kind, outlines ...[]float64) *parts.Part {
	t.Helper()
	m := new(mesh.Mesh)
	for _, outline := range outlines {
		m.Add(mesh.Sweep(mesh.Pairs(outline...), 0, geom.Tau, 48, mesh.Material{}))
	}
	m = m.Moved(func(p geom.Vec) geom.Vec { return p.Scale(mm) })
	part, err := partstest.Catalogue(t).Import(kind, "own", parts.Shape{Mesh: m, Inertial: m.Weigh(nil)}, "pla")
	check.OK(t, err)
	return part
}

func TestPartsWithNothingWhereTheJointGoesAreTiedToItInBalance(t *testing.T) {
	top := parts.Mix([parts.Kinds]*parts.Part{
		lathe(t, parts.Layer, []float64{5, 0, 16, 0, 16, 2, 5, 2, 5, 0}),        // thinner than the post is long
		lathe(t, parts.Disc, []float64{11, 0, 14, 0, 14, 4, 11, 4, 11, 0}),      // a bare ring
		lathe(t, parts.Driver, []float64{0, 0, 7, 6, 7, 8, 2, 8, 2, 12, 0, 12}), // with a thin shaft
	})
	kit := makeKit(t, top, printing.DefaultClearance)
	placed := checkPrintable(t, kit, printing.STL)
	check.Equal(t, "notes", slices.Equal(kit.Notes, []string{"The disc was in 2 pieces, which struts now join."}), true)
	check.Near(t, "the disc's offset", placed[parts.Disc].Weigh(nil).Imbalance(), 0, 0.1*mm)
}

func TestThePrintIsWeighedFromItsFileInItsPlastic(t *testing.T) {
	catalogue := partstest.Catalogue(t)
	source := mix(t, "amber-pangolin")
	kit := makeKit(t, source, printing.DefaultClearance)
	var volume mesh.Inertial
	for _, body := range assemble(kit, readBack(t, kit, printing.STL)) {
		volume = volume.Join(body.Weigh(nil))
	}
	solid, err := kit.Printed(catalogue, "petg", importer.Print{})
	check.OK(t, err)
	spec := solid.Spec()
	check.Near(t, "mass", float64(spec.Mass), 1270*volume.Mass, 1e-6)
	check.Near(t, "inertia", float64(spec.Axial), 1270*volume.Axial(), 1e-9)
	check.Near(t, "the height of the weight", float64(spec.Tip.Offset+spec.Tip.Depth), volume.Centre.Y, 0.02*mm)
	check.Near(t, "the offset of the weight", solid.Inertial().Imbalance(), 0, 0.01*mm)
	check.Equal(t, "the tip's radius", spec.Tip.Radius, source.Spec().Tip.Radius)
	check.Equal(t, "the tip's friction", spec.Tip.Friction, 0.36)

	hollow, err := kit.Printed(catalogue, "petg", importer.Print{Walls: 2, Infill: 15})
	check.OK(t, err)
	check.Near(t, "a hollow print's share of the mass", float64(hollow.Spec().Mass/spec.Mass), 0.7, 0.15)
}

func TestATopsNameStaysTextInTheFileAndInItsName(t *testing.T) {
	for name, want := range map[string]string{
		"Cobalt Shrike": "Cobalt-Shrike", "Zoë's 100% Волчок": "Zoë-s-100-Волчок", `../..\$(rm) *`: "rm", "-<>?": "top",
	} {
		check.Equal(t, "the stem", printing.FileStem(name), want)
	}
	const name = `<A & "B">`
	cone := lathe(t, parts.Driver, []float64{0, 0, 7, 6, 0, 6}).Whole
	data, err := modelfile.Encode3MF(name, name, []modelfile.Body{{Name: name, Colour: mesh.Hex(0x0A62F0), Mesh: cone}})
	check.OK(t, err)
	model, err := modelfile.Read(fstest.MapFS{"a.3mf": {Data: data}}, "a.3mf", jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the object's name", model.Objects[model.Mesh.Faces[0].Group], name)
	check.Equal(t, "its colour", model.Mesh.Materials[model.Mesh.Faces[0].Material].Colour, mesh.Hex(0x0A62F0))
}

func BenchmarkMake(b *testing.B) {
	top := partstest.Catalogue(b).Tops[0]
	b.ReportAllocs()
	for b.Loop() {
		_, err := printing.Make(*top, printing.DefaultClearance, jobs.Silent)
		check.OK(b, err)
	}
}

func TestATopInOnePieceIsPrintedInOneOnItsBroaderEnd(t *testing.T) {
	for name, c := range map[string]struct {
		outlines [][]float64
		inverted bool
		volume   float64 // mm³, if it were round
	}{
		"a cone":                {[][]float64{{0, 0, 20, 15, 0, 15}}, true, math.Pi * 2000},
		"a flat tip and a peak": {[][]float64{{0, 0, 3, 0, 3, 5, 0, 5}, {0, 5, 20, 5, 0, 20}}, false, math.Pi * 2045},
	} {
		var top parts.Top
		top.Fill(lathe(t, parts.WholeTop, c.outlines...))
		kit := makeKit(t, top, printing.DefaultClearance)
		check.Equal(t, name+": bodies", len(readBack(t, kit, printing.ThreeMF)), 1)
		check.Equal(t, name+": it is printed upside down", kit.Pieces[0].Inverted, c.inverted)
		printed, err := kit.Printed(partstest.Catalogue(t), "petg", importer.Print{})
		check.OK(t, err)
		spec := printed.Spec()
		check.Near(t, name+": mass over its closed form", float64(spec.Mass)/(1270e-9*c.volume), 1, 0.01)
		check.Equal(t, name+": its lock", spec.Lock.Capacity, 0)
		check.Equal(t, name+": its tip", spec.Tip.Radius, top.Spec().Tip.Radius)
	}
}
