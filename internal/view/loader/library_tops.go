package loader

import (
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/sim/batch"
	"gyre/internal/view/scene"
)

// OwnTop is a player's top, built whole.
type OwnTop struct {
	parts.Top
	Figures batch.Figures
	looks   [2]*scene.TopLook
}

// A summary is what lists, rules and the physics need of a player's top, which is all but its meshes.
type summary struct {
	top      parts.Top
	portrait string
}

// Entrant is a top that can be played, with its look in each direction. Until one of a player's is built, a stock top's
// parts and looks stand in for its own.
type Entrant struct {
	parts.Top
	Looks    [2]*scene.TopLook
	Portrait string // the name of its picture's texture; empty for a top from a Cache, and until it is Measured

	standInParts, standInLooks bool
}

// Measured reports whether the top has its own parts. Until then it counts as regulation, and shares no part with any other.
func (e *Entrant) Measured() bool { return !e.standInParts }

// Ready reports whether the top has its own parts and its own looks.
func (e *Entrant) Ready() bool { return !e.standInParts && !e.standInLooks }

// Spun returns the same top, set to spin in the given direction.
func (e Entrant) Spun(d parts.Direction) Entrant {
	e.Direction = d
	return e
}

// Look returns the look for the top's current direction.
func (e Entrant) Look() *scene.TopLook { return e.Looks[e.Direction] }

// Entrant returns the top as an exhibit takes it.
func (o *OwnTop) Entrant() Entrant { return Entrant{Top: o.Top, Looks: o.looks} }

func (l *Library) assemble(builder *blueprint.Builder, plan *blueprint.Top, report jobs.Report) (parts.Top, error) {
	top, err := builder.Top(plan, report)
	if err != nil {
		return top, err
	}
	top.Type = l.TypeOf(&top)
	top.About = "Made in the workshop."
	return top, report(1)
}

func (l *Library) buildSummary(plan blueprint.Top, name string, report jobs.Report) (b build[summary], err error) {
	top, err := l.assemble(l.Builder.Fork(), &plan, report) // so that a mere tile leaves no model in memory
	if err != nil {
		return b, err
	}
	picture := buildPortrait(name, &top)
	b.value = summary{top.WithoutOwnMeshes(), picture.Texture.Name}
	b.uploads = []drawlist.Upload{picture}
	return b, nil
}

func (l *Library) buildTop(plan blueprint.Top, name string, report jobs.Report) (b build[OwnTop], err error) {
	own := &b.value
	if own.Top, err = l.assemble(l.Builder, &plan, report); err != nil {
		return b, err
	}
	for direction := range own.looks {
		var more []drawlist.Upload
		own.looks[direction], more = buildLook(name, own.Spun(parts.Direction(direction)))
		b.uploads = append(b.uploads, more...)
	}
	for _, part := range own.Pieces() {
		b.uploads = append(b.uploads, Pictures(part)...)
		if part.ID == parts.OwnID {
			b.bytes += meshBytes(part.Whole) + meshBytes(part.Mesh)
		}
	}
	b.bytes += uploadBytes(b.uploads)
	own.Figures, err = batch.Measure(&own.Top, l.Stadiums[0])
	return b, err
}

// Pictures is the uploads of an imported part's textures.
func Pictures(part *parts.Part) (uploads []drawlist.Upload) {
	for name, picture := range part.Pictures {
		uploads = append(uploads, drawlist.Upload{Texture: &drawlist.Texture{Name: name, Image: picture, Colour: true, Mipmap: true, Repeat: true, RepeatDown: true}})
	}
	return uploads
}

// Own asks for a player's top whole, and returns its latest build, or nil if there is none yet. The error says why its
// current blueprint cannot be built.
func (l *Library) Own(id string) (*OwnTop, error) { return l.tops.ask(id) }

// AllTops is the stock tops, and then the player's, but for any that have failed to build. It asks for none of them. Those
// of the player's have no meshes of their own parts, which only Own gives.
func (l *Library) AllTops() []Entrant {
	all := slices.Grow(slices.Clone(l.Entrants), len(l.tops.slots))
	for _, slot := range l.tops.slots {
		if l.Problem(slot.id) == nil {
			all = append(all, l.ownEntrant(slot.id))
		}
	}
	return all
}

func (l *Library) ownEntrant(id string) Entrant {
	e := Entrant{Looks: l.Entrants[0].Looks, standInParts: true, standInLooks: true}
	slot := l.summaries.byID[id]
	if s := slot.current(); s != nil {
		e.Top = s.top
		e.Portrait = s.portrait
		e.standInParts = false
	} else {
		e.Top = standIn(l.Tops[0], &slot.plan)
	}
	if own := l.tops.byID[id].current(); own != nil {
		e.Looks = own.looks
		e.standInLooks = false
	}
	return e
}

// standIn returns a stock top under a blueprint's name, with parts whose ids no other top has and no rule bans.
func standIn(stock *parts.Top, plan *blueprint.Top) parts.Top {
	top := parts.Top{Entry: parts.Entry{ID: plan.ID, Name: plan.Name}, Direction: parts.DirectionOf(plan.Clockwise)}
	for kind, part := range stock.Parts {
		top.Parts[kind] = part.Copy()
		top.Parts[kind].ID = plan.ID
	}
	return top
}

// Measure asks for the parts and the portrait of a top from AllTops, and returns it as it is so far. An id that is no
// top's gives the first.
func (l *Library) Measure(id string) Entrant {
	if l.summaries.byID[id] == nil {
		return l.Entrants[max(0, slices.IndexFunc(l.Entrants, func(e Entrant) bool { return e.ID == id }))]
	}
	_, _ = l.summaries.ask(id) // AllTops leaves it out once it has failed
	return l.ownEntrant(id)
}

// Prepare is like Measure, but asks for the top's looks too, ahead of any that are only to be measured.
func (l *Library) Prepare(id string) Entrant {
	_, _ = l.tops.ask(id) // likewise
	return l.Measure(id)
}

// Entrant is Prepare for a top from AllTops, whichever way it has been set to spin.
func (l *Library) Entrant(top parts.Top) Entrant {
	entrant := l.Prepare(top.ID)
	entrant.Top = top
	return entrant
}
