package replay

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
)

// nameEntry holds the name that a player has given a replay. It is apart from the header so that naming changes nothing
// else in a file of any version, and a game that does not know of it still opens the file.
const nameEntry = "name.txt"

// MaxNameLength is in characters.
const MaxNameLength = 60

// readName returns "" if the replay has no name, or one that the game would not have written.
func readName(archive *zip.Reader) string {
	text, _ := datafile.ReadFile(archive, nameEntry, 4*MaxNameLength) // most have none
	name, _ := blueprint.Line(string(text), MaxNameLength)
	return name
}

// Named returns a replay file with a name in place of any that it had, and that name as it was stored.
func Named(data []byte, text string) (renamed []byte, name string, err error) {
	if name, err = blueprint.Line(text, MaxNameLength); err != nil {
		return nil, "", err
	}
	r, err := peek(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, "", err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, entry := range r.archive.File {
		if entry.Name != nameEntry {
			err = cmp.Or(err, archive.Copy(entry))
		}
	}
	if err = cmp.Or(err, datafile.AddToZip(archive, nameEntry, []byte(name)), archive.Close()); err == nil && packed.Len() > MaxBytes {
		err = fmt.Errorf("with a name it is over the limit of %d MB", MaxBytes>>20)
	}
	return packed.Bytes(), name, err
}
