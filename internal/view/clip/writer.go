package clip

import (
	"cmp"
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gyre/internal/base/datafile"
	"gyre/internal/player/save"
)

// A Frame is a picture of the clip's DrawnSize, and for a video the samples that go with it, as a sound.Mixer gives them.
type Frame struct {
	Picture *image.RGBA
	Samples []byte
}

// An encoder writes finishedFile in a scratch folder.
type encoder interface {
	add(Frame) error
	finish(context.Context) error
	abandon()
}

// A Writer encodes a clip on a goroutine of its own. The file appears, whole, only once it has been finished.
// Its methods are for one goroutine.
type Writer struct {
	frames chan Frame
	cancel context.CancelFunc
	ended  chan struct{}
	saved  Saved // these two may be read once ended is closed
	err    error
}

// Saved is a finished clip.
type Saved struct {
	Path  string
	Bytes int64
}

// maxWaiting is how many frames may wait to be encoded, which bounds the memory.
const maxWaiting = 2

// Start begins a clip, which will be a new file in the folder.
func Start(folder string, spec Spec) *Writer {
	ctx, cancel := context.WithCancel(context.Background())
	w := &Writer{frames: make(chan Frame, maxWaiting), cancel: cancel, ended: make(chan struct{})}
	go func() {
		defer close(w.ended)
		defer cancel()
		w.saved, w.err = w.write(ctx, folder, spec)
	}()
	return w
}

// Ready reports whether Add would return at once.
func (w *Writer) Ready() bool { return len(w.frames) < maxWaiting }

// Add appends a frame, which the writer then owns. It waits if the writer is not Ready.
func (w *Writer) Add(f Frame) {
	select {
	case w.frames <- f:
	case <-w.ended:
	}
}

// Finish says that there are no more frames.
func (w *Writer) Finish() { close(w.frames) }

// Cancel stops the writer, and returns once it has removed its files. A clip that was already whole stays.
func (w *Writer) Cancel() {
	w.cancel()
	w.Wait()
}

// Wait returns once the writer has ended.
func (w *Writer) Wait() { <-w.ended }

// Result reports whether the writer has ended, by finishing or by failing, and how.
func (w *Writer) Result() (saved Saved, ended bool, err error) {
	select {
	case <-w.ended:
		return w.saved, true, w.err
	default:
		return Saved{}, false, nil
	}
}

// scratchPrefix begins the name of the hidden folder in which a clip is made. That lies beside the clip's place, so
// that a rename can put it there.
const scratchPrefix = ".unfinished-"

func (w *Writer) write(ctx context.Context, folder string, spec Spec) (Saved, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return Saved{}, err
	}
	sweep(folder)
	scratch, err := os.MkdirTemp(folder, scratchPrefix)
	if err != nil {
		return Saved{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // a later clip sweeps up what this leaves
	var e encoder
	if spec.Format == Video {
		e, err = newVideo(ctx, scratch, spec.Size)
	} else {
		e, err = newAnimation(scratch, spec.Size)
	}
	if err != nil {
		return Saved{}, err
	}
	if err := w.encode(ctx, e); err != nil {
		e.abandon()
		return Saved{}, cmp.Or(ctx.Err(), err)
	}
	return publish(filepath.Join(scratch, finishedFile), folder, spec.Format)
}

func (w *Writer) encode(ctx context.Context, e encoder) error {
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case f, more := <-w.frames:
			if !more {
				return e.finish(ctx)
			}
			if err := e.add(f); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// publish moves a finished file into the folder. It first claims a name with an empty file, so that the rename can
// replace nothing else.
func publish(finished, folder string, format Format) (Saved, error) {
	info, err := os.Stat(finished)
	if err != nil {
		return Saved{}, err
	}
	path, err := save.Export(folder, "clip", format.extension(), nil)
	if err != nil {
		return Saved{}, err
	}
	if err := datafile.Rename(finished, path); err != nil {
		return Saved{}, errors.Join(err, os.Remove(path))
	}
	return Saved{path, info.Size()}, nil
}

// sweep removes the scratch folders that a crash or a power cut has left. A young one may be another running game's.
func sweep(folder string) {
	const abandonedAfter = 24 * time.Hour
	entries, _ := os.ReadDir(folder) // if it cannot be read, nor can the clip be written, and that is reported
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && entry.IsDir() && strings.HasPrefix(entry.Name(), scratchPrefix) && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.RemoveAll(filepath.Join(folder, entry.Name())) // the next clip tries again
		}
	}
}

// animation is the encoder of a GIF.
type animation struct {
	file *os.File
	gif  *GIF
}

func newAnimation(folder string, size image.Point) (*animation, error) {
	file, err := os.Create(filepath.Join(folder, finishedFile))
	if err != nil {
		return nil, err
	}
	return &animation{file, NewGIF(file, size, 100/Animation.Rate())}, nil
}

func (a *animation) add(f Frame) error { return a.gif.Add(f.Picture) }

func (a *animation) finish(context.Context) error {
	return cmp.Or(a.gif.Close(), a.file.Sync(), a.file.Close())
}

func (a *animation) abandon() { _ = a.file.Close() } // it may be closed already, and is about to be removed
