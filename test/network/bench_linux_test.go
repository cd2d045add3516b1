package network

import (
	"math"
	"net/netip"
	"testing"
	"time"

	"gyre/internal/testing/check"
)

// BenchmarkRelay measures what one match puts on the wire, and then one relay under 200 such matches.
// Each part runs for a fixed time, so give it -benchtime 1x. A part that falls short of real time had too little of the
// processor, and says nothing about the relay's delay.
func BenchmarkRelay(b *testing.B) {
	const (
		matches     = 200
		duration    = 8 * time.Second
		ipAndUDP    = 28 // bytes of headers on each packet
		kilobyte    = 1000
		bothPlayers = 2
	)
	var each load
	b.Run("one match", func(b *testing.B) {
		relay := startRelayProcess(b)
		result := play(linkedMatches(b, relay.address, 1), duration)
		log := relay.stop()
		packets, bytes := numberAfter(b, "forwarded_packets=", log), numberAfter(b, "forwarded_bytes=", log)
		seconds := result.took.Seconds()
		each = load{int(math.Ceil(packets / seconds / bothPlayers)), int(math.Ceil(bytes / packets))}
		b.ReportMetric(packets/seconds, "packets/s")
		b.ReportMetric((bytes+ipAndUDP*packets)/seconds/kilobyte, "kB/s")
		result.reportLoss(b)
	})
	if each == (load{}) {
		b.Skip("the other parts need the load that the first measures")
	}
	b.Run("200 with no relay", func(b *testing.B) {
		result := play(bareMatches(b, netip.AddrPort{}, matches, each, true), duration)
		result.reportLoss(b)
		result.reportDelays(b)
	})
	b.Run("200 through the relay", func(b *testing.B) {
		relay := startRelayProcess(b)
		relay.measure(b, bareMatches(b, relay.address, matches, each, false), duration).reportDelays(b)
	})
	b.Run("200 with real links", func(b *testing.B) {
		relay := startRelayProcess(b)
		players := linkedMatches(b, relay.address, matches)
		relay.measure(b, players, duration)
		for _, p := range players {
			check.OK(b, p.(linkedPlayer).Err())
		}
	})
}

// measure plays matches through the relay, reports what they cost it, and stops it.
func (r *relayProcess) measure(b *testing.B, players []player, duration time.Duration) outcome {
	before := r.cpu()
	result := play(players, duration)
	b.ReportMetric(100*(r.cpu()-before).Seconds()/result.took.Seconds(), "%-of-a-core")
	b.ReportMetric(numberAfter(b, "VmHWM:", r.proc("status"))*1024/1e6, "peak-MB")
	b.ReportMetric(numberAfter(b, "forwarded_packets=", r.stop())/result.took.Seconds(), "packets/s")
	result.reportLoss(b)
	return result
}

func (o outcome) reportLoss(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*o.pace, "%-of-real-time")
	b.ReportMetric(100*float64(o.sent-len(o.delays))/float64(o.sent), "%-lost")
}

func (o outcome) reportDelays(b *testing.B) {
	b.ReportMetric(o.delays[len(o.delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(o.delays[len(o.delays)*99/100].Seconds()*1000, "p99-ms")
}
