package replay

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"gyre/internal/base/datafile"
	gameversion "gyre/internal/base/version"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

// Recorder is a match.Observer. Its methods are for one goroutine at a time.
type Recorder struct {
	header     Header
	rounds     []*recording
	now        moment.Moment
	world      *physics.PhysicsWorld // each round has its own, which is how a new one is noticed
	blueprints Blueprints
}

// Blueprints gives the blueprint of a top that is not from the catalogue.
type Blueprints func(top *parts.Top) (blueprint.Top, bool)

// recording is a round as it is played.
type recording struct {
	Round
	tops            []blueprint.Top
	samples, events quantiser
	eventCount      int
	commands        []byte
	last            []match.Command
	steps, changed  int // since the aiming began, and when a command last changed
	sampled, after  int // steps of motion, and those of them since the finish
}

// afterFinish is how many steps are kept once a round is decided.
const afterFinish = 3 * physics.StepRate

// NewRecorder takes a name for each seat's player. blueprints may be nil.
func NewRecorder(players []string, blueprints Blueprints) *Recorder {
	r := &Recorder{header: Header{Version: version, Game: gameversion.Number, Simulation: gameversion.Simulation}, blueprints: blueprints}
	for _, name := range players {
		r.header.Seats = append(r.header.Seats, Seat{Player: name})
	}
	return r
}

// Observe implements match.Observer.
func (r *Recorder) Observe(m *match.Match) {
	if m.World() != r.world {
		r.begin(m)
	}
	round := r.rounds[len(r.rounds)-1]
	if round.Hash == "" {
		round.noteCommands(m)
	}
	if m.Phase() == moment.Aiming || round.after > afterFinish {
		return
	}
	if round.sampled%sampleSteps == 0 {
		m.Sample(&r.now, 1)
		round.samples.sample(&r.now)
		round.Samples++
	}
	for _, e := range m.Events() {
		if round.eventCount == eventLimit(round.Samples, len(round.last)) { // so that the file can always be read
			break
		}
		round.eventCount++
		e.Step = round.sampled
		round.events.event(&e, len(round.last))
		if e.Kind == moment.Hit && e.Impulse > match.BigHit {
			round.Hits = append(round.Hits, round.Samples-1)
		}
	}
	round.sampled++
	if m.Phase() == moment.Decided {
		round.after++
		if round.Hash == "" {
			result := m.LastResult()
			round.Winner = result.Winner
			round.Finish = finishName(result.Ending())
			round.Points = result.Points()
			round.Earned = earned(result)
			round.Seconds = result.Duration
			round.Hash = hex(result.Hash)
			round.Decided = round.Samples - 1
		}
	}
}

// earned returns each seat's points for a melee's round, and nothing for a duel's.
func earned(result *match.Result) (points []int) {
	if len(result.Tops) > 2 {
		for i := range result.Tops {
			points = append(points, result.Tops[i].Points)
		}
	}
	return points
}

func (r *Recorder) begin(m *match.Match) {
	setup := m.Setup()
	h := &r.header
	h.Arcade = m.Arcade()
	h.Teams = setup.Teams
	h.FixedLaunch = setup.FixedLaunch
	h.Target = setup.Target
	h.Scoring = setup.Scoring
	h.Stadium = *setup.Stadium.StadiumDesign
	round := &recording{Round: Round{Seed: hex(setup.Seed), Number: setup.FirstRound + len(m.Results())}, last: make([]match.Command, len(h.Seats))}
	for _, entrant := range setup.Entrants {
		plan := blueprint.Top{}
		own := false
		if r.blueprints != nil {
			plan, own = r.blueprints(&entrant.Top)
		}
		if !own {
			plan = blueprint.Copy(&entrant.Top)
			plan.Name = blueprint.FreeName(plan.Name, func(string) bool { return false })
		}
		plan.ID = ""
		plan.Clockwise = entrant.Top.Direction == parts.Clockwise
		round.tops = append(round.tops, plan)
	}
	r.world = m.World()
	r.rounds = append(r.rounds, round)
}

func (r *recording) noteCommands(m *match.Match) {
	for seat, was := range r.last {
		now := m.Command(seat)
		now.Aim.Spot.Y = 0
		if m.Phase() == moment.Battle && m.Clock() > 0 || m.Phase() == moment.Decided {
			now.Aim = was.Aim // it no longer counts
		}
		if now != was {
			r.commands = appendChange(r.commands, r.steps-r.changed, seat, was, now)
			r.last[seat] = now
			r.changed = r.steps
		}
	}
	r.steps++
}

// Join puts the rounds of a series, each recorded by itself, into one replay.
func Join(recorders []*Recorder) *Recorder {
	joined := &Recorder{header: recorders[0].header}
	joined.header.Target = 0
	for _, r := range recorders {
		joined.rounds = append(joined.rounds, r.rounds...)
	}
	return joined
}

// PlayedLayout is the time package's layout for the date and time of a match.
const PlayedLayout = "2006-01-02 15:04"

// Extras is what a replay holds besides the match.
type Extras struct {
	Played  string
	Event   string // see Header.Event
	Venue   venue.Choice
	Picture string                            // the kept file on the stadium's floor, if any
	Read    func(name string) ([]byte, error) // gives the kept files
}

// Encode returns the replay file for the rounds that were played to their finish. There must be at least one.
func (r *Recorder) Encode(extras Extras) ([]byte, error) {
	h := r.header
	h.Played, h.Picture = extras.Played, extras.Picture
	h.Event = extras.Event
	h.Venue = extras.Venue
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	kept := map[string]bool{h.Picture: true}
	var err error
	add := func(name string, data []byte) {
		entry, entryErr := archive.Create(name)
		if err = cmp.Or(err, entryErr); err == nil {
			_, err = entry.Write(data)
		}
	}
	h.Columns = currentColumns()
	sampleWidth := h.Columns.sampleWidth(len(h.Seats))
	eventWidth := width(h.Columns.Event)
	for _, round := range r.rounds {
		if round.Hash == "" {
			continue
		}
		summary := round.Round
		for _, top := range round.tops {
			same := func(other blueprint.Top) bool { return reflect.DeepEqual(other, top) }
			if !slices.ContainsFunc(h.Tops, same) {
				h.Tops = append(h.Tops, top)
			}
			summary.Tops = append(summary.Tops, slices.IndexFunc(h.Tops, same))
			for _, name := range top.Files() {
				kept[name] = true
			}
		}
		add(motionName(len(h.Rounds)), appendTable(appendTable(nil, round.samples.values, sampleWidth), round.events.values, eventWidth))
		add(commandsName(len(h.Rounds)), round.commands)
		h.Rounds = append(h.Rounds, summary)
	}
	delete(kept, "")
	for _, name := range slices.Sorted(maps.Keys(kept)) {
		data, readErr := extras.Read(name)
		err = cmp.Or(err, readErr, datafile.AddToZip(archive, filesFolder+name, data))
	}
	text, textErr := json.Marshal(h)
	add(headerEntry, text)
	if err = cmp.Or(err, textErr, h.check(), archive.Close()); err == nil && packed.Len() > MaxBytes {
		err = fmt.Errorf("with its models it is over the limit of %d MB", MaxBytes>>20)
	}
	return packed.Bytes(), err
}
