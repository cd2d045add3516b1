package save

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
)

// The names within the data folder, and within a profile's.
const (
	profilesFolder = "profiles"
	trashFolder    = "trash"
	lastFile       = "last-profile"
	lockFile       = "profiles.lock"

	mainFile    = "profile.json"
	backupFile  = "profile.backup.json"
	damagedStem = "damaged"
	filesFolder = "files"

	// firstID is fixed, so that two copies that start together on a new machine share one profile.
	firstID = "first"
)

// Store is the profiles and the settings in a data folder.
type Store struct {
	folder string
	disk   disk
}

// NewStore returns the store in a data folder. It does not read or create anything yet.
func NewStore(folder string) *Store { return &Store{folder, realDisk{}} }

func (s *Store) path(id string, within ...string) string {
	return filepath.Join(append([]string{s.folder, profilesFolder, id}, within...)...)
}

// lockTimeout is how long to wait for the lock. Another copy of the game holds it for far less during a save.
const lockTimeout = 2 * time.Second

// locked runs an action while holding the data folder's file lock, which excludes other running copies of the
// game. The operating system releases the lock if its holder dies.
func (s *Store) locked(action func() error) error {
	if err := os.MkdirAll(s.folder, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(s.folder, lockFile))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another copy of the game is busy with the saves")
	} else if err != nil {
		return err
	}
	return errors.Join(action(), lock.Unlock())
}

// errDamaged wraps the error for a file that could be read, but whose content is invalid.
type errDamaged struct{ error }

// readJSON reads a JSON file's bytes. It stops once it has enough to exceed datafile.MaxJSON even if the file is
// UTF-16.
func readJSON(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // closing a file that was only read cannot lose data
	return io.ReadAll(io.LimitReader(file, 2*datafile.MaxJSON+4))
}

func (s *Store) read(id, name string) (Profile, error) {
	data, err := readJSON(s.path(id, name))
	if err != nil {
		return Profile{}, err
	}
	p, err := decode(name, data)
	if err != nil && !errors.Is(err, datafile.ErrNewer) {
		err = errDamaged{err}
	}
	return p, err
}

// peek reads a profile, or its backup if the main file is missing or damaged. It writes nothing.
func (s *Store) peek(id string) (Profile, error) {
	p, err := s.read(id, mainFile)
	if errors.As(err, new(errDamaged)) || errors.Is(err, fs.ErrNotExist) {
		if backup, backupErr := s.read(id, backupFile); !errors.Is(backupErr, fs.ErrNotExist) {
			return backup, backupErr
		}
	}
	return p, err
}

// Summary is a profile as a list shows it.
type Summary struct {
	ID string
	Profile
	Err error // why it cannot be read
}

// List returns every profile on the disk, sorted by name.
func (s *Store) List() (all []Summary) {
	entries, _ := os.ReadDir(filepath.Join(s.folder, profilesFolder)) // the folder does not exist before the first save
	for _, entry := range entries {
		if p, err := s.peek(entry.Name()); entry.IsDir() && !errors.Is(err, fs.ErrNotExist) {
			if err != nil {
				p = Profile{Name: entry.Name()}
			}
			all = append(all, Summary{entry.Name(), p, err})
		}
	}
	slices.SortStableFunc(all, func(a, b Summary) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return all
}

// New returns an empty profile, which is not written until it is flushed.
func (s *Store) New(name string) *File { return s.fresh(strings.ToLower(blueprint.NewID()), name) }

func (s *Store) fresh(id, name string) *File {
	return &File{ID: id, Profile: Profile{Version: oldestVersion, Name: name}, store: s, unwritten: true, unsavedAttachments: map[string][]byte{}}
}

// Open reads a profile, setting aside any file of it that is damaged.
func (s *Store) Open(id string) (*File, error) {
	f := s.fresh(id, "Player")
	p, err := s.peek(id)
	if err != nil && !errors.As(err, new(errDamaged)) {
		return nil, err
	}
	if err == nil {
		f.Profile = p
	}
	_, mainErr := s.read(id, mainFile)
	f.unwritten = mainErr != nil
	if !f.unwritten {
		f.removeUnused()
	} else if err := f.Flush(); err != nil {
		f.notify(fmt.Sprintf("The save could not be read (%v), so its backup is used if there is one. It cannot be mended yet: %v.", mainErr, err))
	}
	return f, nil
}

// OpenLast opens the profile that was last used, or else any that can be read, or else a new one. It is for the
// game's start, and first clears away any writes that an earlier run left unfinished.
func (s *Store) OpenLast() *File {
	s.clearTemporaries()
	text, _ := os.ReadFile(filepath.Join(s.folder, lastFile)) // if this is missing, the first profile in the list is used
	all := s.List()
	if i := slices.IndexFunc(all, func(p Summary) bool { return p.ID == strings.TrimSpace(string(text)) }); i > 0 {
		all[0], all[i] = all[i], all[0]
	}
	var skipped []string
	for _, p := range all {
		f, err := s.Open(p.ID)
		if err == nil {
			f.notices = append(skipped, f.notices...)
			return f
		}
		skipped = append(skipped, fmt.Sprintf("The profile in %s was not opened: %v.", s.path(p.ID), err))
	}
	f := s.fresh(firstID, "Player 1")
	f.notices = skipped
	if len(all) > 0 {
		f.ID = s.New("").ID
	}
	return f
}

// Remember makes a profile the one that OpenLast opens.
func (s *Store) Remember(id string) error {
	return writeAtomically(s.disk, filepath.Join(s.folder, lastFile), []byte(id+"\n"))
}

// Delete moves a profile to the trash folder, and returns where it now is.
func (s *Store) Delete(id string) (path string, err error) {
	trash := filepath.Join(s.folder, trashFolder)
	err = s.locked(func() error {
		path = freePath(trash, "profile", "")
		return cmp.Or(os.MkdirAll(trash, 0o755), s.disk.rename(s.path(id), path))
	})
	return path, err
}
