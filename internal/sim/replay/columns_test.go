package replay_test

import (
	"bytes"
	"math"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/units"
)

const shakeFixture = "testdata/duel-3.gyrereplay"

// momentAt returns what a replay shows at a time.
func momentAt(r *replay.Replay, at units.Time) (now moment.Moment) {
	p := replay.NewPlayback(r)
	p.Seek(at)
	p.Capture(&now)
	return now
}

// hardestRattle returns the greatest rattle that a replay shows for a seat.
func hardestRattle(r *replay.Replay, seat int) (hardest units.Ratio) {
	var now moment.Moment
	for p := replay.NewPlayback(r); p.Time < r.Length(); p.Advance(0.1) {
		p.Capture(&now)
		hardest = max(hardest, now.Tops[seat].Rattle)
	}
	return hardest
}

func TestALopsidedTopKeepsItsSeatAndItsShake(t *testing.T) {
	c := catalogue(t)
	lopsided, _, err := c.Top("fiddler+crescent@150+quill")
	check.OK(t, err)
	c.Tops[0] = &lopsided
	data, _ := record(t, c, 1, 0, 1)
	r := read(t, data)
	difference, err := r.Verify(c)
	check.OK(t, err)
	check.Equal(t, "the difference", difference, "")
	check.Equal(t, "the seat", r.StandIns(c, jobs.Silent)[0].Seat, parts.Seat(150))

	now := momentAt(r, 0.5)
	check.Near(t, "the whirl", now.Tops[0].Whirl, lopsided.Balance().Runout, 1e-5)
	check.Equal(t, "the balanced top's whirl", now.Tops[1].Whirl, 0)
	if rattle := hardestRattle(r, 0); rattle < 0.5 {
		t.Errorf("the lopsided top's hardest rattle is %v", rattle)
	}
}

func TestVersionThreeStillPlays(t *testing.T) {
	r, err := replay.Open(shakeFixture, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "its version", r.Version, 3)
	check.Equal(t, "the seat", r.Tops[0].Seat, parts.Seat(150))
	check.Equal(t, "it shakes", momentAt(r, 0.5).Tops[0].Whirl > 5e-4 && hardestRattle(r, 0) > 0.5, true)
	check.Equal(t, "the phase at the end", endOf(r, 0).Phase, moment.Decided)
}

func TestATopTurnsAtItsSpinInAnyVersion(t *testing.T) {
	for _, name := range []string{"testdata/duel-1.gyrereplay", shakeFixture} {
		r, err := replay.Open(name, jobs.Silent)
		check.OK(t, err)
		const interval = 1e-3
		at := r.Start(1)/2 + 2*interval
		before := momentAt(r, at).Tops[1]
		after := momentAt(r, at+interval).Tops[1]
		check.Equal(t, name+": it is spinning", math.Abs(float64(before.Spin)) > 100, true)
		check.Near(t, name+": the rate of turning", (after.Phase-before.Phase)/interval, float64(before.Spin), 5)
	}
}

// editHeader returns a replay's file with some text of its header replaced.
func editHeader(t *testing.T, data []byte, from, to string) []byte {
	t.Helper()
	return rewrite(t, data, func(name string, entry []byte) []byte {
		if name != "replay.json" {
			return entry
		}
		check.Equal(t, "the header has "+from, bytes.Contains(entry, []byte(from)), true)
		return bytes.Replace(entry, []byte(from), []byte(to), 1)
	})
}

func TestAnUnknownFieldIsSkippedAndAMissingOneIsZero(t *testing.T) {
	data, _ := record(t, catalogue(t), 1, 1, 2)
	want := momentAt(read(t, data), 4).Tops[1]
	check.Equal(t, "it was launched with some power", want.Power > 0, true)
	want.Power = 0
	got := momentAt(read(t, editHeader(t, data, `"power"`, `"from_a_later_release"`)), 4).Tops[1]
	check.Equal(t, "the top", got, want)
}

func TestImpossibleColumnsAreRefused(t *testing.T) {
	data, _ := record(t, catalogue(t), 1, 1, 2)
	for _, width := range []string{"0", "-9", "1024", "9223372036854775807"} {
		_, err := replay.Read("a.gyrereplay", editHeader(t, data, `"pose","width":9`, `"pose","width":`+width), jobs.Silent)
		check.Says(t, err, "columns")
	}
}
