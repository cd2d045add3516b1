package platform

import (
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

// With the 1.3 ms that the mixer looks ahead, sound lags the game by under 50 ms.
const (
	deviceBuffer = 20 * time.Millisecond
	playerBuffer = 28 * time.Millisecond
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
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return err
	}
	select {
	case <-ready:
	case <-s.stop:
		return nil
	}
	const frameBytes = 2 * 4
	player := device.NewPlayer(samples)
	player.SetBufferSize(frameBytes * int(time.Duration(rate)*playerBuffer/time.Second))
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
