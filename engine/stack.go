package engine

import "fmt"

type entry struct {
	id    StateID
	state GameState
}

func (e *GameEngine) apply(t Transition) (err error) {
	switch t.kind {
	case stay:
		return nil
	case change:
		e.pop()
		err = e.push(t.target, t.payload)
	case push:
		err = e.push(t.target, t.payload)
	case pop:
		e.pop()
		e.resume(t.payload)
	case unwind:
		for e.Running() && e.Current() != t.target {
			e.pop()
		}
		e.resume(nil)
		if !e.Running() {
			err = e.push(t.target, nil)
		}
	case quit:
		e.Stop()
		if t.err != nil || e.config.Quitting == nil {
			return t.err
		}
		if instead := e.config.Quitting(); instead.kind == push {
			return e.apply(instead)
		}
	}
	if err != nil {
		e.Stop()
	} else if e.Running() {
		e.config.Interface.Enter(len(e.stack))
		e.config.Log.Info("screen", "name", e.Current(), "depth", len(e.stack))
	}
	return err
}

func (e *GameEngine) push(id StateID, argument Payload) error {
	state, err := e.config.Factory(id, argument)
	if err == nil {
		err = state.Init()
	}
	if err != nil {
		return fmt.Errorf("opening the %v screen: %w", id, err)
	}
	e.stack = append(e.stack, entry{id, state})
	return nil
}

func (e *GameEngine) pop() {
	last := len(e.stack) - 1
	e.stack[last].state.Cleanup()
	e.stack[last] = entry{}
	e.stack = e.stack[:last]
}

func (e *GameEngine) resume(result Payload) {
	if !e.Running() {
		return
	}
	if resumer, ok := e.stack[len(e.stack)-1].state.(Resumer); ok {
		resumer.Resume(result)
	}
}

// firstVisible is the index of the highest state that is not an overlay.
func (e *GameEngine) firstVisible() int {
	i := len(e.stack) - 1
	for ; i > 0; i-- {
		if _, ok := e.stack[i].state.(Overlay); !ok {
			break
		}
	}
	return i
}

// Running reports whether there is a state on the stack.
func (e *GameEngine) Running() bool { return len(e.stack) > 0 }

// Current is the id of the top state. The engine must be running.
func (e *GameEngine) Current() StateID { return e.stack[len(e.stack)-1].id }

// Stop cleans up every state, from the top down.
func (e *GameEngine) Stop() {
	for e.Running() {
		e.pop()
	}
}
