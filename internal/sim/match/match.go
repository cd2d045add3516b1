// Package match is the rules: launches, moves, finishes and the score.
//
// A [Match] steps from the commands that it is given, and can be saved and
// restored between any two steps. A [Runner] gets those commands from players.
package match

import (
	"fmt"

	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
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

// Entrant is the top in a seat.
type Entrant struct {
	Top  parts.Top
	Mesh *mesh.Mesh // nil where nothing is drawn
}

// Setup is all that decides a match, besides the commands.
type Setup struct {
	Entrants    []Entrant
	Stadium     *parts.Stadium
	StadiumMesh *mesh.Mesh // nil where nothing is drawn
	Rules       Rules
	Teams       bool // two against two, or one against two; see TeamOf
	FixedLaunch bool // the tops leave at WorstTiming, however early all have let go, so that no late news can move the launch
	Target      int  // the points that win; 0 for a match that no score ends
	Scoring     Scoring
	Seed        uint64
	FirstRound  int // how many rounds came before, for a match that is taken up part way

	Drill *Drill // nil but for an exercise
}

// Match is rounds played until one top has the target.
type Match struct {
	setup   Setup // but for its entrants, which are in the state
	stadium *physics.Stadium
	gated   *physics.StadiumBody // the stadium with its gates shut
	events  []moment.Event       // of the last step
	state
}

// state is all of a match that can change, besides the state of its world.
type state struct {
	world      *physics.PhysicsWorld // each round has its own
	seats      []seat
	phase      moment.Phase
	clock      int      // in steps; see moment.Moment.Clock
	roundSteps int      // since the tops were put in their launchers
	steps      int      // see Match.Steps
	record     Result   // of the round in play
	results    []Result // never changed in place, so snapshots share it
}

// seat is an entrant's state.
type seat struct {
	entrant *Entrant
	top     *physics.Beyblade
	forms   *[2]forms // as the entrant spins, and reversed
	score   int
	roundState
}

// roundState is the part of a seat that each round starts afresh.
type roundState struct {
	body    *physics.Body
	command Command
	launcher
	moves
	signature
	rescue
	reversed bool
	touched  bool       // another top has hit it
	spin     units.Spin // as last accounted for; see account
	clicks   int        // by which its lock has slipped
	finish   moment.Finish
}

// New starts a match, with the tops in their launchers.
func New(setup Setup) (*Match, error) {
	tops := len(setup.Entrants)
	if tops < 2 && setup.Drill == nil || tops > moment.MaxTops {
		return nil, fmt.Errorf("there are %d tops; a match takes from 2 to %d", tops, moment.MaxTops)
	}
	if setup.Drill != nil {
		if err := setup.Drill.check(&setup); err != nil {
			return nil, err
		}
	}
	if setup.Teams && !FitsTeams(tops) {
		return nil, fmt.Errorf("there are %d tops; teams take %d or %d", tops, TeamSeats-1, TeamSeats)
	}
	gated, err := gatedStadium(setup.Stadium.Body)
	if err != nil {
		return nil, err
	}
	m := &Match{
		gated:   gated,
		setup:   setup,
		stadium: &physics.Stadium{Name: setup.Stadium.Name, Body: setup.Stadium.Body, Mesh: setup.StadiumMesh},
		state:   state{seats: make([]seat, tops), record: newRecord(tops)},
	}
	m.setup.Entrants = nil
	for seat, entrant := range setup.Entrants {
		if err := m.Swap(seat, entrant); err != nil {
			return nil, err
		}
	}
	m.NextRound()
	return m, nil
}

// Swap gives a seat another top. NextRound must follow before the next step.
func (m *Match) Swap(seat int, entrant Entrant) error {
	s := &m.seats[seat]
	if s.entrant != nil && *s.entrant == entrant {
		return nil
	}
	body, err := physics.NewBody(entrant.Top.Spec())
	if err == nil && m.Arcade() {
		s.forms, err = formsOf(&entrant.Top)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", entrant.Top.Name, err)
	}
	s.entrant = &entrant
	s.top = &physics.Beyblade{Name: entrant.Top.Name, Body: body, Mesh: entrant.Mesh}
	return nil
}

// NextRound puts the tops back in their launchers. Each round has a world of its
// own, so the time that was spent looking at the last one changes nothing.
func (m *Match) NextRound() {
	m.world = m.setup.Stadium.World(m.setup.Seed*1000 + uint64(m.setup.FirstRound+len(m.results)))
	m.phase = moment.Aiming
	m.clock = 0
	m.roundSteps = 0
	m.events = m.events[:0]
	m.record.reset()
	for i := range m.seats {
		s := &m.seats[i]
		m.world.Add(s.top, m.stadium)
		s.roundState = roundState{body: s.top.Body}
		m.aim(i, m.Side(i).DefaultAim())
		if m.Arcade() {
			m.shutGates(s.body)
			m.takeDirection(i, false)
		}
	}
	m.setUpDrill()
	m.world.Step() // the rules act on a step's outcome, so there must have been one
}

// Step applies the rules with a command for each seat, and then runs the physics for one step.
// Once the round is decided the tops spin on, and the commands are not read.
func (m *Match) Step(commands []Command) {
	m.events = m.events[:0]
	if m.phase == moment.Decided {
		m.windDown()
		m.markFinishes()
	} else {
		m.applyRules(commands)
	}
	m.stepWorld()
	m.noteContacts()
	m.roundSteps++
}

// windDown lets the mechanisms finish once the round is decided. A plate throws back the top that it holds.
func (m *Match) windDown() {
	if m.Arcade() {
		m.runRescues()
		m.runSignatures()
	}
}

func (m *Match) applyRules(commands []Command) {
	m.steps++
	for i := range m.seats {
		m.seats[i].command = commands[i].quantised()
	}
	if m.phase != moment.Battle {
		m.runLaunchers()
		return
	}
	m.clock++
	if m.Arcade() {
		m.runGates()
		m.runRescues()
		m.runMoves()
		m.runSignatures()
	}
	m.sampleSpins()
	m.judge()
}

// Setup is the match's set-up, with each seat's present top.
func (m *Match) Setup() Setup {
	setup := m.setup
	for i := range m.seats {
		setup.Entrants = append(setup.Entrants, *m.seats[i].entrant)
	}
	return setup
}

// Seats is how many tops play.
func (m *Match) Seats() int { return len(m.seats) }

// Stadium is the one that the match is played in.
func (m *Match) Stadium() *parts.Stadium { return m.setup.Stadium }

// Arcade reports whether moves are allowed.
func (m *Match) Arcade() bool { return m.setup.Rules == Arcade }

// World returns the physics world of the round in play.
func (m *Match) World() *physics.PhysicsWorld { return m.world }

// Phase is the stage that the round is in.
func (m *Match) Phase() moment.Phase { return m.phase }

// Clock counts up to "Go" at 0 in the countdown, and from the launch after it.
func (m *Match) Clock() units.Time { return seconds(m.clock) }

// Events is what happened in the last step. The next step reuses its memory.
func (m *Match) Events() []moment.Event { return m.events }

// Scores is a copy of each seat's points.
func (m *Match) Scores() []int {
	scores := make([]int, len(m.seats))
	for i := range scores {
		scores[i] = m.seats[i].score
	}
	return scores
}

// Results is the rounds played so far, draws included.
func (m *Match) Results() []Result { return m.results }

// LastResult is that of the last round decided. There must be one.
func (m *Match) LastResult() *Result { return &m.results[len(m.results)-1] }

// Steps is the number of steps played, from the start of each round to its finish.
func (m *Match) Steps() int { return m.steps }

// Hash digests the exact state of every top at the finish of every round.
func (m *Match) Hash() (hash uint64) {
	for i := range m.results {
		hash = Combine(hash, m.results[i].Hash)
	}
	return hash
}

// Finish is how a seat has lost the round in play, or Spinning.
func (m *Match) Finish(seat int) moment.Finish { return m.seats[seat].finish }

// Command is what a seat gave in the last step.
func (m *Match) Command(seat int) Command { return m.seats[seat].command }

func seconds(steps int) units.Time { return units.Time(steps) / physics.StepRate }
