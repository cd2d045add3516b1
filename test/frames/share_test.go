package frames

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/save"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/view/clip"
	"gyre/internal/view/ui"
)

const releasedReplay = "../../internal/sim/replay/testdata/duel-1.gyrereplay"

func exports(folder string) []string {
	all, _ := filepath.Glob(filepath.Join(folder, "exports", "*")) // the pattern is sound
	return all
}

// markStretch marks so many tenths of a second of the battle, in the viewer, and leaves it paused.
func markStretch(r *driver.Driver, tenths int) {
	r.Until("the battle", func() bool { return r.Now().Phase == moment.Battle && r.Now().Clock > 1 })
	r.Click("Pause", "Mark start")
	hand{r, input.RightKeys}.reach("Timeline")
	for range tenths {
		r.Tap("Right")
	}
	r.Click("Mark end")
}

func TestResultsOfferTheHighlightsAndTheReplayWhichCanBeRenamed(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder, Speed: 4})
	r.Tap("Enter", "Enter")
	playOut(r)
	before, err := replay.PeekAt(only(t, folder, "profiles", "*", "recent", "*"))
	check.OK(t, err)

	r.Click("Highlights")
	cuts := 0
	last := *r.Now()
	r.Until("the reel's end", func() bool {
		if now := r.Now(); now.Round != last.Round || now.Clock > last.Clock+0.5 {
			cuts++
		}
		last = *r.Now()
		return offered(r, "Play")()
	})
	if cuts == 0 || !r.Decided() || r.Now().Round != len(before.Rounds) {
		t.Errorf("the reel made %d cuts, and ended in phase %d of round %d", cuts, r.Now().Phase, r.Now().Round)
	}

	const name = `../Zoë's 100% "##best" %s`
	enter(r, "Name", strings.Repeat("w", replay.MaxNameLength+1))
	told(t, r, "the limit is 60")
	enter(r, "Name", "First try")
	enter(r, "Name", name)
	after, err := replay.PeekAt(only(t, folder, "profiles", "*", "*", "*"+replay.Ending))
	check.OK(t, err)
	check.Equal(t, "its title and its hash", after.Title()+after.Hash(), name+before.Hash())
	only(t, folder, "profiles", "*", "kept", "*")

	r.Click("Back", "Watch the replay")
	check.Equal(t, "the whole replay starts at its start, though it has moved", r.Now().Round == 1 && r.Now().Phase == moment.Countdown, true)
	r.Click("Back", "Home", "Replays")
	check.Equal(t, "the list has its name", offered(r, name)(), true)
}

func TestRenamingAFriendsReplayLeavesTheirFileAlone(t *testing.T) {
	folder := t.TempDir()
	original, err := os.ReadFile(releasedReplay)
	check.OK(t, err)
	theirs := filepath.Join(folderWith(t, "theirs.gyrereplay", string(original)), "theirs.gyrereplay")
	r := open(t, app.Options{DataDir: folder})
	for range 2 {
		r.Drop(theirs)
		enter(r, "Name", "The same name")
		r.Click("Back")
	}
	now, err := os.ReadFile(theirs)
	check.OK(t, err)
	check.Equal(t, "their file is as it was", bytes.Equal(now, original), true)
	check.Equal(t, "kept copies", len(save.NewStore(folder).OpenLast().Replays()), 2)
}

// lastFrame returns how many frames a GIF has, and what it shows after them all.
func lastFrame(t *testing.T, path string) (int, *image.RGBA) {
	t.Helper()
	data, err := os.ReadFile(path)
	check.OK(t, err)
	read, err := gif.DecodeAll(bytes.NewReader(data))
	check.OK(t, err)
	shown := image.NewRGBA(read.Image[0].Rect)
	for _, frame := range read.Image {
		draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over)
	}
	return len(read.Image), shown
}

// unlike returns the share of an area's pixels whose green differs plainly between two pictures.
func unlike(a, b *image.RGBA, area image.Rectangle) (share float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if difference := int(a.RGBAAt(x, y).G) - int(b.RGBAAt(x, y).G); difference > 40 || difference < -40 {
				share += 1 / float64(area.Dx()*area.Dy())
			}
		}
	}
	return share
}

func TestAMarkedStretchIsExportedAsAGIFWithOrWithoutTheHUD(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Drop(releasedReplay)
	markStretch(r, 2)
	r.Picture()
	objects := r.Renderer.Stats().Objects
	var pictures []*image.RGBA
	for _, choices := range [][]string{{"Size", "Size"}, {"HUD"}} {
		r.Click("Export")
		r.Click(choices...)
		r.Click("Save the clip")
		r.UntilReally("the clip", offered(r, "Copy the path"))
		r.Click("Copy the path", "Done")
		frames, picture := lastFrame(t, r.UI.Clipboard.GetClipboard())
		check.Near(t, "frames", float64(frames), 5.5, 0.5)
		check.Equal(t, "the size", picture.Rect.Size(), image.Pt(480, 270))
		pictures = append(pictures, picture)
	}
	check.Equal(t, "files", len(exports(folder)), 2)
	top := unlike(pictures[0], pictures[1], image.Rect(0, 0, 480, 40))
	middle := unlike(pictures[0], pictures[1], image.Rect(120, 90, 360, 220))
	if top < 0.03 || middle > 0.05 {
		t.Errorf("the HUD changes %.3f of the top, and %.3f of the middle", top, middle)
	}

	r.Size = &image.Point{X: 64, Y: 36} // the renderer frees what it drew the clip with after some frames
	r.Drawing = true
	r.Wait(600 * time.Millisecond)
	r.Drawing = false
	r.Size = nil
	r.Picture()
	check.Near(t, "GL objects, of which the fonts may have a few more", float64(r.Renderer.Stats().Objects), float64(objects), 2)
}

func TestAVideoIsExportedWhereThereIsFFmpegAndNotOfferedElsewhere(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Drop(releasedReplay)
	markStretch(r, 1)
	if clip.HaveFFmpeg() {
		r.Click("Export", "Format", "Size", "Size", "Save the clip")
		r.UntilReally("the clip", offered(r, "Copy the path"))
		r.Click("Done")
		only(t, folder, "exports", "*.mp4")
		r.Click("Export", "Format", "Cancel")
	}
	t.Setenv("PATH", t.TempDir())
	r.Click("Export")
	check.Equal(t, "a GIF is offered", offered(r, "Save the clip")(), true)
	r.Click("Format")
	check.Equal(t, "a video is offered", offered(r, "Save the clip")(), false)
}

func TestTheViewersToolsWorkWithOneDeviceAloneAndACancelledClipLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	plugIn(r, restingPad())
	r.Drop(releasedReplay)
	r.Click("Export", "Size", "Size", "Cancel") // the smallest, which is the quickest
	for _, source := range hands() {
		walk := tour{hand{r, source}, map[engine.StateID]bool{}, map[string]bool{}}
		walk.visit("Highlights", "Whole match", "Mark start", "Hide HUD")
		r.Wait(3 * time.Second)
		bare := len(r.Last.Labels) == 0 && !hasWidgets(r) && !hasInk(&r.Last.UI)
		check.Equal(t, "nothing lies over the scene", bare, true)
		walk.visit("Show the HUD", "Export")
		walk.pick("Save the clip", "Cancel")
		told(t, r, "cancelled")
		check.Equal(t, "files", len(exports(folder)), 0)
	}
	r.Click("Export", "Save the clip")
	r.Closing = true
	r.Frame()
	check.Equal(t, "files after the window is closed on a clip", len(exports(folder)), 0)
}

func hasWidgets(r *driver.Driver) bool {
	for _, spot := range r.UI.Spots() {
		if spot.Kind != ui.Link {
			return true
		}
	}
	return false
}

func hasInk(drawn *drawlist.UI) bool {
	for _, vertex := range drawn.Vertices {
		if vertex.Colour[3] > 0 {
			return true
		}
	}
	return false
}

func TestTheBenchmarkIsOneSceneWhateverTheSeedAndChangesNoSetting(t *testing.T) {
	var ends []moment.Top
	for seed := range uint64(2) {
		t.Run("a run", func(t *testing.T) {
			folder := t.TempDir()
			r := start(t, app.Options{DataDir: folder, Size: size(320, 240), Seed: seed, Benchmark: true}, driver.Start)
			_, err := r.Benchmark(150)
			check.OK(t, err)
			ends = append(ends, r.Now().Tops[0])
			r.Drawing = true
			r.Closing = seed == 1
			if r.Closing {
				_, err := r.Benchmark(1)
				check.Says(t, err, "stopped before its end")
				return
			}
			timings, err := r.Benchmark(2)
			check.OK(t, err)
			report := regexp.MustCompile(`renderer: llvmpipe.*\n320x240, low quality, 2 frames, .*\nframe ms: p50 .*, p90 .*, p99 .*, max .*\nscene ms: p50 `)
			if !report.MatchString(timings.String()) || timings.Scene[1] <= 0 {
				t.Errorf("the report is:\n%v", timings)
			}
			check.Equal(t, "vertical sync, as it is saved", savedSettings(t, folder).VSync, true)
		})
	}
	check.Equal(t, "the first top at the end", ends[1], ends[0])
}
