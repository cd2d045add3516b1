package replay_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"gyre/assets"
	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/units"
)

func catalogue(t testing.TB) *parts.Catalogue {
	t.Helper()
	c, err := parts.Load(assets.FS())
	check.OK(t, err)
	return c
}

// record plays so many arcade rounds between stock tops.
func record(t testing.TB, c *parts.Catalogue, rounds int, tops ...int) ([]byte, *match.Match) {
	t.Helper()
	recorder := replay.NewRecorder(slices.Repeat([]string{"Zoë"}, len(tops)), nil)
	setup := match.Setup{Stadium: c.Stadiums[0], Target: 99, Seed: 3}
	runner := match.Runner{Observer: recorder}
	for seat, top := range tops {
		setup.Entrants = append(setup.Entrants, match.Entrant{Top: *c.Tops[top]})
		runner.Players = append(runner.Players, ai.NewComputer(3, seat, ai.Standard()))
	}
	m, err := match.New(setup)
	check.OK(t, err)
	runner.Match = m
	for round := range rounds {
		if round > 0 {
			runner.NextRound()
		}
		runner.PlayRound()
		for range 60 {
			runner.Step()
		}
	}
	data, err := recorder.Encode(replay.Extras{})
	check.OK(t, err)
	return data, m
}

func read(t testing.TB, data []byte) *replay.Replay {
	t.Helper()
	r, err := replay.Read("a.gyrereplay", data, jobs.Silent)
	check.OK(t, err)
	return r
}

// endOf is the last moment of a round.
func endOf(r *replay.Replay, round int) (now moment.Moment) {
	p := replay.NewPlayback(r)
	p.Seek(r.Start(round+1) - 0.05)
	p.Capture(&now)
	return now
}

func TestAFourRoundDuelIsSmallVerifiesAndOutlivesItsCatalogue(t *testing.T) {
	c := catalogue(t)
	data, m := record(t, c, 4, 1, 2)
	t.Logf("%d bytes", len(data))
	if len(data) >= 500_000 {
		t.Fail()
	}
	r := read(t, data)
	difference, err := r.Verify(c)
	check.OK(t, err)
	check.Equal(t, "the difference", difference, "")

	c.Tops[1].Parts[parts.Disc].ID, c.Tops[2].Parts[parts.Disc].ID = c.Tops[2].Parts[parts.Disc].ID, c.Tops[1].Parts[parts.Disc].ID
	for _, change := range []string{"two discs have swapped shapes", "a layer is gone"} {
		if difference, err = r.Verify(c); err != nil || difference == "" {
			t.Errorf("%s, yet it verifies, or fails with %v", change, err)
		}
		check.Equal(t, "tops to show", len(r.StandIns(c, jobs.Silent)), 2)
		for round, result := range m.Results() {
			check.Equal(t, "the finish shown", endOf(r, round).Tops[result.Loser].Finish, result.Finish)
			check.Equal(t, "the winner", r.Rounds[round].Winner, result.Winner)
		}
		c.Tops[1].Parts[parts.Layer].ID = "renamed"
	}
}

func TestAMeleeVerifies(t *testing.T) {
	c := catalogue(t)
	data, _ := record(t, c, 1, 0, 1, 2, 3, 4)
	difference, err := read(t, data).Verify(c)
	check.OK(t, err)
	check.Equal(t, "the difference", difference, "")
}

func TestSeekingShowsWhatPlayingDoes(t *testing.T) {
	data, _ := record(t, catalogue(t), 3, 0, 2)
	r := read(t, data)
	played := replay.NewPlayback(r)
	sought := replay.NewPlayback(r)
	hits := 0
	var want, got moment.Moment
	for played.Time < r.Length() {
		played.Advance(0.37)
		played.Capture(&want)
		sought.Seek(r.Length() - played.Time)
		sought.Capture(&got)
		sought.Seek(played.Time)
		sought.Capture(&got)
		if !slices.Equal(got.Tops, want.Tops) {
			t.Fatalf("at %v, seeking shows %v and playing %v", played.Time, got.Tops, want.Tops)
		}
		hits += len(slices.DeleteFunc(want.Events, func(e moment.Event) bool { return e.Kind != moment.Hit }))
	}
	if hits == 0 {
		t.Error("playing told of no hit")
	}
}

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/duel-1.gyrereplay")
	check.OK(t, err)
	return data
}

func TestVersionOneStillPlays(t *testing.T) {
	r := read(t, fixture(t))
	check.Equal(t, "what it holds", [...]string{r.Tops[0].Name, r.Stadium.ID, r.Rounds[0].Finish}, [...]string{"Cobalt Shrike", "crucible", "Spin finish"})
	check.Equal(t, "the phase at the end", endOf(r, 0).Phase, moment.Decided)
}

func TestVersionTwoStillPlays(t *testing.T) {
	r, err := replay.Open("testdata/duel-2.gyrereplay", jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "its simulation", r.Simulation, "9d6baed6e5bd")
	check.Equal(t, "the phase at the end", endOf(r, 0).Phase, moment.Decided)
}

func TestAReplayNamesTheSimulationThatPlayedIt(t *testing.T) {
	data, _ := record(t, catalogue(t), 1, 1, 2)
	check.Equal(t, "a new replay is of this simulation", read(t, data).SameSimulation(), true)
	check.Equal(t, "one with no id is of this simulation", read(t, fixture(t)).SameSimulation(), false)
}

// rewrite passes each entry of a replay through a change, and keeps the checksums right.
func rewrite(t *testing.T, data []byte, change func(name string, entry []byte) []byte) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check.OK(t, err)
	var changed bytes.Buffer
	out := zip.NewWriter(&changed)
	for _, file := range archive.File {
		from, err := file.Open()
		check.OK(t, err)
		entry, err := io.ReadAll(from)
		check.OK(t, err)
		to, err := out.Create(file.Name)
		check.OK(t, err)
		_, err = to.Write(change(file.Name, entry))
		check.OK(t, err)
	}
	check.OK(t, out.Close())
	return changed.Bytes()
}

func TestADamagedFileIsRefusedByName(t *testing.T) {
	data := fixture(t)
	flipped := slices.Clone(data)
	flipped[len(data)/2] ^= 1
	for _, damaged := range [][]byte{
		nil, []byte("solid text"), data[:len(data)/2], flipped,
		rewrite(t, data, func(_ string, entry []byte) []byte { return entry[:len(entry)/2] }),
	} {
		_, err := replay.Read("a.gyrereplay", damaged, jobs.Silent)
		check.Says(t, err, "a.gyrereplay: ")
	}
	_, err := replay.Read("a.gyrereplay", rewrite(t, data, func(string, []byte) []byte { return []byte(`{"version": 999}`) }), jobs.Silent)
	check.Says(t, err, "newer")
}

func TestWhateverIsAcceptedCanBePlayed(t *testing.T) {
	data := fixture(t)
	random := geom.NewRandom(1, 1)
	refused := 0
	for range 200 {
		r, err := replay.Read("a.gyrereplay", rewrite(t, data, func(name string, entry []byte) []byte {
			at := random.Index(len(entry))
			if !strings.HasSuffix(name, ".json") {
				entry[at] = byte(random.Index(256))
			} else if digit := bytes.IndexAny(entry[at:], "0123456789"); digit >= 0 {
				entry[at+digit] = byte('0' + random.Index(10))
			}
			return entry
		}), jobs.Silent)
		if err != nil {
			refused++
			continue
		}
		var now moment.Moment
		for p := replay.NewPlayback(r); p.Time < r.Length(); p.Advance(0.5) {
			p.Capture(&now)
			check.Equal(t, "tops", len(now.Tops), 2)
		}
	}
	if refused == 0 || refused == 200 {
		t.Errorf("%d of 200 were refused, so only one path was tried", refused)
	}
}

func BenchmarkSeek(b *testing.B) {
	data, _ := record(b, catalogue(b), 4, 1, 2)
	p := replay.NewPlayback(read(b, data))
	random := geom.NewRandom(1, 1)
	var now moment.Moment
	for b.Loop() {
		p.Seek(p.Length() * units.Time(random.Index(1000)) / 1000)
		p.Capture(&now)
	}
}
