package room

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gyre/internal/base/jobs"
	"gyre/internal/online/protocol"
	"gyre/internal/online/rollback"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
)

// How long a player may take before the game goes on for them, so that nobody can hold up a match.
const (
	BreakTime = 8 * time.Second // after a round
	OrderTime = 30 * time.Second
	// voidTime is how long the notice of a void round is left up.
	voidTime = 3 * time.Second
	// maxVoids is how many rounds may be voided before a match is given up.
	maxVoids = 2
)

// Stage is what a match is doing.
type Stage uint8

// The stages.
const (
	Preparing Stage = iota // the tops are being built and compared
	Ordering               // the players are choosing their decks' orders
	Playing                // there is a Round, which may be decided
	Voided                 // a round has been voided, and will be played again
	Over                   // both players have agreed on the result
	Abandoned              // see Game.Err
)

// Game is one member's copy of a match.
type Game struct {
	Start protocol.Start
	Seat  int // or rollback.Spectator
	Stage Stage
	Err   error // a Sentence, once it is Abandoned

	// These are nil while the match is Preparing. A void round replaces the session.
	Kit     *Kit
	Session *session.Session
	Round   *rollback.Round // the latest; nil until there is one

	client   *Client
	building *jobs.Task[*Kit]
	player   match.Player
	recorder *replay.Recorder
	facts    facts
	outbox   outbox
	leg      int
	waited   time.Duration // in this stage, or since the round was decided
	moveOn   bool          // the player has asked for the next round
	stats    rollback.Stats
	evidence []*Evidence
}

func newGame(c *Client, start protocol.Start) *Game {
	g := &Game{Start: start, client: c, facts: facts{secrets: map[subject]*secret{}}}
	g.Seat = slices.IndexFunc(start.Seats[:], func(s protocol.Seat) bool { return s.Member == c.Roster.You })
	g.outbox.choices = map[subject]choice{}
	c.Log.Info("online match", "number", start.Match, "seat", g.Seat+1)
	if g.plays() {
		g.player = c.Player(g)
	}
	build := func(report jobs.Report) (*Kit, error) { return buildKit(c.Catalogue, &start, report) }
	if c.Pool != nil {
		g.building = jobs.Start(c.Pool, build)
	} else {
		g.takeKit(build(jobs.Silent))
	}
	return g
}

func (g *Game) takeKit(kit *Kit, err error) {
	g.Kit = kit
	if err != nil {
		g.abandon(err)
	}
}

func (g *Game) plays() bool { return g.Seat != rollback.Spectator }

// Ended reports whether the match is Over or Abandoned.
func (g *Game) Ended() bool { return g.Stage >= Over }

// Away reports whether a seat's player has dropped, and may yet come back.
func (g *Game) Away(seat int) bool { return g.facts.away[seat] }

// MoveOn asks for the next round, once this one is decided. It begins when both have asked, or after BreakTime.
func (g *Game) MoveOn() { g.moveOn = true }

// Waited is the time spent in this stage or, in a round, since it was decided.
func (g *Game) Waited() time.Duration { return g.waited }

// Chosen reports whether a seat has made its secret choice: of an order while Ordering, and otherwise of a spin.
func (g *Game) Chosen(seat int) bool {
	about := subject{protocol.Spin, g.leg}
	if g.Stage == Ordering {
		about.topic = protocol.Order
	}
	_, own := g.outbox.choices[about]
	return seat == g.Seat && own || g.facts.secret(about).hashes[seat] != nil
}

// SetOrder gives the player's secret order, while the match is Ordering.
func (g *Game) SetOrder(order match.Order) {
	if g.Stage == Ordering {
		g.choose(subject{protocol.Order, g.leg}, uint64(slices.Index(orders[:], order)))
	}
}

// orders is every order of a deck. A secret is a place in it, so that any value is a lawful one.
var orders = [...]match.Order{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// Quit gives up the match, or stops watching it.
func (g *Game) Quit() { g.abandon(ErrQuit) }

func (g *Game) abandon(err error) {
	if g.Ended() {
		return
	}
	if g.won() { // nobody takes a win away by leaving before the results
		g.enter(Over)
		return
	}
	g.client.Log.Info("online match abandoned", "cause", err)
	if g.building != nil {
		g.building.Cancel()
	}
	g.enter(Abandoned)
	g.Err = err
}

// won reports whether the last round has been decided, and nobody has disputed it.
func (g *Game) won() bool {
	if g.Stage != Playing || g.Round == nil || !g.Round.Decided() || !g.Session.Over() || g.Round.Err() != nil {
		return false
	}
	next := &g.facts.legs[g.leg+1]
	return !next.bothReady() || next.checksums[0] == g.Round.Checksum()
}

func (g *Game) enter(stage Stage) {
	g.Stage = stage
	g.waited = 0
	g.moveOn = false
}

func (g *Game) apply(e protocol.Entry) error {
	if e.Match != g.Start.Match || e.Index < g.facts.entries { // the log is sent again from its start after a drop
		return nil
	}
	if e.Kind == protocol.Away && e.Seat != g.Seat && g.Round != nil {
		g.Round.ForgetAcks(len(g.facts.legs[g.leg].inputs[max(0, g.Seat)]))
		g.outbox.handedOver = false
	}
	return g.facts.add(e)
}

// update moves the match on as far as the log allows, and then sends what the log lacks.
func (g *Game) update(elapsed time.Duration) {
	if kit, ended, err := jobs.Take(&g.building); ended {
		g.takeKit(kit, err)
	}
	for moved := g.Kit != nil; moved && !g.Ended(); {
		moved = g.progress()
	}
	if g.Kit != nil || g.facts.quit != [2]bool{} && g.plays() {
		g.checkPlayers()
	}
	if g.Stage != Playing || g.Round.Decided() {
		g.waited += elapsed
	}
	if g.Round != nil && (g.Stage == Playing || g.Round.Decided()) {
		g.Round.Advance(elapsed)
	}
	if g.plays() && g.connected() {
		g.speak(elapsed)
	}
}

func (g *Game) checkPlayers() {
	if g.facts.quit != [2]bool{} && g.Stage == Playing {
		g.Round.CatchUp() // a spectator may be just short of the finish
	}
	for seat, player := range g.Start.Seats {
		switch {
		case g.facts.cheated[seat]:
			g.abandon(Sentence(fmt.Sprintf("%s's game broke the rules of online play, so the match is off.", player.Name)))
		case g.facts.quit[seat] && seat == g.Seat:
			g.abandon(Sentence("You were away for too long, so the match is off."))
		case g.facts.quit[seat] && g.Start.Tournament != "":
			g.abandon(Sentence(fmt.Sprintf("%s has left the match.", player.Name)))
		case g.facts.quit[seat]:
			g.abandon(Sentence(fmt.Sprintf("%s has left, so the match is off.", player.Name)))
		}
	}
}

// progress takes the match one stage on if it can, and reports whether it did.
func (g *Game) progress() bool {
	l := &g.facts.legs[g.leg]
	switch g.Stage {
	case Preparing:
		return g.prepare()
	case Ordering:
		return g.takeOrders()
	case Playing:
		g.supplyRound(l)
		if l.void {
			g.keepEvidence()
			return g.begin()
		}
	}
	return g.nextLeg()
}

func (g *Game) prepare() bool {
	first := &g.facts.legs[0]
	if !first.bothReady() {
		return false
	}
	if first.checksums != [2]uint64{g.Kit.digest, g.Kit.digest} {
		g.abandon(Sentence("The games built the tops or the stadium differently, so the match is off. Check that everyone has the same version of Gyre."))
		return false
	}
	return g.facts.secret(subject{protocol.Seed, 0}).known() && g.begin()
}

// begin starts the session from its first leg. Those that the log has finished are then run through at once,
// which is how a void round is undone.
func (g *Game) begin() bool {
	shares := g.facts.secret(subject{protocol.Seed, 0}).values
	terms := &g.Start.Terms
	f := session.Fixture{Mode: session.Online, Stadium: g.Kit.Stadium, Target: terms.Target, Seed: shares[0] ^ shares[1]}
	f.Scoring = terms.Scoring
	if terms.Pure {
		f.Rules = match.Pure
	}
	var names []string
	for seat, player := range g.Start.Seats {
		f.Seats = append(f.Seats, session.Seat{Name: player.Name, Deck: session.Deck(g.Kit.Decks[seat]...), Human: true})
		names = append(names, player.Name)
	}
	s, err := session.New(f)
	if err != nil {
		g.abandon(Sentence(fmt.Sprintf("The match cannot be played: %v.", err)))
		return false
	}
	g.Session = s
	g.recorder = replay.NewRecorder(names, g.Kit.blueprint)
	g.Round = nil
	g.leg = 0
	g.stats = rollback.Stats{}
	g.openLeg()
	return true
}

// openLeg follows the session's NextRound.
func (g *Game) openLeg() {
	switch {
	case len(g.Session.Waiting()) > 0:
		g.enter(Ordering)
	case g.facts.legs[g.leg].void:
		g.enter(Voided)
		g.Round = nil
	default:
		g.enter(Playing)
		g.Round = rollback.New(rollback.Config{Match: g.Session.Match(), Seat: g.Seat, Player: g.player, Observer: g.recorder})
		g.outbox.uploaded = 0
	}
}

func (g *Game) takeOrders() bool {
	s := g.facts.secret(subject{protocol.Order, g.leg})
	if !s.known() {
		return false
	}
	for seat, value := range s.values {
		if err := g.Session.SetOrder(seat, orders[value%uint64(len(orders))]); err != nil {
			g.abandon(Sentence(fmt.Sprintf("The match cannot be played: %v.", err)))
			return false
		}
	}
	g.openLeg()
	return true
}

// supplyRound gives the round what the log knows of it.
func (g *Game) supplyRound(l *leg) {
	if spins := g.facts.secret(subject{protocol.Spin, g.leg}); spins.known() {
		g.Round.Reveal([2]bool{spins.values[0] != 0, spins.values[1] != 0})
	}
	for seat, logged := range l.inputs {
		const overlap = 16 // ticks that are compared with what came by packet
		from := max(0, min(len(g.Round.Inputs(seat)), len(logged))-overlap)
		g.Round.Supply(seat, from, logged[from:])
	}
}

// nextLeg moves on once both players are ready for that.
func (g *Game) nextLeg() bool {
	voids := g.Desyncs()
	if g.leg+1 >= protocol.MaxLegs || voids > maxVoids {
		g.abandon(Sentence("Too many rounds were void or drawn, so the match is off."))
		return false
	}
	next := &g.facts.legs[g.leg+1]
	if !next.bothReady() {
		return false
	}
	if g.Stage == Playing {
		g.Round.CatchUp()
		if !g.Round.Decided() || g.Round.Checksum() != next.checksums[0] {
			g.abandon(Sentence("This game could not follow the match: it made something else of the players' moves."))
			return false
		}
		if g.Session.Over() {
			g.enter(Over)
			return false
		}
		g.Round.Close()
		g.stats = g.Stats()
		g.Round = nil
		if err := g.Session.NextRound(); err != nil {
			g.abandon(Sentence(fmt.Sprintf("The match cannot be played: %v.", err)))
			return false
		}
	}
	g.leg++
	g.openLeg()
	return true
}

// Stats adds up those of the rounds so far.
func (g *Game) Stats() rollback.Stats {
	total := g.stats
	if g.Round != nil {
		latest := g.Round.Stats()
		total.Rollbacks += latest.Rollbacks
		total.Outcomes += latest.Outcomes
		total.TakenBack += latest.TakenBack
	}
	return total
}

// Desyncs counts the rounds that have been voided.
func (g *Game) Desyncs() (count int) {
	for i := range g.leg + 1 {
		if g.facts.legs[i].void {
			count++
		}
	}
	return count
}

// Capture fills a moment with the round as it should be drawn, and with the events since the last call.
// There must be a Round.
func (g *Game) Capture(now *moment.Moment) {
	g.Round.Capture(now)
	if now.Phase == moment.Aiming {
		for seat := range now.Tops {
			now.Tops[seat].Ready = now.Tops[seat].Ready || g.Chosen(seat)
		}
	}
}

// Replay returns what encodes the replay of a match that has ended, or nil if no round of it was finished.
// Every member's is the same. The function may be called on any goroutine.
func (g *Game) Replay() func() ([]byte, error) {
	if g.Session == nil || len(g.Session.Match().Results()) == 0 {
		return nil
	}
	if g.Round != nil && g.Round.Decided() {
		g.Round.Close()
		g.Round.Observer = nil // the tops spin on behind the results, and the recorder is no longer ours
	}
	extras := replay.Extras{Played: g.Start.Played, Event: cmp.Or(g.Start.Stage, "Online"), Read: g.Kit.ReadFile}
	return func() ([]byte, error) { return g.recorder.Encode(extras) }
}
