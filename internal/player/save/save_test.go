package save

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
)

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/profile-1.json")
	check.OK(t, err)
	return data
}

// storeWithFixture returns a store whose first profile and its backup are both the fixture.
func storeWithFixture(t *testing.T) *Store {
	t.Helper()
	s := NewStore(t.TempDir())
	put(t, s, mainFile, fixture(t))
	put(t, s, backupFile, fixture(t))
	return s
}

func put(t *testing.T, s *Store, name string, data []byte) {
	t.Helper()
	check.OK(t, writeAtomically(realDisk{}, s.path(firstID, name), data))
}

func get(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check.OK(t, err)
	return string(data)
}

func win(p *Profile) { p.Record.Wins++ }

const fixtureWins = 7

func TestVersionOneOpensWhole(t *testing.T) {
	f := storeWithFixture(t).OpenLast()
	check.Equal(t, "notices", len(f.Notices()), 0)
	again, err := f.encode()
	check.OK(t, err)
	check.Equal(t, "the file, saved again", string(again), string(fixture(t)))
	check.Equal(t, "what it holds", fmt.Sprint(f.Name, len(f.Tops), len(f.Stadiums), f.Record.Wins, f.Progress.Dashed), "Zoë2 1 7 true")
}

func TestAProfileIsVersionTwoOnlyWhileATopNeedsIt(t *testing.T) {
	s := storeWithFixture(t)
	f := s.OpenLast()
	saveSeat := func(seat parts.Seat) string {
		f.Change(func(p *Profile) { p.Tops[0].Seat = seat })
		check.OK(t, f.Flush())
		return get(t, s.path(firstID, mainFile))
	}
	check.Equal(t, "with a seat", saveSeat(150), get(t, "testdata/profile-2.json"))
	check.Equal(t, "without it again", saveSeat(0), string(fixture(t)))
}

func TestVersionTwoOpensWhole(t *testing.T) {
	open := func(fixture string) *Profile {
		saved := get(t, fixture)
		p, err := decode("a", []byte(saved))
		check.OK(t, err)
		again, err := p.encode()
		check.OK(t, err)
		check.Equal(t, fixture+", saved again", string(again), saved)
		return &p
	}
	p := open("testdata/profile-2.json")
	check.Equal(t, "version and seat", [...]int{p.Version, int(p.Tops[0].Seat)}, [...]int{2, 150})
	p = open("testdata/profile-2-career.json")
	check.Equal(t, "the meetings with Pip", p.Progress.Meetings["pip"], Tally{Wins: 1, Losses: 2})
	check.Equal(t, "the run's first fight", p.Gauntlet.Run.Fights[0], Fight{Lane: 1, Won: true, For: 3, Against: 1})
	check.Equal(t, "the rival online", p.Online.Opponents[0].Name, "Zoë")
}

func TestASaveFromATextEditorReadsLikeACleanOne(t *testing.T) {
	clean, err := decode("a", fixture(t))
	check.OK(t, err)
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(fixture(t))
	check.OK(t, err)
	text := string(fixture(t))
	for _, saved := range []string{string(utf16), "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), norm.NFD.String(text), strings.ReplaceAll(text, "  ", "\t")} {
		if p, err := decode("a", []byte(saved)); err != nil || !reflect.DeepEqual(p, clean) {
			t.Errorf("%.40q gives %+v, %v", saved, p, err)
		}
	}
	copied, err := decode("a", []byte(strings.Replace(text, clean.Tops[1].ID, clean.Tops[0].ID, 1)))
	check.OK(t, err)
	if copied.Tops[0].ID == copied.Tops[1].ID {
		t.Error("a top that was copied by hand has no id of its own")
	}
}

// faulty is a disk that fails after a number of steps. With crash set, every later step fails too.
type faulty struct {
	realDisk
	left  int
	crash bool
}

func (d *faulty) step() error {
	d.left--
	if d.left == 0 || d.left < 0 && d.crash {
		return syscall.ENOSPC
	}
	return nil
}

func (d *faulty) create(folder string) (file, error) {
	if err := d.step(); err != nil {
		return nil, err
	}
	f, err := d.realDisk.create(folder)
	return faultyFile{f, d}, err
}

func (d *faulty) rename(from, to string) error {
	if err := d.step(); err != nil {
		return err
	}
	return d.realDisk.rename(from, to)
}

func (d *faulty) syncFolder(string) error { return d.step() }

type faultyFile struct {
	file
	disk *faulty
}

func (f faultyFile) Sync() error  { return f.disk.step() }
func (f faultyFile) Close() error { return errors.Join(f.disk.step(), f.file.Close()) }

func (f faultyFile) Write(data []byte) (int, error) {
	if err := f.disk.step(); err != nil {
		n, _ := f.file.Write(data[:len(data)/2])
		return n, err
	}
	return f.file.Write(data)
}

func TestWhicheverStepFailsTheOldOrTheNewSaveIsWhole(t *testing.T) {
	const steps = 3 * 6 // an attachment, the save and its backup: create, write, sync, close, rename, sync the folder
	for _, crash := range []bool{false, true} {
		seen := map[int]bool{}
		for step := 1; step <= steps+1; step++ {
			s := storeWithFixture(t)
			f := s.OpenLast()
			s.disk = &faulty{left: 1}
			picture := f.Keep([]byte("a picture"), blueprint.PictureExtension)
			f.Change(func(p *Profile) { win(p); p.Stadiums[0].Picture = picture })
			s.disk = &faulty{left: step, crash: crash}
			err := f.Flush()
			if step <= steps {
				check.Says(t, err, mainFile, "no space")
			} else {
				check.OK(t, err)
			}

			for _, name := range []string{mainFile, backupFile} {
				p, err := s.read(firstID, name)
				check.OK(t, err)
				seen[p.Record.Wins] = true
				if p.Record.Wins != fixtureWins {
					check.Equal(t, "the file that the new save names", get(t, s.path(firstID, filesFolder, p.Stadiums[0].Picture)), "a picture")
				}
			}
			// The game goes on, and the change is saved exactly once when the disk allows.
			data, err := f.Read(picture)
			check.OK(t, err)
			s.disk = realDisk{}
			check.OK(t, f.Flush())
			check.Equal(t, "wins and the picture", fmt.Sprint(s.OpenLast().Record.Wins, string(data)), "8a picture")
			check.Equal(t, "the backup", get(t, s.path(firstID, backupFile)), get(t, s.path(firstID, mainFile)))
		}
		if !maps.Equal(seen, map[int]bool{fixtureWins: true, fixtureWins + 1: true}) {
			t.Errorf("the saves held %v", seen)
		}
	}
}

func TestADamagedSaveIsSetAsideAndTheBackupLoads(t *testing.T) {
	s := storeWithFixture(t)
	clean := string(fixture(t))
	damages := map[string]string{
		"": "is empty", clean[:300]: "line ", "\x00\x00\x00": "line 1",
		strings.Replace(clean, `"wins"`, `"wnis"`, 1):                  `did you mean "wins"`,
		strings.Replace(clean, `"radius_mm": 25`, `"radius_mm": 2`, 1): "radius is 2",
		strings.Replace(clean, `"file": "`, `"file": "../`, 1):         "not the name of a kept file",
	}
	for damage, cause := range damages {
		put(t, s, mainFile, []byte(damage))
		f := s.OpenLast()
		if told := strings.Join(f.Notices(), ""); f.Record.Wins != fixtureWins || !strings.Contains(told, cause) || !strings.Contains(told, "backup was loaded") {
			t.Errorf("it has %d wins, and says %q", f.Record.Wins, told)
		}
		check.Equal(t, "the mended save", get(t, s.path(firstID, mainFile)), clean)
	}
	aside, err := filepath.Glob(s.path(firstID, damagedStem+"*"))
	check.OK(t, err)
	for _, path := range aside {
		delete(damages, get(t, path))
	}
	check.Equal(t, "damaged files that were not kept", len(damages), 0)
}

func TestWithBothFilesDamagedBothAreKeptAndTheGameGoesOn(t *testing.T) {
	s := storeWithFixture(t)
	put(t, s, mainFile, []byte("{"))
	put(t, s, backupFile, []byte("["))
	f := s.OpenLast()
	aside, err := filepath.Glob(s.path(firstID, damagedStem+"*"))
	check.OK(t, err)
	if len(aside) != 2 || len(f.Notices()) != 1 || len(s.List()) != 1 || s.List()[0].Err != nil {
		t.Errorf("it kept %v, and lists %v", aside, s.List())
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	const newer = `{"version": 3, "anything": [1]}`
	s := storeWithFixture(t)
	open := s.OpenLast()
	put(t, s, mainFile, []byte(newer))
	open.Change(win)
	check.Says(t, open.Flush(), "newer version")

	other := s.OpenLast()
	other.Change(win)
	check.OK(t, other.Flush())
	if told := strings.Join(other.Notices(), ""); other.ID == firstID || !strings.Contains(told, "newer version") {
		t.Errorf("it opened %s, and says %q", other.ID, told)
	}
	check.Equal(t, "the file and its backup", get(t, s.path(firstID, mainFile))+get(t, s.path(firstID, backupFile)), newer+string(fixture(t)))
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	folder := t.TempDir()
	var copies sync.WaitGroup
	for _, f := range []*File{NewStore(folder).OpenLast(), NewStore(folder).OpenLast()} {
		copies.Go(func() {
			for range 20 {
				f.Change(win)
				if err := f.Flush(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	copies.Wait()
	check.Equal(t, "wins", NewStore(folder).OpenLast().Record.Wins, 40)
}

func TestANameIsNeverAPathAndProfilesCanBeSwitchedAndDeleted(t *testing.T) {
	root := t.TempDir()
	s := NewStore(filepath.Join(root, "data"))
	names := []string{"../../escape", `C:\CON`, "a/b"}
	for _, name := range names {
		f := s.New(name)
		check.OK(t, errors.Join(f.Flush(), s.Remember(f.ID)))
		check.Equal(t, "the last profile", s.OpenLast().Name, name)
	}
	trashed, err := s.Delete(s.OpenLast().ID)
	check.OK(t, err)
	check.Equal(t, "profiles, and the deleted one is whole", fmt.Sprint(len(s.List()), strings.Contains(get(t, filepath.Join(trashed, mainFile)), "a/b")), "2 true")
	check.OK(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if strings.Contains(path, "escape") || strings.Contains(path, "CON") {
			t.Errorf("there is a %s", path)
		}
		return err
	}))
}

func TestADataFolderThatCannotBeMadeOnlyStopsSaving(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	check.OK(t, os.WriteFile(blocked, nil, 0o600))
	f := NewStore(blocked).OpenLast()
	f.Change(win)
	check.Says(t, f.Flush(), blocked, syscall.ENOTDIR.Error())
	check.Equal(t, "wins in memory", f.Record.Wins, 1)
}

func TestOnlyFilesLongOutOfUseAreSwept(t *testing.T) {
	s := storeWithFixture(t)
	f := s.OpenLast()
	used := f.Stadiums[0].Picture
	recent := f.Keep([]byte("recent"), ".png")
	old := f.Keep([]byte("old"), ".png")
	put(t, s, filepath.Join(filesFolder, used), nil)
	for _, name := range []string{used, old} {
		check.OK(t, os.Chtimes(s.path(firstID, filesFolder, name), time.Time{}, time.Now().Add(-2*gracePeriod)))
	}
	f = s.OpenLast()
	for name, stays := range map[string]bool{used: true, recent: true, old: false} {
		_, err := f.Read(name)
		check.Equal(t, name+" stays", err == nil, stays)
	}
}

// FuzzProfile checks that any profile that decodes can be encoded, and then comes back the same.
func FuzzProfile(f *testing.F) {
	names, err := filepath.Glob("testdata/profile-*.json")
	check.OK(f, err)
	for _, name := range names {
		data, err := os.ReadFile(name)
		check.OK(f, err)
		f.Add(data)
	}
	f.Add([]byte(`{"version":1,"name":"a","tops":[{"name":"b","layer":{"part":"c"},"disc":{"part":"d"},"driver":{"part":"e"}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decode("a.json", data)
		if err != nil {
			check.Says(t, err, "a.json")
			return
		}
		saved, err := p.encode()
		check.OK(t, err)
		again, err := decode("a.json", saved)
		check.OK(t, err)
		savedAgain, err := again.encode()
		check.OK(t, err)
		check.Equal(t, "the profile", string(savedAgain), string(saved))
	})
}
