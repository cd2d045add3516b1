package blueprint

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"gyre/internal/base/jobs"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/physics"
)

// Builder makes tops from blueprints. It is safe for concurrent use.
type Builder struct {
	Catalogue *parts.Catalogue
	Read      func(name string) ([]byte, error) // reads one of the profile's attachments; nil if there is no profile

	mutex  sync.Mutex
	recent []cachedImport // the newest last
}

// A cachedImport is a part built from a model file. Keeping it saves reading the model again after each edit of
// its top.
type cachedImport struct {
	kind  parts.Kind
	model Model
	part  *parts.Part
}

// maxCached is how many imported parts a Builder keeps: all of one top's.
const maxCached = int(parts.Kinds)

// Top builds a blueprint that has passed Check. It can take seconds, if a model must be read.
func (b *Builder) Top(t *Top, report jobs.Report) (parts.Top, error) {
	built := parts.Top{Entry: parts.Entry{ID: t.ID, Name: t.Name}, Direction: parts.DirectionOf(t.Clockwise), Seat: t.Seat}
	built.DriverSignature = t.DriverSignature
	kinds := t.Kinds()
	for i, kind := range kinds {
		p := t.Part(kind)
		part, err := b.part(kind, p, report.Stage(float64(i)/float64(len(kinds)), float64(i+1)/float64(len(kinds))))
		if err != nil {
			return built, err
		}
		part = part.Copy()
		for _, m := range Measures(kind) {
			if value, typed := p.Manual[m.Key]; typed {
				m.set(part, value)
				part.Typed = true
			}
		}
		if kind == parts.WholeTop {
			built.Fill(part)
			built.Colours[parts.Layer] = p.Colours
		} else {
			built.Parts[kind] = part
			built.Colours[kind] = p.Colours
		}
	}
	if t.Tuning != nil {
		var err error
		if built, err = b.Catalogue.Tune(built, *t.Tuning); err != nil {
			return built, err
		}
	}
	_, err := physics.NewBody(built.Spec())
	return built, cmp.Or(t.checkTyped(&built), err)
}

func (b *Builder) part(kind parts.Kind, p *Part, report jobs.Report) (*parts.Part, error) {
	switch {
	case p.Stock != "":
		return b.Catalogue.Part(kind, p.Stock)
	case p.Design != Design{}:
		design := parts.DefaultDesign(kind, "Own design")
		design.Drawing = p.Design.drawing()
		return b.Catalogue.Draw(design)
	}
	if part := b.cached(kind, p.Model); part != nil {
		return part, nil
	}
	model, err := b.Model(p.Model.File, report)
	if err != nil {
		return nil, err
	}
	part, err := model.Fit(kind, p.Model.Choices).Part(b.Catalogue, p.Model.File+"/")
	if err == nil {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.recent = append(slices.Delete(b.recent, 0, max(0, len(b.recent)+1-maxCached)), cachedImport{kind, p.Model, part})
	}
	return part, err
}

// Fork returns a builder that starts with the imported parts which this one has kept, and adds none to them.
func (b *Builder) Fork() *Builder {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return &Builder{Catalogue: b.Catalogue, Read: b.Read, recent: slices.Clone(b.recent)}
}

// Forget frees the imported parts that it has kept.
func (b *Builder) Forget() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.recent = nil
}

func (b *Builder) cached(kind parts.Kind, model Model) *parts.Part {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, known := range b.recent {
		if known.kind == kind && known.model.File == model.File && known.model.Equal(&model.Choices) {
			return known.part
		}
	}
	return nil
}

// Model reads and repairs the model stored in an attachment.
func (b *Builder) Model(file string, report jobs.Report) (*importer.Model, error) {
	if b.Read == nil {
		return nil, errors.New("the top has an imported part, whose model is not here")
	}
	packed, err := b.Read(file)
	if err != nil {
		return nil, fmt.Errorf("the kept copy of its model cannot be read: %w", err)
	}
	return importer.Unpack(packed, report)
}
