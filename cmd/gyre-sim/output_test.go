package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gyre/internal/app/cli"
	"gyre/internal/testing/check"
)

func TestAFlagReplacesOnlyItsOwnKindOfFile(t *testing.T) {
	model, err := os.ReadFile("testdata/boss.stl")
	check.OK(t, err)
	t.Chdir(t.TempDir())
	check.OK(t, os.WriteFile("boss.stl", model, 0o600))
	const event = "tournament cobalt-shrike jade-mantis volt-ripsaw --target 1 "
	for name, line := range map[string]string{
		"notes.txt": "duel cobalt-shrike jade-mantis --rounds 1 --record ", "notes.gyretop": "inspect boss.stl --write ",
		"notes.csv": event + "--csv ", "notes.html": event + "--html ",
	} {
		check.OK(t, os.WriteFile(name, []byte("my notes"), 0o600))
		if status, _, said := sim(line + name); status != cli.Failure || !strings.Contains(said, name+": it is not") {
			t.Errorf("status %d: %s", status, said)
		}
		kept, err := os.ReadFile(name)
		check.OK(t, err)
		check.Equal(t, name, string(kept), "my notes")

		succeed(t, line+"own"+filepath.Ext(name))
		succeed(t, line+"own"+filepath.Ext(name))
	}
}
