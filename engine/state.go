package engine

import (
	"fmt"
	"time"
)

// StateID names a screen.
type StateID int

// The screens.
const (
	Loading StateID = iota
	Home
	Selection
	Launch
	Battle
	Pause
	Results
	About
	Workshop
	TopEditor
	StadiumEditor
	Import
	Browser
	Profiles
	Dialog
	Decks
	Order
	Melee
	League
	Records
	Replays
	Viewer
	Lab
	Analysis
	Settings
	Rebind
	ConfirmDisplay
	Online
	Room
	Print
	StadiumImport
	Tournaments
	TournamentEditor
	Bracket
	Challenges
	Challenge
	Versus
	Prize
	Gauntlet
	Run
	MapPad
	Calibrate
)

func (id StateID) String() string {
	names := [...]string{
		"Loading", "Home", "Selection", "Launch", "Battle", "Pause", "Results", "About",
		"Workshop", "TopEditor", "StadiumEditor", "Import", "Browser", "Profiles", "Dialog",
		"Decks", "Order", "Melee", "League", "Records", "Replays", "Viewer", "Lab", "Analysis", "Settings", "Rebind",
		"ConfirmDisplay", "Online", "Room", "Print", "StadiumImport",
		"Tournaments", "TournamentEditor", "Bracket", "Challenges", "Challenge", "Versus", "Prize", "Gauntlet", "Run",
		"MapPad", "Calibrate",
	}
	if id < 0 || int(id) >= len(names) {
		return fmt.Sprintf("StateID(%d)", int(id))
	}
	return names[id]
}

// GameState is a screen. All its methods are called on the main goroutine.
type GameState interface {
	// Init is called once, as the state joins the stack. After an error the
	// state is dropped without Cleanup, and the engine stops.
	Init() error
	// Update is called each frame on the top state alone. It reads input, runs
	// its widgets and moves time on.
	Update(Tick) Transition
	// Draw adds what the state shows even from under an overlay. It must not move time on.
	Draw(*Frame)
	// Cleanup is called once, as the state leaves the stack.
	Cleanup()
}

// Overlay is a state that is drawn over the one beneath it.
type Overlay interface {
	GameState
	Overlay()
}

// Resumer is a state that wants to know when it is on top again. It gets the
// payload of the Pop that uncovered it, or nil.
type Resumer interface {
	GameState
	Resume(result Payload)
}

// Payload is what one state hands to another. Each kind is a type of its own.
type Payload interface{ Payload() }

// Factory builds the state for an id.
type Factory func(id StateID, argument Payload) (GameState, error)

// Tick is what a frame gives the top state.
type Tick struct {
	Delta time.Duration // since the last frame
	Input *Input
}

// Transition is a change to the stack, which the engine makes between frames.
// The zero value changes nothing.
type Transition struct {
	kind    transitionKind
	target  StateID
	payload Payload
	err     error
}

type transitionKind uint8

const (
	stay transitionKind = iota
	change
	push
	pop
	unwind
	quit
)

// Stay keeps the stack as it is.
func Stay() Transition { return Transition{} }

// Change replaces the top state.
func Change(to StateID, argument Payload) Transition {
	return Transition{kind: change, target: to, payload: argument}
}

// Push puts a state on top. The one beneath keeps its memory.
func Push(to StateID, argument Payload) Transition {
	return Transition{kind: push, target: to, payload: argument}
}

// Pop removes the top state, and hands a result to the one beneath.
func Pop(result Payload) Transition { return Transition{kind: pop, payload: result} }

// Unwind pops states until the given one is on top. If it is not on the stack,
// it is built in place of them all.
func Unwind(to StateID) Transition { return Transition{kind: unwind, target: to} }

// Quit empties the stack, which ends the game.
func Quit() Transition { return Transition{kind: quit} }

// Fail is like Quit, and makes the engine return the error.
func Fail(err error) Transition { return Transition{kind: quit, err: err} }
