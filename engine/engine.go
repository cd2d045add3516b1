// Package engine runs the game's loop over a stack of states. It names no
// concrete state, window or renderer; the program supplies those.
package engine

import (
	"cmp"
	"log/slog"
	"runtime"
	"time"
)

// GL contexts belong to one thread, and macOS allows windows only on the first.
// Locking during init is the one way to keep the main goroutine on that thread.
func init() { runtime.LockOSThread() }

// Window is where events come from and frames go.
type Window interface {
	// Poll feeds in the events so far, and reports false if the window has been told to close.
	Poll(*Input) (open bool)
	Size() (width, height int) // of the framebuffer; 0 while minimised
	Swap()
}

// Renderer makes the GL calls.
type Renderer interface {
	Upload(Upload)
	Draw(*Frame)
}

// Interface is the widget layer, which brackets each frame.
type Interface interface {
	Begin(delta time.Duration, in *Input, width, height int)
	End(*Frame)
	Enter(depth int) // another state is now on top, of so many
}

// Config is the parts of a game.
type Config struct {
	Window    Window
	Renderer  Renderer
	Interface Interface
	Factory   Factory
	Uploads   *UploadQueue
	Log       *slog.Logger
	// Global, if set, runs after the states in every frame, for keys and
	// overlays that belong to no screen.
	Global func(Tick, *Frame)
	// Quitting, if set, is called when the game quits or its window is closed, once every state has been cleaned up.
	// If it returns a Push, the game goes on with that state.
	Quitting func() Transition
	// Hidden, if set, runs in place of the states while the window is minimised, for what cannot wait.
	Hidden func(delta time.Duration)
	// UploadBudget is the part of a frame that may go to uploads. Zero means 8 ms.
	UploadBudget time.Duration
}

// GameEngine owns the stack of states. Use it only from the main goroutine.
type GameEngine struct {
	config Config
	stack  []entry
	input  Input
	frame  Frame
}

// NewGameEngine starts with one state on the stack.
func NewGameEngine(config Config, first StateID) (*GameEngine, error) {
	e := &GameEngine{config: config}
	if err := e.apply(Push(first, nil)); err != nil {
		return nil, err
	}
	return e, nil
}

// Run makes frames by the wall clock until the stack is empty or the window closes.
func (e *GameEngine) Run() error {
	for last := time.Now(); e.Running(); {
		now := time.Now()
		if err := e.Frame(now.Sub(last)); err != nil {
			return err
		}
		last = now
	}
	return nil
}

const (
	defaultUploadBudget = 8 * time.Millisecond
	// hiddenRest is the sleep between frames while the window is minimised, which spares the CPU.
	// It is about a frame, so that an online match keeps its pace.
	hiddenRest = 15 * time.Millisecond
)

// Frame runs one frame, for which the given time has passed. While the window is minimised the game stands still, and
// the first frame afterwards reports every control as lost.
func (e *GameEngine) Frame(delta time.Duration) error {
	c := &e.config
	if !e.Running() || !c.Window.Poll(&e.input) {
		return e.apply(Quit())
	}
	width, height := c.Window.Size()
	if width <= 0 || height <= 0 {
		e.input.Interrupt(AnySource)
		if c.Hidden != nil {
			c.Hidden(delta)
		}
		time.Sleep(hiddenRest)
		return nil
	}
	e.input.NextFrame()
	c.Uploads.drain(c.Renderer, cmp.Or(c.UploadBudget, defaultUploadBudget))

	tick := Tick{delta, &e.input}
	top := len(e.stack) - 1
	e.frame.Reset(width, height)
	c.Interface.Begin(delta, &e.input, width, height)
	for _, beneath := range e.stack[e.firstVisible():top] {
		beneath.state.Draw(&e.frame)
	}
	transition := e.stack[top].state.Update(tick)
	e.stack[top].state.Draw(&e.frame)
	if c.Global != nil {
		c.Global(tick, &e.frame)
	}
	c.Interface.End(&e.frame)
	c.Renderer.Draw(&e.frame)
	if e.frame.Drawn != nil {
		e.frame.Drawn()
	}
	c.Window.Swap()
	return e.apply(transition)
}
