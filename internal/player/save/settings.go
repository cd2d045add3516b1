package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"

	"gyre/internal/base/datafile"
	"gyre/internal/player/settings"
)

const settingsFile = "settings.json"

// SettingsFile is the settings on the disk. Only the keys that have been changed are written
// over, so a flag's value, a mistyped key and another copy's changes are each left as they are.
type SettingsFile struct {
	store   *Store
	pending settings.Record
	tidy    bool // unknown keys are to go
}

// OpenSettings changes nothing on the disk. With an error, which is for the player,
// it gives the usual values in place of those that could not be read.
func (s *Store) OpenSettings() (*SettingsFile, settings.Settings, error) {
	f := &SettingsFile{store: s, pending: settings.Record{}}
	record, err := f.read()
	values, faults := record.Settings()
	if faults != nil {
		err = fmt.Errorf("%s: %w", f.path(), faults)
	}
	return f, values, err
}

func (f *SettingsFile) path() string { return filepath.Join(f.store.folder, settingsFile) }

// read gives nothing, and no error, before the first save.
func (f *SettingsFile) read() (settings.Record, error) {
	data, err := readJSON(f.path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("%s: %w", f.path(), datafile.Cause(err))
	case datafile.Version(data) > settings.Version:
		return nil, fmt.Errorf("%s: %w", f.path(), errNewer)
	}
	record, err := datafile.ReadJSON[settings.Record](f.path(), bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged{err}
	}
	return record, nil
}

// Change notes some keys for Flush.
func (f *SettingsFile) Change(changes settings.Record) { maps.Copy(f.pending, changes) }

// DropUnknown makes the next write leave out the keys that are no setting's.
func (f *SettingsFile) DropUnknown() { f.tidy = true }

// Flush saves the changes, after setting a damaged file aside. After an error the next Flush tries again.
func (f *SettingsFile) Flush() error {
	if len(f.pending) == 0 {
		return nil
	}
	return f.store.locked(func() error {
		found, err := f.read()
		if errors.As(err, new(errDamaged)) {
			err = f.store.disk.rename(f.path(), freePath(f.store.folder, damagedStem+"-settings", ".json"))
		}
		if err != nil {
			return err
		}
		record := settings.Usual().Record()
		maps.DeleteFunc(found, func(key string, _ json.RawMessage) bool { return f.tidy && record[key] == nil })
		maps.Copy(record, found)
		maps.Copy(record, f.pending)
		data, err := json.MarshalIndent(record, "", "\t")
		if err != nil {
			return err
		}
		if err := replace(f.store.disk, f.path(), append(data, '\n')); err != nil {
			return fmt.Errorf("%s: %w", f.path(), datafile.Cause(err))
		}
		f.pending = settings.Record{}
		f.tidy = false
		return nil
	})
}
