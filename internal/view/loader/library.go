package loader

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/drawlist"
	"gyre/internal/player/save"
)

// Library holds a player's tops and stadiums, beside the catalogue's. It builds each on the workers when a screen asks for
// it, and again as its blueprint changes. A screen must ask in every frame for what it shows, since the rest is freed
// as the budgets need. Use it from the main goroutine.
type Library struct {
	*Resources
	Builder *blueprint.Builder
	Ratings *Ratings

	pool      *jobs.Pool
	gpu       GPU
	summaries shelf[blueprint.Top, summary]
	tops      shelf[blueprint.Top, OwnTop]
	stadiums  shelf[blueprint.Stadium, ownStadium]
	builds    int // counts up, to give each build's textures names of their own
	refining  *jobs.Task[*drawlist.Texture]
	refined   string   // the stadium that it is for
	caches    []*Cache // that are open
}

// The budgets for builds that are no longer on show, in bytes. A top takes from 3 MB to over 30, and a stadium about 6.
// Summaries are all kept, at 0.1 MB each.
const (
	topsBudget     = 8 << 20
	stadiumsBudget = 6 << 20
)

// maxBuilding bounds the tops that are built at once, since reading a model takes ten times the memory of its part.
const maxBuilding = 2

// NewLibrary returns an empty library, which loads the player's models and pictures through read.
func NewLibrary(resources *Resources, pool *jobs.Pool, queue Queue, read func(name string) ([]byte, error)) *Library {
	l := &Library{Resources: resources, pool: pool, gpu: NewGPU(queue), Ratings: newRatings(resources.Catalogue, pool)}
	l.Builder = &blueprint.Builder{Catalogue: resources.Catalogue, Read: read}
	l.summaries = shelf[blueprint.Top, summary]{pool: pool, gpu: &l.gpu, newName: l.newName, construct: l.buildSummary}
	l.tops = shelf[blueprint.Top, OwnTop]{pool: pool, gpu: &l.gpu, newName: l.newName, construct: l.buildTop}
	l.stadiums = shelf[blueprint.Stadium, ownStadium]{pool: pool, gpu: &l.gpu, newName: l.newName, construct: l.buildStadium}
	return l
}

func (l *Library) newName() string {
	l.builds++
	return fmt.Sprint("own-", l.builds)
}

// Sync starts the builds that screens have asked for, and swaps in those that have finished. It frees what they replace,
// and what is over the budgets, so it must not be called during a match.
func (l *Library) Sync(p save.Profile) {
	topID := func(t *blueprint.Top) string { return t.ID }
	l.summaries.follow(p.Tops, topID)
	l.tops.follow(p.Tops, topID)
	l.stadiums.follow(p.Stadiums, func(s *blueprint.Stadium) string { return s.ID })
	l.tops.trim(topsBudget)
	l.stadiums.trim(stadiumsBudget)
	l.startTops()
	if !l.summaries.busy() && !slices.ContainsFunc(l.tops.slots, (*slot[blueprint.Top, OwnTop]).onShow) {
		l.Builder.Forget() // its cache is for a top that is being edited
	}
	for _, slot := range l.stadiums.slots {
		if slot.due() {
			l.stadiums.start(slot)
		}
	}
}

// startTops puts first the tops that are needed whole. Tiles and the rows of lists get one worker while nothing else waits,
// and give it up as soon as something does.
func (l *Library) startTops() {
	needed := func(i int) bool { return l.tops.slots[i].onShow() }
	waiting := false
	for i, whole := range l.tops.slots {
		waiting = waiting || whole.due() || needed(i) && l.summaries.slots[i].due()
	}
	running := l.summaries.running() + l.tops.running()
	for i, summary := range l.summaries.slots {
		if waiting && summary.task != nil && !needed(i) {
			l.summaries.empty(summary)
		}
		if summary.abandoned || l.tops.slots[i].abandoned { // it still has its memory
			running = maxBuilding
		}
	}
	for i, summary := range l.summaries.slots {
		// A top's two builds never run together, so that the second finds its model in the Builder's cache.
		switch whole := l.tops.slots[i]; {
		case running >= maxBuilding || whole.task != nil || summary.task != nil:
		case whole.due():
			l.tops.start(whole)
			running++
		case summary.due() && (needed(i) || !waiting && running == 0):
			l.summaries.start(summary)
			running++
		}
	}
}

// Busy reports whether anything that a screen has asked for has yet to catch up with its blueprint.
func (l *Library) Busy() bool { return l.summaries.busy() || l.tops.busy() || l.stadiums.busy() }

// Problem returns the reason why a player's top or stadium cannot be built, once that has been tried.
func (l *Library) Problem(id string) error {
	return cmp.Or(l.tops.byID[id].problem(), l.summaries.byID[id].problem(), l.stadiums.byID[id].problem())
}
