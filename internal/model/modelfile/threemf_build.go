package modelfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gyre/internal/model/mesh"
)

// maxComponentDepth is how deeply components may be nested.
const maxComponentDepth = 64

// A threeMFInstance is an object on its way into the mesh.
type threeMFInstance struct {
	*threeMFObject
	transform threeMFTransform
	label     string // its name, or else that of the nearest named object that holds it
	depth     int
}

// build adds every item of the root document's build to the mesh.
func (t *threeMFReader) build(root *threeMFDocument) error {
	anyPrinted := slices.ContainsFunc(root.items, func(item threeMFPlacement) bool { return !item.unprinted })
	for _, item := range root.items {
		if item.unprinted && anyPrinted {
			t.leftOut++
			continue
		}
		plate := threeMFInstance{threeMFObject: &threeMFObject{document: root}, transform: identityTransform()}
		if err := t.place(&plate, &item); err != nil {
			return err
		}
	}
	switch {
	case len(root.items) == 0:
		return errors.New("its build plate is empty")
	case t.leftOut > 0 && len(t.Mesh.Faces) == 0:
		return errors.New("it holds only supports and modifiers")
	case t.leftOut > 0:
		t.warn(fmt.Sprintf("Supports, modifiers and unprinted objects are not solid, and are left out: %d in all.", t.leftOut))
	}
	return nil
}

// place adds the object that an item or a component of the parent refers to.
func (t *threeMFReader) place(parent *threeMFInstance, placement *threeMFPlacement) error {
	object, err := t.resolve(parent.document, placement)
	t.placed++
	switch {
	case err != nil:
		return err
	case t.placed > maxPlacements:
		return errTooManyObjects
	case object.entered || parent.depth == maxComponentDepth:
		return fmt.Errorf("object %.32q contains itself, or lies over %d components deep", object.id, maxComponentDepth)
	}
	part := t.slicer.parts[slicerPartID{parent.id, object.id}]
	if object.auxiliary || part.role != slicerSolid {
		t.leaveOut(part.role)
		return nil
	}
	instance := threeMFInstance{object, parent.transform.after(&placement.transform), "", parent.depth + 1}
	instance.label = cmp.Or(part.name, object.name, parent.label)
	if parent.depth == 0 {
		instance.label = cmp.Or(t.slicer.names[object.id], object.name)
	} else if parent.depth == 1 && len(parent.components) == 1 { // a slicer wraps every mesh so, and the player names the wrapper
		instance.label = cmp.Or(parent.label, instance.label)
	}
	object.entered = true
	defer func() { object.entered = false }()
	for i := range object.components {
		if err := t.place(&instance, &object.components[i]); err != nil {
			return err
		}
	}
	return t.addMesh(&instance)
}

func (t *threeMFReader) resolve(document *threeMFDocument, placement *threeMFPlacement) (object *threeMFObject, err error) {
	if placement.document != "" {
		if document, err = t.document(placement.document); err != nil {
			return nil, err
		}
	}
	object = document.objects[placement.object]
	if object == nil {
		return nil, fmt.Errorf("it places object %.32q, which it does not hold", placement.object)
	}
	return object, nil
}

func (t *threeMFReader) leaveOut(role slicerRole) {
	if role == slicerNegative {
		t.warn("A negative volume of the slicer's is not cut out, so the mass is too high. Export the plate as STL from the slicer.")
	} else {
		t.leftOut++
	}
}

// addMesh adds an instance's own triangles, leaving out the slicer's volumes that are not solid.
func (t *threeMFReader) addMesh(instance *threeMFInstance) error {
	m := t.Mesh
	t.built += len(instance.triangles)
	if t.built > MaxTriangles || len(m.Points)+len(instance.points) > maxPoints {
		return errTooMany
	}
	base := int32(len(m.Points))
	m.Points = slices.Grow(m.Points, len(instance.points))
	m.Faces = slices.Grow(m.Faces, len(instance.triangles))
	for _, p := range instance.points {
		p = instance.transform.apply(p)
		if !(p.Len() <= maxCoordinate) {
			return fmt.Errorf("object %.32q is placed too far out", instance.id)
		}
		m.Points = append(m.Points, p)
	}
	volumes := t.slicer.volumesOf(instance)
	for _, volume := range volumes {
		if volume.role != slicerSolid {
			t.leaveOut(volume.role)
			continue
		}
		name := cmp.Or(volume.name, instance.label)
		if len(volumes) == 1 {
			name = cmp.Or(instance.label, volume.name)
		}
		t.beginObject(name)
		for i := volume.first; i <= volume.last; i++ {
			t.addTriangle(instance, &instance.triangles[i], base)
		}
	}
	return nil
}

func (t *threeMFReader) addTriangle(instance *threeMFInstance, triangle *threeMFTriangle, base int32) {
	c := triangle.corners
	face := mesh.Face{Corners: [3]int32{base + c[0], base + c[1], base + c[2]}, Group: t.object}
	t.paint(&face, instance.document.properties[instance.groups[triangle.group]], triangle.properties)
	if instance.transform.mirrors() {
		face.Flip()
	}
	t.Mesh.Faces = append(t.Mesh.Faces, face)
}
