package match

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

const (
	roundTop = "ember-halcyon"
	flatTop  = "cobalt-shrike"
)

// armed is a duel whose first top has just deployed a signature. With NoSignature it has not, for comparison.
func armed(t *testing.T, signature parts.Signature, own string) *table {
	t.Helper()
	top := stock(t, own)
	top.DriverSignature = false
	top.Parts[parts.Layer] = top.Parts[parts.Layer].Copy()
	top.Parts[parts.Layer].Signature = signature
	x := tableOf(t, Setup{}, "forum", top, stock(t, roundTop))
	x.skipOpening()
	x.seats[0].meter = fullMeter
	x.held[0].Signature = signature != parts.NoSignature
	for range TellSteps + 1 {
		x.standApart()
		x.step()
	}
	x.held[0].Signature = false
	x.standApart()
	return x
}

func (x *table) standApart() {
	x.put(0, geom.Vec{}, 600)
	x.put(1, geom.V(0, 0, 0.18), 600)
}

// runAlone steps with the second top kept out of the way.
func (x *table) runAlone(steps int) {
	for range steps {
		x.put(1, geom.V(0, 0, 0.2), 600)
		x.step()
	}
}

// clash is the mean outcome of hits at many phases of the blades. Its pairs are by seat.
type clash struct {
	gained   [2]float64 // rad/s
	wear     [2]float64
	moved    float64 // m that the first top goes within a quarter of a second
	impulse  float64
	greatest float64 // of the impulses
}

// collide throws the second top at the first, wide of its centre by an offset.
func (x *table) collide(own, rival units.Spin, offset float64) (c clash) {
	const tries = 24
	var start Snapshot
	x.Save(&start)
	for try := range tries {
		x.Restore(&start)
		x.events = nil
		spins := [2]units.Spin{own, rival}
		from := geom.V(0.062+0.0004*float64(try), 0, offset)
		x.put(0, geom.Vec{}, own)
		x.throw(1, from, geom.V(-0.8, 0, 0), rival+units.Spin(try)/tries)
		x.steps(physics.StepRate / 10)
		impulse := 0.0
		for _, e := range x.events {
			if e.Kind == moment.Hit {
				impulse += float64(e.Impulse)
			}
		}
		c.impulse += impulse / tries
		c.greatest = max(c.greatest, impulse)
		for seat, spin := range spins {
			c.gained[seat] += float64(x.Sight(seat).Spin.Abs()-spin.Abs()) / tries
			c.wear[seat] += float64(x.Sight(seat).Wear) / tries
		}
		x.steps(physics.StepRate * 3 / 20)
		c.moved += x.Sight(0).Position.Flat().Len() / tries
	}
	x.Restore(&start)
	return c
}

// dashAt has one seat dash at the other from close by, and returns the spin that the rules drain from each.
func (x *table) dashAt(dasher int, braced bool) (drained, blocked units.Spin) {
	x.events = nil
	x.held[dasher].Action = true
	for range WindUpSteps {
		x.put(dasher, geom.V(-0.08, 0, 0), 600)
		x.put(1-dasher, geom.Vec{}, 600)
		x.step()
		x.seats[dasher].target = geom.Vec{}
	}
	x.held[1-dasher].Brace = braced
	x.steps(DashSteps)
	return x.costs(1 - dasher)[moment.Drained], x.costs(dasher)[moment.Blocked]
}

func exceeds[Q ~float64](t *testing.T, what string, got, bound Q) {
	t.Helper()
	if got <= bound || math.IsNaN(float64(got)) {
		t.Errorf("%s: %g is not more than %g", what, float64(got), float64(bound))
	}
}

func TestASignatureNeedsAFullMeterAndActsOnlyAfterItsTell(t *testing.T) {
	for _, signature := range parts.Signatures() {
		plain := armed(t, parts.NoSignature, roundTop).seats[0].body.Spec()
		x := armed(t, signature, roundTop)
		changed := func() bool {
			spec := x.seats[0].body.Spec()
			return spec.Tip != plain.Tip || spec.Blade.Ring != plain.Blade.Ring
		}
		check.Equal(t, "the body has changed, and the meter is spent", changed() && x.seats[0].meter == 0, true)
		check.Equal(t, "the mass", x.seats[0].body.Spec().Mass, plain.Mass)
		for range handlingOf(signature).steps + stowSteps {
			x.standApart()
			x.step()
		}
		check.Equal(t, "it has changed back", !changed() && x.Sight(0).Stage == moment.Stowed, true)

		x.held[0].Signature = true
		x.seats[0].meter = fullMeter - 1
		x.step()
		check.Equal(t, "the stage short of a full meter", x.Sight(0).Stage, moment.Stowed)
		x.seats[0].meter = fullMeter
		x.runAlone(TellSteps)
		check.Equal(t, "the tell shows, and has changed nothing", x.Sight(0).Stage == moment.Deploying && !changed(), true)
	}
}

func TestPureRulesHaveNoSignatures(t *testing.T) {
	x := tableOf(t, Setup{Rules: Pure}, "well", stock(t, roundTop), stock(t, roundTop))
	x.seats[0].meter = fullMeter
	x.launchAt()
	x.held[0].Signature = true
	x.steps(2 * TellSteps)
	check.Equal(t, "tells", x.count(moment.SignatureTell), 0)
	check.Equal(t, "what is shown", x.now().Tops[0].Meter == 0 && x.now().Tops[0].Signature == parts.NoSignature, true)
}

func TestClawsReachFartherAndBiteALock(t *testing.T) {
	plain, x := armed(t, parts.NoSignature, roundTop), armed(t, parts.Claws, roundTop)
	wide := float64(2*plain.seats[0].body.Spec().Blade.Radius + ClawReach) // the bowl draws it a few millimetres nearer
	check.Equal(t, "a near miss without claws", plain.collide(600, 600, wide).impulse, 0)
	exceeds(t, "the same with claws", x.collide(600, 600, wide).impulse, 0)
	hit := x.collide(600, 600, 0)
	exceeds(t, "the rival's wear", hit.wear[1], 2*plain.collide(600, 600, 0).wear[1])
	exceeds(t, "the rival's wear, beside its own", hit.wear[1], 2*hit.wear[0])

	drained, blocked := x.dashAt(0, true)
	check.Equal(t, "a brace answers them", drained == 0 && blocked > 0 && x.Sight(1).Wear == 0, true)
}

func TestSprintRunsSteersHardAndBurnsSpin(t *testing.T) {
	run := func(signature parts.Signature) (speed float64, spin units.Spin) {
		x := armed(t, signature, roundTop)
		x.held[0].Steer = geom.V(1, 0, 0)
		x.runAlone(physics.StepRate / 5)
		speed = x.Sight(0).Velocity.Len()
		x.held[0].Steer = geom.Vec{}
		x.runAlone(2 * physics.StepRate)
		return speed, 600 - x.Sight(0).Spin
	}
	plainSpeed, plainLoss := run(parts.NoSignature)
	speed, loss := run(parts.Sprint)
	exceeds(t, "the speed", speed, 1.5*plainSpeed)
	exceeds(t, "the spin lost", loss, plainLoss+10)
}

func TestAnchorStandsFirmBlocksDashesAndBurnsSpin(t *testing.T) {
	plain, x := armed(t, parts.NoSignature, roundTop), armed(t, parts.Anchor, roundTop)
	exceeds(t, "how far a hit moves it", plain.collide(600, 600, 0).moved, 4*x.collide(600, 600, 0).moved)
	plain.runAlone(2 * physics.StepRate)
	x.runAlone(2 * physics.StepRate)
	exceeds(t, "the spin left", plain.Sight(0).Spin, x.Sight(0).Spin+5)
	drained, blocked := x.dashAt(1, false)
	check.Equal(t, "it blocks with no brace", drained == 0 && blocked > 0, true)
}

func TestGlideKeepsItsSpinButOneHitSendsItFar(t *testing.T) {
	plain, x := armed(t, parts.NoSignature, flatTop), armed(t, parts.Glide, flatTop)
	plain.runAlone(3 * physics.StepRate)
	x.runAlone(3 * physics.StepRate)
	exceeds(t, "the energy lost at the tip", plain.seats[0].body.Ledger().Tip, 10*x.seats[0].body.Ledger().Tip)
	exceeds(t, "how far a hit moves it", x.collide(600, -600, 0).moved, 1.1*plain.collide(600, -600, 0).moved)
}

func TestLeechTakesSpinFromAFasterOppositeTopAndGivesNone(t *testing.T) {
	plain, x := armed(t, parts.NoSignature, roundTop), armed(t, parts.Leech, roundTop)
	without, with := plain.collide(400, -700, 0), x.collide(400, -700, 0)
	exceeds(t, "the spin gained", with.gained[0], max(10, 2*without.gained[0]))
	exceeds(t, "the spin that the rival loses", -with.gained[1], -2*without.gained[1])
	for _, rival := range []units.Spin{-400, 700} {
		exceeds(t, "the spin kept against a slower top, or one of its own spin", x.collide(700, rival, 0).gained[0], plain.collide(700, rival, 0).gained[0])
	}
}

func TestHammerHitsHeavilyAndUnevenlyAndWobbles(t *testing.T) {
	plain, x := armed(t, parts.NoSignature, roundTop), armed(t, parts.Hammer, roundTop)
	without, with := plain.collide(600, -600, 0), x.collide(600, -600, 0)
	exceeds(t, "the mean hit", with.impulse, 1.1*without.impulse)
	exceeds(t, "by how much its best hit beats its mean", with.greatest-with.impulse, without.greatest-without.impulse)
	plain.runAlone(2 * physics.StepRate)
	x.runAlone(2 * physics.StepRate)
	exceeds(t, "the whirl", x.now().Tops[0].Whirl, plain.now().Tops[0].Whirl+hammerOffset/2)
	exceeds(t, "the spin left", plain.Sight(0).Spin, x.Sight(0).Spin)
	drained, _ := x.dashAt(0, true)
	exceeds(t, "the drain through a brace", drained, 0)
}

func TestALandedDashWearsALockByTheBiteOfItsBlades(t *testing.T) {
	for _, name := range []string{"cobalt-shrike", roundTop} {
		x := armed(t, parts.NoSignature, name)
		x.seats[0].move = moment.Dashing
		x.landDash(0, 1)
		bite := x.seats[0].body.Spec().Blade.Outline.Bite()
		check.Near(t, "the wear from "+name, x.Sight(1).Wear, dashWear*bite, 1e-9)
		check.Equal(t, "its own wear", x.Sight(0).Wear, 0)
	}
}

func TestTheMeterFillsOnlyForARescueWhileASignatureIsOut(t *testing.T) {
	x := armed(t, parts.Claws, roundTop)
	for range 3 {
		x.fillMeter(0)
		check.Equal(t, "the meter", x.seats[0].meter, rescueMeter)
	}
}
