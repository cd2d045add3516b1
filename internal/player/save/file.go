package save

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"gyre/internal/base/datafile"
)

// File is an open profile. Keep and Read are safe for concurrent use; the rest is for one goroutine.
//
// A change is a function, not a new state. Flush applies the changes to whatever
// is on the disk by then, so two copies of the game each keep the other's work.
type File struct {
	ID string
	// Profile is read-only: use Change to modify it. Its slices are replaced, never changed in place.
	Profile

	store     *Store
	pending   []func(*Profile)
	unwritten bool // the files must be written even if nothing is pending
	notices   []string
	backlog   backlog

	mutex              sync.Mutex
	unsavedAttachments map[string][]byte // attachments that could not be written yet, by name
}

// Change applies a change to the profile in memory, and queues it for Flush. Flush calls the function again on the
// profile that it reads from the disk, so it must find items by id, not by position.
func (f *File) Change(change func(*Profile)) {
	f.Tops, f.Stadiums = slices.Clone(f.Tops), slices.Clone(f.Stadiums)
	change(&f.Profile)
	f.pending = append(f.pending, change)
}

// Changed reports whether there are changes, replays or results of tournaments that are not on the disk.
func (f *File) Changed() bool { return len(f.pending) > 0 || !f.backlog.empty() }

// Notices returns the messages for the player, such as that a backup was loaded, and clears them.
func (f *File) Notices() (notices []string) {
	notices, f.notices = f.notices, nil
	return notices
}

func (f *File) notify(notice string) { f.notices = append(f.notices, notice) }

// Flush saves the changes, and any replay or tournament that could not be saved before. After an error they stay in
// memory, and the next Flush tries again.
func (f *File) Flush() error { return cmp.Or(f.flushProfile(), f.backlog.flush(f.store.disk)) }

func (f *File) flushProfile() error {
	if len(f.pending) == 0 && !f.unwritten {
		return nil
	}
	if err := f.store.locked(f.write); err != nil {
		return fmt.Errorf("%s: %w", f.store.path(f.ID, mainFile), datafile.Cause(err))
	}
	return nil
}

func (f *File) write() error {
	if err := f.writeAttachments(); err != nil { // first, so that a saved profile never refers to a missing attachment
		return err
	}
	p, found, err := f.readOrRestore()
	if err != nil {
		return err
	}
	if !found {
		p = f.Profile
	} else {
		for _, change := range f.pending {
			change(&p)
		}
	}
	data, err := p.encode()
	if err != nil {
		return err
	}
	s := f.store
	main := f.store.path(f.ID, mainFile)
	err = writeAtomically(s.disk, main, data)
	// Once the file is in place, the changes must not be applied again, even if what follows fails.
	if now, _ := os.ReadFile(main); err == nil || bytes.Equal(now, data) {
		f.Profile = p
		f.pending = nil
	}
	if err == nil {
		err = writeAtomically(s.disk, s.path(f.ID, backupFile), data)
	}
	f.unwritten = err != nil
	return err
}

// readOrRestore reads the profile, or its backup if that fails. It renames any damaged file out of the way, and
// adds a notice.
func (f *File) readOrRestore() (p Profile, found bool, err error) {
	var lost []string
	for _, name := range [...]string{mainFile, backupFile} {
		read, err := f.store.read(f.ID, name)
		switch {
		case err == nil && !found:
			p = read
			found = true
			if name == backupFile {
				lost = append(lost, "The backup was loaded instead.")
			}
		case errors.As(err, new(errDamaged)):
			aside := freePath(f.store.path(f.ID), damagedStem, ".json")
			if err := f.store.disk.rename(f.store.path(f.ID, name), aside); err != nil {
				return p, false, err
			}
			lost = append(lost, fmt.Sprintf("A save was damaged (%v). It is kept as %s.", err, aside))
		case errors.Is(err, fs.ErrNotExist):
			if _, err := os.Stat(f.store.path(f.ID, backupFile)); err == nil && name == mainFile {
				lost = append(lost, "The save "+f.store.path(f.ID, name)+" was missing.")
			}
		case err != nil: // a newer format or an I/O error: the file may be intact, so leave it
			return p, false, err
		}
	}
	if len(lost) > 0 {
		f.notify(strings.Join(lost, " "))
	}
	return p, found, nil
}
