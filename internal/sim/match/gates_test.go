package match

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

func TestShutGatesKeepATopInAndOpenOnesDoNot(t *testing.T) {
	for way, velocity := range map[string]func(x *table) geom.Vec{
		"through a pocket": func(x *table) geom.Vec { return x.atPocket(1).Unit().Scale(2) },
		"over the wall":    func(*table) geom.Vec { return geom.V(0, 2.5, 0.6) },
	} {
		for name, c := range map[string]struct {
			rules Rules
			clock int
			want  moment.Finish
		}{"shut": {Arcade, 0, moment.Spinning}, "open": {Arcade, gateSteps - 1, moment.Out}, "pure": {Pure, 0, moment.Out}} {
			x := newTable(t, c.rules, "crucible", 2)
			x.launchAt()
			x.clock = c.clock
			x.put(1, geom.V(0.1, 0, 0), 800)
			x.throw(0, geom.Vec{}, velocity(x), 800)
			x.steps(physics.StepRate / 2)
			check.Equal(t, way+", "+name, x.Finish(0), c.want)
		}
	}
}

func TestTheClipHoldsALocksLastClickUntilTheGatesOpen(t *testing.T) {
	brittle := stock(t, "volt-ripsaw")
	for kind, part := range brittle.Parts {
		brittle.Parts[kind] = part.Copy()
		brittle.Parts[kind].Lock = 1e-4
	}
	x := tableOf(t, Setup{}, "crucible", brittle, stock(t, "basalt-redoubt"))
	x.launchAt()
	x.throw(0, geom.V(-0.06, 0, 0), geom.V(1, 0, 0), 800)
	x.put(1, geom.Vec{}, 800)
	x.steps(gateSteps - 1)
	check.Near(t, "the wear", x.Sight(0).Wear, 0.75, 1e-9)
	check.Equal(t, "the clicks shown", moment.Clicks(x.Sight(0).Wear), moment.LockClicks-1)
	check.Equal(t, "shut just before 4 s", x.GatesShut() && x.count(moment.GatesOpen) == 0, true)
	x.step()
	check.Equal(t, "open at 4 s", x.Clock() == 4 && x.now().Gates == 0 && x.count(moment.GatesOpen) == 1, true)
	x.throw(0, geom.V(-0.06, 0, 0), geom.V(1, 0, 0), 800)
	x.put(1, geom.Vec{}, 800)
	x.steps(physics.StepRate / 4)
	check.Equal(t, "the finish after the same hit", x.Finish(0), moment.Burst)
}

// Every pair of stock tops is launched at random, and its players then press at random.
func TestHardlyAnyRoundEndsBeforeTheGatesOpen(t *testing.T) {
	c := partstest.Catalogue(t)
	random := geom.NewRandom(13, 0)
	for _, stadium := range c.Stadiums {
		rounds, early := 0, 0
		for i, a := range c.Tops {
			for _, b := range c.Tops[:i+1] {
				x := tableOf(t, Setup{Seed: random.Uint64()}, stadium.ID, *a, *b)
				x.held[1].Reverse = random.Chance(0.5)
				x.launchAt(0, units.Time(random.Spread(0.3)))
				for x.Phase() == moment.Battle && x.GatesShut() {
					x.held[random.Index(2)] = Command{Steer: random.InCube(1), Action: random.Chance(0.7), Brace: random.Chance(0.2)}
					x.steps(physics.StepRate / 4)
				}
				rounds++
				if x.Phase() == moment.Decided {
					early++
				}
			}
		}
		if 50*early > rounds {
			t.Errorf("%s: %d of %d rounds ended within 4 s", stadium.Name, early, rounds)
		}
	}
}
