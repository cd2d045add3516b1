package shell

import (
	"bytes"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/model/imagefile"
)

func (i *Inbox) addSharedTop(path string) {
	file := i.profile.File
	i.tasks.Go("The top was not added", func() (func(), error) {
		top, models, err := blueprint.Open(path)
		if err != nil {
			return nil, err
		}
		for _, model := range models {
			file.Keep(model, blueprint.ModelExtension)
		}
		return func() { i.profile.AddTop(top) }, nil
	})
}

const pictureFailure = "The picture was not used"

// addPicture prints a picture on a stadium's floor, or on that of a new one if there is none with the id.
func (i *Inbox) addPicture(path, stadiumID string) {
	file := i.profile.File
	i.tasks.Go(pictureFailure, func() (func(), error) {
		folder, name := datafile.Beside(path)
		data, err := datafile.ReadFile(folder, name, blueprint.MaxFileBytes)
		if err != nil {
			return nil, err
		}
		decoded, err := imagefile.Read(bytes.NewReader(data))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
		}
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, decoded); err != nil {
			return nil, err
		}
		kept := file.Keep(encoded.Bytes(), blueprint.PictureExtension)
		title := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		return func() { i.printFloor(stadiumID, kept, title) }, nil
	})
}

func (i *Inbox) printFloor(stadiumID, kept, title string) {
	stadiums := i.profile.Stadiums()
	if stadium, found := stadiums.Get(stadiumID); found {
		stadium.Picture = kept
		i.ui.Failed(pictureFailure, stadiums.Set(stadium, "picture"))
		return
	}
	stadium := blueprint.NewStadium()
	stadium.Name = title
	stadium.Picture = kept
	if _, err := stadiums.Add(stadium); !i.ui.Failed(pictureFailure, err) {
		i.ui.Tell("A new stadium with that floor is in your workshop.")
	}
}
