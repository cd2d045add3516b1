package platform

import (
	"io"
	"time"
)

// frameBytes is the size of one stereo float32 sample.
const frameBytes = 2 * 4

// soundBuffers returns how much sound the device and the player hold on a system. A device size of 0 leaves it to oto.
// The player must hold more than the device takes at once, since oto fills out a short read with silence.
func soundBuffers(system string) (device, player time.Duration) {
	switch system {
	case "darwin": // oto's four buffers of 32 ms, which its authors found that a MacBook needs
		return 0, 40 * time.Millisecond
	case "windows": // oto's 50 ms, which Windows tops up every 10
		return 0, 30 * time.Millisecond
	}
	return 20 * time.Millisecond, 20 * time.Millisecond // ALSA takes half of its buffer at once
}

const (
	bufferStep   = 10 * time.Millisecond
	maxBuffer    = 120 * time.Millisecond
	reviewPeriod = 5 * time.Second // of sound
	dryToGrow    = 3               // times in a period that the player runs dry; fewer may be a passing stall
	spareToCut   = bufferStep + 5*time.Millisecond
)

// A playerBuffer is the part of oto's player that a feed uses. Its sizes are in bytes.
type playerBuffer interface {
	BufferedSize() int
	SetBufferSize(int)
}

// A feed passes samples to a player, and keeps the player's buffer as small as the device allows. A device may take more
// at once than it was asked to, as sound servers and wireless headsets do, and oto does not tell.
type feed struct {
	samples io.Reader
	rate    int // Hz
	player  playerBuffer

	minSize, size time.Duration

	// These cover the present review period.
	passed, lowest time.Duration
	dry            int
}

// attach gives the feed the player that reads from it, and the size below which that player's buffer never goes.
func (f *feed) attach(player playerBuffer, minSize time.Duration) {
	f.player = player
	f.minSize = minSize
	f.resize(minSize)
}

// Read implements io.Reader. oto calls it, with the player unlocked, as soon as the device has taken its share.
func (f *feed) Read(buffer []byte) (int, error) {
	left := f.duration(f.player.BufferedSize())
	f.lowest = min(f.lowest, left)
	if left == 0 {
		f.dry++
	}
	switch {
	case f.dry == dryToGrow:
		f.resize(f.size + bufferStep)
	case f.passed >= reviewPeriod && f.lowest >= spareToCut:
		f.resize(f.size - bufferStep)
	case f.passed >= reviewPeriod:
		f.resize(f.size)
	}
	count, err := f.samples.Read(buffer)
	f.passed += f.duration(count)
	return count, err
}

// resize also begins a new review period.
func (f *feed) resize(size time.Duration) {
	f.size = min(max(size, f.minSize), maxBuffer)
	f.player.SetBufferSize(frameBytes * int(time.Duration(f.rate)*f.size/time.Second))
	f.passed = 0
	f.lowest = maxBuffer
	f.dry = 0
}

func (f *feed) duration(bytes int) time.Duration {
	return time.Duration(bytes/frameBytes) * time.Second / time.Duration(f.rate)
}
