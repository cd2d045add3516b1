package shell

import (
	"slices"
	"time"

	"gyre/engine"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/states/internal/route"
	"gyre/units"
)

const (
	// dullAfter is how long a round behind a menu runs before it is replaced.
	dullAfter units.Time = 20
	// linger is how long such a round stays on screen once it is decided or due to be replaced.
	linger = 2 * time.Second
)

// Backdrop is a viewport that keeps a battle going behind menus. The battle carries on from one menu to the next.
type Backdrop struct {
	*Viewport

	library  *loader.Library
	seed     uint64 // of the last round
	session  *session.Session
	view     *View
	shownIDs []string // of the round's tops
	stageID  string
	lingered time.Duration
}

// NewBackdrop has no battle until it is first run.
func NewBackdrop(viewport *Viewport, library *loader.Library, seed uint64) *Backdrop {
	return &Backdrop{Viewport: viewport, library: library, seed: seed}
}

// Running reports whether its battle is what is on show.
func (b *Backdrop) Running() bool { return b.shown == b.view }

// RunAny runs a battle of any two tops for a frame.
func (b *Backdrop) RunAny(tick engine.Tick) engine.Transition {
	if b.spent(tick) {
		demo := route.NewMatch(session.NewDemo(b.library.Catalogue, b.seed), b.library.Stages[0], b.library.Entrant)
		if err := b.start(&demo); err != nil {
			return engine.Fail(err)
		}
	}
	return b.run(tick, scene.Showreel)
}

// Preview runs a round of a match's first tops for a frame.
func (b *Backdrop) Preview(tick engine.Tick, camera scene.CameraMode, m *route.Match) engine.Transition {
	if b.spent(tick) || m.Stage.Arena != b.view.Arena || !slices.Equal(firstRoles(m), b.view.Roles) {
		if err := b.start(m); err != nil {
			return engine.Fail(err)
		}
	}
	b.view.Venue = m.Venue
	return b.run(tick, camera)
}

// spent counts a frame towards the end of the battle, and reports whether another is needed.
func (b *Backdrop) spent(tick engine.Tick) bool {
	if !b.Running() {
		return true
	}
	if m := b.session.Match(); m.Phase() == moment.Decided || m.Clock() > dullAfter {
		b.lingered += tick.Delta
	}
	return b.lingered > linger
}

func (b *Backdrop) run(tick engine.Tick, camera scene.CameraMode) engine.Transition {
	for _, id := range b.shownIDs { // the round may outlast the screen that chose them, and they must stay built
		b.library.Prepare(id)
	}
	b.library.Stage(b.stageID)
	b.Scene.Camera.Mode = camera
	b.Play(b.view, b.session, tick.Delta, 1)
	return engine.Stay()
}

func firstRoles(m *route.Match) (roles []scene.Role) {
	for _, deck := range m.Decks {
		roles = append(roles, scene.Role{Look: deck[0].Look()})
	}
	return roles
}

// start begins a round with no moves, and runs it up to the launch.
func (b *Backdrop) start(m *route.Match) (err error) {
	b.seed++
	f := session.Fixture{Mode: session.Simulation, Stadium: m.Stadium, StadiumMesh: m.StadiumMesh, Rules: match.Pure, Target: 1, Seed: b.seed}
	b.stageID = m.Stage.ID
	b.shownIDs = nil
	for i, seat := range m.Seats {
		b.shownIDs = append(b.shownIDs, seat.Deck[0].Top.ID)
		f.Seats = append(f.Seats, session.Seat{Deck: seat.Deck[:1], Player: ai.NewIdle(b.seed, i)})
	}
	if b.session, err = session.New(f); err != nil {
		return err
	}
	for b.session.Match().Phase() != moment.Battle {
		b.session.Step()
	}
	b.view = &View{Arena: m.Stage.Arena, Venue: m.Venue, Wear: new(scene.Wear), Roles: firstRoles(m), Launched: true, Quiet: true}
	b.lingered = 0
	b.mixer.SetMusic(1)
	return nil
}
