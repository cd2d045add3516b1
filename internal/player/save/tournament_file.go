package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/player/tournament"
)

// TournamentFile is an open tournament, with a folder of its own. The methods on its files and replays are safe for
// concurrent use; the rest is for one goroutine.
//
// As with a profile, a change is a function that Flush applies to whatever is on the disk by then, so two copies of the
// game can enter the results of one event.
type TournamentFile struct {
	ID string
	// Tournament is read-only: use Change to modify it.
	tournament.Tournament

	store   *Store
	backlog *backlog // its profile's
	folder  string
	pending []func(*tournament.Tournament) error
}

func (f *TournamentFile) path(within ...string) string {
	return filepath.Join(append([]string{f.folder}, within...)...)
}

// Change applies a change in memory and, unless it fails, queues it for Flush. One that fails must leave the
// tournament as it was.
func (f *TournamentFile) Change(change func(*tournament.Tournament) error) error {
	if err := change(&f.Tournament); err != nil {
		return err
	}
	f.pending = append(f.pending, change)
	return nil
}

// Replace is a change of the whole tournament: for a draft, or for one that is run elsewhere. It gives way if
// another copy of the game has started that draft meanwhile.
func (f *TournamentFile) Replace(whole tournament.Tournament) {
	f.Tournament = whole
	f.pending = []func(*tournament.Tournament) error{func(t *tournament.Tournament) error {
		if !t.Started || t.Online {
			*t = whole
		}
		return nil
	}}
}

// Changed reports whether there are changes that are not on the disk.
func (f *TournamentFile) Changed() bool { return len(f.pending) > 0 }

// Flush saves the changes. After an error they stay in memory, and the next Flush, its own or its profile's, tries again.
func (f *TournamentFile) Flush() error {
	if !f.Changed() {
		return nil
	}
	err := f.store.locked(f.write)
	if f.Changed() {
		f.backlog.setTournament(f.ID, f)
	} else {
		f.backlog.setTournament(f.ID, nil)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.path(tournamentFile), datafile.Cause(err))
	}
	return nil
}

func (f *TournamentFile) write() error {
	t, fault, err := f.read()
	switch {
	case err == nil:
		for _, change := range f.pending {
			_ = change(&t) // one that no longer fits gives way to what another copy of the game has saved
		}
	case lost(err):
		t = f.Tournament
	default: // a newer format or an I/O error: the file may be intact, so leave it
		return err
	}
	if errors.As(fault, new(errDamaged)) {
		if err := f.store.disk.rename(f.path(tournamentFile), freePath(f.folder, damagedStem, ".json")); err != nil {
			return err
		}
	}
	data, err := t.Encode()
	if err != nil {
		return err
	}
	err = writeAtomically(f.store.disk, f.path(tournamentFile), data)
	// Once the file is in place, the changes must not be applied again, even if what follows fails.
	if now, _ := os.ReadFile(f.path(tournamentFile)); err == nil || bytes.Equal(now, data) {
		f.Tournament = t
		f.pending = nil
	}
	if err != nil {
		return err
	}
	return writeAtomically(f.store.disk, f.path(tournamentBackup), data)
}

// lost reports whether an error is that of a file which is missing or damaged.
func lost(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.As(err, new(errDamaged)) }

// read returns the tournament on the disk. If its file is lost, fault says how, and the backup is tried.
func (f *TournamentFile) read() (t tournament.Tournament, fault, err error) {
	if t, err = f.readOne(tournamentFile); !lost(err) {
		return t, nil, err
	}
	if backup, backupErr := f.readOne(tournamentBackup); backupErr == nil {
		return backup, err, nil
	}
	return t, err, err
}

func (f *TournamentFile) readOne(name string) (tournament.Tournament, error) {
	data, err := readJSON(f.path(name))
	if err != nil {
		return tournament.Tournament{}, err
	}
	t, err := tournament.Decode(name, data)
	if err != nil && !errors.Is(err, datafile.ErrNewer) {
		err = errDamaged{err}
	}
	return t, err
}

// CopyFiles gives the tournament its own copies of models and pictures, so that it outlasts the tops that it took them from.
func (f *TournamentFile) CopyFiles(names []string, read func(name string) ([]byte, error)) error {
	for _, name := range names {
		data, err := read(name)
		if err == nil {
			err = writeAtomically(f.store.disk, f.path(filesFolder, name), data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Read returns one of the files that CopyFiles copied.
func (f *TournamentFile) Read(name string) ([]byte, error) {
	return datafile.ReadFile(os.DirFS(f.path(filesFolder)), name, blueprint.MaxFileBytes)
}

// ReplayPath is where a replay is kept. Its name is a result's, followed by an extension.
func (f *TournamentFile) ReplayPath(name string) string { return f.path(replaysFolder, name) }

// KeepReplay saves a replay, which is never deleted but with the tournament. After an error it stays in memory, and the
// profile's next Flush tries again.
func (f *TournamentFile) KeepReplay(name string, data []byte) error {
	return f.backlog.writeReplay(f.store.disk, f.ReplayPath(name), data)
}
