package engine_test

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
)

// stage is a window, a renderer and an interface that only take notes.
type stage struct {
	*engine.GameEngine
	t              *testing.T
	calls          []string
	next           engine.Transition // for the top state to ask for
	closed, hidden bool
	uploads        engine.UploadQueue
	uploaded       int
	uploadTime     time.Duration
	quitting       engine.Transition // what is done in place of the next quit
}

func (s *stage) Poll(*input.State) bool { return !s.closed }
func (s *stage) Swap()                  {}
func (s *stage) Draw(*drawlist.Frame)   {}
func (s *stage) End(*drawlist.Frame)    {}
func (s *stage) Enter(int)              {}

func (s *stage) Begin(time.Duration, *input.State, int, int) {}

func (s *stage) Upload(drawlist.Upload) {
	s.uploaded++
	time.Sleep(s.uploadTime)
}

func (s *stage) Size() (width, height int) {
	if s.hidden {
		return 0, 0
	}
	return 640, 360
}

type word string

func (word) Payload() {}

var errBroken = errors.New("broken")

type screen struct {
	stage    *stage
	id       engine.StateID
	argument engine.Payload
}

func (s screen) note(call string, payload engine.Payload) {
	call = s.id.String() + "." + call
	if payload != nil {
		call += fmt.Sprintf("(%v)", payload)
	}
	s.stage.calls = append(s.stage.calls, call)
}

func (s screen) Draw(*drawlist.Frame)         { s.note("draw", nil) }
func (s screen) Cleanup()                     { s.note("cleanup", nil) }
func (s screen) Resume(result engine.Payload) { s.note("resume", result) }

func (s screen) Init() error {
	s.note("init", s.argument)
	if s.argument == word("break") {
		return errBroken
	}
	return nil
}

func (s screen) Update(engine.Tick) engine.Transition {
	s.note("update", nil)
	return s.stage.next
}

type overlay struct{ screen }

func (overlay) Overlay() {}

// start stacks the given states.
func start(t *testing.T, ids ...engine.StateID) *stage {
	t.Helper()
	s := &stage{t: t}
	factory := func(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
		if id == engine.Pause {
			return overlay{screen{s, id, argument}}, nil
		}
		return screen{s, id, argument}, nil
	}
	var err error
	s.GameEngine, err = engine.NewGameEngine(engine.Config{
		Window: s, Renderer: s, Interface: s, Factory: factory, Uploads: &s.uploads, Log: slog.New(slog.DiscardHandler),
		Quitting: func() engine.Transition {
			instead := s.quitting
			s.quitting = engine.Stay()
			return instead
		},
	}, ids[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range ids[1:] {
		s.frame(engine.Push(id, nil))
	}
	return s
}

// frame returns the calls that the states got.
func (s *stage) frame(ask engine.Transition) string {
	s.t.Helper()
	s.calls = nil
	s.next = ask
	if err := s.Frame(time.Second / 60); err != nil {
		s.t.Fatal(err)
	}
	return strings.Join(s.calls, " ")
}

func TestTransitionsApplyBetweenFrames(t *testing.T) {
	const frame = "Battle.draw Pause.update Pause.draw" // only the top updates, and Home is hidden
	for _, c := range []struct {
		ask  engine.Transition
		then string
		top  engine.StateID
	}{
		{engine.Stay(), "", engine.Pause},
		{engine.Push(engine.About, word("a")), " About.init(a)", engine.About},
		{engine.Change(engine.About, word("a")), " Pause.cleanup About.init(a)", engine.About},
		{engine.Pop(word("r")), " Pause.cleanup Battle.resume(r)", engine.Battle},
		{engine.Unwind(engine.Home), " Pause.cleanup Battle.cleanup Home.resume", engine.Home},
		{engine.Unwind(engine.About), " Pause.cleanup Battle.cleanup Home.cleanup About.init", engine.About},
	} {
		s := start(t, engine.Home, engine.Battle, engine.Pause)
		if got := s.frame(c.ask); got != frame+c.then || s.Current() != c.top {
			t.Errorf("got %q with %v on top, want %q with %v", got, s.Current(), frame+c.then, c.top)
		}
	}
}

func TestEveryWayOutCleansUpFromTheTop(t *testing.T) {
	for name, c := range map[string]struct {
		ask    engine.Transition
		closed bool
		want   error
	}{
		"quit":        {ask: engine.Quit()},
		"closed":      {closed: true},
		"failure":     {ask: engine.Fail(errBroken), want: errBroken},
		"failed init": {ask: engine.Push(engine.About, word("break")), want: errBroken},
	} {
		s := start(t, engine.Home, engine.Battle)
		s.calls = nil
		s.next = c.ask
		s.closed = c.closed
		err := s.Run()
		cleaned := slices.DeleteFunc(s.calls, func(call string) bool { return !strings.HasSuffix(call, "cleanup") })
		if !errors.Is(err, c.want) || s.Running() || !slices.Equal(cleaned, []string{"Battle.cleanup", "Home.cleanup"}) {
			t.Errorf("%s: error %v, running %v, cleaned %v", name, err, s.Running(), cleaned)
		}
	}
}

func TestAQuitCanBeHeldUpOnceEveryStateIsCleanedUp(t *testing.T) {
	s := start(t, engine.Home, engine.Battle)
	s.quitting = engine.Push(engine.Dialog, word("sure"))
	s.closed = true
	if calls := s.frame(engine.Stay()); calls != "Battle.cleanup Home.cleanup Dialog.init(sure)" || !s.Running() {
		t.Errorf("the states got %q", calls)
	}
	if calls := s.frame(engine.Stay()); calls != "Dialog.cleanup" || s.Running() {
		t.Errorf("at the second close, the states got %q", calls)
	}
}

func TestAMinimisedWindowStandsStill(t *testing.T) {
	s := start(t, engine.Battle)
	s.hidden = true
	defer func(start time.Time) { // a sleep is never short, so this holds on any machine
		if rested := time.Since(start); rested < 15*time.Millisecond {
			t.Errorf("it rested for only %v", rested)
		}
	}(time.Now())
	if calls := s.frame(engine.Stay()); calls != "" {
		t.Errorf("the state got %q", calls)
	}
}

func TestUploadsFromWorkersAreSpreadOverFrames(t *testing.T) {
	s := start(t, engine.Loading)
	var workers sync.WaitGroup
	for range 3 {
		workers.Go(func() { s.uploads.Add(drawlist.Upload{}) })
	}
	workers.Wait()
	s.uploadTime = 10 * time.Millisecond // each is more than a frame's budget
	for frames := 1; frames <= 3; frames++ {
		s.frame(engine.Stay())
		if done, waiting := s.uploads.Progress(); s.uploaded != frames || done != frames || waiting != 3-frames {
			t.Errorf("after %d frames, %d are uploaded, %d counted and %d wait", frames, s.uploaded, done, waiting)
		}
	}
}
