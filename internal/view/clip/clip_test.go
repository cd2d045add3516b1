package clip

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"gyre/internal/testing/check"
	"gyre/internal/view/sound"
)

// scene is a disc that crosses a gradient. From frame 5 on it has other colours altogether, as after a cut.
func scene(size image.Point, frame int) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			c := color.RGBA{R: uint8(200 * x / size.X), G: uint8(90 * y / size.Y), B: 30, A: 255}
			if frame >= 5 {
				c.R, c.B = c.B, c.R
			}
			if math.Hypot(float64(x-size.X*frame/10), float64(y-size.Y/2)) < float64(size.Y)/6 {
				c = color.RGBA{R: 255, G: 210, B: 63, A: 255}
			}
			picture.SetRGBA(x, y, c)
		}
	}
	return picture
}

func TestAGIFPlaysBackAsItWasGivenEvenAcrossACut(t *testing.T) {
	const frames = 10
	size := image.Pt(160, 90)
	var file bytes.Buffer
	g := NewGIF(&file, size, 4)
	for i := range frames {
		check.OK(t, g.Add(scene(size, i)))
	}
	check.OK(t, g.Close())
	read, err := gif.DecodeAll(&file)
	check.OK(t, err)
	check.Equal(t, "frames, delay and loops", [3]int{len(read.Image), read.Delay[0], read.LoopCount}, [3]int{frames, 4, 0})
	screen := image.NewRGBA(image.Rectangle{Max: size})
	for i, frame := range read.Image {
		draw.Draw(screen, screen.Rect, frame, image.Point{}, draw.Over)
		var worst, mean float64
		for at, want := range scene(size, i).Pix {
			wrong := math.Abs(float64(want) - float64(screen.Pix[at]))
			worst = max(worst, wrong)
			mean += wrong / float64(len(screen.Pix))
		}
		check.Near(t, "the mean error", mean, 0, 2)
		check.Near(t, "the worst, in a colour that the disc hid from the palette", worst, 0, 24)
	}
}

func TestWhatStandsStillCostsAGIFAlmostNothing(t *testing.T) {
	size := image.Pt(320, 180)
	var file bytes.Buffer
	g := NewGIF(&file, size, 4)
	check.OK(t, g.Add(scene(size, 0)))
	first := file.Len()
	check.OK(t, g.Add(scene(size, 0)))
	if again := file.Len() - first; again > first/4 {
		t.Errorf("the first frame took %d bytes, and the same again %d", first, again)
	}
}

func feed(w *Writer, spec Spec, frames int) {
	mixer := sound.NewMixer()
	mixer.SetMusic(1)
	for i := range frames {
		samples := make([]byte, sound.FrameBytes*sound.Rate/spec.Format.Rate())
		_, _ = io.ReadFull(mixer, samples) // it never fails
		w.Add(Frame{scene(spec.DrawnSize(), i), samples})
	}
}

func result(w *Writer) (Saved, error) {
	<-w.ended
	saved, _, err := w.Result()
	return saved, err
}

func names(t *testing.T, folder string) (all []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	check.OK(t, err)
	for _, entry := range entries {
		all = append(all, entry.Name())
	}
	return all
}

func TestEachClipIsANewFileThatAppearsOnlyWhenItIsWhole(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "exports")
	spec := NewSpec(Animation, 36, 16.0/9)
	for count := range 2 {
		w := Start(folder, spec)
		feed(w, spec, 6)
		unfinished, _ := filepath.Glob(filepath.Join(folder, "*.gif"))
		check.Equal(t, "clips before the finish", len(unfinished), count)
		w.Finish()
		saved, err := result(w)
		check.OK(t, err)
		data, err := os.ReadFile(saved.Path)
		check.OK(t, err)
		read, err := gif.DecodeAll(bytes.NewReader(data))
		check.OK(t, err)
		check.Equal(t, "frames, width and bytes", [3]int{len(read.Image), read.Config.Width, len(data)}, [3]int{6, 64, int(saved.Bytes)})
	}
	check.Equal(t, "files", len(names(t, folder)), 2)
}

func needFFmpeg(t *testing.T) {
	t.Helper()
	if !HaveFFmpeg() {
		t.Skip("ffmpeg is not installed")
	}
}

func TestCancellingLeavesNothing(t *testing.T) {
	for format, name := range map[Format]string{Animation: "GIF", Video: "video"} {
		t.Run(name, func(t *testing.T) {
			if format == Video {
				needFFmpeg(t)
			}
			folder := t.TempDir()
			spec := NewSpec(format, 36, 16.0/9)
			w := Start(folder, spec)
			feed(w, spec, 6)
			w.Cancel()
			_, err := result(w)
			check.Equal(t, "it was cancelled", errors.Is(err, context.Canceled), true)
			check.Equal(t, "files", len(names(t, folder)), 0)
		})
	}
}

func TestAVideoHasItsPicturesAndItsSoundInAFolderOfAnyName(t *testing.T) {
	needFFmpeg(t)
	folder := filepath.Join(t.TempDir(), "-i 100% 'é'; $HOME")
	spec := NewSpec(Video, 37, 1.37)
	w := Start(folder, spec)
	feed(w, spec, 30)
	w.Finish()
	saved, err := result(w)
	check.OK(t, err)
	check.Equal(t, "files", strings.Join(names(t, folder), " "), filepath.Base(saved.Path))
	decode := func(args ...string) []byte {
		data, err := exec.Command("ffmpeg", append([]string{"-i", "file:" + saved.Path}, args...)...).Output()
		check.OK(t, err)
		return data
	}
	check.Equal(t, "pictures", len(decode("-f", "rawvideo", "-pix_fmt", "gray", "-"))/(spec.Size.X*spec.Size.Y), 30)
	samples := decode("-f", "s8", "-ac", "1", "-")
	check.Near(t, "seconds of sound", float64(len(samples))/sound.Rate, 0.5, 0.05)
	check.Equal(t, "it is not silent", len(bytes.Trim(samples, "\x00\xff")) > 0, true)
}

func TestAFailureIsExplainedAndLeavesNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for ffmpeg is a shell script")
	}
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	check.Equal(t, "ffmpeg is found on an empty path", HaveFFmpeg(), false)
	script := "#!/bin/sh\necho 'No space left on device' >&2\nexit 1\n"
	check.OK(t, os.WriteFile(filepath.Join(bin, "ffmpeg"), []byte(script), 0o755))
	folder := t.TempDir()
	spec := NewSpec(Video, 180, 16.0/9)
	w := Start(folder, spec)
	feed(w, spec, 6)
	w.Finish()
	_, err := result(w)
	check.Says(t, err, "ffmpeg failed: No space left on device")
	check.Equal(t, "files", len(names(t, folder)), 0)

	_, err = result(Start(filepath.Join(bin, "ffmpeg", "exports"), NewSpec(Animation, 36, 1)))
	check.Says(t, err, "not a directory")
}

func TestWhatACrashLeftIsSweptUpOnceItIsOld(t *testing.T) {
	folder := t.TempDir()
	long := time.Now().Add(-48 * time.Hour)
	for name, old := range map[string]bool{scratchPrefix + "old": true, scratchPrefix + "young": false, "mine": true} {
		check.OK(t, os.Mkdir(filepath.Join(folder, name), 0o755))
		if old {
			check.OK(t, os.Chtimes(filepath.Join(folder, name), long, long))
		}
	}
	Start(folder, NewSpec(Animation, 36, 1)).Cancel()
	check.Equal(t, "what is left", strings.Join(names(t, folder), " "), scratchPrefix+"young mine")
}

// BenchmarkGIFFrame is one frame of the usual size. Its allocations are all that a clip needs, however long it is.
func BenchmarkGIFFrame(b *testing.B) {
	spec := NewSpec(Animation, 360, 16.0/9)
	pictures := [...]*image.RGBA{scene(spec.DrawnSize(), 1), scene(spec.DrawnSize(), 2)}
	var file bytes.Buffer
	g := NewGIF(&file, spec.Size, 4)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		file.Reset()
		check.OK(b, g.Add(pictures[i%2]))
	}
}
