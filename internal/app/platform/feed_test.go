package platform

import (
	"testing"
	"time"

	"gyre/internal/testing/check"
)

const (
	testRate   = 48000
	bytesPerMs = frameBytes * testRate / 1000
)

// shortReads is a source that gives 5 ms at a time, as the mixer does.
type shortReads struct{}

func (shortReads) Read(buffer []byte) (int, error) { return min(len(buffer), 5*bytesPerMs), nil }

// modelPlayer refills as oto's does: it asks for a whole buffer for as long as it holds less than one.
type modelPlayer struct {
	feed       *feed
	held, size int
}

func (p *modelPlayer) BufferedSize() int      { return p.held }
func (p *modelPlayer) SetBufferSize(size int) { p.size = size }

func newModelPlayer(system string) *modelPlayer {
	p := &modelPlayer{feed: &feed{samples: shortReads{}, rate: testRate}}
	_, size := soundBuffers(system)
	p.feed.attach(p, size)
	return p
}

// play lets a device take so many samples at a time, and counts the reads that were filled out with silence.
func (p *modelPlayer) play(length time.Duration, samples int) (gaps int) {
	buffer := make([]byte, maxBuffer.Milliseconds()*bytesPerMs)
	for range int(length.Seconds() * testRate / float64(samples)) {
		for p.held < p.size {
			count, _ := p.feed.Read(buffer[:p.size]) // it never fails
			p.held += count
		}
		if p.held < samples*frameBytes {
			gaps++
		}
		p.held = max(0, p.held-samples*frameBytes)
	}
	return gaps
}

func TestEachSystemsUsualDeviceIsFedWithNoGapFromTheStart(t *testing.T) {
	// The samples in one read are those of oto's drivers.
	for system, samples := range map[string]int{"linux": 480, "windows": 512, "darwin": 12288 / frameBytes} {
		p := newModelPlayer(system)
		first := p.size
		check.Equal(t, system+": gaps", p.play(time.Minute, samples), 0)
		check.Equal(t, system+": the buffer", p.size, first)
		device, _ := soundBuffers(system)
		check.Equal(t, system+": the device has oto's own size", device == 0, system != "linux")
	}
}

func TestTheBufferGrowsToFitAGreedyDeviceAndShrinksAfterIt(t *testing.T) {
	for _, samples := range []int{1024, 2048, 4096} {
		p := newModelPlayer("linux")
		first := p.size
		p.play(2*time.Second, samples)
		check.Equal(t, "gaps after 2 s", p.play(time.Minute, samples), 0)
		check.Near(t, "spare ms", float64(p.size-samples*frameBytes)/bytesPerMs, 5, 5)
		check.Equal(t, "gaps on the way down", p.play(time.Minute, 480), 0)
		check.Equal(t, "the buffer afterwards", p.size, first)
	}
}

func TestNoDeviceMakesTheLagEndless(t *testing.T) {
	p := newModelPlayer("linux")
	p.play(time.Minute, testRate/2)
	check.Equal(t, "ms in the buffer", p.size/bytesPerMs, 120)
}
