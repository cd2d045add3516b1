package save

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
)

// Keep stores a model or a picture as an attachment of the profile, and returns its name. If it cannot be written
// it stays in memory, and the next Flush tries again and reports any error.
func (f *File) Keep(data []byte, extension string) string {
	name := blueprint.FileName(data, extension)
	if writeAtomically(f.store.disk, f.store.path(f.ID, filesFolder, name), data) != nil {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.unsavedAttachments[name] = data
	}
	return name
}

// Read returns the content of an attachment.
func (f *File) Read(name string) ([]byte, error) {
	f.mutex.Lock()
	data := f.unsavedAttachments[name]
	f.mutex.Unlock()
	if data != nil {
		return data, nil
	}
	return datafile.ReadFile(os.DirFS(f.store.path(f.ID, filesFolder)), name, blueprint.MaxFileBytes)
}

func (f *File) writeAttachments() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for name, data := range f.unsavedAttachments {
		if err := writeAtomically(f.store.disk, f.store.path(f.ID, filesFolder, name), data); err != nil {
			return err
		}
		delete(f.unsavedAttachments, name)
	}
	return nil
}

// gracePeriod is how long an attachment is kept after its last use, so that an undo, here or in another running
// copy of the game, still finds it.
const gracePeriod = 30 * 24 * time.Hour

// removeUnused deletes attachments that have not been used for gracePeriod, and updates the modification time of
// those in use. While a damaged save has been set aside it deletes nothing, since that save may refer to any of them.
// Errors are ignored, as they only waste space.
func (f *File) removeUnused() {
	own, _ := os.ReadDir(f.store.path(f.ID))
	if slices.ContainsFunc(own, func(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), damagedStem) }) {
		return
	}
	needed := f.files()
	entries, _ := os.ReadDir(f.store.path(f.ID, filesFolder))
	for _, entry := range entries {
		path := f.store.path(f.ID, filesFolder, entry.Name())
		info, err := entry.Info()
		switch {
		case slices.Contains(needed, entry.Name()):
			_ = os.Chtimes(path, time.Time{}, time.Now())
		case err == nil && time.Since(info.ModTime()) > gracePeriod:
			_ = os.Remove(path)
		}
	}
}
