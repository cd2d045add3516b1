// Package undo changes a profile's tops and stadiums, with undo, and saves them.
package undo

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/save"
)

// Editor works on one open profile.
type Editor struct {
	File *save.File

	done, undone []step
	gesture      string        // what the last step changed, while more of the same joins it
	quiet        time.Duration // since the last change
	failing      bool          // the last save did not work
}

// step is a change that can be made and unmade.
type step struct {
	what       string
	redo, undo func(*save.Profile)
}

const (
	maxSteps = 200
	// A drag or a held key is one step and one save: changes join until they rest for this long.
	rest = 400 * time.Millisecond
	// retry is the wait after a save that failed.
	retry = 10 * time.Second
)

// Collection is the tops or the stadiums of a profile.
type Collection[T any, P save.Item[T]] struct {
	editor *Editor
	list   func(*save.Profile) *[]T
	most   int
}

// Tops is the profile's tops.
func (e *Editor) Tops() Collection[blueprint.Top, *blueprint.Top] {
	return Collection[blueprint.Top, *blueprint.Top]{e, func(p *save.Profile) *[]blueprint.Top { return &p.Tops }, save.MaxTops}
}

// Stadiums is the profile's stadiums.
func (e *Editor) Stadiums() Collection[blueprint.Stadium, *blueprint.Stadium] {
	return Collection[blueprint.Stadium, *blueprint.Stadium]{e, func(p *save.Profile) *[]blueprint.Stadium { return &p.Stadiums }, save.MaxStadiums}
}

func (c Collection[T, P]) all() []T { return *c.list(&c.editor.File.Profile) }

// Labels is each item's, in order.
func (c Collection[T, P]) Labels() []blueprint.Label {
	labels := make([]blueprint.Label, len(c.all()))
	for i := range labels {
		labels[i] = *P(&c.all()[i]).Labelled()
	}
	return labels
}

// Get is a copy of an item.
func (c Collection[T, P]) Get(id string) (item T, found bool) {
	i := save.Index[T, P](c.all(), id)
	if i < 0 {
		return item, false
	}
	return c.all()[i], true
}

// Add gives the item an id and a name of its own, and returns the id.
func (c Collection[T, P]) Add(item T) (string, error) {
	if len(c.all()) >= c.most {
		return "", fmt.Errorf("a profile holds at most %d of these; delete one, or start another profile", c.most)
	}
	label := P(&item).Labelled()
	labels := c.Labels()
	label.ID = blueprint.NewID()
	label.Name = blueprint.FreeName(label.Name, func(name string) bool {
		return slices.ContainsFunc(labels, func(l blueprint.Label) bool { return l.Name == name })
	})
	if err := P(&item).Check(); err != nil {
		return "", err
	}
	c.editor.do(step{"adding " + label.Name, c.put(item, c.most), c.drop(label.ID)}, "")
	return label.ID, nil
}

// Duplicate adds a copy, and returns its id.
func (c Collection[T, P]) Duplicate(id string) (string, error) {
	item, _ := c.Get(id)
	return c.Add(item)
}

// Set replaces the item that has the same id. Changes to the same thing that follow closely are one step.
func (c Collection[T, P]) Set(item T, thing string) error {
	label := P(&item).Labelled()
	before, found := c.Get(label.ID)
	if err := P(&item).Check(); err != nil || !found || reflect.DeepEqual(before, item) {
		return err
	}
	c.editor.do(step{"the " + thing + " of " + label.Name, c.put(item, c.most), c.put(before, c.most)}, label.ID+thing)
	return nil
}

// Rename is Set for the name alone.
func (c Collection[T, P]) Rename(id, name string) error {
	item, _ := c.Get(id)
	P(&item).Labelled().Name = name
	return c.Set(item, "name")
}

// Delete removes an item.
func (c Collection[T, P]) Delete(id string) {
	if i := save.Index[T, P](c.all(), id); i >= 0 {
		c.editor.do(step{"deleting " + c.Labels()[i].Name, c.drop(id), c.put(c.all()[i], i)}, "")
	}
}

// put replaces an item, or inserts it at a place if it is not there.
func (c Collection[T, P]) put(item T, place int) func(*save.Profile) {
	return func(p *save.Profile) {
		list := c.list(p)
		if i := save.Index[T, P](*list, P(&item).Labelled().ID); i >= 0 {
			(*list)[i] = item
		} else {
			*list = slices.Insert(*list, min(place, len(*list)), item)
		}
	}
}

func (c Collection[T, P]) drop(id string) func(*save.Profile) {
	return func(p *save.Profile) {
		list := c.list(p)
		if i := save.Index[T, P](*list, id); i >= 0 {
			*list = slices.Delete(*list, i, i+1)
		}
	}
}

func (e *Editor) do(s step, gesture string) {
	last := len(e.done) - 1
	if gesture != "" && gesture == e.gesture {
		s.undo, e.done = e.done[last].undo, e.done[:last]
	}
	e.done = append(e.done[max(0, len(e.done)+1-maxSteps):], s)
	e.undone = nil
	e.Change(s.redo)
	e.gesture = gesture
}

// Change makes a change that is not for undoing, such as a result.
func (e *Editor) Change(change func(*save.Profile)) {
	e.File.Change(change)
	e.gesture = ""
	e.quiet = 0
}

// Undo takes back the last step, and says what that was; "" if there is none.
func (e *Editor) Undo() string { return e.move(&e.done, &e.undone, func(s step) { e.Change(s.undo) }) }

// Redo makes again the step that was last undone.
func (e *Editor) Redo() string { return e.move(&e.undone, &e.done, func(s step) { e.Change(s.redo) }) }

func (e *Editor) move(from, to *[]step, apply func(step)) string {
	if len(*from) == 0 {
		return ""
	}
	s := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	*to = append(*to, s)
	apply(s)
	return s.what
}

// Tick is called every frame. It saves a change at once, or a gesture once it
// has ended. Of a run of failures it returns only the first.
func (e *Editor) Tick(elapsed time.Duration) error {
	e.quiet += elapsed
	if e.gesture != "" && e.quiet < rest {
		return nil
	}
	e.gesture = ""
	if !e.File.Changed() || e.failing && e.quiet < retry {
		return nil
	}
	err := e.File.Flush()
	known := e.failing
	e.failing = err != nil
	e.quiet = 0
	if known {
		return nil
	}
	return err
}

// Unsaved reports whether changes are waiting on a disk that refused them.
func (e *Editor) Unsaved() bool { return e.failing && e.File.Changed() }
