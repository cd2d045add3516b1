package parts

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"gyre/internal/base/datafile"
)

// Catalogue is every part, stock top and stadium, measured and ready. It is
// never changed, so goroutines can share it.
type Catalogue struct {
	Parts    [Kinds][]*Part
	Tops     []*Top
	Stadiums []*Stadium // the default first
	index    *Index
}

// Types returns the names of the play styles of stock tops. Attack is meant to beat stamina, stamina defence, and
// defence attack.
func Types() [4]string { return [4]string{"attack", "stamina", "defence", "balance"} }

// Load reads the whole catalogue at once. A caller that shows progress takes
// the same three steps itself: ReadIndex, ReadPart for each design, and Assemble.
func Load(files fs.FS) (*Catalogue, error) {
	index, err := ReadIndex(files)
	if err != nil {
		return nil, err
	}
	measured := make([]*Part, len(index.Designs))
	errs := make([]error, len(index.Designs))
	var readers sync.WaitGroup
	for i, design := range index.Designs {
		readers.Go(func() { measured[i], errs[i] = index.ReadPart(files, design) })
	}
	readers.Wait()
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return index.Assemble(measured)
}

// Assemble builds the catalogue, given the result of ReadPart for each of the index's designs, in order.
func (x *Index) Assemble(measured []*Part) (*Catalogue, error) {
	c := &Catalogue{index: x}
	for _, part := range measured {
		c.Parts[part.Kind] = append(c.Parts[part.Kind], part)
	}
	for _, r := range x.recipes {
		top, err := c.mix(r.Parts)
		if err == nil {
			err = top.Check()
		}
		if err != nil {
			return nil, fmt.Errorf("catalogue/tops.json: %s: %w", r.ID, err)
		}
		top.Entry, top.Type = r.Entry, r.Type
		top.Colours[Layer], top.Colours[Driver] = r.Colours, r.Colours
		top.DriverSignature = r.DriverSignature
		c.Tops = append(c.Tops, &top)
	}
	for _, design := range x.Stadiums {
		stadium, err := design.Build()
		if err != nil {
			return nil, fmt.Errorf("catalogue/stadiums.json: %s: %w", design.ID, err)
		}
		c.Stadiums = append(c.Stadiums, stadium)
	}
	return c, nil
}

// TypeOf returns a top's Type. A mix takes that of the first stock top with the same driver, since the tip does most to
// decide how a top plays. It is empty if there is no such top.
func (c *Catalogue) TypeOf(top *Top) string {
	if top.Type != "" {
		return top.Type
	}
	for _, stock := range c.Tops {
		if stock.Parts[Driver].ID == top.Parts[Driver].ID {
			return stock.Type
		}
	}
	return ""
}

// Mix returns a top made of any layer, disc and driver.
func Mix(parts [Kinds]*Part) Top {
	top := Top{Parts: parts}
	top.ID = top.Formula()
	top.Name = top.ID
	return top
}

// Formula returns the top's parts as Catalogue.Top reads them: layer+disc+driver, with @ and the seat after the disc
// if that is not 0.
func (t *Top) Formula() string {
	disc := t.Parts[Disc].ID
	if t.Seat != 0 {
		disc += fmt.Sprint("@", t.Seat)
	}
	return t.Parts[Layer].ID + "+" + disc + "+" + t.Parts[Driver].ID
}

// mix makes a top from the ids of its parts. The disc's may end in a seat.
func (c *Catalogue) mix(ids [Kinds]string) (top Top, err error) {
	ids[Disc], top.Seat, err = cutSeat(ids[Disc])
	if err != nil {
		return Top{}, err
	}
	for kind := range Kind(Kinds) {
		if top.Parts[kind], err = c.Part(kind, ids[kind]); err != nil {
			return Top{}, err
		}
	}
	top.ID = top.Formula()
	top.Name = top.ID
	return top, nil
}

// Top returns the top named by a stock id or by a Formula. A suffix of :cw or :ccw sets the spin
// direction, and directed reports whether there was one.
func (c *Catalogue) Top(text string) (top Top, directed bool, err error) {
	name, direction, directed, err := CutDirection(text)
	switch ids := strings.Split(name, "+"); {
	case err != nil:
	case len(ids) == Kinds:
		top, err = c.mix([Kinds]string(ids))
	case len(ids) > 1:
		err = fmt.Errorf("%q has %d parts; write layer+disc+driver", name, len(ids))
	default:
		var stock *Top
		if stock, err = find("top", name, c.Tops); err == nil {
			top = *stock
		}
	}
	top.Direction = direction
	return top, directed, err
}

// CutDirection takes the suffix :cw or :ccw off a top's name, if it has one.
func CutDirection(text string) (name string, direction Direction, found bool, err error) {
	name, suffix, found := strings.Cut(text, ":")
	if found {
		err = datafile.Among("spin direction", suffix, []string{"cw", "ccw"})
	}
	return name, DirectionOf(suffix == "cw"), found, err
}

// Part finds a part by id.
func (c *Catalogue) Part(kind Kind, id string) (*Part, error) {
	return find(kind.String(), id, c.Parts[kind])
}

// Stadium finds a stadium by id.
func (c *Catalogue) Stadium(id string) (*Stadium, error) { return find("stadium", id, c.Stadiums) }

// TopCount returns how many stock tops Assemble will make.
func (x *Index) TopCount() int { return len(x.recipes) }
