package relay

import (
	"errors"
	"log/slog"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"gyre/internal/online/packet"
)

const (
	// A verified address may make this many requests a second, and twice as many at once. A host makes one every two
	// seconds, and a guest four a second while joining.
	requestRate = 50
	// maxSources bounds the memory for counting requests. Beyond it, new addresses share one allowance.
	maxSources = 10_000
	// minCharge is the least that a packet counts for against a guest's rate, in bytes, since tiny ones cost as much time.
	minCharge   = 200
	guestBurst  = 30 // seconds of a guest's rate, which is enough for what a late joiner is sent
	reportEvery = time.Minute
)

// A room is a host who is waiting for guests.
type room struct {
	number   int // names the room in the log, since its id would let a reader find the host
	owner    packet.Token
	host     netip.AddrPort
	request  uint64 // the id of the host's request, which introductions repeat
	source   netip.Prefix
	heard    time.Time
	circuits map[netip.AddrPort]*circuit // by the guest's address
}

// A circuit joins one guest to a room's host.
type circuit struct {
	id              uint64
	room            *room
	guest           netip.AddrPort
	heard           time.Time // from the guest
	toHost, toGuest *rate.Limiter
}

// counts are totals since the start, for the log.
type counts struct{ forwardedPackets, forwardedBytes, overRate, refused, ignored int64 }

// A table is all the state and rules of a relay, with no socket and no clock. It is used from one goroutine.
type table struct {
	limits Limits
	log    *slog.Logger
	send   func(data []byte, to netip.AddrPort)
	key    cookieKey

	rooms    map[packet.Token]*room
	roomsAt  map[netip.Prefix]int
	circuits map[uint64]*circuit
	requests map[netip.Prefix]*rate.Limiter
	total    *rate.Limiter
	// logLines keeps a user who opens and closes rooms without end from filling the disk.
	logLines *rate.Limiter

	roomsOpened        int
	counts, lastCounts counts
	lastReport         time.Time
}

func newTable(limits Limits, log *slog.Logger, send func([]byte, netip.AddrPort)) *table {
	return &table{
		limits: limits, log: log, send: send, key: cookieKey(packet.NewToken()),
		rooms:    map[packet.Token]*room{},
		roomsAt:  map[netip.Prefix]int{},
		circuits: map[uint64]*circuit{},
		requests: map[netip.Prefix]*rate.Limiter{},
		total:    rate.NewLimiter(rate.Limit(limits.TotalRate), max(limits.TotalRate, packet.MaxSize)),
		logLines: rate.NewLimiter(2, 1000),
	}
}

// handle acts on one datagram.
func (t *table) handle(now time.Time, from netip.AddrPort, data []byte) {
	p, err := packet.Parse(data)
	isRequest := p.Kind == packet.Register || p.Kind == packet.Join
	switch {
	case errors.Is(err, packet.ErrVersion) && isRequest && len(data) > packet.HeaderSize+1:
		t.refuse(p, from, packet.WrongVersion)
	case err == nil && p.Kind == packet.Data:
		t.forward(now, from, p.ID, data)
	case err != nil || !isRequest && p.Kind != packet.Leave:
		t.counts.ignored++
	case !t.key.verifies(now, from, p.Cookie):
		t.reply(packet.Packet{Kind: packet.Challenge, ID: p.ID, Cookie: t.key.cookie(now, from)}, from)
	case !t.mayRequest(now, from):
		t.counts.overRate++
	case p.Kind == packet.Register:
		t.register(now, from, p)
	case p.Kind == packet.Join:
		t.join(now, from, p)
	case t.rooms[p.Room] != nil && same(t.rooms[p.Room].owner, p.Owner):
		t.closeRoom(now, p.Room, "its host left")
	}
}

func (t *table) reply(p packet.Packet, to netip.AddrPort) { t.send(p.Append(nil), to) }

func (t *table) refuse(request packet.Packet, to netip.AddrPort, reason packet.Reason) {
	t.counts.refused++
	t.reply(packet.Packet{Kind: packet.Refused, ID: request.ID, Reason: reason}, to)
}

func (t *table) mayRequest(now time.Time, from netip.AddrPort) bool {
	source := packet.Source(from.Addr())
	if t.requests[source] == nil && len(t.requests) >= maxSources {
		source = netip.Prefix{}
	}
	if t.requests[source] == nil {
		t.requests[source] = rate.NewLimiter(requestRate, 2*requestRate)
	}
	return t.requests[source].AllowN(now, 1)
}

func (t *table) register(now time.Time, from netip.AddrPort, p packet.Packet) {
	r := t.rooms[p.Room]
	source := packet.Source(from.Addr())
	switch {
	case r != nil && !same(r.owner, p.Owner):
		t.refuse(p, from, packet.RoomTaken)
		return
	case r == nil && (len(t.rooms) >= t.limits.Rooms || t.roomsAt[source] >= t.limits.RoomsPerAddress):
		t.refuse(p, from, packet.RelayFull)
		return
	case r == nil:
		t.roomsOpened++
		r = &room{number: t.roomsOpened, owner: p.Owner, source: source, circuits: map[netip.AddrPort]*circuit{}}
		t.rooms[p.Room] = r
		t.roomsAt[source]++
		t.event(now, "a room opened", "room", r.number, "host", from.Addr())
	}
	r.host = from // a router may have given the host a new port
	r.request = p.ID
	r.heard = now
	t.reply(packet.Packet{Kind: packet.Registered, ID: p.ID}, from)
}

func (t *table) join(now time.Time, from netip.AddrPort, p packet.Packet) {
	r := t.rooms[p.Room]
	if r == nil {
		t.refuse(p, from, packet.NoRoom)
		return
	}
	c := r.circuits[from]
	if c == nil && len(r.circuits) >= t.limits.GuestsPerRoom {
		t.refuse(p, from, packet.RoomFull)
		return
	}
	if c == nil {
		c = &circuit{id: packet.NewID(), room: r, guest: from, toHost: t.guestAllowance(), toGuest: t.guestAllowance()}
		r.circuits[from] = c
		t.circuits[c.id] = c
		t.event(now, "a guest was introduced", "room", r.number, "guest", from.Addr())
	}
	c.heard = now
	t.reply(packet.Packet{Kind: packet.Introduce, ID: r.request, Circuit: c.id, Address: from}, r.host)
	t.reply(packet.Packet{Kind: packet.Joined, ID: p.ID, Circuit: c.id, Address: r.host}, from)
}

func (t *table) guestAllowance() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(t.limits.GuestRate), guestBurst*t.limits.GuestRate)
}

// forward passes a packet, unchanged, from one end of a circuit to the other.
func (t *table) forward(now time.Time, from netip.AddrPort, id uint64, data []byte) {
	c := t.circuits[id]
	if c == nil || from != c.guest && from != c.room.host {
		t.counts.ignored++
		return
	}
	to := c.guest
	allowance := c.toGuest
	if from == c.guest {
		to = c.room.host
		allowance = c.toHost
		c.heard = now
	}
	if !allowance.AllowN(now, max(len(data), minCharge)) || !t.total.AllowN(now, len(data)) {
		t.counts.overRate++
		return
	}
	t.counts.forwardedPackets++
	t.counts.forwardedBytes += int64(len(data))
	t.send(data, to)
}

func (t *table) closeRoom(now time.Time, id packet.Token, why string) {
	r := t.rooms[id]
	for _, c := range r.circuits {
		delete(t.circuits, c.id)
	}
	delete(t.rooms, id)
	t.roomsAt[r.source]--
	if t.roomsAt[r.source] == 0 {
		delete(t.roomsAt, r.source)
	}
	t.event(now, "a room closed", "room", r.number, "because", why)
}

// sweep forgets whatever has been idle, and reports now and then if anything has happened.
func (t *table) sweep(now time.Time) {
	for id, r := range t.rooms {
		if now.Sub(r.heard) > t.limits.Idle {
			t.closeRoom(now, id, "its host fell silent")
		}
	}
	for id, c := range t.circuits {
		if now.Sub(c.heard) > t.limits.Idle {
			delete(t.circuits, id)
			delete(c.room.circuits, c.guest)
		}
	}
	for source, allowance := range t.requests {
		if allowance.TokensAt(now) >= float64(allowance.Burst()) {
			delete(t.requests, source)
		}
	}
	if now.Sub(t.lastReport) >= reportEvery {
		if t.counts != t.lastCounts {
			t.report("totals so far")
		}
		t.lastReport = now
		t.lastCounts = t.counts
	}
}

func (t *table) event(now time.Time, message string, attributes ...any) {
	if t.logLines.AllowN(now, 1) {
		t.log.Info(message, attributes...)
	}
}

func (t *table) report(message string) {
	t.log.Info(message, "rooms", len(t.rooms), "guests", len(t.circuits),
		"forwarded_packets", t.counts.forwardedPackets, "forwarded_bytes", t.counts.forwardedBytes,
		"over_rate", t.counts.overRate, "refused", t.counts.refused, "ignored", t.counts.ignored)
}
