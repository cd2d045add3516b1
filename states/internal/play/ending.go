package play

import (
	"fmt"
	"strings"

	"gyre/engine"
	"gyre/internal/content/venue"
	"gyre/internal/player/tutorial"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
	"gyre/states/internal/route"
)

// afterRound goes to the next round, or ends the match.
func (g *game) afterRound() engine.Transition {
	if g.session.Over() {
		return g.end()
	}
	if err := g.session.NextRound(); err != nil {
		return engine.Fail(err)
	}
	if len(g.session.Waiting()) > 0 {
		return engine.Change(engine.Order, g)
	}
	return engine.Change(engine.Launch, g)
}

func (g *game) end() engine.Transition {
	outcome := g.session.Outcome()
	g.Log.Info("match over", "rounds", len(outcome.Rounds), "score", outcome.Score())
	switch {
	case outcome.Mode.Competitive():
		return engine.Change(engine.Results, g.summary(outcome))
	case outcome.Mode == session.Demo:
		return g.endDemo(outcome)
	case outcome.Mode == session.Lesson:
		g.Profile.Change(tutorial.MarkTaught)
		g.UI.Tell("That is the whole lesson. Now pick a top for your first battle.")
		return engine.Change(engine.Selection, route.Computer)
	}
	return g.plan.Leave()
}

func (g *game) endDemo(outcome session.Outcome) engine.Transition {
	tops := strings.Join(g.topNames(), " against ")
	stepsPerFrame := float64(outcome.Steps) / float64(g.frames)
	if _, err := fmt.Fprintf(g.DemoReport, "%s\nframes %d, steps per frame %.1f\n%v\n", tops, g.frames, stepsPerFrame, outcome); err != nil {
		return engine.Fail(err)
	}
	return engine.Quit()
}

// creditCareer adds a match that has just been won to the records and the league.
// It goes before the round's card and the results, so that quitting on either loses nothing.
func (g *game) creditCareer() {
	if g.plan.Event != nil && g.plan.Event.Decided != nil && g.session.Over() {
		g.plan.Event.Decided(g.session.Outcome())
	}
	if !g.session.Mode.Competitive() || g.online != nil || g.session.Mode == session.Tournament {
		// A demo has no profile, a room keeps records of its own, and a tournament's entrants need not be this player.
		return
	}
	if credit, counts := g.Profile.Career().Credit(g.session.Outcome()); counts {
		g.Profile.Change(credit.Change)
		g.credit = credit
	}
	g.Profile.CreditBoth(g.session.Outcome())
}

// event names what a match of decks is played for. Its replay cannot be named after its tops, which change.
func (g *game) event() string {
	switch {
	case g.plan.Event != nil:
		return g.plan.Event.Title
	case g.session.Mode == session.DeckBattle:
		return "Deck battle"
	}
	return ""
}

// sources returns where the replay finds the match's own tops and its floor's picture.
func (g *game) sources() route.Sources {
	if event := g.plan.Event; event != nil && event.Sources != nil {
		return *event.Sources
	}
	own, _ := g.Profile.Stadiums().Get(g.plan.Stage.ID) // a catalogue stadium has no picture
	return route.Sources{Blueprints: g.Profile.Blueprints(), Picture: own.Picture, Read: g.Profile.Read}
}

// saveReplay saves the match among the recent ones, once, if any round of it was finished.
func (g *game) saveReplay() {
	recorder := g.recorder
	g.recorder = nil
	if recorder == nil || len(g.session.Match().Results()) == 0 {
		return
	}
	file := g.Profile.File
	sources := g.sources()
	extras := replay.Extras{Played: g.Now().Format(replay.PlayedLayout), Event: g.event(), Picture: sources.Picture, Read: sources.Read}
	extras.Venue = venue.Choose(g.plan.Venue)
	_, decided := g.session.Match().Winner()
	g.Tasks.Go("The replay was not saved", func() (func(), error) {
		data, err := recorder.Encode(extras)
		if err != nil {
			return nil, err
		}
		path, err := file.AddReplay(data, replay.Ending)
		return func() {
			if !g.UI.Failed("The replay is not saved yet, but the game will keep trying", err) {
				g.replayPath = path
				g.Log.Info("replay", "path", path, "bytes", len(data))
			}
			if event := g.plan.Event; decided && event != nil && event.Recorded != nil {
				event.Recorded(data)
			}
		}, nil
	})
}
