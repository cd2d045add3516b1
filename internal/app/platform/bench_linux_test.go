package platform

import (
	"encoding/binary"
	"fmt"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"gyre/internal/testing/check"
	"gyre/internal/view/sound"
)

// pipeDevice makes ALSA's default device a pipe of one page, and returns the end to read.
func pipeDevice(b *testing.B) *os.File {
	folder := b.TempDir()
	pipe, config := filepath.Join(folder, "pipe"), filepath.Join(folder, "alsa.conf")
	check.OK(b, unix.Mkfifo(pipe, 0o600))
	check.OK(b, os.WriteFile(config, fmt.Appendf(nil, "pcm.default { type file; file %q; format raw; slave.pcm { type null } }\n", pipe), 0o644))
	b.Setenv("ALSA_CONFIG_PATH", config)
	device, err := os.OpenFile(pipe, os.O_RDWR, 0)
	check.OK(b, err)
	_, err = unix.FcntlInt(device.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
	check.OK(b, err)
	return device
}

// BenchmarkSoundLag times a menu's tick from the game's call to its first sample, through the mixer, oto and ALSA, at
// a pipe that is read at the real rate. oto opens once in a process, so this cannot be run with -count.
func BenchmarkSoundLag(b *testing.B) {
	const (
		audible = 1e-3
		between = 300 // ms, in which a tick dies away
	)
	device := pipeDevice(b)
	mixer := sound.NewMixer()
	mixer.SetVolumes(sound.Volumes{Effects: 1})
	speaker := OpenSpeaker(mixer, sound.Rate, slog.Default())
	defer speaker.Close()

	samples := make([]float32, 2*sound.Rate/1000)
	check.OK(b, binary.Read(device, binary.LittleEndian, samples))
	due := time.Now()
	loudMillisecond := func() bool {
		due = due.Add(time.Millisecond)
		time.Sleep(time.Until(due))
		check.OK(b, binary.Read(device, binary.LittleEndian, samples))
		return slices.ContainsFunc(samples, func(s float32) bool { return math.Abs(float64(s)) > audible })
	}
	var lags []float64
	for b.Loop() {
		for range between + len(lags)%31 { // so that ticks fall at every phase of the refills
			loudMillisecond()
		}
		mixer.Cue(false)
		lag := 0.0
		for lag < between && !loudMillisecond() {
			lag++
		}
		lags = append(lags, lag)
	}
	slices.Sort(lags)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(lags[0], "min-ms")
	b.ReportMetric(lags[len(lags)/2], "median-ms")
	b.ReportMetric(lags[len(lags)-1], "max-ms")
}
