package frames

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/testing/partstest"
)

const zoe = "Zoë's 100% ##1 Волчок"

func sample(name string) string {
	return filepath.Join("../../internal/content/importer/testdata", name)
}

func saved(folder string) *save.File { return save.NewStore(folder).OpenLast() }

func told(t *testing.T, r *driver.Driver, phrase string) {
	t.Helper()
	if !strings.Contains(r.UI.Told(), phrase) {
		t.Errorf("the message is %q; it should say %q", r.UI.Told(), phrase)
	}
}

func TestABuiltTopAnImportedOneAndAStadiumBattleAfterARestart(t *testing.T) {
	folder := t.TempDir()
	model := filepath.Join(t.TempDir(), "Star blade.stl")
	data, err := os.ReadFile(sample("print-bed.stl"))
	check.OK(t, errors.Join(err, os.WriteFile(model, data, 0o600)))
	t.Run("building", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Click("Workshop", "New top", "Name")
		r.Type(zoe)
		r.Click("Spin", "Manual", "disc", "Mass")
		r.Type("22,5")
		r.Click("Done")
		r.Drop(model)
		r.Picture()
		r.Click("Material", "Use this part", "Done", "Stadiums", "New stadium", "Radius")
		r.Type("200")
		r.Picture()
	})
	check.OK(t, os.Remove(model))
	t.Run("battling", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder, Speed: 4})
		r.Tap("Enter")
		r.Choose(driver.FirstTop, -3)
		r.Choose(driver.SecondTop, -3)
		r.Choose(driver.Stadium, -1)
		r.Choose(driver.Target, -2)
		r.Tap("Enter")
		r.UntilReally("the tops to be built", r.On(engine.Launch))
		r.Frame()
		r.Picture()
		check.Equal(t, "the first tag", r.Last.Labels[0].Texture, "tag/1/0/"+zoe)
		tops := r.Probe.World().Beyblades()
		stadium := r.Probe.World().Stadiums()[0]
		check.Equal(t, "names", [...]string{tops[0].Name, tops[1].Name, stadium.Name}, [...]string{zoe, "Star blade", "My stadium"})
		check.Near(t, "the typed disc", tops[0].Body.Spec().Lock.Pieces[parts.Disc].Mass.Grams(), 22.5, 1e-9)
		check.Near(t, "the layer in PETG", tops[1].Body.Spec().Lock.Pieces[parts.Layer].Mass.Grams(), 8.754095*1270/1240, 1e-4)
		check.Near(t, "the stadium's radius", stadium.Body.Spec().Wall.Radius, 0.2, 1e-12)
		check.Equal(t, "the first top spins clockwise", tops[0].Body.Spin() < 0, true)
		for r.Err == nil && !r.On(engine.Results)() {
			r.Launch("Space")
			r.Picture()
			r.LeaveRound("Enter")
		}
	})
	check.Equal(t, "matches on record", saved(folder).Record.Matches, 1)

	// Its replay holds all three, with no help from the profile.
	recorded, err := replay.Open(only(t, folder, "profiles", "*", "recent", "*"), jobs.Silent)
	check.OK(t, errors.Join(err, os.RemoveAll(filepath.Join(folder, "profiles"))))
	catalogue := partstest.Catalogue(t)
	difference, err := recorded.Verify(catalogue)
	check.OK(t, err)
	check.Equal(t, "the replay's difference", difference, "")
}

func TestTestGoesToABattleAndBack(t *testing.T) {
	r := open(t, app.Options{Speed: 4})
	r.Click("Workshop", "New top", "Designer", "Design a layer", "Radius")
	r.Type("27")
	r.Click("Test")
	check.Near(t, "the radius in battle", r.Probe.World().Beyblades()[0].Body.Spec().Blade.Radius, 0.027, 1e-5)
	r.Launch("Space")
	r.LeaveRound("Enter")
	check.Equal(t, "the screen after the round", r.Engine.Current(), engine.TopEditor)
	r.Frame()
	r.Click("Test")
	r.Tap("Esc")
	r.Click("Restart match")
	r.Tap("Esc")
	r.Click("End the test", "Done", "Back")
	check.Equal(t, "the screen at the end", r.Engine.Current(), engine.Home)
}

func TestSharingDeletingAndUndoing(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	names := func() (text string) {
		r.Wait(time.Second)
		for _, top := range saved(folder).Tops {
			text += top.Name + "; "
		}
		return text
	}
	r.Click("Workshop", "New top", "Done", "Copy its share code", "Paste a code", "Duplicate")
	check.Equal(t, "tops", names(), "My top; My top 2; My top 3; ")
	r.Click("My top 2", "Delete")
	check.Equal(t, "tops", names(), "My top; My top 3; ")
	r.Tap("Ctrl+Z")
	check.Equal(t, "tops", names(), "My top; My top 2; My top 3; ")

	r.Drop(sample("print-bed.stl"))
	r.Click("Use this part", "Name")
	r.Type("Printed")
	r.Click("Done", "Save it as one file", "Back", "Profiles", "New profile")
	r.Type("Friend")
	r.Drop(only(t, folder, "exports", "Printed-*.gyretop"))
	check.Equal(t, "the friend's tops", saved(folder).Name+": "+names(), "Friend: Printed; ")
	r.Click("Back", "Workshop", "Edit", "Test")
	check.Equal(t, "the shared top can be played", r.Engine.Current(), engine.Launch)
	r.Tap("Esc")
	r.Click("Home", "Profiles", "Delete this profile", "Delete")
	check.Equal(t, "the profile that is left", names(), "My top; My top 2; My top 3; Printed; ")
}

func TestBadFilesAndValuesAreRefusedWithAReason(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Drop(sample("cut-short.stl"))
	r.Click("Back")
	r.Drop("notes.txt")
	told(t, r, "notes.txt was not opened")
	r.Drop("gone.png")
	told(t, r, "gone.png: no such file")
	r.Drop(sample("clean.obj"))
	r.Click("Unit", "Use this part")
	told(t, r, "480 mm across")
	r.Click("Cancel", "Workshop", "Paste a code")
	told(t, r, "no share code")
	r.Click("New top", "Manual", "Mass")
	r.Type("2")
	told(t, r, "mass is 2; it must be from")
	r.Click("Name")
	r.Type(strings.Repeat("x", 25))
	told(t, r, "the limit is 24")
	r.Wait(time.Second)
	if tops := saved(folder).Tops; len(tops) != 1 || tops[0].Name != "My top" || tops[0].Layer.Manual != nil {
		t.Errorf("the tops are %+v", tops)
	}
}

func TestADamagedSaveIsAnnouncedOnHome(t *testing.T) {
	folder := t.TempDir()
	check.OK(t, save.NewStore(folder).OpenLast().Flush())
	check.OK(t, os.WriteFile(filepath.Join(folder, "profiles", "first", "profile.json"), []byte("{"), 0o600))
	r := open(t, app.Options{DataDir: folder})
	check.Equal(t, "screen", r.Engine.Current(), engine.Dialog)
	r.Click("Go on")
	check.Equal(t, "screen", r.Engine.Current(), engine.Home)
}

// greenShare is the share of a picture's pixels that are plainly green.
func greenShare(picture *image.RGBA) (share float64) {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if int(pixel[1]) > 60+int(max(pixel[0], pixel[2])) {
			share += 4 / float64(len(picture.Pix))
		}
	}
	return share
}

func TestPicturesReachTheFloorAndTheModelAndLeaveTheGPUAgain(t *testing.T) {
	folder := t.TempDir()
	green := image.NewRGBA(image.Rect(0, 0, 40, 30))
	imagedraw.Draw(green, green.Rect, image.NewUniform(color.RGBA{G: 255, A: 255}), image.Point{}, imagedraw.Src)
	var photo bytes.Buffer
	obj, err := os.ReadFile(sample("lost-mtl.obj"))
	check.OK(t, errors.Join(err, jpeg.Encode(&photo, green, nil)))
	for name, data := range map[string][]byte{"a.obj": obj, "my colours.mtl": []byte("newmtl Red Plastic\nmap_Kd green.jpg"), "green.jpg": photo.Bytes()} {
		check.OK(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}
	r := open(t, app.Options{})
	r.Click("Workshop", "Stadiums", "New stadium") // the editor's venue stays loaded
	r.Picture()
	r.Click("Done", "Delete", "Tops")
	r.Picture()
	objects := r.Renderer.Stats().Objects

	r.Click("Import a file", "Folder")
	r.Type(folder)
	r.Click("a.obj", "a.obj", "Use this part", "Disc", "Disc")
	r.Wait(time.Second)
	if greenShare(r.Picture()) < 0.002 {
		t.Error("the model's texture is not shown")
	}
	r.Click("Done", "Delete", "Stadiums", "New stadium")
	r.Drop(filepath.Join(folder, "green.jpg"))
	r.Wait(time.Second)
	if greenShare(r.Picture()) < 0.03 {
		t.Error("the floor's picture is not shown")
	}
	r.Click("Done", "Delete")
	r.Picture()
	check.Equal(t, "GL objects", r.Renderer.Stats().Objects, objects)
}

func TestSeatingTheDiscChangesTheShakeInBattleByEachDeviceAlone(t *testing.T) {
	lopsided, _, err := partstest.Catalogue(t).Top("fiddler+crescent@90+quill")
	check.OK(t, err)
	for name, source := range hands() {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			file := saved(folder)
			plan := blueprint.Copy(&lopsided)
			plan.Label = blueprint.Label{ID: blueprint.NewID(), Name: "Lopsided"}
			file.Change(func(p *save.Profile) { p.Tops = append(p.Tops, plan) })
			check.OK(t, file.Flush())
			h := hand{open(t, app.Options{DataDir: folder}), source}
			plugIn(h.Driver, restingPad())
			seatAfter := func(labels ...string) parts.Seat {
				h.pick(labels...)
				h.Wait(time.Second)
				return saved(folder).Tops[0].Seat
			}
			check.Equal(t, "the next seat", seatAfter("Workshop", "Edit", "Balance", "Disc seat"), 120)
			check.Equal(t, "the seat of least shake", seatAfter("Least shake"), lopsided.BestSeat())
			check.Equal(t, "the seat after undo", seatAfter("Undo"), 120)
			check.Equal(t, "the seat of most shake", seatAfter("Most shake"), 180)

			h.pick("Test")
			h.Launch("Space")
			h.Frame()
			worst := lopsided
			worst.Seat = 180
			check.Near(t, "the whirl in battle", h.Now().Tops[0].Whirl, worst.Balance().Runout, 1e-9)
			check.Equal(t, "it is more than at the first seat", h.Now().Tops[0].Whirl > lopsided.Balance().Runout, true)
		})
	}
}

func TestTheChosenSignatureIsSavedSharedAndPlayed(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	signatureInTest := func() parts.Signature {
		r.Click("Test")
		r.Frame()
		signature := r.Now().Tops[0].Signature
		r.Click("Pause", "End the test")
		return signature
	}
	r.Click("Workshop", "New top")
	first := signatureInTest()
	r.Click("Signature", "Done", "Copy its share code", "Paste a code", "Edit")
	second := signatureInTest()
	r.Wait(time.Second)
	pasted, err := (&blueprint.Builder{Catalogue: partstest.Catalogue(t)}).Top(&saved(folder).Tops[1], jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the saved copy's signature", pasted.Signature(), second)
	check.Equal(t, "it differs from the first", second != first, true)
}
