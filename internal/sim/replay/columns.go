package replay

import (
	"fmt"
	"slices"

	"gyre/internal/sim/moment"
)

// Columns names the numbers in the rows of a round's motion. A sample's row is the moment's fields and then each top's,
// and an event has a row of its own. A reader matches fields by name: it skips those that it does not know, and takes
// those that the file lacks as zero. So a field can be added, or widened at its end, without a new version.
type Columns struct {
	Moment []Field `json:"moment"`
	Top    []Field `json:"top"`
	Event  []Field `json:"event"`
}

// A Field is a run of columns.
type Field struct {
	Name  string `json:"name"`
	Width int    `json:"width"`
}

// maxWidth is the maximum number of columns in each list of fields.
const maxWidth = 1024

// currentColumns returns the columns that this build writes, and into which it reads any file.
func currentColumns() Columns {
	describe := func(walk func(*quantiser)) []Field {
		q := quantiser{describing: true}
		walk(&q)
		return q.fields
	}
	return Columns{
		Moment: describe(func(q *quantiser) { q.sample(new(moment.Moment)) }),
		Top:    describe(func(q *quantiser) { q.top(new(moment.Top)) }),
		Event:  describe(func(q *quantiser) { q.event(new(moment.Event), 0) }),
	}
}

// unnamedColumns returns the columns of versions 1 and 2, whose files do not list them.
func unnamedColumns() Columns {
	return Columns{
		Moment: []Field{{"phase", 1}, {"clock", 1}},
		Top: []Field{
			{"pose", 9}, {"pieces", 30}, {"spin", 1}, {"wear", 1}, {"power", 1}, {"move_progress", 1}, {"dash_charge", 1},
			{"brace_charge", 1}, {"steer", 3}, {"target", 3}, {"finish", 1}, {"move", 1}, {"scraping", 1}, {"ready", 1},
			{"winding", 1},
		},
		Event: []Field{{"step", 1}, {"kind", 1}, {"top", 1}, {"point", 3}, {"normal", 3}, {"slip", 3}, {"impulse", 1}, {"cost", 1}},
	}
}

func (c *Columns) check() error {
	for _, fields := range [...][]Field{c.Moment, c.Top, c.Event} {
		outOfRange := func(f Field) bool { return f.Width < 1 || f.Width > maxWidth }
		if len(fields) == 0 || slices.ContainsFunc(fields, outOfRange) || width(fields) > maxWidth {
			return fmt.Errorf("each list of its motion's columns must have from 1 to %d", maxWidth)
		}
	}
	return nil
}

// sampleWidth returns how many numbers make a sample of so many tops.
func (c *Columns) sampleWidth(seats int) int { return width(c.Moment) + seats*width(c.Top) }

func width(fields []Field) (columns int) {
	for _, f := range fields {
		columns += f.Width
	}
	return columns
}

// find returns the first column and the width of a field. The width is 0 if there is no such field.
func find(fields []Field, name string) (first, columns int) {
	i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name })
	if i < 0 {
		return 0, 0
	}
	return width(fields[:i]), fields[i].Width
}

// skipped is the destination of a column that this build does not know.
const skipped = -1

// appendDestinations appends, for each column of the stored fields, its place in a row whose current fields begin at
// the offset.
func appendDestinations(destinations []int, stored, current []Field, offset int) []int {
	for _, f := range stored {
		first, known := find(current, f.Name)
		for i := range f.Width {
			if i < known {
				destinations = append(destinations, offset+first+i)
			} else {
				destinations = append(destinations, skipped)
			}
		}
	}
	return destinations
}

// sampleDestinations returns the place of each of a stored sample's columns in a sample of the current columns.
func (c *Columns) sampleDestinations(current *Columns, seats int) []int {
	destinations := appendDestinations(nil, c.Moment, current.Moment, 0)
	for seat := range seats {
		destinations = appendDestinations(destinations, c.Top, current.Top, current.sampleWidth(seat))
	}
	return destinations
}
