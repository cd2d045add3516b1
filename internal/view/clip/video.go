package clip

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"gyre/internal/view/sound"
)

// The files in a clip's scratch folder. ffmpeg runs there and is given only these names, so no path can be taken for an
// option or a protocol.
const (
	silentFile   = "silent.mp4"
	samplesFile  = "samples.raw"
	finishedFile = "finished"
)

// HaveFFmpeg reports whether ffmpeg is on the path, which a Video needs.
func HaveFFmpeg() bool {
	_, err := exec.LookPath("ffmpeg")
	return err == nil
}

// A video pipes its pictures to ffmpeg and keeps its samples in a file, and at the end has ffmpeg join the two. One
// pass would need a second pipe, which Windows cannot give a child.
type video struct {
	folder   string
	encoder  *ffmpeg
	pictures io.WriteCloser
	samples  *os.File
}

func newVideo(ctx context.Context, folder string, size image.Point) (*video, error) {
	rate := Video.Rate()
	// The codec is ffmpeg's default for MP4, which is H.264 wherever it was built with that.
	encoder := newFFmpeg(ctx, folder,
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y), "-framerate", strconv.Itoa(rate), "-i", "pipe:0",
		"-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
		"-b:v", strconv.Itoa(int(videoBitsPerPixel*float64(size.X*size.Y*rate))), silentFile)
	pictures, err := encoder.StdinPipe()
	if err != nil {
		return nil, err
	}
	samples, err := os.Create(filepath.Join(folder, samplesFile))
	if err != nil {
		return nil, err
	}
	if err := encoder.Start(); err != nil {
		return nil, cmp.Or(err, samples.Close())
	}
	return &video{folder, encoder, pictures, samples}, nil
}

func (v *video) add(f Frame) error {
	if _, err := v.pictures.Write(f.Picture.Pix); err != nil {
		return cmp.Or(v.encoder.explain(v.encoder.Wait()), err) // ffmpeg has gone, and its own words say why
	}
	_, err := v.samples.Write(f.Samples)
	return err
}

func (v *video) finish(ctx context.Context) error {
	if err := cmp.Or(v.pictures.Close(), v.encoder.explain(v.encoder.Wait()), v.samples.Close()); err != nil {
		return err
	}
	joiner := newFFmpeg(ctx, v.folder,
		"-i", silentFile, "-f", "f32le", "-ar", strconv.Itoa(sound.Rate), "-ac", "2", "-i", samplesFile,
		"-c:v", "copy", "-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart", "-f", "mp4", finishedFile)
	return joiner.explain(joiner.Run())
}

// abandon returns once nothing holds the scratch files open. Whatever fails here has been closed already.
func (v *video) abandon() {
	_ = v.encoder.Process.Kill()
	_ = v.encoder.Wait()
	_ = v.samples.Close()
}

// ffmpeg is one run of the program.
type ffmpeg struct {
	*exec.Cmd
	complaints firstBytes
}

func newFFmpeg(ctx context.Context, folder string, args ...string) *ffmpeg {
	f := &ffmpeg{Cmd: exec.CommandContext(ctx, "ffmpeg", append([]string{"-nostdin", "-loglevel", "error"}, args...)...)}
	f.Dir = folder
	f.Stderr = &f.complaints
	f.SysProcAttr = withoutConsole()
	return f
}

// explain adds the first thing that ffmpeg complained of to the error of its run.
func (f *ffmpeg) explain(err error) error {
	if err == nil {
		return nil
	}
	complaint, _, _ := strings.Cut(strings.TrimSpace(string(f.complaints)), "\n")
	return fmt.Errorf("ffmpeg failed: %s", strings.TrimRight(cmp.Or(complaint, err.Error()), ".\r"))
}

// firstBytes keeps the start of what is written to it.
type firstBytes []byte

func (b *firstBytes) Write(data []byte) (int, error) {
	const limit = 300
	*b = append(*b, data[:min(len(data), limit-len(*b))]...)
	return len(data), nil
}
