package shell

import (
	"fmt"
	"log/slog"
	"path/filepath"

	"gyre/internal/base/jobs"
	"gyre/internal/player/save"
	"gyre/internal/view/ui"
)

// Tasks is work on the workers that goes on after the screen which began it has closed.
type Tasks struct {
	pool    *jobs.Pool
	ui      *ui.UI
	log     *slog.Logger
	dataDir string
	running []*jobs.Task[func()] // in the order that they began
}

// NewTasks exports files under the data folder.
func NewTasks(pool *jobs.Pool, u *ui.UI, log *slog.Logger, dataDir string) *Tasks {
	return &Tasks{pool: pool, ui: u, log: log, dataDir: dataDir}
}

// Go runs work on a worker, and later runs the function that it returned on the
// main goroutine. If the work fails, the player is told the failure and its cause.
func (t *Tasks) Go(failure string, work func() (then func(), err error)) {
	t.running = append(t.running, jobs.Start(t.pool, func(jobs.Report) (func(), error) {
		then, err := work()
		if err != nil {
			then = func() { t.ui.Failed(failure, err) }
		}
		return then, nil
	}))
}

// Export writes a new file in a folder of the data folder, and tells the player where.
func (t *Tasks) Export(folder, stem, extension string, content func() ([]byte, error)) {
	t.Go("The file was not saved", func() (func(), error) {
		data, err := content()
		if err != nil {
			return nil, err
		}
		path, err := save.Export(filepath.Join(t.dataDir, folder), stem, extension, data)
		return func() {
			t.log.Info("saved", "path", path)
			t.ui.Tell(fmt.Sprintf("Saved %s", path))
		}, err
	})
}

// Tick finishes, in order, the tasks whose work has ended. Call it in every frame.
func (t *Tasks) Tick() {
	for t.Busy() {
		then, ended, err := jobs.Take(&t.running[0])
		if !ended {
			return
		}
		t.running = t.running[1:]
		if err == nil {
			then()
		}
	}
}

// Busy reports whether any task is unfinished.
func (t *Tasks) Busy() bool { return len(t.running) > 0 }

// Wait blocks until every task is finished.
func (t *Tasks) Wait() {
	for t.Busy() {
		t.running[0].Wait()
		t.Tick()
	}
}
