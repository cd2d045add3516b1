package platform

import (
	"io"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Speaker plays a stream of stereo float32 samples.
type Speaker struct {
	stop    chan struct{}
	stopped sync.WaitGroup
	failed  atomic.Bool
}

// OpenSpeaker starts playing in the background, since a device can take long to
// open. If there is none, or it goes away, it logs one warning and stays silent.
func OpenSpeaker(samples io.Reader, rate int, log *slog.Logger) *Speaker {
	s := &Speaker{stop: make(chan struct{})}
	s.stopped.Go(func() {
		if err := s.play(samples, rate); err != nil {
			s.failed.Store(true)
			log.Warn("no sound device; playing silently", "cause", err)
		}
	})
	return s
}

func (s *Speaker) play(samples io.Reader, rate int) error {
	silenceSoundLibrary()
	deviceSize, playerSize := soundBuffers(runtime.GOOS)
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceSize,
	})
	if err != nil {
		return err
	}
	select {
	case <-ready:
	case <-s.stop:
		return nil
	}
	source := &feed{samples: samples, rate: rate}
	player := device.NewPlayer(source)
	source.attach(player, playerSize)
	player.Play()
	defer player.Pause() // this also keeps the collector from closing the player
	for device.Err() == nil {
		select {
		case <-s.stop:
			return nil
		case <-time.After(time.Second):
		}
	}
	return device.Err()
}

// Failed reports whether there is no device, or it has gone.
func (s *Speaker) Failed() bool { return s.failed.Load() }

// Close stops the sound.
func (s *Speaker) Close() {
	close(s.stop)
	s.stopped.Wait()
}
