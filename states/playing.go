package states

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/input"
	"gyre/internal/lesson"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/internal/pilot"
	"gyre/internal/replay"
	"gyre/internal/save"
	"gyre/internal/scene"
	"gyre/internal/session"
	"gyre/internal/stock"
	"gyre/units"
)

// playing is a match in play. Order, Launch, Battle, Pause and Results hand it on.
type playing struct {
	*theatre
	fixture
	bench *workbench

	game     *match.Match // which outlasts its turn in the theatre
	run      *session.Session
	pilots   []*pilot.Pilot // nil for the computer
	lesson   *lesson.Lesson // nil but for How to play
	recorder *replay.Recorder
	fielded  []stock.Entrant // in the round in play
	board    board
	frames   int
}

// Payload implements engine.Payload.
func (*playing) Payload() {}

// start goes into a match: on top of the screen that set it up, if that stays beneath, and otherwise in its place.
func (w *workbench) start(f fixture) engine.Transition {
	if f.beneath {
		return w.open(f, engine.Push)
	}
	return w.open(f, engine.Change)
}

func (w *workbench) open(f fixture, move func(engine.StateID, engine.Payload) engine.Transition) engine.Transition {
	s := &playing{theatre: w.theatre, fixture: f, bench: w}
	plan := f.plan(w.seed)
	for seat, e := range f.entries {
		var p *pilot.Pilot
		if e.human() {
			p = pilot.New(cmp.Or(e.devices, input.Anyone))
			plan.Seats[seat].Player = p
		}
		s.pilots = append(s.pilots, p)
	}
	if plan.Mode == session.Lesson {
		s.lesson = lesson.New(w.seed)
		s.lesson.Join(&plan)
	}
	var err error
	if s.run, err = session.New(plan); err != nil {
		return engine.Fail(err)
	}
	s.game = s.run.Match()
	if plan.Mode.Competitive() {
		s.recorder = replay.NewRecorder(f.who(), w.plans())
		s.run.Observe(s.recorder)
	}
	w.log.Info("match", "from", f.from, "tops", len(f.entries), "stadium", f.stage.ID, "rules", f.rules, "target", f.target, "seed", w.seed)
	w.seed++
	s.scene.Camera.Mode = s.camera
	s.mixer.SetMusic(0.55)
	return s.field(move)
}

// field goes to the launch, or first to the choice of orders in a deck battle.
func (s *playing) field(move func(engine.StateID, engine.Payload) engine.Transition) engine.Transition {
	if len(s.run.Waiting()) > 0 {
		return move(engine.Order, s)
	}
	s.fielded, s.board = nil, board{who: s.who(), target: s.target, arcade: s.game.Arcade()}
	var roles []scene.Role
	for seat, e := range s.entries {
		top := e.deck[s.run.Fielded(seat)]
		s.fielded, roles = append(s.fielded, top), append(roles, scene.Role{Look: top.Look(), Name: top.Name})
		if e.human() && (s.people() == 1 || len(s.entries) > 2) {
			roles[seat].Mark = s.board.who[seat]
		}
		s.board.names = append(s.board.names, top.Name)
	}
	s.scene.Camera.Recall()
	s.set(s.run, s.stage.Arena, roles)
	return move(engine.Launch, s)
}

// assists reports whether a seat is a person's whose launch needs no timing.
func (s *playing) assists(seat int) bool {
	return s.entries[seat].player == assisted || s.entries[seat].player == person && s.bench.preferences.Assist
}

// play reads the controls and runs the match for a frame.
func (s *playing) play(tick engine.Tick, pace units.Ratio, pointing bool) {
	s.scene.Camera.Subject = 0
	for seat, p := range slices.Backward(s.pilots) {
		if p != nil {
			p.Read(pilot.Frame{Input: tick.Input, Elapsed: tick.Delta.Seconds(), Camera: &s.scene.Camera, MouseBusy: pointing, Assist: s.assists(seat)}, s.game, seat)
			s.scene.Camera.Subject = seat
		}
	}
	s.advance(tick.Delta, pace)
	s.board.update(&s.now, tick.Delta.Seconds())
	if s.frames++; s.now.Phase == moment.Decided {
		s.board.winner = s.game.LastResult().Winner
	}
	if s.lesson != nil && s.lesson.Watch(&s.now, frameSeconds(tick)*float64(s.speed)) {
		s.mixer.Cue(true)
	}
}

// names is those of the tops in the round, told apart even when they are the same.
func (s *playing) names() []string {
	names := slices.Clone(s.board.names)
	for i, name := range s.board.names {
		if slices.Index(s.board.names, name) != i || slices.Contains(s.board.names[i+1:], name) {
			names[i] = fmt.Sprintf("%s %d", name, i+1)
		}
	}
	return names
}

// afterRound goes to the next round, or ends the match.
func (s *playing) afterRound() engine.Transition {
	if !s.run.Over() {
		if err := s.run.NextRound(); err != nil {
			return engine.Fail(err)
		}
		return s.field(engine.Change)
	}
	outcome := s.run.Outcome()
	s.bench.log.Info("match over", "rounds", len(outcome.Rounds), "score", outcome.Score())
	switch {
	case s.lesson != nil:
		s.bench.editor.Change(lesson.MarkTaught)
		s.bench.ui.Tell("That is all there is to know. Try a battle, or start the league.")
		return s.leave()
	case s.trial():
		return s.leave()
	case s.demo == nil:
		return engine.Change(engine.Results, s)
	}
	_, err := fmt.Fprintf(s.demo, "%s\nframes %d, steps per frame %.1f\n%v\n",
		strings.Join(s.names(), " against "), s.frames, float64(s.game.Steps())/float64(s.frames), outcome)
	return engine.Fail(err) // which only quits, if all was written
}

// count adds a match that has just been won to the records and the league, if one person played it.
// It goes before the card and the results, so that quitting on either loses nothing.
func (s *playing) count() {
	if credit, counts := s.bench.career().Credit(s.run.Outcome()); counts {
		s.bench.editor.Change(credit.Change)
		s.bench.unlocked = credit.Unlocked
	}
}

// keepReplay saves the match among the recent ones, once, if any round of it was finished.
func (s *playing) keepReplay() {
	recorder, w := s.recorder, s.bench
	if s.recorder = nil; recorder == nil || len(s.game.Results()) == 0 {
		return
	}
	file, extras := w.editor.File, replay.Extras{Played: time.Now().Format("2006-01-02 15:04"), Read: w.editor.File.Read}
	if own, found := w.editor.Stadiums().Get(s.stage.ID); found {
		extras.Picture = own.Picture
	}
	w.errand("The replay was not saved", func() (func(), error) {
		data, err := recorder.Encode(extras)
		if err != nil {
			return nil, err
		}
		path, err := file.AddReplay(data, replay.Ending)
		return func() { w.log.Info("replay", "path", path, "bytes", len(data)) }, err
	})
}

// plans finds the blueprints of the player's tops, as they are now.
func (w *workbench) plans() replay.Plans {
	tops := w.editor.File.Tops
	return func(top *parts.Top) (blueprint.Top, bool) {
		if i := save.Index(tops, top.ID); i >= 0 {
			return tops[i], true
		}
		return blueprint.Top{}, false
	}
}
