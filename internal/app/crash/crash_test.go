package crash

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gyre/internal/base/logging"
	"gyre/internal/testing/check"
)

// TestMain lets the test program stand in for the game, when it is given a fate and a folder.
func TestMain(m *testing.M) {
	if Watch(os.Stderr) {
		return
	}
	fate, playing := os.LookupEnv("GYRE_TEST_FATE")
	if !playing {
		os.Exit(m.Run())
	}
	if err := Guard(os.Args[1]); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	switch fate {
	case "main":
		panic("the main goroutine fell over")
	case "worker":
		go panic("a worker fell over")
		select {}
	}
}

func play(t *testing.T, fate, folder string) (said string) {
	t.Helper()
	program, err := os.Executable()
	check.OK(t, err)
	game := exec.Command(program, folder)
	game.Env = append(os.Environ(), "GYRE_TEST_FATE="+fate)
	output, _ := game.CombinedOutput() // it is meant to fail, and this waits for the watcher too
	return string(output)
}

func reportIn(t *testing.T, said string) (path, report string) {
	t.Helper()
	_, path, _ = strings.Cut(strings.TrimSpace(said), "A report is in ")
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v, after it said:\n%s", err, said)
	}
	return path, string(text)
}

func TestAPanicAnywhereLeavesALogAndSaysWhere(t *testing.T) {
	for fate, cause := range map[string]string{"main": "the main goroutine fell over", "worker": "a worker fell over"} {
		folder := t.TempDir()
		check.OK(t, os.WriteFile(filepath.Join(folder, logging.FileName), []byte("the driver\n"+strings.Repeat("a screen\n", 99)+"last words\n"), 0o644))
		path, report := reportIn(t, play(t, fate, folder))
		check.Equal(t, "its folder", filepath.Dir(path), folder)
		check.Says(t, fmt.Errorf("%s", report), cause, "crash_test.go", "the driver", "last words")
	}
}

func TestAReportThatTheDataFolderRefusesGoesElsewhere(t *testing.T) {
	spare := t.TempDir()
	t.Setenv("TMPDIR", spare)
	t.Setenv("TMP", spare)
	file := filepath.Join(t.TempDir(), "file")
	check.OK(t, os.WriteFile(file, nil, 0o644))
	path, _ := reportIn(t, play(t, "main", file))
	check.Equal(t, "its folder", filepath.Dir(path), spare)
}

func TestACleanEndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	check.Equal(t, "what it said", play(t, "none", folder), "")
	left, err := os.ReadDir(folder)
	check.OK(t, err)
	check.Equal(t, "files", len(left), 0)
}
