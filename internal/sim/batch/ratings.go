package batch

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/solo"
	"gyre/physics"
	"gyre/units"
)

// A Quality is one of the things that a top is rated for.
type Quality int

// The qualities.
const (
	Attack Quality = iota
	Defence
	Stamina
	BurstResistance
	Qualities = iota
)

// Ratings say how good a top is at each Quality, from 0 to 1.
type Ratings [Qualities]units.Ratio

// A Rater rates tops by short trials against the stock tops, in the default bowl without its rail and pockets. The
// trials have no players and no rules, and measure distances and wear, which settle far sooner than a count of wins.
// It is safe for concurrent use.
type Rater struct {
	stadium  *parts.Stadium
	bowl     *physics.StadiumBody
	partners []fighter // each stock top in each direction
}

// A fighter is a top in a trial, with the sign of its spin.
type fighter struct {
	spec physics.TopSpec
	sign float64
}

// NewRater prepares the trials.
func NewRater(catalogue *parts.Catalogue) (*Rater, error) {
	r := &Rater{stadium: catalogue.Stadiums[0]}
	for _, top := range catalogue.Tops {
		for _, direction := range [...]parts.Direction{parts.Anticlockwise, parts.Clockwise} {
			spun := top.Spun(direction)
			r.partners = append(r.partners, fighter{spun.Spec(), direction.Sign()})
		}
	}
	var err error
	r.bowl, err = solo.Bowl(r.stadium)
	return r, err
}

// A trial sends a striker at a target that stands in the middle of the bowl.
type trial struct {
	gap   units.Length // between their rims at the start, at least
	speed float64      // m/s, of the striker at the start
	steps int
}

// skirmish lets the striker roll in and fight as its tip and blades make it.
func skirmish() trial { return trial{gap: 0.01, speed: 0.3, steps: 5 * physics.StepRate} }

// charge is one fast hit, with time for the target to get as far as it will.
func charge() trial { return trial{gap: 0.001, speed: 0.8, steps: physics.StepRate * 3 / 10} }

// Rate runs a top's trials. It takes about a fifth of a second. The result does not depend on the top's direction.
func (r *Rater) Rate(top parts.Top) (Ratings, error) {
	const (
		skirmishesEach = 2 // with each partner
		chargesEach    = 2 // for each skirmish
	)
	top.Direction = parts.Anticlockwise
	own := fighter{top.Spec(), 1}
	alone, err := solo.Run(&top, r.stadium, match.LaunchSpin(&top), 1)
	if err != nil {
		return Ratings{}, err
	}
	var dealt, taken, wear float64 // means
	count := float64(skirmishesEach * len(r.partners))
	for i := range skirmishesEach * len(r.partners) {
		partner := r.partners[i%len(r.partners)]
		fought, err := r.run(skirmish(), own, partner, uint64(i))
		if err != nil {
			return Ratings{}, err
		}
		dealt += fought.thrown / count
		wear += float64(fought.wear) / count
		for j := range chargesEach {
			charged, err := r.run(charge(), partner, own, uint64(chargesEach*i+j))
			if err != nil {
				return Ratings{}, err
			}
			taken += charged.thrown / (count * chargesEach)
		}
	}
	return Ratings{
		Attack:          rating(dealt, 0.035, 0.135),
		Defence:         rating(taken, 0.125, 0.035),
		Stamina:         rating(float64(alone.Duration), 0, 160),
		BurstResistance: rating(wear, 0.25, 0),
	}, nil
}

// rating places a measure on a scale from the worst to the best, which reach a little beyond the catalogue's tops.
func rating(measure, worst, best float64) units.Ratio {
	const least = 0.03 // so that every bar shows
	return units.Ratio(geom.Clamp((measure-worst)/(best-worst), least, 1))
}

// trialResult is what a trial did.
type trialResult struct {
	thrown float64     // m, the farthest that the target got from the middle
	wear   units.Ratio // of the striker's lock
}

// run plays a trial. The seed sets the bearing and the gap, and so which blades meet.
func (r *Rater) run(t trial, striker, target fighter, seed uint64) (result trialResult, err error) {
	random := geom.NewRandom(seed, 0)
	from := geom.Polar(1, 0, random.Between(0, geom.Tau))
	apart := float64(striker.spec.Blade.Radius+target.spec.Blade.Radius+t.gap) + random.Between(0, 0.005)
	world := physics.NewPhysicsWorld(units.Gravity, seed)
	stadium := &physics.Stadium{Body: r.bowl}
	moving, err := stand(world, stadium, striker, from.Scale(apart), from.Scale(-t.speed))
	if err != nil {
		return result, err
	}
	standing, err := stand(world, stadium, target, geom.Vec{}, geom.Vec{})
	if err != nil {
		return result, err
	}
	for step := 0; step < t.steps && !moving.Burst() && !standing.Burst(); step++ {
		world.Step()
		result.thrown = max(result.thrown, geom.Of(standing.Position()).Flat().Len())
	}
	result.wear = moving.LockWear()
	return result, nil
}

// stand puts a spinning top upright on a stadium's floor.
func stand(world *physics.PhysicsWorld, stadium *physics.Stadium, f fighter, at, velocity geom.Vec) (*physics.Body, error) {
	const (
		spin      = 6000 * units.RPM
		clearance = 0.5 * units.Millimetre // leaves room for the floor's slope
	)
	body, err := physics.NewBody(f.spec)
	if err != nil {
		return nil, err
	}
	world.Add(&physics.Beyblade{Body: body}, stadium)
	at.Y = float64(stadium.Body.Height(units.Length(at.X), units.Length(at.Z)) + f.spec.Tip.Offset + f.spec.Tip.Depth + clearance)
	return body, body.Launch(physics.State{
		Position:        geom.As[units.Length](at),
		Velocity:        geom.As[units.Speed](velocity),
		Axis:            geom.As[units.Ratio](geom.Up()),
		AngularVelocity: geom.As[units.Spin](geom.Up().Scale(float64(spin) * f.sign)),
	})
}
