// Package match is the rules: launches, moves, finishes and the score. People,
// computer players and tests all drive it with a Command for each step.
package match

import (
	"fmt"
	"math"
	"slices"
	"time"

	"gyre/internal/geom"
	"gyre/internal/mesh"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/physics"
	"gyre/units"
)

// Rules says whether there are moves after the launch.
type Rules uint8

// The rules.
const (
	Arcade Rules = iota
	Pure
)

func (r Rules) String() string { return [...]string{"arcade", "pure"}[r] }

// Command is a player's controls during one step.
type Command struct {
	Aim    Aim      // before the launch
	Steer  geom.Vec // along the floor, at most of length one
	Action bool     // held to wind the launcher, and to wind up a dash
	Brace  bool
	Assist bool // launch at a steady power, whatever the timing
}

// SteerSteps is how finely a steer is taken, each way along each axis. A replay can then hold it in two bytes.
const SteerSteps = 32

// taken is a command as the rules take it.
func (c Command) taken() Command {
	steer := c.Steer.Flat().Limit(1).Scale(SteerSteps)
	if c.Steer = (geom.Vec{}); steer.Finite() {
		c.Steer = geom.V(math.Trunc(steer.X), 0, math.Trunc(steer.Z)).Scale(1.0 / SteerSteps)
	}
	return c
}

// Observer is told of every step once the rules have run. It must not change the match or keep the events.
type Observer interface {
	Observe(m *Match, events []moment.Event)
}

// Player gives the commands for a seat. It may look at the match, but not change it.
type Player interface {
	Command(m *Match, seat int) Command
}

// Entrant is a top and who plays it.
type Entrant struct {
	Top    parts.Top
	Mesh   *mesh.Mesh // nil where nothing is drawn
	Player Player
}

// Setup is all that decides a match, besides the commands.
type Setup struct {
	Entrants    []Entrant
	Stadium     *parts.Stadium
	StadiumMesh *mesh.Mesh // nil where nothing is drawn
	Rules       Rules
	Target      int // the points that win
	Seed        uint64
	FirstRound  int      // how many came before, for a match that is taken up part way
	Observer    Observer // may be nil
}

// Match is rounds played until one top has the target.
type Match struct {
	setup   Setup
	stadium *physics.Stadium
	tops    []*physics.Beyblade
	world   *physics.PhysicsWorld
	seats   []seat
	scores  []int
	phase   moment.Phase
	clock   int // steps; see moment.Moment.Clock
	steps   int
	record  Result // of the round in play
	results []Result
	fresh   []moment.Event // of the step in hand
	events  []moment.Event // since the last Capture
	watched bool           // someone takes those
}

// seat is one entrant's state within a round.
type seat struct {
	body    *physics.Body
	command Command
	launcher
	moves
	touched bool // another top has hit it
	clicks  int
	finish  moment.Finish
}

// New starts a match, with the tops in their launchers.
func New(setup Setup) (*Match, error) {
	if n := len(setup.Entrants); n < 2 || n > moment.MostTops {
		return nil, fmt.Errorf("there are %d tops; a match takes from 2 to %d", n, moment.MostTops)
	}
	m := &Match{
		setup:   setup,
		stadium: &physics.Stadium{Name: setup.Stadium.Name, Body: setup.Stadium.Body, Mesh: setup.StadiumMesh},
		seats:   make([]seat, len(setup.Entrants)), scores: make([]int, len(setup.Entrants)),
	}
	m.setup.Entrants, m.tops = slices.Clone(setup.Entrants), make([]*physics.Beyblade, len(setup.Entrants))
	for seat, entrant := range setup.Entrants {
		if err := m.Swap(seat, entrant.Top, entrant.Mesh); err != nil {
			return nil, err
		}
	}
	m.NextRound()
	return m, nil
}

// Swap gives a seat another top. NextRound must follow before the next step.
func (m *Match) Swap(seat int, top parts.Top, drawn *mesh.Mesh) error {
	body, err := physics.NewBody(top.Spec())
	if err != nil {
		return fmt.Errorf("%s: %w", top.Name, err)
	}
	entrant := &m.setup.Entrants[seat]
	entrant.Top, entrant.Mesh, m.tops[seat] = top, drawn, &physics.Beyblade{Name: top.Name, Body: body, Mesh: drawn}
	return nil
}

// NextRound puts the tops back in their launchers. Each round has a world of its
// own, so the time that was spent looking at the last one changes nothing.
func (m *Match) NextRound() {
	m.world = physics.NewPhysicsWorld(units.Gravity, m.setup.Seed*1000+uint64(m.setup.FirstRound+len(m.results)))
	m.phase, m.clock, m.record, m.events = moment.Aiming, 0, newResult(len(m.seats)), m.events[:0]
	for i, top := range m.tops {
		m.world.Add(top, m.stadium)
		m.seats[i] = seat{body: top.Body}
		m.aim(i, m.Side(i).DefaultAim())
	}
}

// Advance runs the steps that a frame's time pays for at the given speed, and
// returns how many. It stops early when the round is decided, so that the finish is seen.
func (m *Match) Advance(frame time.Duration, speed units.Ratio) int {
	m.world.SetSpeed(speed)
	return m.world.Advance(frame, m.afterStep)
}

// PlayRound steps until the round is decided.
func (m *Match) PlayRound() *Result {
	for m.phase != moment.Decided {
		m.Step()
	}
	return m.LastResult()
}

// Step runs one step.
func (m *Match) Step() {
	m.world.Step()
	m.afterStep()
}

// afterStep applies the rules, and reports false on the step that decides the round.
func (m *Match) afterStep() bool {
	m.fresh = m.fresh[:0]
	undecided := m.applyRules()
	if m.watched {
		m.events = append(m.events, m.fresh...)
	}
	if m.setup.Observer != nil {
		m.setup.Observer.Observe(m, m.fresh)
	}
	return undecided
}

func (m *Match) applyRules() bool {
	m.noteContacts()
	if m.phase == moment.Decided {
		m.markFinishes()
		return true
	}
	m.steps++
	// Every player sees the same instant, before any command takes effect.
	for i, entrant := range m.setup.Entrants {
		m.seats[i].command = entrant.Player.Command(m, i).taken()
	}
	if m.phase != moment.Battle {
		m.runLaunchers()
		return true
	}
	m.clock++
	if m.setup.Rules == Arcade {
		m.runMoves()
	}
	m.record.sample(m)
	return !m.judge()
}

// Setup is the match's set-up, with each seat's present top.
func (m *Match) Setup() Setup { return m.setup }

// World is that of the round in play.
func (m *Match) World() *physics.PhysicsWorld { return m.world }

// Phase is the stage that the round is in.
func (m *Match) Phase() moment.Phase { return m.phase }

// Clock counts up to "Go" at 0 in the countdown, and from the launch after it.
func (m *Match) Clock() units.Time { return seconds(m.clock) }

// Scores is each seat's points.
func (m *Match) Scores() []int { return m.scores }

// Results is the rounds played so far, draws included.
func (m *Match) Results() []Result { return m.results }

// LastResult is that of the last round decided. There must be one.
func (m *Match) LastResult() *Result { return &m.results[len(m.results)-1] }

// Winner is the seat that has reached the target, if one has.
func (m *Match) Winner() (seat int, over bool) {
	seat = slices.IndexFunc(m.scores, func(points int) bool { return points >= m.setup.Target })
	return seat, seat >= 0
}

// Steps counts those from the start of each round to its finish.
func (m *Match) Steps() int { return m.steps }

// Hash digests the exact state of every top at the finish of every round.
func (m *Match) Hash() (hash uint64) {
	for i := range m.results {
		hash = Combine(hash, m.results[i].Hash)
	}
	return hash
}

// Command is what a seat gave in the last step.
func (m *Match) Command(seat int) Command { return m.seats[seat].command }

func seconds(steps int) units.Time { return units.Time(steps) / physics.StepRate }
