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
	"gyre/internal/player/save"
	"gyre/internal/sim/batch"
	"gyre/internal/view/scene"
	"gyre/internal/view/textures"
)

// Library keeps a player's tops and stadiums built and on the GPU, beside the catalogue's. It rebuilds them on the
// workers as their blueprints change. Use it from the main goroutine.
type Library struct {
	*Resources
	Builder *blueprint.Builder
	Ratings *Ratings

	pool     *jobs.Pool
	gpu      GPU
	tops     map[string]*slot[blueprint.Top, OwnTop]
	stadiums map[string]*slot[blueprint.Stadium, ownStadium]
	profile  save.Profile
	builds   int // counts up, to give each build's textures names of their own
	refining *jobs.Task[*drawlist.Texture]
	caches   []*Cache // that are open
	refined  string   // the stadium that it is for
}

// OwnTop is a player's top, built.
type OwnTop struct {
	parts.Top
	Figures  batch.Figures
	looks    [2]*scene.TopLook
	portrait string
}

type ownStadium struct {
	*parts.Stadium
	arena *scene.Arena
	photo *image.NRGBA
	sharp bool // its floor has been painted at full size
}

// The sizes of a floor's texture, in pixels: a small one that keeps up with an edit, and the full one that replaces it.
const (
	draftFloor = 256
	sharpFloor = 1024
)

// NewLibrary returns an empty library, which loads the player's models and pictures through read.
func NewLibrary(resources *Resources, pool *jobs.Pool, queue Queue, read func(name string) ([]byte, error)) *Library {
	return &Library{
		Resources: resources, Builder: &blueprint.Builder{Catalogue: resources.Catalogue, Read: read}, pool: pool, gpu: NewGPU(queue),
		Ratings: newRatings(resources.Catalogue, pool),
		tops:    map[string]*slot[blueprint.Top, OwnTop]{}, stadiums: map[string]*slot[blueprint.Stadium, ownStadium]{},
	}
}

// Sync starts the builds that the profile needs, and swaps in those that have finished. It frees what they replace, so
// it must not be called during a match.
func (l *Library) Sync(p save.Profile) {
	l.profile = p
	follow(l, l.tops, p.Tops, l.buildTop)
	follow(l, l.stadiums, p.Stadiums, l.buildStadium)
}

// Busy reports whether a build has yet to catch up with its blueprint.
func (l *Library) Busy() bool { return busy(l.tops) || busy(l.stadiums) }

func (l *Library) buildTop(plan blueprint.Top, name string, report jobs.Report) (own OwnTop, uploads []drawlist.Upload, err error) {
	if own.Top, err = l.Builder.Top(&plan, report); err != nil {
		return own, nil, err
	}
	own.Type = l.TypeOf(&own.Top)
	own.About = "Made in the workshop."
	picture := buildPortrait(name, &own.Top)
	own.portrait = picture.Texture.Name
	uploads = append(uploads, picture)
	for direction := range own.looks {
		var more []drawlist.Upload
		own.looks[direction], more = buildLook(name, own.Spun(parts.Direction(direction)))
		uploads = append(uploads, more...)
	}
	for _, part := range own.Parts {
		uploads = append(uploads, Pictures(part)...)
	}
	own.Figures, err = batch.Measure(&own.Top, l.Stadiums[0])
	return own, uploads, err
}

// Pictures is the uploads of an imported part's textures.
func Pictures(part *parts.Part) (uploads []drawlist.Upload) {
	for name, picture := range part.Pictures {
		uploads = append(uploads, drawlist.Upload{Texture: &drawlist.Texture{Name: name, Image: picture, Colour: true, Mipmap: true, Repeat: true, RepeatDown: true}})
	}
	return uploads
}

func (l *Library) buildStadium(plan blueprint.Stadium, name string, report jobs.Report) (own ownStadium, uploads []drawlist.Upload, err error) {
	if own.Stadium, err = plan.Build(name); err != nil {
		return own, nil, err
	}
	if plan.Picture != "" {
		data, err := l.Builder.Read(plan.Picture)
		if err == nil {
			own.photo, err = imagefile.Read(bytes.NewReader(data))
		}
		if err != nil {
			return own, nil, fmt.Errorf("the kept copy of its picture cannot be read: %w", err)
		}
	}
	own.arena, uploads = scene.NewArena(own.Stadium)
	floor, err := own.paint(draftFloor, report)
	return own, append(uploads, drawlist.Upload{Texture: floor}), err
}

func (o ownStadium) paint(size int, report jobs.Report) (*drawlist.Texture, error) {
	floor, err := textures.Floor(o.Stadium, size, o.photo, report)
	return &drawlist.Texture{Name: o.Texture(), Image: floor}, err
}

// RefineFloors repaints the stadiums' floors at full size, one at a time. It may be called at any time.
func (l *Library) RefineFloors() {
	for _, cache := range l.caches {
		cache.swapFloors()
	}
	current := l.stadiums[l.refined]
	if current == nil || current.busy() {
		l.refining.Cancel()
		l.refining = nil
	}
	if floor, ended, err := jobs.Take(&l.refining); ended && err == nil && floor.Name == current.live.value.Texture() {
		current.live.value.sharp = true
		l.gpu.queue.Add(drawlist.Upload{Texture: floor})
	}
	for id, slot := range l.stadiums {
		if l.refining == nil && slot.live != nil && !slot.busy() && !slot.live.value.sharp {
			own := slot.live.value
			l.refined = id
			l.refining = jobs.Start(l.pool, func(report jobs.Report) (*drawlist.Texture, error) { return own.paint(sharpFloor, report) })
		}
	}
}

// RefiningFloor reports whether a floor is being repainted.
func (l *Library) RefiningFloor() bool { return l.refining != nil }

// Own returns the latest build of a player's top, or nil if there is none yet. The error says why its current blueprint
// cannot be built.
func (l *Library) Own(id string) (*OwnTop, error) { return l.tops[id].latest() }

// OwnStadium is like Own.
func (l *Library) OwnStadium(id string) (Stage, error) {
	own, err := l.stadiums[id].latest()
	if own == nil {
		return Stage{}, err
	}
	return Stage{id, own.Stadium, own.arena}, err
}

// Entrant is a top that can be played, with its look in each direction.
type Entrant struct {
	parts.Top
	Looks    [2]*scene.TopLook
	Portrait string // the name of its picture's texture; empty for a top from a Cache
}

// Spun returns the same top, set to spin in the given direction.
func (e Entrant) Spun(d parts.Direction) Entrant { return Entrant{e.Top.Spun(d), e.Looks, e.Portrait} }

// Look returns the look for the top's current direction.
func (e Entrant) Look() *scene.TopLook { return e.Looks[e.Direction] }

// Entrant returns the top as a match takes it.
func (o *OwnTop) Entrant() Entrant { return Entrant{o.Top, o.looks, o.portrait} }

// Stage is a stadium that can be played in.
type Stage struct {
	ID string
	*parts.Stadium
	Arena *scene.Arena
}

// AllTops is the stock tops, and then the player's that can be played.
func (l *Library) AllTops() []Entrant {
	all := slices.Clone(l.Entrants)
	for i := range l.profile.Tops {
		if own, err := l.Own(l.profile.Tops[i].ID); own != nil && err == nil {
			all = append(all, own.Entrant())
		}
	}
	return all
}

// AllStadiums is like AllTops.
func (l *Library) AllStadiums() []Stage {
	all := slices.Clone(l.Stages)
	for i := range l.profile.Stadiums {
		if own, err := l.OwnStadium(l.profile.Stadiums[i].ID); own.Stadium != nil && err == nil {
			all = append(all, own)
		}
	}
	return all
}

// Entrant finds the looks of a top from AllTops, whichever way it spins.
func (l *Library) Entrant(top parts.Top) Entrant {
	all := l.AllTops()
	entrant := all[slices.IndexFunc(all, func(e Entrant) bool { return e.ID == top.ID })]
	entrant.Top = top
	return entrant
}

// Stage is the stadium with an id, or the default one if there is none.
func (l *Library) Stage(id string) Stage {
	all := l.AllStadiums()
	return all[max(0, slices.IndexFunc(all, func(stage Stage) bool { return stage.ID == id }))]
}
