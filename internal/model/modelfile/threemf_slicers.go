package modelfile

import (
	"slices"
	"strconv"
	"strings"
)

// A slicer's project holds shapes that are never printed: modifiers of the settings, support blockers and the like.
// The 3MF standard has no word for most of them, so each family of slicers marks them in its own way.
//
//   - PrusaSlicer and its kin join an object's volumes into one mesh, and list their ranges of triangles in a file.
//   - Bambu Studio and OrcaSlicer make each volume a component, and list those in another file.
//   - Cura puts metadata in the object.
const (
	slicerVolumesFile = "metadata/slic3r_pe_model.config"
	slicerPartsFile   = "metadata/model_settings.config"
)

// A slicerRole is what a slicer uses a shape for.
type slicerRole uint8

const (
	slicerSolid slicerRole = iota
	slicerAuxiliary
	slicerNegative // it is cut out of the solid ones
)

func slicerRoleOf(word string) slicerRole {
	switch word {
	case "", "ModelPart", "normal_part":
		return slicerSolid
	case "NegativeVolume", "negative_part":
		return slicerNegative
	}
	return slicerAuxiliary
}

// isSlicerAuxiliary reports whether an object's metadata of this name, if true, means that it is not printed.
func isSlicerAuxiliary(name string) bool {
	setting := strings.TrimPrefix(name, "cura:")
	return slices.Contains([]string{"infill_mesh", "cutting_mesh", "support_mesh", "anti_overhang_mesh"}, setting)
}

// A slicerVolume is a component, or a range of an object's triangles with both ends included.
type slicerVolume struct {
	name        string
	role        slicerRole
	first, last int
}

// A slicerPartID is the ids of an object and of one of its components.
type slicerPartID struct{ object, component string }

// slicerSettings is what a slicer's own files say of the root document's objects.
type slicerSettings struct {
	names   map[string]string // by the object's id
	volumes map[string][]slicerVolume
	parts   map[slicerPartID]slicerVolume
}

// volumesOf divides an instance's triangles into ranges that do not overlap. Any that no volume lists are solid.
func (s *slicerSettings) volumesOf(instance *threeMFInstance) (volumes []slicerVolume) {
	next := 0
	if instance.depth == 1 {
		listed := s.volumes[instance.id]
		for _, volume := range listed[:min(len(listed), len(instance.triangles))] {
			if volume.first == next && volume.last >= next && volume.last < len(instance.triangles) {
				volumes = append(volumes, volume)
				next = volume.last + 1
			}
		}
	}
	if next < len(instance.triangles) {
		volumes = append(volumes, slicerVolume{first: next, last: len(instance.triangles) - 1})
	}
	return volumes
}

// A slicerParser holds the state of parsing either family's file. They have much the same form.
type slicerParser struct {
	*slicerSettings
	object, component string
	volume            *slicerVolume // the one that is open
	count             int           // of objects and volumes
}

func (t *threeMFReader) readSlicerSettings() error {
	t.slicer = slicerSettings{map[string]string{}, map[string][]slicerVolume{}, map[slicerPartID]slicerVolume{}}
	for _, name := range [...]string{slicerVolumesFile, slicerPartsFile} {
		if t.entries[name] == nil {
			continue
		}
		p := slicerParser{slicerSettings: &t.slicer}
		if err := t.scan(name, p.start, p.end); err != nil {
			return err
		}
	}
	return nil
}

func (p *slicerParser) start(e threeMFElement) error {
	switch e.name {
	case "object":
		p.count++
		p.object = e.text("id")
	case "volume", "part":
		p.count++
		p.component = e.text("id")
		p.volume = &slicerVolume{role: slicerRoleOf(e.text("subtype"))}
		p.volume.first, _ = strconv.Atoi(e.text("firstid")) // a part has no range, and volumesOf skips a bad one
		p.volume.last, _ = strconv.Atoi(e.text("lastid"))
	case "metadata":
		p.note(e.text("key"), e.text("value"))
	}
	if p.count > maxPlacements {
		return errTooManyObjects
	}
	return nil
}

func (p *slicerParser) note(key, value string) {
	switch {
	case p.volume == nil && key == "name" && p.object != "":
		p.names[p.object] = value
	case p.volume == nil:
	case key == "name":
		p.volume.name = value
	case key == "volume_type":
		p.volume.role = slicerRoleOf(value)
	case key == "modifier" && value == "1":
		p.volume.role = max(p.volume.role, slicerAuxiliary)
	}
}

func (p *slicerParser) end(name string) {
	switch {
	case name == "object":
		p.object = ""
	case p.volume == nil:
	case name == "volume":
		p.volumes[p.object] = append(p.volumes[p.object], *p.volume)
		p.volume = nil
	case name == "part":
		p.parts[slicerPartID{p.object, p.component}] = *p.volume
		p.volume = nil
	}
}
