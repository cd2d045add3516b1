package states

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/datafile"
	"gyre/internal/modelfile"
	"gyre/internal/picture"
	"gyre/internal/replay"
)

// openNext opens the first file that is waiting, by its name's ending. The target
// is the importRequest or the editStadium that a model or a picture is meant for.
func (w *workbench) openNext(target engine.Payload) engine.Transition {
	if len(w.inbox) == 0 {
		return engine.Stay()
	}
	// A model is often dropped together with its materials and pictures.
	if slices.ContainsFunc(w.inbox, modelfile.Is) {
		w.inbox = slices.DeleteFunc(w.inbox, func(path string) bool { return picture.Is(path) || strings.EqualFold(filepath.Ext(path), ".mtl") })
	}
	path := w.inbox[0]
	w.inbox = w.inbox[1:]
	switch {
	case modelfile.Is(path):
		request, _ := target.(importRequest)
		request.path = path
		return engine.Push(engine.Import, request)
	case replay.Is(path):
		return engine.Push(engine.Viewer, watchReplay(path))
	case isSharedTop(path):
		w.addSharedTop(path)
	case picture.Is(path):
		stadium, _ := target.(editStadium)
		w.addPicture(path, string(stadium))
	default:
		w.refused(filepath.Base(path)+" was not opened", errors.New("the game takes OBJ and STL models, PNG and JPEG pictures, shared tops and replays"))
	}
	return engine.Stay()
}

func isSharedTop(name string) bool {
	return strings.EqualFold(filepath.Ext(name), blueprint.FileEnding)
}

func readBrought(path string) ([]byte, error) {
	files, name := datafile.Beside(path)
	return datafile.ReadFile(files, name, blueprint.MostFileBytes)
}

func (w *workbench) addSharedTop(path string) {
	file := w.editor.File
	w.errand("The top was not added", func() (func(), error) {
		data, err := readBrought(path)
		if err != nil {
			return nil, err
		}
		top, models, err := blueprint.Unpack(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
		}
		for _, model := range models {
			file.Keep(model, blueprint.ModelEnding)
		}
		return func() { w.addTop(top) }, nil
	})
}

func (w *workbench) addTop(top blueprint.Top) {
	if id, err := w.editor.Tops().Add(top); !w.refused("The top was not added", err) {
		w.latest = id
		w.ui.Tell(top.Name + " is now in your workshop.")
	}
}

// addPicture prints a picture on a stadium's floor, or on that of a new one if there is none with the id.
func (w *workbench) addPicture(path, id string) {
	const failure = "The picture was not used"
	file := w.editor.File
	w.errand(failure, func() (func(), error) {
		data, err := readBrought(path)
		if err != nil {
			return nil, err
		}
		decoded, err := picture.Read(bytes.NewReader(data))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
		}
		var kept bytes.Buffer
		if err := png.Encode(&kept, decoded); err != nil {
			return nil, err
		}
		name := file.Keep(kept.Bytes(), blueprint.PictureEnding)
		return func() {
			stadiums := w.editor.Stadiums()
			if stadium, found := stadiums.Get(id); found {
				stadium.Picture = name
				w.refused(failure, stadiums.Set(stadium, "picture"))
				return
			}
			stadium := blueprint.NewStadium()
			stadium.Name, stadium.Picture = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), name
			if id, err := stadiums.Add(stadium); !w.refused(failure, err) {
				w.latest = id
				w.ui.Tell("A new stadium with that floor is in your workshop.")
			}
		}, nil
	})
}
