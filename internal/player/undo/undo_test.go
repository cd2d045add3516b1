package undo

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/save"
	"gyre/internal/testing/check"
)

func names(e *Editor) (text string) {
	for _, label := range e.Stadiums().Labels() {
		text += label.Name + "; "
	}
	return text
}

func add(t *testing.T, e *Editor, name string) string {
	t.Helper()
	stadium := blueprint.NewStadium()
	stadium.Name = name
	id, err := e.Stadiums().Add(stadium)
	check.OK(t, errors.Join(err, e.Tick(0)))
	return id
}

func TestEveryStepIsSavedAndCanBeUndoneAndRedone(t *testing.T) {
	store := save.NewStore(t.TempDir())
	e := &Editor{File: store.OpenLast()}
	saved := func() string {
		check.OK(t, e.Tick(mergeWindow))
		return names(&Editor{File: store.OpenLast()})
	}
	a := add(t, e, "A")
	_, err := e.Stadiums().Duplicate(a)
	check.OK(t, errors.Join(err, e.Stadiums().Rename(a, " B ")))
	e.Stadiums().Delete(a)
	states := []string{"", "A; ", "A; A 2; ", "B; A 2; ", "A 2; "}
	for _, want := range slices.Backward(states) {
		check.Equal(t, "going back", saved(), want)
		e.Undo()
	}
	for _, want := range states {
		check.Equal(t, "going forward", saved(), want)
		e.Redo()
	}
	check.Says(t, e.Stadiums().Rename(e.Stadiums().Labels()[0].ID, ""), "cannot be empty")
}

func TestADragIsOneStep(t *testing.T) {
	e := &Editor{File: save.NewStore(t.TempDir()).OpenLast()}
	id := add(t, e, "A")
	stadium, _ := e.Stadiums().Get(id)
	for _, pause := range []time.Duration{mergeWindow, time.Millisecond, time.Millisecond} {
		stadium.Radius += 10
		check.OK(t, errors.Join(e.Stadiums().Set(stadium, "radius"), e.Tick(pause)))
	}
	check.Equal(t, "what is undone", e.Undo(), "the radius of A")
	stadium, _ = e.Stadiums().Get(id)
	check.Equal(t, "radius", stadium.Radius, blueprint.NewStadium().Radius+10)
}

func TestUndoLeavesAnotherCopysWorkAlone(t *testing.T) {
	store := save.NewStore(t.TempDir())
	ours, theirs := &Editor{File: store.OpenLast()}, &Editor{File: store.OpenLast()}
	add(t, ours, "Ours")
	add(t, theirs, "Theirs")
	ours.Undo()
	check.OK(t, ours.Tick(0))
	check.Equal(t, "what is saved", names(&Editor{File: store.OpenLast()}), "Theirs; ")
}

func TestAFailingDiskIsReportedOnceAndTriedAgain(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	check.OK(t, os.WriteFile(folder, nil, 0o600))
	e := &Editor{File: save.NewStore(folder).OpenLast()}
	_, err := e.Stadiums().Add(blueprint.NewStadium())
	check.OK(t, err)
	check.Says(t, e.Tick(0), folder)
	check.OK(t, e.Tick(retryDelay))
	check.Equal(t, "unsaved", e.Unsaved(), true)
	check.OK(t, errors.Join(os.Remove(folder), e.Tick(retryDelay)))
	check.Equal(t, "what is saved", names(&Editor{File: save.NewStore(folder).OpenLast()}), "My stadium; ")
}

func TestAFullProfileRefusesMore(t *testing.T) {
	e := &Editor{File: save.NewStore(t.TempDir()).OpenLast()}
	for range save.MaxStadiums {
		add(t, e, "A")
	}
	_, err := e.Stadiums().Add(blueprint.NewStadium())
	check.Says(t, err, "at most 30")
}
