package frames

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/disintegration/imaging"
	"github.com/go-gl/mathgl/mgl32"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/view/scenery"
)

var update = flag.Bool("update", false, "write the venues' reference pictures anew")

// folderIn returns a data folder whose settings choose a venue.
func folderIn(t testing.TB, where venue.ID) string {
	t.Helper()
	folder := t.TempDir()
	check.OK(t, os.WriteFile(filepath.Join(folder, "settings.json"), fmt.Appendf(nil, `{"version": 1, "venue": "%v"}`, where), 0o644))
	return folder
}

// A viewpoint is a camera that looks at the middle of the bowl. Its angles are in radians, and its distance in metres.
type viewpoint struct{ yaw, pitch, distance float64 }

// staged returns a small copy of the latest frame, from a viewpoint, with only the venue, the stadium and a clean floor.
func staged(r *driver.Driver, from viewpoint) *drawlist.Frame {
	const width, height = 320, 180
	last := r.Last
	f := &drawlist.Frame{Width: width, Height: height, View: last.View, Floor: last.Floor, Solids: last.Solids[:1], Sets: last.Sets}
	f.Floor.Solids = nil
	f.Floor.Blurs = nil
	f.Floor.Canvas.Marks = nil
	f.View.Flash = drawlist.Flash{}
	f.View.Mood = drawlist.Mood{Flashes: 1}
	focus := mgl32.Vec3{0, 0.03, 0}
	back := geom.Polar(math.Cos(from.pitch), math.Sin(from.pitch), from.yaw-math.Pi/2).Scale(from.distance)
	f.View.Eye = focus.Add(mgl32.Vec3{float32(back.X), float32(back.Y), float32(back.Z)})
	f.View.Projection = mgl32.Perspective(0.565, float32(width)/height, 0.02, 24).Mul4(mgl32.LookAtV(f.View.Eye, focus, mgl32.Vec3{0, 1, 0}))
	return f
}

// thumbnail averages away the single pixels in which one version of Mesa differs from another.
func thumbnail(picture image.Image) *image.NRGBA { return imaging.Resize(picture, 80, 45, imaging.Box) }

// difference returns the mean and the greatest difference between two pictures' channels, in levels of 255.
func difference(a, b *image.NRGBA) (mean, greatest float64) {
	for i := range a.Pix {
		off := math.Abs(float64(a.Pix[i]) - float64(b.Pix[i]))
		mean += off / (0.75 * float64(len(a.Pix)))
		greatest = max(greatest, off)
	}
	return mean, greatest
}

// matchReference holds a picture to a file, or with -update writes it there.
func matchReference(t *testing.T, path string, picture *image.NRGBA) {
	t.Helper()
	if *update {
		var encoded bytes.Buffer
		check.OK(t, png.Encode(&encoded, picture))
		check.OK(t, os.WriteFile(path, encoded.Bytes(), 0o644))
	}
	reference, err := imaging.Open(path)
	check.OK(t, err)
	if mean, greatest := difference(picture, imaging.Clone(reference)); mean > 1.5 || greatest > 40 {
		t.Errorf("%s is off by %.1f levels on average, and by %.0f at worst; if that is meant, run the test with -update", path, mean, greatest)
	}
}

// eachVenue steps through the venues on the selection screen.
func eachVenue(r *driver.Driver, visit func(venue.ID)) {
	r.Tap("Enter")
	for _, id := range venue.All() {
		r.Choose(driver.Venue, 1)
		r.Settle()
		visit(id)
	}
}

func TestEachVenueLooksLikeItsReferenceAndUnlikeTheOthers(t *testing.T) {
	r := open(t, app.Options{Seed: 1})
	var battles []*image.NRGBA
	eachVenue(r, func(id venue.ID) {
		for _, quality := range presets() {
			check.OK(t, r.Renderer.SetQuality(quality))
			battle := thumbnail(r.Renderer.Picture(staged(r, viewpoint{pitch: 0.55, distance: 0.42})))
			wide := thumbnail(r.Renderer.Picture(staged(r, viewpoint{yaw: -0.3, pitch: 0.33, distance: 0.85})))
			both := imaging.Paste(imaging.Paste(image.NewNRGBA(image.Rect(0, 0, 160, 45)), battle, image.Point{}), wide, image.Pt(80, 0))
			matchReference(t, fmt.Sprintf("testdata/venues/%v-%v.png", id, quality), both)
			if quality == drawlist.Low {
				battles = append(battles, battle)
			}
		}
	})
	for i := range battles {
		for j := range i {
			if mean, _ := difference(battles[i], battles[j]); mean < 15 {
				t.Errorf("%v and %v differ by only %.1f levels", venue.All()[i], venue.All()[j], mean)
			}
		}
	}
}

func TestNoVenueHidesTheBowlFromAnyCamera(t *testing.T) {
	r := open(t, app.Options{Seed: 1})
	eachVenue(r, func(id venue.ID) {
		for i := range 9 {
			from := viewpoint{yaw: 0.7 * float64(i), pitch: 0.2 + 0.08*float64(i%4), distance: [...]float64{0.24, 0.45, 0.8}[i%3]}
			f := staged(r, from)
			dressed := r.Renderer.Picture(f)
			f.Sets = nil
			bare := r.Renderer.Picture(f)
			for step := range 7 { // across the bowl, just beyond what the stadium's own near wall can hide
				at := geom.Polar(0.04, 0, from.yaw+math.Pi/2).Add(geom.Polar(0.025*float64(step-3), 0, from.yaw))
				x, y := project(f, at.Plus(1.175*at.Dot(at), geom.Up()))
				if off := colourAt(dressed, int(x), int(y)).Sub(colourAt(bare, int(x), int(y))).Len(); off > 10 {
					t.Errorf("%v, from %+v, changes the floor's colour at (%.0f, %.0f) by %.0f", id, from, x, y, off)
				}
			}
		}
	})
}

func TestTheFloorMirrorsTheTopsAndTakesTheLightOfSparks(t *testing.T) {
	r := open(t, app.Options{Seed: 1})
	fight(r)
	r.Wait(time.Second)
	for _, quality := range []drawlist.Quality{drawlist.Low, drawlist.High} {
		check.OK(t, r.Renderer.SetQuality(quality))
		f := staged(r, viewpoint{pitch: 0.55, distance: 0.5})
		plain := r.Renderer.Picture(f)
		brightening := func(at geom.Vec) float64 {
			x, y := project(f, at)
			return colourAt(r.Renderer.Picture(f), int(x), int(y)).Len() - colourAt(plain, int(x), int(y)).Len()
		}
		f.Floor.Blurs = r.Last.Floor.Blurs[:1]
		mirrored := f.Floor.Blurs[0].Transform.Col(3)
		if more := brightening(geom.V(float64(mirrored[0]), float64(mirrored[1]), float64(mirrored[2]))); more < 5 {
			t.Errorf("on %v, a top's mirror image adds %.1f levels", quality, more)
		}
		f.Floor.Blurs = nil
		f.AddLight(drawlist.Light{Position: mgl32.Vec3{0, 0.02, 0}, Colour: mgl32.Vec3{2, 1.2, 0.5}, Radius: 0.03})
		near := brightening(geom.Vec{})
		far := brightening(geom.V(0.12, 0.017, 0))
		if near < 20 || far > near/3 {
			t.Errorf("on %v, a light adds %.1f levels under itself, and %.1f far off", quality, near, far)
		}
	}
}

func TestTheCanvasIsTheSameHoweverItsMarksArrived(t *testing.T) {
	r := open(t, app.Options{Seed: 1})
	fight(r)
	r.Wait(3 * time.Second)
	marks := r.Last.Floor.Canvas.Marks
	f := staged(r, viewpoint{pitch: 1.2, distance: 0.45})
	draw := func(count int) []byte {
		f.Floor.Canvas.Marks = marks[:count]
		return r.Renderer.Picture(f).Pix
	}
	whole := draw(len(marks))
	half := draw(len(marks) / 2)
	check.Equal(t, "taking marks back changes the floor", bytes.Equal(half, whole), false)
	check.Equal(t, "adding them again restores it", bytes.Equal(draw(len(marks)), whole), true)
}

func TestASmallerScaleBlursTheSceneAndLeavesTheInterfaceSharp(t *testing.T) {
	r := open(t, app.Options{Quality: new(drawlist.Low), Seed: 1})
	r.Wait(time.Second) // for the menu to fade in
	r.FrameTime = 0
	button, _ := r.UI.Find("Battle")
	pictures := [2]*image.RGBA{r.Picture()}
	r.Renderer.SetDetail(drawlist.Detail{Scale: 0.5})
	pictures[1] = r.Picture()
	label := image.Rect(int(button.At(0.3).X), int(button.At(0.3).Y)-6, int(button.At(0.7).X), int(button.At(0.7).Y)+6)
	_, onButton := difference(imaging.Crop(pictures[0], label), imaging.Crop(pictures[1], label))
	check.Equal(t, "the change to a button", onButton, 0)
	check.Equal(t, "the scene is the same", bytes.Equal(pictures[0].Pix, pictures[1].Pix), false)
	mean, _ := difference(thumbnail(pictures[0]), thumbnail(pictures[1]))
	check.Near(t, "the change to its thumbnail", mean, 0, 3)
}

func shows(r *driver.Driver, where venue.ID) bool {
	return r.Last.Floor.Canvas.Art == scenery.FloorArt(where)
}

func TestAChosenVenueIsRememberedAndItsReplayShowsItWithTheSameMarks(t *testing.T) {
	folder := t.TempDir()
	var played []drawlist.Mark
	t.Run("playing", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder, Seed: 1})
		r.Tap("Enter")
		r.Choose(driver.Venue, 3)
		r.Settle()
		r.Tap("Enter")
		r.Launch("Space")
		r.Until("a finish", r.Decided)
		check.Equal(t, "the match is in the foundry", shows(r, venue.Foundry), true)
		first := slices.Clone(r.Last.Floor.Canvas.Marks)
		r.NextRound()
		r.Until("a second of the next round", func() bool { return r.Now().Clock > 1 })
		played = r.Last.Floor.Canvas.Marks
		check.Equal(t, "the first round's marks are still there", len(played) > len(first) && slices.Equal(played[:len(first)], first), true)
		played = first
		r.Tap("Esc")
		r.Frame()
		r.Click("Home")
	})
	check.Equal(t, "the venue that is saved", savedSettings(t, folder).Venue, venue.Choose(venue.Foundry))

	r := open(t, app.Options{DataDir: folder})
	r.Click("Replays", "Watch")
	r.Until("the viewer", r.On(engine.Viewer))
	r.Settle()
	check.Equal(t, "the replay is in the foundry", shows(r, venue.Foundry), true)
	check.Equal(t, "marks before the launch", len(r.Last.Floor.Canvas.Marks), 0)
	r.Until("the finish", r.Decided)
	length := func(marks []drawlist.Mark) (sum float64) {
		for _, m := range marks {
			sum += float64(m.To.Sub(m.From).Len())
		}
		return sum
	}
	check.Near(t, "the length of its marks, against the match's", length(r.Last.Floor.Canvas.Marks)/length(played), 1, 0.06)
}
