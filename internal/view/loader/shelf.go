package loader

import (
	"maps"
	"reflect"
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
	"gyre/internal/player/save"
)

// slot holds a blueprint's builds. A new build is made on a worker, staged while it is uploaded, and only then replaces
// the live one, so that nothing flickers.
type slot[Plan, Value any] struct {
	started      Plan // what the newest build is of
	task         *jobs.Task[*build[Value]]
	staged, live *build[Value]
	err          error
}

type build[Value any] struct {
	value   Value
	uploads []drawlist.Upload
}

func (s *slot[Plan, Value]) busy() bool { return s.task != nil || s.staged != nil }

func busy[Plan, Value any](slots map[string]*slot[Plan, Value]) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(slots)), (*slot[Plan, Value]).busy)
}

func (s *slot[Plan, Value]) latest() (*Value, error) {
	switch {
	case s == nil:
		return nil, nil
	case s.live == nil:
		return nil, s.err
	}
	return &s.live.value, s.err
}

// maxBuilding bounds the builds that are queued, so that an edit never waits behind a whole profile's.
const maxBuilding = 2

// follow moves the slot towards a blueprint. A running build is left to finish even if the blueprint has changed again,
// so that the preview keeps moving while a slider is dragged.
func follow[Plan, Value any, P save.Item[Plan]](
	s *Library, slots map[string]*slot[Plan, Value], plans []Plan, construct func(Plan, string, jobs.Report) (Value, []drawlist.Upload, error),
) {
	building := 0
	for id, slot := range slots {
		slot.advance(&s.gpu)
		if save.Index[Plan, P](plans, id) < 0 {
			slot.task.Cancel()
			slot.staged.release(&s.gpu)
			slot.live.release(&s.gpu)
			delete(slots, id)
		} else if slot.task != nil {
			building++
		}
	}
	for i := len(plans) - 1; i >= 0; i-- { // the newest first
		plan := plans[i]
		id := P(&plans[i]).Labelled().ID
		switch known := slots[id]; {
		case known == nil && building < maxBuilding:
			slots[id] = new(slot[Plan, Value])
		case known == nil || known.busy() || reflect.DeepEqual(known.started, plan):
			continue
		}
		building++
		name := s.newName()
		slots[id].started = plan
		slots[id].task = jobs.Start(s.pool, func(report jobs.Report) (*build[Value], error) {
			value, uploads, err := construct(plan, name, report)
			return &build[Value]{value, uploads}, err
		})
	}
}

func (s *slot[Plan, Value]) advance(gpu *GPU) {
	if s.staged != nil && gpu.Idle() {
		s.live.release(gpu)
		s.live = s.staged
		s.staged = nil
		s.err = nil
	}
	if made, ended, err := jobs.Take(&s.task); err != nil {
		s.err = err
	} else if ended {
		s.staged = made
		made.uploads = gpu.Hold(made.uploads)
	}
}

func (b *build[Value]) release(gpu *GPU) {
	if b != nil {
		gpu.Release(b.uploads)
	}
}
