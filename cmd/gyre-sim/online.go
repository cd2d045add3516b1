package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/online/invite"
	"gyre/internal/online/party"
	"gyre/internal/online/protocol"
	"gyre/internal/online/room"
	"gyre/internal/online/transport"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
)

// memberFlags is what host and join share.
type memberFlags struct {
	Listen string `placeholder:"ADDR" help:"Use this address alone, with no discovery and no port mapping."`
	Top    string `placeholder:"TOP" help:"The top to play, as duel takes it; by default a stock one."`
}

type hostFlags struct {
	memberFlags
	Advertise string `placeholder:"ADDR" help:"The address to put in the invite, for a port that was forwarded by hand."`
	Relay     string `placeholder:"ADDR" help:"A gyre-relay, for guests who cannot connect directly."`
	Target    int    `default:"4" placeholder:"N" help:"The points that win."`
	Open      bool   `help:"Allow open-class tops."`
}

type joinFlags struct {
	Invite string `arg:"" help:"The host's invite."`
	memberFlags
}

// onlineReport is the last line of an online match.
type onlineReport struct {
	Score     []int  `json:"score"`
	Rounds    int    `json:"rounds"`
	Hash      string `json:"hash"`
	Rollbacks int    `json:"rollbacks"`
	Desyncs   int    `json:"desyncs"`
}

// computerMember is a computer player in a room.
type computerMember struct {
	*party.Party
	catalogue *parts.Catalogue
	top       entry
	file      []byte // the top, as a share file
	offeredAt int    // the roster's revision when the top was last offered, or -1
}

// newMember resolves the top, which is the stock one at a place in the catalogue unless the flags name another.
func (f *memberFlags) newMember(stock int) (*computerMember, error) {
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	m := &computerMember{catalogue: catalogue, offeredAt: -1}
	if m.top, err = findTop(catalogue, cmp.Or(f.Top, catalogue.Tops[stock].ID)); err != nil {
		return nil, err
	}
	plan := m.top.plan
	if plan == nil {
		plan = new(blueprint.Copy(&m.top.Top))
		plan.Name = blueprint.FreeName(plan.Name, func(string) bool { return false })
	}
	m.file, err = plan.Pack(func(name string) ([]byte, error) { return m.top.files[name], nil })
	return m, err
}

func (m *computerMember) config() room.Config {
	return room.Config{
		Name: "Computer", Secret: rand.Text(), Catalogue: m.catalogue, Log: slog.New(slog.DiscardHandler),
		Player: func(g *room.Game) match.Player {
			return ai.NewComputer(uint64(time.Now().UnixNano()), g.Seat, ai.Character{Level: ai.Expert, Style: ai.StyleFor(m.top.Type)})
		},
	}
}

func (f *hostFlags) run(out io.Writer, asJSON bool) error {
	if f.Target < 1 || f.Target > protocol.MaxTarget {
		return cli.Usage(fmt.Errorf("--target is %d; it must be from 1 to %d", f.Target, protocol.MaxTarget))
	}
	m, err := f.newMember(0)
	if err != nil {
		return err
	}
	terms := protocol.Terms{Stadium: m.catalogue.Stadiums[0].ID, Target: f.Target, OpenClass: f.Open}
	if err := cmp.Or(room.CheckDeck(&terms, []parts.Top{m.top.Top}), transport.CheckRelay(f.Relay)); err != nil {
		return cli.Usage(err)
	}
	m.Party = party.Host(m.config(), transport.Config{Listen: f.Listen, Advertise: f.Advertise, Relay: f.Relay}, terms, time.Now)
	return m.play(out, asJSON)
}

func (f *joinFlags) run(out io.Writer, asJSON bool) error {
	to, err := invite.Parse(f.Invite)
	if err != nil {
		return cli.Usage(err)
	}
	m, err := f.newMember(1)
	if err != nil {
		return err
	}
	m.Party = party.Join(m.config(), transport.Config{Listen: f.Listen}, to)
	return m.play(out, asJSON)
}

// play stays in the room, in real time, until one match has ended.
func (m *computerMember) play(out io.Writer, asJSON bool) error {
	const (
		pollInterval = 2 * time.Millisecond
		linger       = time.Second // so that everyone else has the end of the log before a host closes the room
	)
	stopped, unhook := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer unhook()
	defer m.Wait()
	defer m.Close()
	announced := false
	var ended time.Time
	for last := time.Now(); ended.IsZero() || m.Server != nil && time.Since(ended) < linger; time.Sleep(pollInterval) {
		now := time.Now()
		m.Update(now.Sub(last))
		last = now
		if m.Server != nil && !announced {
			announced = true
			if _, err := fmt.Fprintln(out, m.Invite); err != nil {
				return err
			}
		}
		if g := m.Game(); g != nil && g.Ended() {
			ended = cmp.Or(ended, now)
			continue
		}
		if stopped.Err() != nil {
			return errors.New("stopped before the match had ended")
		}
		if err := cmp.Or(m.Err(), m.act()); err != nil {
			return err
		}
	}
	return m.report(out, asJSON)
}

// act does what a person would between rounds and matches.
func (m *computerMember) act() error {
	c := m.Client
	if c == nil || c.State != room.Present {
		return nil
	}
	if m.Server != nil {
		m.Server.Answer(false) // there is nobody to ask, so only the invite gets in
	}
	if g := c.Game; g != nil {
		if g.Stage == room.Playing && g.Round.Decided() {
			g.MoveOn()
		}
		return nil
	}
	if c.Roster.Revision == m.offeredAt {
		return nil
	}
	m.offeredAt = c.Roster.Revision
	if c.Roster.Terms.Decks {
		return errors.New("that room plays deck battles, and join brings only one top")
	}
	if err := room.CheckDeck(&c.Roster.Terms, []parts.Top{m.top.Top}); err != nil {
		return err
	}
	c.Choose([]string{blueprint.FreeName(m.top.Name, func(string) bool { return false })}, false)
	return c.SetReady([][]byte{m.file})
}

func (m *computerMember) report(out io.Writer, asJSON bool) error {
	g := m.Game()
	if g.Stage == room.Abandoned {
		return g.Err
	}
	outcome := g.Session.Outcome()
	r := onlineReport{outcome.Scores, len(outcome.Rounds), fmt.Sprintf("%016x", outcome.Hash), g.Stats().Rollbacks, g.Desyncs()}
	if asJSON {
		return json.NewEncoder(out).Encode(r)
	}
	_, err := fmt.Fprintf(out, "score %s, rounds %d, hash %s, rollbacks %d, desyncs %d\n", outcome.Score(), r.Rounds, r.Hash, r.Rollbacks, r.Desyncs)
	return err
}
