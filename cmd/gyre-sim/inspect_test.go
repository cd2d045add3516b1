package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gyre/internal/app/cli"
	"gyre/internal/testing/check"
)

const makers = "../../internal/content/importer/testdata/makers/"

// The JSON keys are written out here, because users' scripts depend on them.
type inspected struct {
	Kind       string
	UpsideDown bool    `json:"upside_down"`
	Mass       float64 `json:"mass_kg"`
	Bodies     []struct {
		Role, Material string
		Mass           float64 `json:"mass_kg"`
	}
}

func inspectSample(t *testing.T, arguments string) (r inspected) {
	t.Helper()
	check.OK(t, json.Unmarshal([]byte(succeed(t, "--json inspect "+makers+arguments)), &r))
	return r
}

func TestInspectNamesTheKindAndWeighsEachBody(t *testing.T) {
	for arguments, want := range map[string]string{
		"printed.stl":                         "top true 39.3 [ pla 39.3]",
		"printed.stl --no-upside-down":        "top false 39.3 [ pla 39.3]",
		"whole.stl --mass 16 --cut 15,25":     "cut false 16.0 [layer pla 9.8] [disc pla 5.1] [driver pla 1.1]",
		"plate.stl":                           "plate false 20.6 [layer pla 13.8] [disc pla 4.4] [driver pla 2.3]",
		"unit.3mf " + makers + "bit.stl":      "plate false 15.1 [layer pla 13.8] [driver pla 1.3]",
		"insert.obj --material petg":          "layer false 14.1 [ petg 9.7] [ petg 4.4]",
		"wide-layer.stl --as disc --scale 50": "disc false 3.0 [ pla 3.0]",
		"dish.stl --walls 1 --infill 100":     "stadium false 2201.5 [ pla 2201.5]",
	} {
		r := inspectSample(t, arguments)
		got := fmt.Sprintf("%s %t %.1f", r.Kind, r.UpsideDown, 1e3*r.Mass)
		for _, body := range r.Bodies {
			got += fmt.Sprintf(" [%s %s %.1f]", body.Role, body.Material, 1e3*body.Mass)
		}
		check.Equal(t, arguments, got, want)
	}
}

func TestInspectWritesATopThatDuelAndSoloPlay(t *testing.T) {
	whole, kit := filepath.Join(t.TempDir(), "Peg.gyretop"), filepath.Join(t.TempDir(), "Kit.gyretop")
	succeed(t, "inspect "+makers+"peg.stl --infill 15 --write "+whole)
	succeed(t, "inspect "+makers+"plate.stl --write "+kit)
	check.Equal(t, "the solo's title", strings.HasPrefix(succeed(t, "solo "+whole), "Peg, alone"), true)
	replay := filepath.Join(t.TempDir(), "a.gyrereplay")
	check.Equal(t, "the duel names both", strings.Contains(succeed(t, "duel "+whole+" "+kit+" --rounds 2 --record "+replay), "Kit wins"), true)
	succeed(t, "replay "+replay)
}

func TestInspectWritesNothingThatCannotBePlayed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.gyretop")
	for arguments, want := range map[string]string{
		"dish.stl --write " + path:           "dish.stl is a stadium",
		"peg.stl --unit cm --write " + path:  "peg.stl: it is 440 mm across",
		"peg.stl --cut 9,30 --write " + path: "the layer must hold the widest part",
		"peg.stl --write " + path + ".txt":   "must end in .gyretop",
		"bit.stl --cut 5,9":                  "--cut is for one whole top",
		"plate.stl --mass 9":                 "--mass is for one piece",
		"peg.stl --infill 150":               "infill_percent is 150",
	} {
		status, _, stderr := sim("inspect " + makers + arguments)
		if status == cli.Success || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d: %s", arguments, status, stderr)
		}
	}
	written, err := os.ReadDir(filepath.Dir(path))
	check.OK(t, err)
	check.Equal(t, "files written", len(written), 0)
}
