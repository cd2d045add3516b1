package challenge

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gyre/assets"
	"gyre/internal/base/geom"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func load(t testing.TB) *Book {
	t.Helper()
	b, err := Load(assets.FS(), partstest.Catalogue(t))
	check.OK(t, err)
	return b
}

func try(t *testing.T, c *Challenge, s Solution) Result {
	t.Helper()
	r, err := c.Try(s)
	check.OK(t, err)
	return r
}

func TestEachSolutionEarnsGoldAndDoingNothingEarnsNoMedal(t *testing.T) {
	b := load(t)
	check.Equal(t, "there are at least 24", len(b.Challenges) >= 24, true)
	for _, c := range b.Challenges {
		if r := try(t, c, c.Solution); r.Medal != Gold {
			t.Errorf("%s: its solution gives %+v; `go run ./tools/solve` finds another", c.ID, r)
		}
		if r := try(t, c, c.Idle()); r.Medal != NoMedal {
			t.Errorf("%s: doing nothing gives %+v", c.ID, r)
		}
	}
}

// A dawdler plays a solution after some steps of fidgeting with the aim, and presses everything else that is forbidden.
type dawdler struct {
	Solution
	challenge *Challenge
	steps     int
}

func (d *dawdler) Command(m *match.Match, seat int) match.Command {
	if d.steps > 0 {
		d.steps--
		return match.Command{Aim: match.Aim{Spot: geom.V(-0.1, 0, 1e-3*float64(d.steps))}, Reverse: d.steps%2 == 0}
	}
	c := d.challenge
	command := d.Solution.Command(m, seat)
	command.Action = command.Action || !c.Allows(Dash) && Tick(m)%8 > 0
	command.Brace = command.Brace || !c.Allows(Brace)
	command.Signature = command.Signature || !c.Allows(Signature)
	command.Reverse = command.Reverse || !c.Allows(Reverse)
	if !c.Allows(Steer) && m.Sight(seat).Move != moment.WindingUp {
		command.Steer = geom.V(1, 0, 0)
	}
	return command
}

func TestNeitherTheTimeSpentAimingNorAForbiddenMoveChangesAnAttempt(t *testing.T) {
	for _, c := range load(t).Challenges {
		a, err := c.Start(c.Built(c.Solution.Top), &dawdler{c.Solution, c, 77})
		check.OK(t, err)
		check.Equal(t, c.ID, a.Play(), try(t, c, c.Solution))
	}
}

func TestRingsInOrderCountOnlyInTheirTurn(t *testing.T) {
	c := *load(t).Find("spiral")
	c.InOrder = true
	check.Equal(t, "the rings along the path", try(t, &c, c.Solution).Score, float64(len(c.Rings)))
	c.Rings = append([]Spot{{0, -150}}, c.Rings...)
	check.Equal(t, "those behind one that is missed", try(t, &c, c.Solution).Score, 0)
}

func TestEachTouchOfAPostAddsItsPenaltyOnce(t *testing.T) {
	c := *load(t).Find("slalom")
	c.Limit = 0.7
	a, err := c.Start(c.Top, Solution{Spot: Spot{-175, 30}, Keys: slices.Repeat(Recording{Right}, 4)})
	check.OK(t, err)
	r := a.Play()
	check.Equal(t, "the result", r, Result{Ending: TimeUp})
	check.Equal(t, "the posts struck", a.Value(Posts), 1)
	check.Near(t, "the time", a.Value(Time), float64(c.Limit+c.Penalty), 0.01)
	for range 500 {
		a.Step()
	}
	check.Near(t, "the time, long after the end", a.Value(Time), float64(c.Limit+c.Penalty), 0.01)
}

func TestABuildMustBeOfTheOfferedPartsAndUnderTheMass(t *testing.T) {
	b := load(t)
	for id, refusal := range map[string]string{"featherweight": "under 35 g", "counterweight": "does not offer the layer Shrike", "slalom": "is played with"} {
		c := b.Find(id)
		top, _, err := partstest.Catalogue(t).Top("cobalt-shrike")
		check.OK(t, err)
		_, err = c.Start(top, Solution{})
		check.Says(t, err, refusal)
		for _, saved := range []string{top.Formula(), "no+such+parts", ""} {
			check.Equal(t, "the top for a saved "+saved, c.StartingTop(save.Challenges{{ID: id, Top: saved}}), c.Top)
		}
	}
}

func TestMedalsFollowTheMarksEitherWay(t *testing.T) {
	less := Challenge{Marks: [Medals]float64{10, 6, 3}}
	more := Challenge{Marks: [Medals]float64{3, 6, 10}}
	for score, want := range map[float64][2]Medal{2.9: {Gold, NoMedal}, 3: {Gold, Bronze}, 6: {Silver, Silver}, 6.1: {Bronze, Silver}, 10: {Bronze, Gold}, 10.1: {NoMedal, Gold}} {
		check.Equal(t, "the medals", [...]Medal{less.MedalFor(score), more.MedalFor(score)}, want)
	}
}

func TestOnlyABetterResultIsKeptAndTheSummaryFollows(t *testing.T) {
	b := load(t)
	first, second := b.Challenges[0], b.Challenges[1]
	var p save.Profile
	check.Equal(t, "a new player's", b.Summary(p.Challenges), Summary{Total: len(b.Challenges), Held: [...]int{len(b.Challenges), 0, 0, 0}, Next: first})
	for _, r := range []Result{{Scored: true, Score: first.Mark(Bronze)}, {Scored: true, Score: first.Mark(Silver)}, {Scored: true, Score: first.Mark(Bronze)}, {}} {
		first.Record(&p, r)
	}
	check.Equal(t, "the results kept", len(p.Challenges), 1)
	check.Equal(t, "the medal held", first.Held(p.Challenges), Silver)
	check.Equal(t, "the next", b.Summary(p.Challenges).Next, second)

	for _, c := range b.Challenges[1:] {
		c.Record(&p, Result{Scored: true, Score: c.Mark(Gold)})
	}
	check.Equal(t, "with a medal in each", b.Summary(p.Challenges), Summary{Total: len(b.Challenges), Held: [...]int{0, 0, 1, len(b.Challenges) - 1}, Next: first})
	first.Record(&p, Result{Scored: true, Score: first.Mark(Gold)})
	check.Equal(t, "the next with gold in each", b.Summary(p.Challenges).Next, nil)
}

func TestAFaultInTheBookIsNamed(t *testing.T) {
	text, err := fs.ReadFile(assets.FS(), bookFile)
	check.OK(t, err)
	for _, fault := range [][3]string{
		{`"goal": "rings"`, `"goal": "rungs"`, `did you mean "rings"`},
		{`"moves": ["steer"]`, `"moves": ["stear"]`, `ring-road: `},
		{`"id": "bullseye"`, `"id": "ring-road"`, "challenge 2 has no id of its own"},
		{`"medals": [25, 12, 4]`, `"medals": [25, 30, 4]`, "bullseye: its medals are not in order"},
		{`"plays": "guard"`, `"plays": "gaurd"`, "bluff: "},
	} {
		files := fstest.MapFS{bookFile: {Data: []byte(strings.Replace(string(text), fault[0], fault[1], 1))}, SolutionsFile: {Data: []byte("{}")}}
		_, err := Load(files, partstest.Catalogue(t))
		check.Says(t, err, bookFile, fault[2])
	}
}

func TestARecordingReadsBackFromItsText(t *testing.T) {
	random := geom.NewRandom(1, 0)
	var keys, read Recording
	for range 200 {
		keys = append(keys, slices.Repeat(Recording{Keys(random.Index(int(2 * SignatureKey)))}, 1+random.Index(12))...)
	}
	text, err := keys.MarshalText()
	check.OK(t, err)
	check.OK(t, read.UnmarshalText(text))
	check.Equal(t, "it reads back", slices.Equal(read, keys), true)
	for _, bad := range []string{"W", "X3", "W0", "W99999999"} {
		check.Says(t, read.UnmarshalText([]byte(bad)), bad)
	}
}

// A retry starts an attempt, so this must fit in a frame.
func BenchmarkStart(b *testing.B) {
	c := load(b).Find("hat-trick")
	for b.Loop() {
		_, err := c.Start(c.Top, Solution{})
		check.OK(b, err)
	}
}
