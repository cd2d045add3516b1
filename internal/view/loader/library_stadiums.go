package loader

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/imagefile"
	"gyre/internal/view/scene"
	"gyre/internal/view/textures"
)

// Stage is a stadium that can be played in.
type Stage struct {
	ID string
	*parts.Stadium
	Arena *scene.Arena
}

type ownStadium struct {
	*parts.Stadium
	arena *scene.Arena
	photo *image.NRGBA // nil once the floor is sharp
	sharp bool         // its floor has been painted at full size
}

// The sizes of a floor's texture, in pixels: a small one that keeps up with an edit, and the full one that replaces it.
const (
	draftFloor = 256
	sharpFloor = 1024
)

func (l *Library) buildStadium(plan blueprint.Stadium, name string, report jobs.Report) (b build[ownStadium], err error) {
	own := &b.value
	if own.Stadium, err = plan.Build(name); err != nil {
		return b, err
	}
	if plan.Picture != "" {
		data, err := l.Builder.Read(plan.Picture)
		if err == nil {
			own.photo, err = imagefile.Read(bytes.NewReader(data))
		}
		if err != nil {
			return b, fmt.Errorf("the kept copy of its picture cannot be read: %w", err)
		}
	}
	own.arena, b.uploads = scene.NewArena(own.Stadium)
	b.bytes = uploadBytes(b.uploads) + sharpFloor*sharpFloor*pixelBytes
	floor, err := own.paint(draftFloor, report)
	b.uploads = append(b.uploads, drawlist.Upload{Texture: floor})
	return b, err
}

func (o ownStadium) paint(size int, report jobs.Report) (*drawlist.Texture, error) {
	floor, err := textures.Floor(o.Stadium, size, o.photo, report)
	return &drawlist.Texture{Name: o.Texture(), Image: floor}, err
}

// RefineFloors repaints at full size the floors of the stadiums that are on show, one at a time. It may be called at any time.
func (l *Library) RefineFloors() {
	for _, cache := range l.caches {
		cache.swapFloors()
	}
	var refined *ownStadium
	if slot := l.stadiums.byID[l.refined]; slot != nil && slot.onShow() {
		refined = slot.current()
	}
	if refined == nil {
		l.refining.Cancel()
		l.refining = nil
	}
	if floor, ended, err := jobs.Take(&l.refining); ended && err == nil && floor.Name == refined.Texture() {
		refined.sharp = true
		refined.photo = nil
		l.gpu.queue.Add(drawlist.Upload{Texture: floor})
	}
	for _, slot := range l.stadiums.slots {
		if own := slot.current(); l.refining == nil && own != nil && slot.onShow() && !own.sharp {
			draft := *own
			l.refined = slot.id
			l.refining = jobs.Start(l.pool, func(report jobs.Report) (*drawlist.Texture, error) { return draft.paint(sharpFloor, report) })
		}
	}
}

// RefiningFloor reports whether a floor is being repainted.
func (l *Library) RefiningFloor() bool { return l.refining != nil }

// OwnStadium is like Own.
func (l *Library) OwnStadium(id string) (Stage, error) {
	own, err := l.stadiums.ask(id)
	if own == nil {
		return Stage{}, err
	}
	return Stage{id, own.Stadium, own.arena}, err
}

// AllStadiums names the stock stadiums, and then the player's, but for any that have failed to build. It asks for none.
func (l *Library) AllStadiums() (all []blueprint.Label) {
	for _, stage := range l.Stages {
		all = append(all, blueprint.Label{ID: stage.ID, Name: stage.Name})
	}
	for _, slot := range l.stadiums.slots {
		if slot.problem() == nil {
			all = append(all, slot.plan.Label)
		}
	}
	return all
}

// Stage asks for the stadium with an id, and returns it, or the default one if it is not there or cannot be built. A player's
// that has no build yet is built at once, with a draft of its floor, which takes some hundredths of a second.
func (l *Library) Stage(id string) Stage {
	if slot := l.stadiums.byID[id]; slot != nil && slot.live == nil && slot.err == nil {
		l.stadiums.buildNow(slot)
	}
	if own, err := l.OwnStadium(id); own.Stadium != nil && err == nil {
		return own
	}
	return l.Stages[max(0, slices.IndexFunc(l.Stages, func(stage Stage) bool { return stage.ID == id }))]
}
