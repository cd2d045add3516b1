package gauntlet

import (
	"bytes"
	"encoding/json"
	"testing"

	"gyre/internal/base/datafile"
	"gyre/internal/player/save"
	"gyre/internal/testing/check"
)

func FuzzCode(f *testing.F) {
	f.Add("try " + Code(0x0040_1234))
	f.Add("run 1 RUN2-0101-4D5T")
	g := load(f)
	f.Fuzz(func(t *testing.T, text string) {
		seed, err := ParseCode(text)
		if err != nil {
			return
		}
		again, err := ParseCode(Code(seed))
		check.OK(t, err)
		check.Equal(t, "the seed after a round trip", again, seed)
		check.Equal(t, "its run has a first fight", len(g.Start(seed, "").Open()) > 0, true)
	})
}

// FuzzRun plays any run that a profile would accept to its end, which must stay acceptable all the way.
func FuzzRun(f *testing.F) {
	g := load(f)
	run := g.Start(7, "2030-05-01")
	for range 4 {
		text, err := json.Marshal(run.Run)
		check.OK(f, err)
		f.Add(text)
		run = run.After(run.Open()[0], outcome(true))
		run = run.Take(run.Offered()[0])
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		saved, err := datafile.ReadJSON[save.Run]("run", bytes.NewReader(text))
		if err != nil || saved.Check() != nil {
			return
		}
		for run := g.Resume(saved); !run.Over(); check.OK(t, run.Check()) {
			if offers := run.Offered(); offers != nil {
				run = run.Take(offers[len(text)%len(offers)])
				continue
			}
			lanes := run.Open()
			if len(lanes) == 0 {
				t.Fatalf("after %v, no fight is open", run.Played())
			}
			if _, err := run.Fixture(lanes[0]); err != nil { // a part that the catalogue lacks, which the screen reports
				return
			}
			run = run.After(lanes[0], outcome(len(run.Played())%4 != 3))
		}
	})
}
