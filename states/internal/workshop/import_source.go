package workshop

import (
	"fmt"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/states/internal/route"
)

// source is the models that are being imported, with the first guesses about them.
type source struct {
	files map[*importer.Model]sourceFile // empty if the profile has the model already
	items []importer.Item
	// together is all of a single model's pieces as one item. It is empty if there is only one, or several models.
	together []importer.Item
}

type sourceFile struct {
	path   string
	packed []byte // with its companions, as they were when it was read
}

func readSource(request route.Import, report jobs.Report) (source, error) {
	s := source{files: map[*importer.Model]sourceFile{}}
	if len(request.Paths) > importer.MaxFiles {
		return s, fmt.Errorf("%d models were dropped together; the limit is %d", len(request.Paths), importer.MaxFiles)
	}
	var models []*importer.Model
	for i, path := range request.Paths {
		stage := report.Stage(float64(i)/float64(len(request.Paths)), float64(i+1)/float64(len(request.Paths)))
		files, name := datafile.Beside(path)
		model, err := importer.Load(files, name, stage.Stage(0, 0.85))
		if err != nil {
			return s, err
		}
		packed, err := model.Pack(files, stage.Stage(0.9, 1))
		if err != nil {
			return s, err
		}
		models = append(models, model)
		s.files[model] = sourceFile{path, packed}
	}
	s.items = importer.Guess(models...)
	if len(models) == 1 && len(s.items) > 1 {
		if all, err := models[0].GuessTogether(); err == nil { // otherwise that choice is not offered
			s.together = []importer.Item{all}
		}
	}
	if request.KindGiven {
		useOnly(s.items, importer.Role(request.Kind))
	}
	return s, nil
}

// useOnly leaves one item in use, in a role: that which has it already, or else the first.
func useOnly(items []importer.Item, role importer.Role) {
	chosen := slices.IndexFunc(items, func(i importer.Item) bool { return i.Role == role })
	if chosen < 0 {
		chosen = 0
		items[chosen].Cast(role)
	}
	for i := range items {
		if i != chosen {
			items[i].Cast(importer.Unused)
		}
	}
}

func readKept(request route.Import, builder *blueprint.Builder, report jobs.Report) (source, error) {
	model, err := builder.Model(request.Kept.File, report)
	if err != nil {
		return source{}, err
	}
	item := importer.Item{Role: importer.Role(request.Kind), Kind: request.Kind, Choices: request.Kept.Choices}
	if item.Piece, err = model.Piece(item.Choices.Piece); err != nil { // the top needs mending, which this screen is for
		item.Piece = model.Pieces[0]
		item.Cast(item.Role)
	}
	return source{items: []importer.Item{item}}, nil
}
