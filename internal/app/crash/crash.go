// Package crash leaves a log when the program dies of a panic on any goroutine, or of a fault in a driver.
//
// No handler inside a process outlives all of those. So the runtime is told to write its
// report to a pipe, and a second, idle copy of the program waits at the other end.
package crash

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"gyre/internal/base/logging"
	"gyre/internal/base/version"
	"gyre/internal/player/save"
)

// folderVariable marks the second copy, and tells it the data folder.
const folderVariable = "GYRE_CRASH_FOLDER"

// Guard starts a second copy of the program, which reports this one's crash and ends when this one does. The program's
// main function must call Watch before anything else.
func Guard(folder string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	reports, reporting, err := os.Pipe()
	if err != nil {
		return err
	}
	watcher := exec.Command(program)
	watcher.Env = append(os.Environ(), folderVariable+"="+folder)
	watcher.Stdin = reports
	watcher.Stderr = os.Stderr
	if err = watcher.Start(); err == nil {
		err = debug.SetCrashOutput(reporting, debug.CrashOptions{}) // which keeps a copy of its own
	}
	return errors.Join(err, reports.Close(), reporting.Close())
}

// Watch returns false at once in a normal run. In the second copy it waits for the first to end, and if that crashed,
// saves the report and tells the player where it is.
func Watch(player io.Writer) (watched bool) {
	folder, watching := os.LookupEnv(folderVariable)
	if !watching {
		return false
	}
	report, _ := io.ReadAll(os.Stdin) // what came before any failure is still worth keeping
	if len(report) == 0 {
		return true
	}
	text := fmt.Appendf(nil, "Gyre %s, %s/%s, %s\n\n%s\nFrom the log:\n%s", version.Number, runtime.GOOS, runtime.GOARCH, runtime.Version(), report, fromLog(folder))
	path, err := save.Export(folder, "crash", ".log", text)
	if err != nil { // a full disk may be the very cause
		path, err = save.Export(os.TempDir(), "gyre-crash", ".log", text)
	}
	news := "A report is in " + path
	if err != nil {
		news = "Its report could not be saved: " + err.Error()
	}
	_, _ = fmt.Fprintf(player, "Gyre has crashed. %s\n", news) // there is nowhere left to report a failure
	return true
}

// fromLog returns the log's first lines, which name the system and the driver, and its last lines.
func fromLog(folder string) []byte {
	const first, last = 4, 40
	text, _ := os.ReadFile(filepath.Join(folder, logging.FileName)) // the report does without
	lines := bytes.SplitAfter(text, []byte("\n"))
	if len(lines) > first+last {
		lines = append(lines[:first], lines[len(lines)-last:]...)
	}
	return bytes.Join(lines, nil)
}
