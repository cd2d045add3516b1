package logging

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"gyre/internal/testing/check"
)

func TestLevelsReachTheFileAndTheLastRunIsKept(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	for _, run := range []string{"first", "second"} {
		messages, err := Open(folder)
		check.OK(t, err)
		log := messages.Logger().With("run", run)
		log.Debug("unseen")
		log.Info("a")
		log.Warn("b", "name", "two\nlines")
		log.WithGroup("gl").Error("c", "code", 5)
		check.OK(t, messages.Close())
	}
	for name, run := range map[string]string{FileName: "second", FileName + ".old": "first"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		check.OK(t, err)
		got := regexp.MustCompile(`(?m)^\S+ \S+ `).ReplaceAllString(string(data), "")
		check.Equal(t, name, got, fmt.Sprintf("INFO  a run=%[1]s\nWARN  b run=%[1]s name=\"two\\nlines\"\nERROR c run=%[1]s gl.code=5\n", run))
	}
}

func TestWithoutAFolderTheLatestLinesAreStillKept(t *testing.T) {
	file := filepath.Join(t.TempDir(), "taken")
	check.OK(t, os.WriteFile(file, nil, 0o600))
	messages, err := Open(file)
	check.Says(t, err, "taken")
	for i := range 100 {
		messages.Logger().Warn(strconv.Itoa(i))
	}
	recent := messages.Recent()
	check.Equal(t, "lines", len(recent), maxRecent)
	check.Equal(t, "the last", recent[maxRecent-1], Line{slog.LevelWarn, "99"})
}
