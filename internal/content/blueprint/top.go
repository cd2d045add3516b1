package blueprint

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
)

// A Top is the saved record of a player's top. Copies share each part's Manual map and its model's lists, so replace
// those rather than modifying them.
type Top struct {
	Label
	Clockwise bool       `json:"clockwise,omitzero"`
	Layer     Part       `json:"layer,omitzero"`
	Disc      Part       `json:"disc,omitzero"`
	Driver    Part       `json:"driver,omitzero"`
	Whole     Part       `json:"whole,omitzero"` // a top in one piece, in place of those three
	Seat      parts.Seat `json:"disc_seat_deg,omitzero"`

	DriverSignature bool `json:"driver_signature,omitzero"`

	Tuning *parts.Tuning `json:"tuning,omitzero"` // of a top from the gauntlet; never changed in place
}

// A Part is one part of a Top. Exactly one of Stock (a catalogue id), Design and Model is set.
type Part struct {
	Stock   string             `json:"part,omitzero"`
	Design  Design             `json:"design,omitzero"`
	Model   Model              `json:"model,omitzero"`
	Colours [2]parts.Paint     `json:"colours,omitzero"`
	Manual  map[string]float64 `json:"manual,omitempty"` // by the keys of Measures
}

// A Model is an imported model file, with the choices that make it a part.
type Model struct {
	File string `json:"file"` // see FileName
	importer.Choices
}

// Copy returns an editable blueprint of a stock top.
func Copy(stock *parts.Top) Top {
	t := Top{Label: Label{Name: stock.Name}, Clockwise: stock.Direction == parts.Clockwise, Seat: stock.Seat}
	t.DriverSignature = stock.DriverSignature
	t.Tuning = stock.Tuning
	for kind, part := range stock.Parts {
		*t.Part(parts.Kind(kind)) = Part{Stock: part.ID, Colours: stock.Colours[kind]}
	}
	return t
}

// Part returns the top's layer, disc or driver, or the whole of it.
func (t *Top) Part(kind parts.Kind) *Part {
	return [...]*Part{&t.Layer, &t.Disc, &t.Driver, &t.Whole}[kind]
}

// OnePiece reports whether the top is one imported whole.
func (t *Top) OnePiece() bool { return !t.Whole.empty() }

// Kinds returns the kinds of the parts that the top has.
func (t *Top) Kinds() []parts.Kind {
	if t.OnePiece() {
		return []parts.Kind{parts.WholeTop}
	}
	return []parts.Kind{parts.Layer, parts.Disc, parts.Driver}
}

func (p *Part) empty() bool { return reflect.ValueOf(*p).IsZero() }

// Files returns the names of the attachments that the top needs.
func (t *Top) Files() (names []string) {
	for _, kind := range t.Kinds() {
		if name := t.Part(kind).Model.File; name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Version is the newest format of a top's record. Version 2 added the disc's seat, the driver's signature, whole tops,
// and more choices for an imported part. All are left out when unused, so a version 1 record is also a valid
// version 2 record.
const Version = 2

// FormatVersion returns the oldest format that can hold the top. Files are written in that one, so that older
// releases can read as many of them as possible.
func (t *Top) FormatVersion() int {
	newer := func(kind parts.Kind) bool { return t.Part(kind).Model.File != "" && !t.Part(kind).Model.Released() }
	if t.Seat != 0 || t.DriverSignature || t.Tuning != nil || t.OnePiece() || slices.ContainsFunc(t.Kinds(), newer) {
		return 2
	}
	return 1
}

// Check normalises the name, and returns the first invalid value as an error. Checks that need the catalogue or an
// attachment are left to Builder.Top.
func (t *Top) Check() error {
	if err := t.normalise(); err != nil {
		return err
	}
	if t.OnePiece() && (!t.Layer.empty() || !t.Disc.empty() || !t.Driver.empty() || t.Seat != 0) {
		return fmt.Errorf(`%s: a top with "whole" has no layer, disc, driver or seat`, t.Name)
	}
	for _, kind := range t.Kinds() {
		if err := t.Part(kind).check(kind); err != nil {
			return fmt.Errorf("%s: %v: %w", t.Name, kind, err)
		}
	}
	err := t.Seat.Check()
	if t.Tuning != nil {
		err = cmp.Or(err, t.Tuning.Check())
	}
	if err != nil {
		return fmt.Errorf("%s: %w", t.Name, err)
	}
	return nil
}

func (p *Part) check(kind parts.Kind) (err error) {
	stock := p.Stock != ""
	designed := p.Design != Design{}
	imported := !reflect.ValueOf(p.Model).IsZero()
	switch {
	case kind == parts.WholeTop && (stock || designed || !imported):
		err = errors.New(`it needs a "model", and no "part" or "design"`)
	case stock && !designed && !imported:
	case designed && !stock && !imported && kind == parts.Layer:
		err = errors.Join(checkKnobs(p.Design.Knobs()), datafile.Among("material", p.Design.Material, DesignMaterials()))
	case imported && !stock && !designed:
		err = errors.Join(checkFileName(p.Model.File, ModelExtension), p.Model.Check())
	default:
		err = errors.New(`it needs exactly one of "part", "model" and, for a layer, "design"`)
	}
	var keys []string
	for _, m := range Measures(kind) {
		keys = append(keys, m.Key)
		if err == nil {
			if value, typed := p.Manual[m.Key]; typed {
				err = m.Check(value)
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(p.Manual)) {
		err = cmp.Or(err, datafile.Among("manual value", key, keys))
	}
	return err
}

// Type overrides one of the part's Measures with a typed value. It copies the Manual map, which other tops may
// share.
func (p *Part) Type(key string, value float64) {
	manual := map[string]float64{}
	maps.Copy(manual, p.Manual)
	manual[key] = value
	p.Manual = manual
}
