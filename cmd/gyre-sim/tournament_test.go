package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gyre/internal/app/cli"
	"gyre/internal/testing/check"
)

// The JSON keys are written out here, because users' scripts depend on them.
func TestTournamentPlaysEachFormatToItsEnd(t *testing.T) {
	const tops = " cobalt-shrike cobalt-shrike:cw halcyon+hoop+quill"
	for format, lengths := range map[string][]int{"single": {2}, "double": {4, 5}, "round-robin": {3}, "swiss": {2}} {
		var r struct {
			Matches []struct {
				Round, Winner int
				Entrants      []int
			}
			Standings []int
		}
		check.OK(t, json.Unmarshal([]byte(succeed(t, "--json tournament --target 1 --format "+format+tops)), &r))
		check.Equal(t, format+" has the right number of matches", slices.Contains(lengths, len(r.Matches)), true)
		check.Equal(t, "the standings", fmt.Sprint(slices.Sorted(slices.Values(r.Standings))), "[0 1 2]")
		for i, m := range r.Matches {
			if m.Round != i+1 || len(m.Entrants) != 2 || !slices.Contains(m.Entrants, m.Winner) {
				t.Errorf("%s has the match %+v", format, m)
			}
		}
		if format == "single" || format == "double" {
			check.Equal(t, "the champion", r.Standings[0], r.Matches[len(r.Matches)-1].Winner)
		}
	}
}

func TestTournamentRepeatsBySeedAndExports(t *testing.T) {
	const line = "tournament --target 1 --points 5,5,5,5 cobalt-shrike ember-halcyon jade-mantis"
	table, page := filepath.Join(t.TempDir(), "a.csv"), filepath.Join(t.TempDir(), "a.html")
	text := succeed(t, line)
	check.Equal(t, "a second run", succeed(t, line+" --csv "+table+" --html "+page), text)
	check.Equal(t, "a finish is worth 5", strings.Contains(text, "5-0") || strings.Contains(text, "0-5"), true)
	for _, path := range []string{table, page} {
		data, err := os.ReadFile(path)
		check.OK(t, err)
		check.Equal(t, path+" names the champion", strings.Contains(string(data), "Champion"), true)
	}
}

func TestTournamentRefusesWrongUsage(t *testing.T) {
	const three = " cobalt-shrike ember-halcyon jade-mantis"
	for flags, says := range map[string]string{
		"cobalt-shrike ember-halcyon":       "from 3 to 32",
		strings.Repeat(three, 11):           "33 entrants",
		"--format swis" + three:             `did you mean "swiss"`,
		"--target 0" + three:                "from 1 to 15",
		"--rounds 2" + three:                "only a Swiss",
		"--points 1,2" + three:              "four numbers",
		"--points 1,2,9,3" + three:          "9 points",
		"--level master" + three:            "unknown level",
		"--format swiss --rounds 3" + three: "from 1 to 2",
	} {
		status, _, stderr := sim("tournament " + flags)
		if status != cli.WrongUsage || !strings.Contains(stderr, says) {
			t.Errorf("%s: status %d: %s", flags, status, stderr)
		}
	}
}
