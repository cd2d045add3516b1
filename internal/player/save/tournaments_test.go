package save

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/testing/check"
)

// withTournament returns a profile that has one under way: a Swiss event with two results.
func withTournament(t *testing.T) (*File, *TournamentFile) {
	t.Helper()
	data, err := os.ReadFile("../tournament/testdata/tournament-1.json")
	check.OK(t, err)
	event, err := tournament.Decode("the fixture", data)
	check.OK(t, err)
	profile := NewStore(t.TempDir()).OpenLast()
	file := profile.NewTournament("", event)
	check.OK(t, file.Flush())
	return profile, file
}

func enterResult(t *tournament.Tournament) error {
	return t.Amend(func(b *bracket.Bracket) (*bracket.Bracket, error) {
		m := b.Upcoming()[0]
		return b.With(bracket.Result{Match: m.ID, Entrants: m.Entrants, Scores: [2]int{4, 0}})
	})
}

func reopen(t *testing.T, profile *File, id string) (*TournamentFile, string) {
	t.Helper()
	file, notice, err := profile.OpenTournament(id)
	check.OK(t, err)
	return file, notice
}

func TestTheLastPlayedTournamentIsOfferedUntilItHasAChampion(t *testing.T) {
	profile, older := withTournament(t)
	check.OK(t, os.Chtimes(older.path(tournamentFile), time.Time{}, time.Now().Add(-time.Hour)))
	newer := profile.NewTournament("", older.Tournament)
	draft := older.Again()
	draft.Date = older.Date
	check.OK(t, errors.Join(newer.Flush(), profile.NewTournament("", draft).Flush()))
	offered, _ := profile.UnfinishedTournament()
	check.Equal(t, "the one offered", offered.ID, newer.ID)

	for newer.Summary().Champion == "" {
		check.OK(t, errors.Join(newer.Change(enterResult), newer.Flush()))
	}
	offered, _ = profile.UnfinishedTournament()
	check.Equal(t, "the one offered then", offered.ID, older.ID)
	check.Equal(t, "the champion", profile.FinishedTournaments()[0].Champion, newer.Summary().Champion)

	check.OK(t, profile.DeleteTournament(older.ID))
	_, found := profile.UnfinishedTournament()
	check.Equal(t, "one is offered after that is deleted", found, false)
	check.Equal(t, "those listed", len(slices.Collect(profile.Tournaments())), 2)
}

func TestTwoCopiesOfTheGameKeepEachOthersChangesToATournament(t *testing.T) {
	profile, one := withTournament(t)
	other, _ := reopen(t, profile, one.ID)
	check.OK(t, one.Change(enterResult))
	check.OK(t, other.Change(func(t *tournament.Tournament) error { return t.Rename(2, "Bea") }))
	check.OK(t, errors.Join(one.Flush(), other.Flush()))
	both, _ := reopen(t, profile, one.ID)
	check.Equal(t, "the results", len(both.Record.Results), 3)
	check.Equal(t, "the name", both.Entrants[2].Name, "Bea")
}

func TestADamagedTournamentIsKeptAndItsBackupPlayedOn(t *testing.T) {
	profile, file := withTournament(t)
	check.OK(t, os.WriteFile(file.path(tournamentFile), []byte(`{"version": 1, "na`), 0o644))
	file, notice := reopen(t, profile, file.ID)
	check.Says(t, errors.New(notice), tournamentFile, "backup")
	check.OK(t, errors.Join(file.Change(enterResult), file.Flush()))
	aside, err := filepath.Glob(file.path(damagedStem + "*"))
	check.OK(t, err)
	check.Equal(t, "the damaged files set aside", len(aside), 1)
	file, notice = reopen(t, profile, file.ID)
	check.Equal(t, "the notice", notice, "")
	check.Equal(t, "the results", len(file.Record.Results), 3)
}

func TestANewerTournamentIsLeftAlone(t *testing.T) {
	profile, file := withTournament(t)
	newer := bytes.Replace([]byte(get(t, file.path(tournamentFile))), []byte(`"version": 1`), []byte(`"version": 2`), 1)
	check.OK(t, os.WriteFile(file.path(tournamentFile), newer, 0o644))
	check.Says(t, slices.Collect(profile.Tournaments())[0].Err, "newer version")
	check.OK(t, file.Change(enterResult))
	check.Says(t, file.Flush(), "newer version")
	check.Equal(t, "the file", get(t, file.path(tournamentFile)), string(newer))
}

// fullDisk cannot make a file.
type fullDisk struct{ realDisk }

func (fullDisk) create(string) (file, error) { return nil, errors.New("no space left") }

func TestAResultOutlastsAFullDisk(t *testing.T) {
	profile, file := withTournament(t)
	profile.store.disk = fullDisk{}
	check.OK(t, file.Change(enterResult))
	check.Says(t, file.Flush(), tournamentFile, "no space left")
	profile.store.disk = realDisk{}
	check.OK(t, file.Flush())
	file, _ = reopen(t, profile, file.ID)
	check.Equal(t, "the results", len(file.Record.Results), 3)
}
