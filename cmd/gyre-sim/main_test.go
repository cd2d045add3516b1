package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gyre/internal/app/cli"
	"gyre/internal/base/version"
	"gyre/internal/testing/check"
)

func sim(line string) (status int, stdout, stderr string) {
	var out, problems strings.Builder
	status = run(strings.Fields(line), &out, &problems)
	return status, out.String(), problems.String()
}

func succeed(t *testing.T, line string) string {
	t.Helper()
	status, stdout, stderr := sim(line)
	if status != cli.Success || stderr != "" {
		t.Fatalf("%s: status %d: %s", line, status, stderr)
	}
	return stdout
}

// The JSON keys are written out here rather than taken from duelReport, because users' scripts depend on them.
func TestDuelCountsEveryRoundUnderItsKeys(t *testing.T) {
	const line = "duel cobalt-shrike halcyon+hoop+quill:cw --rounds 12"
	text := succeed(t, "--json "+line)
	var r struct {
		Rounds, Draws int
		Wins          [2]int
		Finishes      struct{ Spin, Out, Burst int }
		SelfOuts      *int    `json:"self_outs"`
		Median        float64 `json:"median_seconds"`
		P95           float64 `json:"p95_seconds"`
		Hash          string
	}
	check.OK(t, json.Unmarshal([]byte(text), &r))
	if decided := r.Wins[0] + r.Wins[1]; r.Rounds != 12 || decided+r.Draws != 12 || r.Finishes.Spin+r.Finishes.Out+r.Finishes.Burst != decided ||
		r.SelfOuts == nil || r.Median <= 0 || r.P95 < r.Median {
		t.Errorf("the figures disagree: %s", text)
	}
	for flags, same := range map[string]bool{"": true, "--rules pure --seed 1": true, "--seed 2": false, "--rules arcade": false, "--stadium well": false} {
		check.Equal(t, "the hash is the same with "+flags, strings.Contains(succeed(t, line+" "+flags), r.Hash), same)
	}
}

func TestDuelSeatsThePlayersThatAreNamed(t *testing.T) {
	type report struct {
		Players [2]string
		Wins    [2]int
		Early   *int `json:"within_4_seconds"`
	}
	duel := func(flags string) (r report) {
		check.OK(t, json.Unmarshal([]byte(succeed(t, "duel cobalt-shrike cobalt-shrike --json "+flags)), &r))
		return r
	}
	for seat, players := range []string{"champion,idle", "idle,champion"} {
		r := duel("--rounds 12 --rules arcade --players " + players)
		if r.Players[seat] != "champion" || r.Wins[seat] < 9 || r.Early == nil || *r.Early != 0 {
			t.Errorf("%s: %+v", players, r)
		}
	}
	if r := duel("--rounds 40"); *r.Early == 0 {
		t.Error("with no gates, no round between two attack tops ended early")
	}
	for players, cause := range map[string]string{"idle": "two names", "idle,idle,idle": "two names", "idle,zzz": "camper"} {
		status, _, stderr := sim("duel cobalt-shrike cobalt-shrike --players " + players)
		if status != 2 || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d: %s", players, status, stderr)
		}
	}
}

func TestListNamesWhatDuelTakes(t *testing.T) {
	var l map[string][]struct{ ID, Name, Type string }
	check.OK(t, json.Unmarshal([]byte(succeed(t, "list --json")), &l))
	table := succeed(t, "list")
	for _, key := range []string{"tops", "layers", "discs", "drivers", "stadiums"} {
		if first := l[key][0]; first.Name == "" || !strings.Contains(table, "\n"+first.ID+" ") {
			t.Errorf("%s begins with %+v", key, first)
		}
	}
	check.Equal(t, "the first top's type", l["tops"][0].Type, "attack")
	succeed(t, fmt.Sprintf("duel %s %s+%s+%s --rounds 1 --stadium %s", l["tops"][0].ID, l["layers"][0].ID, l["discs"][0].ID, l["drivers"][0].ID, l["stadiums"][0].ID))
}

func TestTracePrintsEveryNthStepFromTheGivenState(t *testing.T) {
	all, some := strings.Fields(succeed(t, "trace testdata/lean.json")), strings.Fields(succeed(t, "trace --every 60 testdata/lean.json"))
	check.Equal(t, "header", all[0], "t,top,x,y,z,vx,vy,vz,ax,ay,az,wx,wy,wz")
	if len(all) != 122 || !strings.HasPrefix(all[1], "0,0,0.003,0.02,0,") || !slices.Equal(some, []string{all[0], all[1], all[61], all[121]}) {
		t.Errorf("there are %d rows, and every 60th is %q", len(all), some)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const pair = "duel cobalt-shrike jade-mantis "
	for line, want := range map[string]string{
		"":                                  "expected one of",
		"lsit":                              `did you mean "list"`,
		"duel cobalt-shrik jade-mantis":     `unknown top "cobalt-shrik"; did you mean "cobalt-shrike"?`,
		"duel shrike+hop+skate jade-mantis": `unknown disc "hop"; did you mean "hoop"?`,
		"duel shrike+hoop jade-mantis":      "write layer+disc+driver",
		"duel cobalt-shrike:left x":         `unknown spin direction "left"`,
		pair + "--stadium wel":              `did you mean "well"?`,
		pair + "--rules arcde":              `did you mean "arcade"?`,
		pair + "--rounds 0":                 "--rounds is 0; it must be from 1 to 100000",
		pair + "--round 5":                  `did you mean "--rounds"`,
		"solo ember-halcyon --rpm 0":        "--rpm is 0; it must be from 1 to 12414",
		"solo ember-halcyon --rpm nan":      "--rpm is NaN",
		"solo fiddler+crescent@45+quill":    "multiple of 30°",
		"trace x --every 0":                 "--every is 0",
	} {
		if status, stdout, stderr := sim(line); status != cli.WrongUsage || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, output %q, message %q", line, status, stdout, stderr)
		}
	}
}

func TestFaultsInAScenarioNameTheFileAndTheCause(t *testing.T) {
	clean, err := os.ReadFile("testdata/lean.json")
	check.OK(t, err)
	t.Chdir(t.TempDir())
	for _, c := range [][3]string{
		{`"mass"`, `"mas"`, `tops[0]: unknown key "mas"; did you mean "mass"?`},
		{"0.045", "-1", "tops[0]: mass is -1"},
		{"1.3e-5", "1", "twice its transverse inertia"},
		{"0.174, 0.985", "0, 0", "axis has no direction"},
		{`"gravity": 9.81,`, "", "gravity is missing"},
		{"0.5", "1e9", "at most 3600 seconds"},
		{"788", "1e200", "too extreme"},
	} {
		check.OK(t, os.WriteFile("a.json", bytes.Replace(clean, []byte(c[0]), []byte(c[1]), 1), 0o600))
		if status, _, stderr := sim("trace a.json"); status != cli.Failure || !strings.Contains(stderr, "a.json: ") || !strings.Contains(stderr, c[2]) {
			t.Errorf("with %s: status %d, message %q", c[1], status, stderr)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	check.Equal(t, "version", succeed(t, "--version"), "gyre-sim "+version.Number+"\n")
	check.Equal(t, "help names duel", strings.Contains(succeed(t, "--help"), "duel"), true)
}

func TestARecordedDuelVerifiesAndADamagedOneIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	var duel, again struct {
		Hash     string
		Rounds   int
		Verified bool
	}
	check.OK(t, json.Unmarshal([]byte(succeed(t, "--json duel jade-mantis halcyon+hoop+quill --rounds 4 --rules arcade --record a.gyrereplay")), &duel))
	check.OK(t, json.Unmarshal([]byte(succeed(t, "--json replay a.gyrereplay")), &again))
	duel.Verified = true
	check.Equal(t, "the replay", again, duel)

	check.OK(t, os.Truncate("a.gyrereplay", 2000))
	if status, _, said := sim("replay a.gyrereplay"); status != cli.Failure || !strings.Contains(said, "a.gyrereplay") {
		t.Errorf("status %d: %s", status, said)
	}
}

func TestTheUnitFollowsAnAxisThatIsGiven(t *testing.T) {
	const line = "inspect ../../internal/content/importer/testdata/clean.obj --json "
	for flags, want := range map[string]string{"": "mm", "--axis=x": "fit"} { // on its edge it is too tall for a layer
		var r struct{ Unit string }
		check.OK(t, json.Unmarshal([]byte(succeed(t, line+flags)), &r))
		check.Equal(t, "the unit with "+flags, r.Unit, want)
	}
}

func TestInspectGivesTheImbalanceAboutTheDrawnAxis(t *testing.T) {
	// The model is a disc of radius 24 mm, with a boss as tall and of radius 6 mm, 12 mm from its middle.
	for flags, want := range map[string]float64{"": 0.012 * 36 / (576 + 36), "--centre mass": 0} {
		var r struct {
			Imbalance float64 `json:"imbalance_m"`
		}
		check.OK(t, json.Unmarshal([]byte(succeed(t, "inspect testdata/boss.stl --json "+flags)), &r))
		check.Near(t, "the imbalance with "+flags, r.Imbalance, want, 1e-6)
	}
}

func TestSoloGivesTheSpinAtEachSecondUnderItsKeys(t *testing.T) {
	const line = "solo dusk-petrel --rpm 1500"
	text := succeed(t, "--json "+line)
	var r struct {
		Seconds float64
		Final   float64 `json:"final_rpm"`
		Wobble  float64 `json:"wobble_seconds"`
		RPM     []float64
	}
	check.OK(t, json.Unmarshal([]byte(text), &r))
	check.Equal(t, "samples", len(r.RPM), int(r.Seconds)+1)
	check.Near(t, "the first", r.RPM[0], 1500, 1e-6)
	if r.Final <= 0 || r.Final > r.RPM[len(r.RPM)-1] || r.Wobble <= 0 || r.Wobble >= r.Seconds {
		t.Errorf("the figures disagree: %s", text)
	}
	check.Equal(t, "the same with seed 1", succeed(t, "--json "+line+" --seed 1"), text)
	check.Equal(t, "the same with seed 2", succeed(t, "--json "+line+" --seed 2") == text, false)
	check.Equal(t, "the table has the duration", strings.Contains(succeed(t, line), fmt.Sprintf("after %.1f s", r.Seconds)), true)
}

func TestAShareFileIsATop(t *testing.T) {
	shared, err := os.ReadFile("../../internal/content/blueprint/testdata/top-2.gyretop")
	check.OK(t, err)
	t.Chdir(t.TempDir())
	check.OK(t, os.WriteFile("a.gyretop", shared, 0o600))
	check.Equal(t, "solo names it", strings.HasPrefix(succeed(t, "solo a.gyretop:cw --rpm 1000"), "Boss, alone"), true)
	succeed(t, "duel a.gyretop cobalt-shrike --rounds 1 --record a.gyrereplay")
	check.Equal(t, "its replay verifies", strings.Contains(succeed(t, "--json replay a.gyrereplay"), `"verified": true`), true)

	check.OK(t, os.WriteFile("cut.gyretop", shared[:100], 0o600))
	for _, name := range []string{"cut.gyretop", "missing.gyretop"} {
		if status, _, said := sim("solo " + name); status != cli.Failure || !strings.Contains(said, name) {
			t.Errorf("status %d: %s", status, said)
		}
	}
}

func TestDuelSaysWhichTopsAreRegulation(t *testing.T) {
	codes, err := os.ReadFile("../../internal/content/blueprint/testdata/open-class.txt")
	check.OK(t, err)
	line := "duel cobalt-shrike " + strings.Fields(string(codes))[1] + " --rounds 1"
	var report struct {
		Regulation [2]bool `json:"regulation"`
	}
	check.OK(t, json.Unmarshal([]byte(succeed(t, "--json "+line)), &report))
	check.Equal(t, "regulation", report.Regulation, [2]bool{true, false})
	check.Equal(t, "the table says so", strings.Count(succeed(t, line), "is open class"), 1)
}
