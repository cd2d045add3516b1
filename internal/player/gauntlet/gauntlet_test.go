package gauntlet

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/assets"
	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func load(t testing.TB) *Gauntlet {
	t.Helper()
	g, err := Load(assets.FS(), partstest.Catalogue(t))
	check.OK(t, err)
	return g
}

// outcome is a fight of one round, in which the player's top spun for 50 s and took two dashes.
func outcome(won bool) session.Outcome {
	own := match.Record{Lasted: 50, Tally: match.Tally{Taken: 2}}
	o := session.Outcome{Scores: []int{3, 0}, Rounds: []session.Round{{Result: match.Result{Tops: []match.Record{own, {}}}}}}
	if !won {
		o.Winner = 1
		o.Scores = []int{0, 3}
		o.Rounds[0].Tops[0].Finish = moment.Burst
	}
	return o
}

func TestThereIsEnoughForRunsToDiffer(t *testing.T) {
	g := load(t)
	check.Equal(t, "20 tune-ups and 8 conditions", len(g.tuneUps) >= 20 && len(g.Conditions) >= 8, true)
	check.Equal(t, "a seed dealt twice is the same", reflect.DeepEqual(g.Deal(1), g.Deal(1)), true)
	check.Equal(t, "two seeds have the same offers", g.Deal(1).Offers == g.Deal(2).Offers, false)
}

// Codes are shared, so a seed's course must not change while codePrefix stays the same.
func TestASeedKeepsItsCourse(t *testing.T) {
	c := load(t).Deal(2026)
	var names []string
	for stage, offers := range c.Offers {
		names = append(names, c.Fights[stage][0].Rivals[0].Name, c.Fights[stage][0].Stadium.ID, offers[0].Name(), offers[2].Name())
	}
	check.Equal(t, "the course", strings.Join(names, ", "), "Cobalt Shrike, saucer, Stretched layer, Button, Wild Thistle, crucible, Steel core, Ballast, Pearl Nautilus, forum, Needle point, Anvil, "+
		"Jade Mantis, rubber, Filled teeth, Skate, Amber Pangolin, well, Trimmed layer, Crescent, Dusk Petrel, forum, Brass rim, Quill, "+
		"Indigo Marlin, crucible, Ball bearing, Hoof, Cobalt Shrike, saucer, Steel studs, Sprocket")
}

func TestAnyWayOfPlayingEndsAndSurvivesARestart(t *testing.T) {
	g := load(t)
	for seed := range uint32(12) {
		random := geom.NewRandom(uint64(seed), 0)
		folder := t.TempDir()
		run := g.Start(seed, "")
		offered := map[Offer]bool{}
		for !run.Over() {
			if offers := run.Offered(); offers != nil {
				check.Equal(t, "the lanes open before an offer is taken", len(run.Open()), 0)
				for _, offer := range offers[:3] {
					check.Equal(t, offer.Name()+" was offered before", offered[offer], false)
					offered[offer] = true
				}
				run = run.Take(offers[random.Index(len(offers))])
			}
			lanes := run.Open()
			run = run.After(lanes[random.Index(len(lanes))], outcome(random.Chance(0.8)))
			if len(run.Played()) == 3 {
				file := save.NewStore(folder).OpenLast()
				file.Change(run.Save)
				check.OK(t, file.Flush())
				resumed := g.Resume(*save.NewStore(folder).OpenLast().Gauntlet.Run)
				check.Equal(t, "the run after a restart is the same", reflect.DeepEqual(resumed.Run.Fights, run.Run.Fights) && resumed.Offers == run.Offers, true)
				check.Equal(t, "its tip's wear", resumed.Top.Tuning.TipWear, run.Top.Tuning.TipWear)
				run = resumed
			}
		}
		check.Equal(t, "it ended in nine wins or three losses", run.Won() != (len(run.Played())-run.Stage() == Lives), true)
		route := run.Route()
		for i := 1; i < len(route); i++ {
			check.Equal(t, "the route skips a lane", max(route[i]-route[i-1], route[i-1]-route[i]) > 1, false)
		}
		_, err := g.Build(run.Top)
		check.OK(t, err)

		var p save.Profile
		run.Save(&p)
		run.Save(&p)
		check.Equal(t, "the runs counted, and the best", [2]int{p.Gauntlet.Runs, p.Gauntlet.Best}, [2]int{1, run.Stage()})
	}
}

func TestPlayWearsATopAndNewPartsRenewIt(t *testing.T) {
	g := load(t)
	start := g.Start(1, "")
	run := start.After(0, outcome(false))
	check.Equal(t, "the wear of the run that it was made from", start.Top.Tuning.TipWear, 0)
	check.Near(t, "the tip's wear", float64(run.Top.Tuning.TipWear), 0.1, 1e-9)
	check.Near(t, "the lock's wear", float64(run.Top.Tuning.LockWear), 0.13, 1e-9)
	for name, c := range map[string]struct {
		offer     Offer
		tip, lock bool // still worn
	}{
		"a layer":   {Offer{Part: g.catalogue.Parts[parts.Layer][0]}, true, false},
		"a disc":    {Offer{Part: g.catalogue.Parts[parts.Disc][0]}, true, true},
		"a driver":  {Offer{Part: g.catalogue.Parts[parts.Driver][0]}, false, true},
		"a tune-up": {Offer{TuneUp: g.tuneUps[0]}, true, true},
		"a service": {Offer{}, false, false},
	} {
		after := run.With(c.offer).Tuning
		check.Equal(t, "worn after "+name, [2]bool{after.TipWear > 0, after.LockWear > 0}, [2]bool{c.tip, c.lock})
	}

	run = run.After(0, outcome(true)).Take(Offer{TuneUp: g.tuneUps[0]})
	check.Equal(t, "what a second for that slot ousts", run.Ousts(Offer{TuneUp: g.tuneUps[1]}), g.tuneUps[0])
	check.Equal(t, "the tune-ups then", len(run.With(Offer{TuneUp: g.tuneUps[1]}).Tuning.TuneUps), 1)
	lane := slices.IndexFunc(run.Course.Fights[1][:], func(f *Fight) bool { return f.Condition != nil })
	check.Equal(t, "the wear after a win under a condition", run.After(lane, outcome(true)).Top.Tuning.TipWear, 0)
}

func TestEveryConditionPlaysAndItsReplayVerifies(t *testing.T) {
	g := load(t)
	for i, condition := range g.Conditions {
		run := g.Start(uint32(i), "")
		run.Top = run.With(Offer{TuneUp: g.tuneUps[2*i%len(g.tuneUps)]})
		run.FightAt(0, 0).impose(condition, newPile(new(geom.NewRandom(1, 1)), g.catalogue.Tops))
		f, err := run.Fixture(0)
		check.OK(t, err)
		f.Seats[0].Player = ai.NewComputer(1, 0, ai.Standard())
		s, err := session.New(f)
		check.OK(t, err)
		recorder := replay.NewRecorder(slices.Repeat([]string{"Somebody"}, len(f.Seats)), nil)
		s.Observe(recorder)
		check.Equal(t, condition.ID+" ran out of time", s.PlayRound().TimeUp, false)
		data, err := recorder.Encode(replay.Extras{})
		check.OK(t, err)
		recorded, err := replay.Read(condition.ID, data, jobs.Silent)
		check.OK(t, err)
		difference, err := recorded.Verify(g.catalogue)
		check.OK(t, err)
		check.Equal(t, condition.ID, difference, "")
	}
}

func TestACodeIsReadAsPeopleSendIt(t *testing.T) {
	const seed = 0x0040_1234
	code := Code(seed)
	check.Equal(t, "the code", code, "RUN1-0101-4D5T")
	for _, sent := range []string{
		code, strings.ToLower(code), "> try my run: **" + code + "**!\r\n", strings.ReplaceAll(code, "-", "\u00a0"),
		strings.NewReplacer("0", "O", "1", "l").Replace(code), "run 1 was fun, here is " + code,
	} {
		got, err := ParseCode(sent)
		check.OK(t, err)
		check.Equal(t, sent, got, seed)
	}
	for sent, want := range map[string]string{
		"":                                       "eight letters",
		code[:len(code)-1]:                       "eight letters",
		code[:len(code)-2] + "ZZ":                "mistake",
		strings.Replace(code, "RUN1", "RUN2", 1): "newer version",
	} {
		_, err := ParseCode(sent)
		check.Says(t, err, want)
	}
}

func TestEveryoneHasTheSameDailySeed(t *testing.T) {
	noon := time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC)
	day, seed := Daily(noon)
	_, elsewhere := Daily(noon.In(time.FixedZone("", 13*3600)))
	_, next := Daily(noon.AddDate(0, 0, 1))
	check.Equal(t, "the day", day, "2030-05-01")
	check.Equal(t, "the same elsewhere, and on the next day", [2]bool{seed == elsewhere, seed == next}, [2]bool{true, false})
}
