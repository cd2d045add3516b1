package states

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"gyre/engine"
	"gyre/internal/ai"
	"gyre/internal/blueprint"
	"gyre/internal/geom"
	"gyre/internal/input"
	"gyre/internal/league"
	"gyre/internal/lesson"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/internal/pilot"
	"gyre/internal/replay"
	"gyre/internal/save"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/units"
)

// session is a match in play. Order, Launch, Battle, Pause and Results hand it on.
type session struct {
	*theatre
	fixture
	bench *workbench

	game     *match.Match // which outlasts its turn in the theatre
	run      match.Runner
	pilots   []*pilot.Pilot // nil for the computer
	lesson   *lesson.Lesson // nil but for How to play
	recorder *replay.Recorder
	secrets  geom.Random // for the computer's orders
	orders   []match.Order
	fielded  []stock.Entrant   // in the round in play
	history  [][]stock.Entrant // in each round before
	board    board
	frames   int
}

// Payload implements engine.Payload.
func (*session) Payload() {}

// start goes into a match: on top of the screen that set it up, if that stays beneath, and otherwise in its place.
func (w *workbench) start(f fixture) engine.Transition {
	if f.beneath {
		return w.open(f, engine.Push)
	}
	return w.open(f, engine.Change)
}

func (w *workbench) open(f fixture, move func(engine.StateID, engine.Payload) engine.Transition) engine.Transition {
	s := &session{theatre: w.theatre, fixture: f, bench: w, secrets: geom.NewRandom(w.seed, 77), orders: make([]match.Order, len(f.entries))}
	setup := match.Setup{Stadium: f.stage.Stadium, StadiumMesh: f.stage.Arena.Mesh, Rules: f.rules, Target: f.target, Seed: w.seed}
	for seat, e := range f.entries {
		var p *pilot.Pilot
		var player match.Player = ai.NewComputer(w.seed, seat, e.character)
		if e.human() {
			p = pilot.New(cmp.Or(e.devices, input.Anyone))
			player = p
		} else if f.from == engine.Home {
			s.lesson = lesson.New(w.seed)
			player = s.lesson
		}
		s.pilots, setup.Entrants = append(s.pilots, p), append(setup.Entrants, match.Entrant{Top: e.deck[0].Top})
		s.run.Players = append(s.run.Players, player)
	}
	if !f.trial() && f.demo == nil {
		s.recorder = replay.NewRecorder(f.who(), w.plans())
		s.run.Observer = s.recorder
	}
	var err error
	if s.game, err = match.New(setup); err != nil {
		return engine.Fail(err)
	}
	s.run.Match = s.game
	w.log.Info("match", "from", f.from, "tops", len(f.entries), "stadium", f.stage.ID, "rules", f.rules, "target", f.target, "seed", w.seed)
	w.seed++
	s.scene.Camera.Mode = s.camera
	s.mixer.SetMusic(0.55)
	return s.nextRound(move)
}

// nextRound goes to the launch, or first to the choice of orders in a deck battle.
func (s *session) nextRound(move func(engine.StateID, engine.Payload) engine.Transition) engine.Transition {
	if _, fresh := s.game.Turn(); fresh && len(s.entries[0].deck) > 1 {
		for seat := range s.orders {
			s.orders[seat] = match.RandomOrder(&s.secrets)
		}
		if s.people() > 0 {
			return move(engine.Order, s)
		}
	}
	return s.field(move)
}

// field puts each seat's top for the round into its launcher.
func (s *session) field(move func(engine.StateID, engine.Payload) engine.Transition) engine.Transition {
	turn, _ := s.game.Turn()
	s.fielded, s.board = nil, board{who: s.who(), target: s.target, arcade: s.game.Arcade()}
	var roles []scene.Role
	for seat, e := range s.entries {
		top := e.deck[s.orders[seat][turn]]
		if err := s.game.Swap(seat, match.Entrant{Top: top.Top, Mesh: top.Look().Mesh}); err != nil {
			return engine.Fail(err)
		}
		s.fielded, roles = append(s.fielded, top), append(roles, scene.Role{Look: top.Look(), Name: top.Name})
		if e.human() && (s.people() == 1 || len(s.entries) > 2) {
			roles[seat].Mark = s.board.who[seat]
		}
	}
	s.run.NextRound()
	for _, top := range s.game.World().Beyblades() {
		s.board.names = append(s.board.names, top.Name)
	}
	s.scene.Camera.Recall()
	s.set(&s.run, s.stage.Arena, roles)
	return move(engine.Launch, s)
}

// assists reports whether a seat is a person's whose launch needs no timing.
func (s *session) assists(seat int) bool {
	return s.entries[seat].player == assisted || s.entries[seat].player == person && s.bench.preferences.Assist
}

// play reads the controls and runs the match for a frame.
func (s *session) play(tick engine.Tick, pace units.Ratio, pointing bool) {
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
func (s *session) names() []string {
	names := slices.Clone(s.board.names)
	for i, name := range s.board.names {
		if slices.Index(s.board.names, name) != i || slices.Contains(s.board.names[i+1:], name) {
			names[i] = fmt.Sprintf("%s %d", name, i+1)
		}
	}
	return names
}

// over reports whether the round that has been decided was the last.
func (s *session) over() bool {
	_, won := s.game.Winner()
	return won || s.lesson != nil && s.lesson.Done()
}

// afterRound goes to the next round, or ends the match.
func (s *session) afterRound() engine.Transition {
	if s.history = append(s.history, s.fielded); !s.over() {
		return s.nextRound(engine.Change)
	}
	score := joinScores(s.game.Scores(), "-")
	s.bench.log.Info("match over", "rounds", len(s.history), "score", score)
	switch {
	case s.lesson != nil:
		s.bench.editor.Change(func(p *save.Profile) { p.Progress.Taught = true })
		s.bench.ui.Tell("That is all there is to know. Try a battle, or start the league.")
		return s.leave()
	case s.trial():
		return s.leave()
	case s.demo == nil:
		return engine.Change(engine.Results, s)
	}
	_, err := fmt.Fprintf(s.demo, "%s\nframes %d, steps per frame %.1f\nscore %s, steps %d, hash %016x\n",
		strings.Join(s.names(), " against "), s.frames, float64(s.game.Steps())/float64(s.frames), score, s.game.Steps(), s.game.Hash())
	return engine.Fail(err) // which only quits, if all was written
}

// count adds a match that has just been won to the records and the league, if one person played it.
// It goes before the card and the results, so that quitting on either loses nothing.
func (s *session) count() {
	winner, won := s.game.Winner()
	seat := slices.IndexFunc(s.entries, func(e entry) bool { return e.human() })
	if !won || s.trial() || s.people() != 1 {
		return
	}
	var rounds []league.Played
	for i, tops := range append(slices.Clip(s.history), s.fielded) {
		rounds = append(rounds, league.Played{Top: tops[seat].Entry, Result: &s.game.Results()[i]})
	}
	s.bench.editor.Change(league.Tally(rounds, seat, winner == seat))
	if s.rival != nil && winner == seat && !s.bench.career().Beaten(s.rival) {
		s.bench.editor.Change(league.Win(s.rival))
		s.bench.unlocked = s.rival
	}
}

// keepReplay saves the match among the recent ones, once, if any round of it was finished.
func (s *session) keepReplay() {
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
