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
	gesture      string        // identifies what the last step changed, while further changes to it still merge into that step
	idle         time.Duration // since the last change
	failing      bool          // the last save did not work
}

// A step is one undoable change. what describes it for the player.
type step struct {
	what       string
	redo, undo func(*save.Profile)
}

const (
	maxSteps = 200
	// mergeWindow makes a drag or a held key one undo step and one save: changes to the same thing merge until
	// they pause for this long.
	mergeWindow = 400 * time.Millisecond
	// retryDelay is the wait after a save that failed.
	retryDelay = 10 * time.Second
)

// Collection is the tops or the stadiums of a profile.
type Collection[T any, P save.Item[T]] struct {
	editor *Editor
	list   func(*save.Profile) *[]T
	limit  int
}

// Tops returns the profile's tops, for editing.
func (e *Editor) Tops() Collection[blueprint.Top, *blueprint.Top] {
	return Collection[blueprint.Top, *blueprint.Top]{e, func(p *save.Profile) *[]blueprint.Top { return &p.Tops }, save.MaxTops}
}

// Stadiums returns the profile's stadiums, for editing.
func (e *Editor) Stadiums() Collection[blueprint.Stadium, *blueprint.Stadium] {
	return Collection[blueprint.Stadium, *blueprint.Stadium]{e, func(p *save.Profile) *[]blueprint.Stadium { return &p.Stadiums }, save.MaxStadiums}
}

func (c Collection[T, P]) all() []T { return *c.list(&c.editor.File.Profile) }

// Labels returns the id and name of each item, in order.
func (c Collection[T, P]) Labels() []blueprint.Label {
	labels := make([]blueprint.Label, len(c.all()))
	for i := range labels {
		labels[i] = *P(&c.all()[i]).Labelled()
	}
	return labels
}

// Get returns a copy of the item with an id.
func (c Collection[T, P]) Get(id string) (item T, found bool) {
	i := save.Index[T, P](c.all(), id)
	if i < 0 {
		return item, false
	}
	return c.all()[i], true
}

// Add adds an item under a new id, which it returns. It numbers the name if another item has it.
func (c Collection[T, P]) Add(item T) (string, error) {
	if len(c.all()) >= c.limit {
		return "", fmt.Errorf("a profile holds at most %d of these; delete one, or start another profile", c.limit)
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
	c.editor.do(step{"adding " + label.Name, c.put(item, c.limit), c.drop(label.ID)}, "")
	return label.ID, nil
}

// Duplicate adds a copy, and returns its id.
func (c Collection[T, P]) Duplicate(id string) (string, error) {
	item, _ := c.Get(id)
	return c.Add(item)
}

// Set replaces the item that has the same id. thing names what changed, such as "radius". Changes to the same
// thing in quick succession merge into one undo step.
func (c Collection[T, P]) Set(item T, thing string) error {
	label := P(&item).Labelled()
	before, found := c.Get(label.ID)
	if err := P(&item).Check(); err != nil || !found || reflect.DeepEqual(before, item) {
		return err
	}
	c.editor.do(step{"the " + thing + " of " + label.Name, c.put(item, c.limit), c.put(before, c.limit)}, label.ID+thing)
	return nil
}

// Rename changes an item's name, as an undoable step.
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

// put returns a change that replaces the item with the same id, or inserts it at an index if there is none.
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

// do applies a step and pushes it on the undo stack. If gesture is that of the previous step, the two merge.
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

// Change applies a change that cannot be undone, such as recording a match's result.
func (e *Editor) Change(change func(*save.Profile)) {
	e.File.Change(change)
	e.gesture = ""
	e.idle = 0
}

// Undo reverts the last step and returns its description, or "" if there is nothing to undo.
func (e *Editor) Undo() string { return e.move(&e.done, &e.undone, func(s step) { e.Change(s.undo) }) }

// Redo reapplies the last step undone and returns its description, or "" if there is nothing to redo.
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

// Tick autosaves, and must be called every frame. It saves a single change at once, and a drag once it has ended.
// If saving keeps failing, only the first error is returned.
func (e *Editor) Tick(elapsed time.Duration) error {
	e.idle += elapsed
	if e.gesture != "" && e.idle < mergeWindow {
		return nil
	}
	e.gesture = ""
	if !e.File.Changed() || e.failing && e.idle < retryDelay {
		return nil
	}
	err := e.File.Flush()
	known := e.failing
	e.failing = err != nil
	e.idle = 0
	if known {
		return nil
	}
	return err
}

// Unsaved reports whether there are changes that a failed save has left only in memory.
func (e *Editor) Unsaved() bool { return e.failing && e.File.Changed() }
