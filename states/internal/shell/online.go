package shell

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"time"

	"gyre/internal/base/jobs"
	"gyre/internal/input"
	"gyre/internal/online/invite"
	"gyre/internal/online/party"
	"gyre/internal/online/protocol"
	"gyre/internal/online/rollback"
	"gyre/internal/online/room"
	"gyre/internal/online/transport"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/replay"
	"gyre/internal/view/controller"
	"gyre/internal/view/ui"
)

// Online is the room that the player is in, if any. It runs in every frame, whichever screen is on top, and while the
// window is minimised, since nobody else's game waits.
type Online struct {
	Party      *party.Party           // nil outside a room
	Controller *controller.Controller // the player's, in the latest match that they played
	ReplayPath string                 // of the latest match that has ended, once it has been saved

	listen  string
	now     func() time.Time
	profile *Profile
	tasks   *Tasks
	pool    *jobs.Pool
	ui      *ui.UI
	log     *slog.Logger

	updated bool       // in this frame
	game    *room.Game // the latest, until what it leaves behind has been kept
	kept    bool
	record  roomRecord
	last    *party.Party // the one that was left last, whose goodbyes may still be on their way
}

// NewOnline touches no network. If listen is not empty, it is the only address that will be used.
func NewOnline(listen string, now func() time.Time, profile *Profile, tasks *Tasks, pool *jobs.Pool, u *ui.UI, log *slog.Logger) *Online {
	return &Online{listen: listen, now: now, profile: profile, tasks: tasks, pool: pool, ui: u, log: log}
}

// Network is how the network may be used.
func (o *Online) Network() transport.Config {
	return transport.Config{Listen: o.listen, Relay: o.profile.File.Online.Relay, Log: o.log}
}

func (o *Online) config() room.Config {
	if o.profile.File.Online.Secret == "" {
		secret := rand.Text()
		o.profile.Change(func(p *save.Profile) { p.Online.Secret = secret })
	}
	file := o.profile.File
	return room.Config{
		Name: file.Name, Secret: file.Online.Secret, Catalogue: o.profile.Library.Catalogue, Pool: o.pool, Log: o.log,
		Player: func(*room.Game) match.Player {
			o.Controller = controller.New(input.Anyone)
			return o.Controller
		},
	}
}

// Host starts to open a room.
func (o *Online) Host(terms protocol.Terms) {
	o.Party = party.Host(o.config(), o.Network(), terms, o.now)
}

// Join starts to join one.
func (o *Online) Join(to invite.Invite) { o.Party = party.Join(o.config(), o.Network(), to) }

// Game returns the room's latest match, or nil.
func (o *Online) Game() *room.Game {
	if o.Party == nil {
		return nil
	}
	return o.Party.Game()
}

// Leave leaves the room, if there is one, and keeps what there is of its match.
func (o *Online) Leave() {
	if o.Party != nil {
		o.Party.Close()
		o.keep()
		o.last = o.Party
		o.Party = nil
	}
}

// Close is Leave, for when the program ends.
func (o *Online) Close() {
	o.Leave()
	if o.last != nil {
		o.last.Wait()
	}
}

// Update runs the room for a frame. The screen of a round calls it once it has read the controls.
func (o *Online) Update(elapsed time.Duration) {
	o.updated = true
	if o.Party == nil {
		return
	}
	o.Party.Update(elapsed)
	o.keep()
	o.keepTournament()
	if g := o.Game(); g != o.game {
		o.game = g
		o.kept = false
	}
	if o.Party.Server != nil {
		if notice := o.Party.Server.TakeNotice(); notice != "" {
			o.ui.Warn(string(notice))
		}
	}
}

// Tick ends a frame. If no screen has read the controls, the room runs with them at rest.
func (o *Online) Tick(elapsed time.Duration) {
	if !o.updated {
		if o.Controller != nil {
			o.Controller.Rest()
		}
		o.Update(elapsed)
	}
	o.updated = false
}

// keep saves the evidence of a desync and, once a match has ended, its replay and its result.
func (o *Online) keep() {
	g := o.game
	if g == nil {
		return
	}
	for evidence := g.TakeEvidence(); evidence != nil; evidence = g.TakeEvidence() {
		data := evidence
		o.tasks.Export("desyncs", "desync", ".json", func() ([]byte, error) { return data, nil })
	}
	if o.kept || !g.Ended() {
		return
	}
	o.kept = true
	o.ReplayPath = ""
	if g.Stage == room.Over {
		outcome := g.Session.Outcome()
		o.log.Info("online match over", "number", g.Start.Match, "outcome", outcome.String())
		if g.Seat != rollback.Spectator {
			rival := g.Start.Seats[1-g.Seat]
			o.profile.Change(func(p *save.Profile) { p.Online.Count(string(rival.Player), rival.Name, outcome.Winner == g.Seat) })
		}
	}
	encode := g.Replay()
	if encode == nil {
		return
	}
	file := o.profile.File
	keepWithTournament := o.fileUnderTournament(&g.Start)
	o.tasks.Go("The replay was not saved", func() (func(), error) {
		data, err := encode()
		if err != nil {
			return nil, err
		}
		path, err := file.AddReplay(data, replay.Ending)
		err = errors.Join(err, keepWithTournament(data))
		return func() {
			if !o.ui.Failed("The replay is not saved yet, but the game will keep trying", err) {
				o.ReplayPath = path
				o.log.Info("replay", "path", path, "bytes", len(data))
			}
		}, nil
	})
}

// Report tells the player why a match was given up, unless they left it themselves or have left the room too.
func (o *Online) Report(g *room.Game) {
	if g.Stage == room.Abandoned && !errors.Is(g.Err, room.ErrQuit) && o.Party != nil && o.Party.Err() == nil {
		o.ui.Warn(g.Err.Error())
	}
}
