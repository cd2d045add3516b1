package input

import (
	"fmt"
	"slices"
	"strings"
)

// MappingsFile is the name, in the data folder, of a player's gamepad mappings in SDL's format.
const MappingsFile = "gamecontrollerdb.txt"

// The systems, as mappings name them. One pad has a different layout on each.
const (
	linux   = "Linux"
	macOS   = "Mac OS X"
	windows = "Windows"
)

// A PadDatabase is the mappings that are known for one system. Of two with the same GUID, the later is preferred.
type PadDatabase struct {
	system   string
	mappings []Mapping
}

// NewPadDatabase starts with the pads that are too new for GLFW's list. goos is a value of runtime.GOOS.
func NewPadDatabase(goos string) *PadDatabase {
	d := &PadDatabase{system: map[string]string{"linux": linux, "darwin": macOS, "windows": windows}[goos]}
	if d.system == linux {
		d.mappings = append(d.mappings, steamDeck())
	}
	return d
}

// Add takes lines in SDL's format, and passes over those for other systems. The error is about the first bad line,
// and the good ones are kept.
func (d *PadDatabase) Add(text string) (err error) {
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line = strings.TrimSpace(line)
		if strings.Trim(line, ",") == "" || line[0] == '#' || strings.HasPrefix(line, "xinput,") { // GLFW has its own for XInput
			continue
		}
		m, fault := parseMapping(line)
		if fault == nil && d.serves(&m) {
			m.guid = m.guid.renewed(d.system)
			d.mappings = append(d.mappings, m)
		} else if fault != nil && err == nil {
			err = fmt.Errorf("line %d: %w", i+1, fault)
		}
	}
	return err
}

func (d *PadDatabase) serves(m *Mapping) bool { return m.system == "" || m.system == d.system }

// Recognition is how a joystick came by its mapping.
type Recognition uint8

// The recognitions.
const (
	Unknown Recognition = iota // it has none, and works nothing
	Listed                     // one has its very GUID
	Related                    // it uses that of its kin
	Own                        // the player made one on screen
)

// find returns the best mapping for a joystick.
func (d *PadDatabase) find(j *Joystick, own OwnMappings) (Mapping, Recognition) {
	id, _ := parseGUID(j.GUID)
	made := slices.DeleteFunc(own.list(), func(m Mapping) bool { return !d.serves(&m) })
	if m, found := exactly(made, id, j); found {
		return m, Own
	}
	if m, found := exactly(d.mappings, id, j); found {
		return m, Listed
	}
	if !j.couldBePad() {
		return Mapping{}, Unknown
	}
	for _, candidates := range [...][]Mapping{made, d.mappings} {
		if m, found := d.nearestKin(candidates, id, j); found {
			return m, Related
		}
	}
	if d.system == linux && drivenByXpad(j) {
		return xpad(), Related
	}
	return Mapping{}, Unknown
}

func exactly(mappings []Mapping, id guid, j *Joystick) (Mapping, bool) {
	for i := len(mappings) - 1; i >= 0; i-- {
		if m := &mappings[i]; m.guid == id && m.fits(j) {
			return *m, true
		}
	}
	return Mapping{}, false
}

// MaxOwnMappings is how many of a player's mappings are kept.
const MaxOwnMappings = 32

// OwnMappings is the mappings that the player has made on screen, the oldest first. It can be compared with ==.
type OwnMappings struct{ lines string }

// OwnMappingsFrom is the inverse of Lines. It keeps the good lines, and the error names the first bad one.
func OwnMappingsFrom(lines []string) (own OwnMappings, err error) {
	if len(lines) > MaxOwnMappings {
		err = fmt.Errorf("there are %d mappings; only the last %d are used", len(lines), MaxOwnMappings)
	}
	for i := max(0, len(lines)-MaxOwnMappings); i < len(lines); i++ {
		if m, fault := parseMapping(lines[i]); fault == nil {
			own = own.With(m)
		} else if err == nil {
			err = fmt.Errorf("mapping %d: %w", i+1, fault)
		}
	}
	return own, err
}

// Lines returns each mapping in SDL's format. It is never nil.
func (own OwnMappings) Lines() []string {
	return strings.FieldsFunc(own.lines, func(r rune) bool { return r == '\n' })
}

func (own OwnMappings) list() (mappings []Mapping) {
	for _, line := range own.Lines() {
		if m, err := parseMapping(line); err == nil {
			mappings = append(mappings, m)
		}
	}
	return mappings
}

// With adds a mapping in place of any for the same model and system. Past MaxOwnMappings, the oldest goes.
func (own OwnMappings) With(added Mapping) OwnMappings {
	added.name = plainName(added.name)
	var lines []string
	for _, m := range own.list() {
		if m.guid != added.guid || m.system != added.system {
			lines = append(lines, m.String())
		}
	}
	lines = append(lines, added.String())
	return OwnMappings{strings.Join(lines[max(0, len(lines)-MaxOwnMappings):], "\n")}
}

// plainName makes a device's name fit for a mapping's line.
func plainName(name string) string {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ',' || r <= ' ' }), " ")
	return strings.TrimSpace(strings.ToValidUTF8(name[:min(len(name), maxPadName)], ""))
}
