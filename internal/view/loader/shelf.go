package loader

import (
	"cmp"
	"reflect"
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
)

// A shelf holds one kind of build for each of a list of blueprints. A build is made only when a screen asks for it.
type shelf[Plan, Value any] struct {
	pool      *jobs.Pool
	gpu       *GPU
	newName   func() string
	construct func(plan Plan, name string, report jobs.Report) (build[Value], error) // runs on a worker

	slots []*slot[Plan, Value] // in the blueprints' order
	byID  map[string]*slot[Plan, Value]
}

// A slot holds a blueprint's builds. A new build is made on a worker, staged while it is uploaded, and only then replaces
// the live one, so that nothing flickers.
type slot[Plan, Value any] struct {
	id   string
	plan Plan // as it is now
	idle int  // frames since a screen last asked for it

	started      *Plan // what the newest build is of; nil if there is none
	outdated     bool  // that is not the plan
	task         *jobs.Task[build[Value]]
	abandoned    bool // the task has been cancelled, but may still be running
	staged, live *build[Value]
	err          error // of the newest build
}

type build[Value any] struct {
	value   Value
	uploads []drawlist.Upload
	bytes   int // of memory, the GPU's included
}

// graceFrames is how long a slot counts as on show after it was last asked for.
const graceFrames = 2

func (s *slot[Plan, Value]) onShow() bool { return s.idle <= graceFrames }

func (s *slot[Plan, Value]) working() bool { return s.task != nil || s.staged != nil }

// due reports whether a screen is waiting for a build that has not begun.
func (s *slot[Plan, Value]) due() bool { return s.onShow() && s.outdated && !s.working() }

// current returns the build of the blueprint as it is now, or nil.
func (s *slot[Plan, Value]) current() *Value {
	if s.outdated || s.working() || s.err != nil {
		return nil
	}
	return &s.live.value
}

// problem returns why the blueprint cannot be built as it is now, if that is known. The slot may be nil.
func (s *slot[Plan, Value]) problem() error {
	if s == nil || s.outdated && !s.onShow() {
		return nil
	}
	return s.err
}

// ask notes that a screen needs a build in this frame, and returns the latest one, which may be nil or out of date.
func (s *shelf[Plan, Value]) ask(id string) (*Value, error) {
	slot := s.byID[id]
	if slot == nil {
		return nil, nil
	}
	slot.idle = 0
	if slot.live == nil {
		return nil, slot.err
	}
	return &slot.live.value, slot.err
}

// follow begins a frame. It gives each blueprint a slot, swaps in the builds that have finished, and drops those that are
// of no more use.
func (s *shelf[Plan, Value]) follow(plans []Plan, idOf func(*Plan) string) {
	was := s.slots
	kept := make(map[string]*slot[Plan, Value], len(plans))
	s.slots = make([]*slot[Plan, Value], len(plans))
	for i := range plans {
		id := idOf(&plans[i])
		known := s.byID[id]
		if known == nil {
			known = &slot[Plan, Value]{id: id, idle: graceFrames}
		}
		known.plan = plans[i]
		known.idle++
		s.advance(known)
		s.slots[i] = known
		kept[id] = known
	}
	s.byID = kept
	for _, slot := range was {
		if kept[slot.id] == nil {
			s.empty(slot)
		}
	}
}

// advance leaves a running build to finish even if its blueprint has changed again, so that the preview keeps moving while
// a slider is dragged.
func (s *shelf[Plan, Value]) advance(slot *slot[Plan, Value]) {
	if slot.staged != nil && s.gpu.Idle() {
		s.release(&slot.live)
		slot.live = slot.staged
		slot.staged = nil
		slot.err = nil
	}
	switch made, ended, err := jobs.Take(&slot.task); {
	case !ended:
	case slot.abandoned:
		slot.abandoned = false
	case err != nil:
		slot.err = err
	default:
		made.uploads = s.gpu.Hold(made.uploads)
		slot.staged = &made
	}
	slot.outdated = slot.started == nil || !reflect.DeepEqual(slot.started, &slot.plan)
	if !slot.onShow() && (slot.outdated || slot.task != nil) {
		s.empty(slot)
	}
}

// start begins a build of a slot's blueprint.
func (s *shelf[Plan, Value]) start(slot *slot[Plan, Value]) {
	plan := slot.plan
	name := s.newName()
	slot.started = &plan
	slot.outdated = false
	slot.task = jobs.Start(s.pool, func(report jobs.Report) (build[Value], error) { return s.construct(plan, name, report) })
}

// buildNow makes a slot's build on the calling goroutine.
func (s *shelf[Plan, Value]) buildNow(slot *slot[Plan, Value]) {
	s.empty(slot)
	slot.task = nil
	slot.abandoned = false
	slot.started = new(slot.plan)
	slot.outdated = false
	made, err := s.construct(slot.plan, s.newName(), jobs.Silent)
	slot.err = err
	if err == nil {
		made.uploads = s.gpu.Hold(made.uploads)
		slot.live = &made
	}
}

// empty frees all that a slot has built or is building.
func (s *shelf[Plan, Value]) empty(slot *slot[Plan, Value]) {
	slot.task.Cancel()
	slot.abandoned = slot.task != nil
	s.release(&slot.staged)
	s.release(&slot.live)
	slot.started = nil
	slot.outdated = true
	slot.err = nil
}

func (s *shelf[Plan, Value]) release(b **build[Value]) {
	if *b != nil {
		s.gpu.Release((*b).uploads)
		*b = nil
	}
}

// trim frees the builds that have been out of sight for longest, until those that are not on show fit in a budget of bytes.
func (s *shelf[Plan, Value]) trim(budget int) {
	spare := slices.DeleteFunc(slices.Clone(s.slots), func(slot *slot[Plan, Value]) bool { return slot.live == nil || slot.onShow() })
	slices.SortStableFunc(spare, func(a, b *slot[Plan, Value]) int { return cmp.Compare(a.idle, b.idle) })
	for _, slot := range spare {
		budget -= slot.live.bytes
		if budget < 0 {
			s.empty(slot)
		}
	}
}

// running returns how many of its builds are with the workers.
func (s *shelf[Plan, Value]) running() (count int) {
	for _, slot := range s.slots {
		if slot.task != nil {
			count++
		}
	}
	return count
}

// busy reports whether a build is under way, or a screen is waiting for one.
func (s *shelf[Plan, Value]) busy() bool {
	return slices.ContainsFunc(s.slots, func(slot *slot[Plan, Value]) bool { return slot.working() || slot.due() })
}
