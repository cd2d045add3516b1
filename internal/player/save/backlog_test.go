package save

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/testing/check"
)

func TestWhatAFullDiskRefusesIsSavedOnceThereIsRoom(t *testing.T) {
	s := storeWithFixture(t)
	f := s.OpenLast()
	s.disk = &faulty{left: 1, crash: true}
	for i := range maxRecent + 2 {
		_, err := f.AddReplay(fmt.Append(nil, i), ".gyrereplay")
		check.Says(t, err, "no space")
	}
	draft := tournament.Tournament{Name: "Club night", Date: "today", Rules: tournament.DefaultRules(), Record: bracket.Record{Format: bracket.Single}}
	event := f.NewTournament("", draft)
	check.Says(t, event.Flush(), "no space")
	check.Says(t, event.KeepReplay("final.gyrereplay", []byte("the final")), "no space")
	check.Says(t, f.Flush(), "no space")
	check.Equal(t, "something is unsaved", f.Changed(), true)
	reopened, _, err := f.OpenTournament(event.ID)
	check.OK(t, err)
	check.Equal(t, "the tournament, before it is saved", reopened.Name, draft.Name)

	s.disk = realDisk{}
	check.OK(t, f.Flush())
	check.Equal(t, "something is still unsaved", f.Changed(), false)
	check.Equal(t, "the replays that were held, besides the final", len(f.Replays()), maxRecent-1)
	check.Equal(t, "the final", get(t, event.ReplayPath("final.gyrereplay")), "the final")
	reopened, _, err = s.OpenLast().OpenTournament(event.ID)
	check.OK(t, err)
	check.Equal(t, "the tournament on the disk", reopened.Name, draft.Name)
}

func TestTheTemporaryFilesOfAKilledGameAreCleared(t *testing.T) {
	s := storeWithFixture(t)
	put(t, s, damagedStem+".json", nil) // which stops the sweep of attachments
	stays := map[string]bool{}
	for _, folder := range []string{
		s.folder, s.path(firstID), s.path("other"), s.path(firstID, filesFolder), s.path(firstID, recentFolder), s.path(firstID, keptFolder),
		s.path(firstID, tournamentsFolder, "a"), s.path(firstID, tournamentsFolder, "a", replaysFolder),
	} {
		abandoned, err := realDisk{}.create(folder)
		check.OK(t, err)
		check.OK(t, abandoned.Close())
		stays[abandoned.Name()] = false
	}
	writing, err := realDisk{}.create(s.path(firstID, recentFolder)) // as another running copy of the game might be
	check.OK(t, err)
	stays[writing.Name()] = true
	own := filepath.Join(s.folder, "notes.tmp")
	check.OK(t, os.WriteFile(own, nil, 0o644))
	stays[own] = true

	s.OpenLast()
	for path, want := range stays {
		_, err := os.Stat(path)
		check.Equal(t, path+" stays", err == nil, want)
	}
	check.OK(t, writing.Close())
}
