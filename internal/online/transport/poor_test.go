package transport

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/link"
	"gyre/internal/testing/check"
)

func connectPoorly(t testing.TB, delay time.Duration, loss float64) (atHost, atGuest link.Link) {
	t.Helper()
	listener := host(t, Config{})
	to := invite.Invite{Secret: listener.Invite().Secret}
	to.Add(invite.At(newPoorTap(t, listener.socket.local, delay, loss).address))
	atGuest, err := Dial(t.Context(), Config{Listen: loopback}, to)
	check.OK(t, err)
	t.Cleanup(atGuest.Close)
	return accept(t, listener), atGuest
}

// BenchmarkPoorPath measures how much older than the path's own delay the newest datagram is, when each end sends 60
// a second. It runs for a fixed time, so give it -benchtime 1x.
func BenchmarkPoorPath(b *testing.B) {
	const ticks = 1200
	for _, path := range []struct {
		delay time.Duration
		loss  float64
		size  int
	}{{50 * time.Millisecond, 0.02, 200}, {150 * time.Millisecond, 0.1, 100}, {150 * time.Millisecond, 0.1, 200}} {
		b.Run(fmt.Sprintf("%v,%v,%dB", path.delay, path.loss, path.size), func(b *testing.B) {
			atHost, atGuest := connectPoorly(b, path.delay, path.loss)
			var ages []time.Duration
			var newest time.Time
			for tick := range time.Tick(time.Second / 60) {
				for _, end := range []link.Link{atHost, atGuest} {
					end.SendDatagram(binary.BigEndian.AppendUint64(make([]byte, path.size-8), uint64(tick.UnixNano())))
				}
				for datagram, ok := atGuest.ReceiveDatagram(); ok; datagram, ok = atGuest.ReceiveDatagram() {
					newest = time.Unix(0, int64(binary.BigEndian.Uint64(datagram[path.size-8:])))
				}
				if !newest.IsZero() {
					ages = append(ages, tick.Sub(newest)-path.delay)
				}
				check.OK(b, atGuest.Err())
				if len(ages) == ticks {
					break
				}
			}
			slices.Sort(ages)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ages[ticks/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(ages[ticks*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

// BenchmarkLongMessage measures how fast a late joiner's history crosses a path of 50 ms each way that loses 2%.
func BenchmarkLongMessage(b *testing.B) {
	const size = 1_000_000
	atHost, atGuest := connectPoorly(b, 50*time.Millisecond, 0.02)
	b.SetBytes(size)
	for b.Loop() {
		atHost.Send(make([]byte, size))
		next(b, atGuest.Receive)
	}
}

func TestMessagesArriveInOrderOverAPoorPath(t *testing.T) {
	t.Parallel()
	atHost, atGuest := connectPoorly(t, 10*time.Millisecond, 0.05)
	for i := range byte(100) {
		atHost.Send(slices.Repeat([]byte{i}, 1000))
	}
	for i := range byte(100) {
		check.Equal(t, "the message's last byte", next(t, atGuest.Receive)[999], i)
	}
}
