package modelfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
)

// maxPlacements limits the items and components of a 3MF file, both as written and as built. A few nested
// components can otherwise stand for billions.
const maxPlacements = 100_000

var errTooManyObjects = errors.New("it has more than the limit of 100,000 objects")

// A threeMFDocument is one XML document of objects. Its lengths have been converted to millimetres.
type threeMFDocument struct {
	objects    map[string]*threeMFObject // by id
	properties map[string][]threeMFProperty
	items      []threeMFPlacement
}

// A threeMFObject is a mesh, or else a list of components.
type threeMFObject struct {
	id, name   string
	document   *threeMFDocument
	auxiliary  bool // a support or a modifier, which is not part of the print
	points     []geom.Vec
	triangles  []threeMFTriangle
	groups     []string // the ids of the property groups that its triangles use; the first is its own
	components []threeMFPlacement
	entered    bool // it is being placed, so meeting it again means that it contains itself
}

// A threeMFTriangle has, for each corner, the index of a point and that of a property in one group.
type threeMFTriangle struct {
	corners, properties [3]int32
	group               int32 // an index into the object's groups
}

// A threeMFPlacement is an item or a component.
type threeMFPlacement struct {
	document, object string // the document is "" for the one that the placement is in
	transform        threeMFTransform
	unprinted        bool
}

// A threeMFTransform is the images of the three unit vectors, and then that of the origin.
type threeMFTransform [4]geom.Vec

func identityTransform() threeMFTransform { return threeMFTransform{{X: 1}, {Y: 1}, {Z: 1}} }

func (t *threeMFTransform) linear(p geom.Vec) geom.Vec {
	return t[0].Scale(p.X).Plus(p.Y, t[1]).Plus(p.Z, t[2])
}

func (t *threeMFTransform) apply(p geom.Vec) geom.Vec { return t.linear(p).Add(t[3]) }

// after returns the transform that applies inner first, and then t.
func (t *threeMFTransform) after(inner *threeMFTransform) threeMFTransform {
	return threeMFTransform{t.linear(inner[0]), t.linear(inner[1]), t.linear(inner[2]), t.apply(inner[3])}
}

func (t *threeMFTransform) mirrors() bool { return t[0].Cross(t[1]).Dot(t[2]) < 0 }

// A threeMFParser holds the state of parsing one document.
type threeMFParser struct {
	*threeMFReader
	parsed   *threeMFDocument
	unit     float64 // in millimetres
	complete bool    // its last tag has been read

	object     *threeMFObject // the one that is open
	property   int32          // the default for that object's triangles
	groupIndex map[string]int32
	group      threeMFGroup // the property group that is open
	textures   map[string]string
}

// document returns a document, which it parses on first use.
func (t *threeMFReader) document(name string) (*threeMFDocument, error) {
	if known := t.documents[name]; known != nil {
		return known, nil
	}
	d := &threeMFDocument{objects: map[string]*threeMFObject{}, properties: map[string][]threeMFProperty{}}
	p := threeMFParser{threeMFReader: t, parsed: d, unit: 1, textures: map[string]string{}}
	if err := t.scan(name, p.start, p.end); err != nil {
		return nil, err
	}
	if !p.complete {
		return nil, fmt.Errorf("%.64s is cut short, or is no 3MF model", name)
	}
	t.documents[name] = d
	return d, nil
}

func (p *threeMFParser) start(e threeMFElement) (err error) {
	if p.object != nil {
		return p.startInObject(e)
	}
	switch e.name {
	case "model":
		return p.readUnit(e.text("unit"))
	case "object":
		return p.readObject(e)
	case "item":
		p.parsed.items, err = p.appendPlacement(p.parsed.items, e)
		return err
	}
	return p.readProperty(e)
}

func (p *threeMFParser) startInObject(e threeMFElement) (err error) {
	switch e.name {
	case "vertex":
		return p.readVertex(e)
	case "triangle":
		return p.readTriangle(e)
	case "component":
		p.object.components, err = p.appendPlacement(p.object.components, e)
	case "metadata":
		if isSlicerAuxiliary(e.text("name")) && strings.EqualFold(e.content(), "true") {
			p.object.auxiliary = true
		}
	case "beamlattice":
		p.warn("It has a lattice of beams, which is left out. The mass is too low by theirs.")
	}
	return err
}

func (p *threeMFParser) end(name string) {
	switch name {
	case "object":
		p.object = nil
	case "model":
		p.complete = true
	}
}

func (p *threeMFParser) readUnit(name string) error {
	names := []string{"micron", "millimeter", "centimeter", "inch", "foot", "meter"}
	i := slices.Index(names, strings.ToLower(cmp.Or(name, "millimeter")))
	if i < 0 {
		return datafile.Unknown("unit", name, names)
	}
	p.unit = [...]float64{1e-3, 1, 10, 25.4, 304.8, 1000}[i]
	return nil
}

func (p *threeMFParser) readObject(e threeMFElement) error {
	if len(p.parsed.objects) == maxPlacements {
		return errTooManyObjects
	}
	p.object = &threeMFObject{id: e.text("id"), name: e.text("name"), document: p.parsed, groups: []string{e.text("pid")}}
	p.object.auxiliary = cmp.Or(e.text("type"), "model") != "model"
	p.parsed.objects[p.object.id] = p.object
	p.groupIndex = map[string]int32{"": 0, e.text("pid"): 0}
	p.property = propertyIndex(e.text("pindex"), 0)
	return nil
}

func (p *threeMFParser) readVertex(e threeMFElement) error {
	p.points++
	if p.points > maxPoints {
		return errTooMany
	}
	var v [3]float64
	err := readNumbers([]string{e.text("x"), e.text("y"), e.text("z")}, v[:])
	p.object.points = append(p.object.points, geom.V(v[0], v[1], v[2]).Scale(p.unit))
	return err
}

func (p *threeMFParser) readTriangle(e threeMFElement) error {
	p.triangles++
	if p.triangles > MaxTriangles {
		return errTooMany
	}
	o := p.object
	var triangle threeMFTriangle
	for i, name := range [...]string{"v1", "v2", "v3"} {
		corner, err := strconv.Atoi(e.text(name))
		if err != nil || corner < 0 || corner >= len(o.points) {
			return fmt.Errorf("a triangle names vertex %.32q, but there are %d", e.text(name), len(o.points))
		}
		triangle.corners[i] = int32(corner)
	}
	group := e.text("pid")
	if _, known := p.groupIndex[group]; !known {
		p.groupIndex[group] = int32(len(o.groups))
		o.groups = append(o.groups, group)
	}
	triangle.group = p.groupIndex[group]
	first := propertyIndex(e.text("p1"), p.property)
	triangle.properties = [3]int32{first, propertyIndex(e.text("p2"), first), propertyIndex(e.text("p3"), first)}
	o.triangles = append(o.triangles, triangle)
	return nil
}

// propertyIndex reads an index into a property group. A bad one harms only the colours, so it counts as absent.
func propertyIndex(digits string, absent int32) int32 {
	if digits == "" {
		return absent
	}
	index, err := strconv.ParseUint(digits, 10, 31)
	if err != nil {
		return absent
	}
	return int32(index)
}

func (p *threeMFParser) appendPlacement(list []threeMFPlacement, e threeMFElement) ([]threeMFPlacement, error) {
	p.written++
	if p.written > maxPlacements {
		return nil, errTooManyObjects
	}
	placement := threeMFPlacement{object: e.text("objectid"), transform: identityTransform(), unprinted: e.text("printable") == "0"}
	if name := e.text("path"); name != "" {
		placement.document = entryName(name)
	}
	if text := e.text("transform"); text != "" {
		var v [12]float64
		if err := readNumbers(strings.Fields(text), v[:]); err != nil {
			return nil, fmt.Errorf("in a transform, %w", err)
		}
		for i := range placement.transform {
			placement.transform[i] = geom.V(v[3*i], v[3*i+1], v[3*i+2])
		}
		placement.transform[3] = placement.transform[3].Scale(p.unit)
	}
	return append(list, placement), nil
}
