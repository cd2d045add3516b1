package frames

import (
	"os"
	"path/filepath"
	"testing"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/testing/check"
)

func TestQuittingAsksWhileTheDiskRefusesWork(t *testing.T) {
	folder := t.TempDir()
	blocker := filepath.Join(folder, "profiles") // a file in the folder's place, since no permission stops the superuser
	r := open(t, app.Options{DataDir: folder})
	check.OK(t, os.WriteFile(blocker, nil, 0o600))
	r.Click("Workshop", "New top")
	r.Closing = true
	r.Frame()
	r.Closing = false
	r.Settle()
	check.Equal(t, "it asks when the window is closed", r.On(engine.Dialog)(), true)
	r.Click("Try again")
	check.Equal(t, "it asks while the disk still refuses", r.On(engine.Dialog)(), true)
	r.Click("Keep playing", "Quit")
	check.Equal(t, "it asks again from Home", r.On(engine.Dialog)(), true)

	check.OK(t, os.Remove(blocker))
	r.Tap("Enter")
	check.Equal(t, "it runs once the work is saved", r.Engine.Running(), false)
	check.Equal(t, "tops", len(saved(folder).Tops), 1)
}
