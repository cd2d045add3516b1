package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/tournament"
)

// The names within a profile's folder, and within a tournament's.
const (
	tournamentsFolder = "tournaments"
	tournamentFile    = "tournament.json"
	tournamentBackup  = "tournament.backup.json"
	replaysFolder     = "replays"
)

// TournamentSummary is a tournament as a list shows it.
type TournamentSummary struct {
	ID string
	tournament.Summary
	Err error // why it cannot be read
}

// Tournaments yields the profile's tournaments, the last saved first. It reads each only when it is asked for, and
// writes nothing. It is safe for concurrent use.
func (f *File) Tournaments() iter.Seq[TournamentSummary] {
	return func(yield func(TournamentSummary) bool) {
		for _, id := range f.tournamentIDs() {
			listed := TournamentSummary{ID: id}
			var t tournament.Tournament
			t, _, listed.Err = f.tournamentAt(id).read()
			if listed.Err == nil {
				listed.Summary = t.Summary()
			}
			if !errors.Is(listed.Err, fs.ErrNotExist) && !yield(listed) {
				return
			}
		}
	}
}

func (f *File) tournamentIDs() (ids []string) {
	entries, _ := os.ReadDir(f.store.path(f.ID, tournamentsFolder)) // the folder does not exist before the first
	saved := map[string]time.Time{}
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		ids = append(ids, entry.Name())
		if info, err := os.Stat(f.tournamentAt(entry.Name()).path(tournamentFile)); err == nil {
			saved[entry.Name()] = info.ModTime()
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return saved[b].Compare(saved[a]) })
	return ids
}

// UnfinishedTournament returns the last played of those that are under way at this machine, if there is one.
func (f *File) UnfinishedTournament() (TournamentSummary, bool) {
	for t := range f.Tournaments() {
		if t.Next != "" && !t.Online {
			return t, true
		}
	}
	return TournamentSummary{}, false
}

// FinishedTournaments returns those that have a champion, the latest first.
func (f *File) FinishedTournaments() []TournamentSummary {
	return slices.DeleteFunc(slices.Collect(f.Tournaments()), func(t TournamentSummary) bool { return t.Champion == "" })
}

func (f *File) tournamentAt(id string) *TournamentFile {
	return &TournamentFile{ID: id, store: f.store, backlog: &f.backlog, folder: f.store.path(f.ID, tournamentsFolder, id)}
}

// NewTournament returns a file for a tournament, which is not written until it is flushed. An empty id is replaced
// by a random one. Any other must be safe in a path, and what is saved under it will be written over.
func (f *File) NewTournament(id string, t tournament.Tournament) *TournamentFile {
	file := f.tournamentAt(cmp.Or(id, strings.ToLower(blueprint.NewID())))
	file.Replace(t)
	return file
}

// OpenTournament reads a tournament, or its backup. notice is for the player if that was needed, and otherwise empty.
func (f *File) OpenTournament(id string) (file *TournamentFile, notice string, err error) {
	if unsaved := f.backlog.tournament(id); unsaved != nil {
		return unsaved, "", nil
	}
	file = f.tournamentAt(id)
	var fault error
	if file.Tournament, fault, err = file.read(); err != nil {
		return nil, "", err
	}
	if fault != nil {
		notice = fmt.Sprintf("The tournament's file could not be read (%v), so its backup was loaded instead.", fault)
	}
	return file, notice, nil
}

// DeleteTournament moves a tournament, with its replays, to the trash folder.
func (f *File) DeleteTournament(id string) error {
	f.backlog.setTournament(id, nil)
	trash := filepath.Join(f.store.folder, trashFolder)
	return f.store.locked(func() error {
		return cmp.Or(os.MkdirAll(trash, 0o755), f.store.disk.rename(f.tournamentAt(id).folder, freePath(trash, "tournament", "")))
	})
}
