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

// A SettingsFile saves settings. It overwrites only the keys that were changed, so it never stores a value that
// came from a command-line flag, and keeps mistyped keys and the changes of another running copy of the game.
type SettingsFile struct {
	store       *Store
	pending     settings.Record
	dropUnknown bool // the next write drops unknown keys
}

// OpenSettings reads the settings without writing anything. The settings returned are always usable: any that
// could not be read have their defaults, and the error, which is worded for the player, says why.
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

// read returns the file's keys. If the file does not exist yet, it returns none and no error.
func (f *SettingsFile) read() (settings.Record, error) {
	data, err := readJSON(f.path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("%s: %w", f.path(), datafile.Cause(err))
	case datafile.Version(data) > settings.Version:
		return nil, fmt.Errorf("%s: %w", f.path(), datafile.ErrNewer)
	}
	record, err := datafile.ReadJSON[settings.Record](f.path(), bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged{err}
	}
	return record, nil
}

// Change queues new values for some keys, to be written by Flush.
func (f *SettingsFile) Change(changes settings.Record) { maps.Copy(f.pending, changes) }

// DropUnknown makes the next write remove any key that is not a known setting.
func (f *SettingsFile) DropUnknown() { f.dropUnknown = true }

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
		record := settings.Default().Record()
		maps.DeleteFunc(found, func(key string, _ json.RawMessage) bool { return f.dropUnknown && record[key] == nil })
		maps.Copy(record, found)
		maps.Copy(record, f.pending)
		data, err := json.MarshalIndent(record, "", "\t")
		if err != nil {
			return err
		}
		if err := writeAtomically(f.store.disk, f.path(), append(data, '\n')); err != nil {
			return fmt.Errorf("%s: %w", f.path(), datafile.Cause(err))
		}
		f.pending = settings.Record{}
		f.dropUnknown = false
		return nil
	})
}
