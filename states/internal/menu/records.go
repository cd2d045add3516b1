package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/player/challenge"
	"gyre/internal/player/gauntlet"
	"gyre/internal/player/save"
	"gyre/internal/sim/session"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Records is a profile's results: by mode, by top, and against each person that it has played.
type Records struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile

	pages [3][]recordRow
	page  int
	list  ui.List
}

// A recordRow is a row of the list, and what is shown beside it when it is selected.
type recordRow struct {
	name, note string
	facts      []widgets.Fact
}

// Init implements engine.GameState.
func (r *Records) Init() error {
	r.pages = [...][]recordRow{r.modes(), r.tops(), r.headToHead()}
	return nil
}

// Update implements engine.GameState.
func (r *Records) Update(tick engine.Tick) engine.Transition {
	u := r.UI
	transition := r.Inbox.Poll(shell.Target{})
	r.Viewport.ShowHall(tick)
	u.Appear()
	list, detail := widgets.ListAndDetail(u, fmt.Sprintf("Records of %s", r.Profile.File.Name))
	if widgets.Tabs(u, list.Row(), &r.page, "Modes", "Tops", "Head to head") {
		r.list = ui.List{}
	}
	back := detail.Last(u.ButtonHeight())
	if entries := r.pages[r.page]; len(entries) == 0 {
		list.Note("Play someone online, or a second profile under Two players, and your results against them are kept here.")
	} else {
		u.List(list.Rest(), &r.list, len(entries), func(i int) (name, note string) { return entries[i].name, entries[i].note })
		shown := entries[r.list.Selected]
		widgets.Title(u, detail, shown.name)
		u.Scroll(detail.Rest(), func(rows *ui.Stack) { widgets.Facts(u, rows, shown.facts...) })
	}
	if widgets.Close(u, back, "Back") {
		return engine.Pop(nil)
	}
	return transition
}

func count(label string, n int) widgets.Fact {
	return widgets.Fact{Label: label, Value: strconv.Itoa(n)}
}

func tallied(name string, t save.Tally, more ...widgets.Fact) recordRow {
	return recordRow{name, wording.Tally(t), append([]widgets.Fact{count("Matches won", t.Wins), count("Matches lost", t.Losses)}, more...)}
}

func (r *Records) modes() []recordRow {
	file := r.Profile.File
	of := func(mode session.Mode) save.Tally { return file.Modes[mode.String()] }
	c := r.Profile.Career()
	rivals := []widgets.Fact{count("Rivals beaten", c.Victories())}
	for _, rival := range c.Rivals() {
		if record, met := c.Meetings[rival.ID]; met {
			rivals = append(rivals, widgets.Fact{Label: rival.Name, Value: wording.Tally(record)})
		}
	}
	var online save.Tally
	for _, opponent := range file.Online.Opponents {
		online.Wins += opponent.Wins
		online.Losses += opponent.Losses
	}
	runs := file.Gauntlet
	best := widgets.Fact{Label: "Most fights won in a run", Value: fmt.Sprintf("%d of %d", runs.Best, gauntlet.Stages)}
	return []recordRow{
		tallied("Battles", of(session.Duel)),
		tallied("Deck battles", of(session.DeckBattle)),
		tallied("Melees", of(session.Melee)),
		tallied("League", of(session.League), rivals...),
		tallied("Gauntlet", of(session.Gauntlet), count("Runs finished", runs.Runs), count("Runs won", runs.Wins), best),
		r.challenges(),
		r.tournaments(),
		tallied("Online", online, count("People played", len(file.Online.Opponents))),
	}
}

// medals says how many challenges a profile has a medal in.
func medals(profile *shell.Profile) string {
	s := profile.Challenges.Summary(profile.File.Challenges)
	return fmt.Sprintf("Medals in %d of %d", s.Medalled(), s.Total)
}

func (r *Records) challenges() recordRow {
	held := r.Profile.Challenges.Summary(r.Profile.File.Challenges).Held
	return recordRow{"Challenges", medals(r.Profile), []widgets.Fact{
		count("Gold", held[challenge.Gold]), count("Silver", held[challenge.Silver]), count("Bronze", held[challenge.Bronze]),
	}}
}

// tournaments lists the champion of each that has been finished.
func (r *Records) tournaments() recordRow {
	finished := r.Profile.File.FinishedTournaments()
	e := recordRow{"Tournaments", fmt.Sprintf("%d finished", len(finished)), []widgets.Fact{count("Finished", len(finished))}}
	for _, t := range finished {
		e.facts = append(e.facts, widgets.Fact{Label: t.Name, Value: t.Champion})
	}
	return e
}

func (r *Records) tops() (entries []recordRow) {
	file := r.Profile.File
	all := slices.Concat([]save.TopRecord{{Name: "All tops", Record: file.Record}}, file.TopRecords)
	slices.SortStableFunc(all[1:], func(a, b save.TopRecord) int { return cmp.Or(b.Wins-a.Wins, b.Matches-a.Matches) })
	for _, top := range all {
		entries = append(entries, tallied(top.Name, save.Tally{Wins: top.Wins, Losses: top.Matches - top.Wins},
			count("Spin finishes", top.Spins), count("Knock-outs", top.Outs), count("Bursts", top.Bursts),
			widgets.Fact{Label: "Longest spin", Value: top.Longest.String()},
			widgets.Fact{Label: "Hardest hit", Value: top.Hardest.String()},
		))
	}
	return entries
}

func (r *Records) headToHead() (entries []recordRow) {
	add := func(opponents save.Opponents, where string) {
		for _, o := range opponents {
			entries = append(entries, tallied(o.Name, save.Tally{Wins: o.Wins, Losses: o.Losses}, widgets.Fact{Label: "Played", Value: where}))
		}
	}
	add(r.Profile.File.Friends, "At this machine")
	add(r.Profile.File.Online.Opponents, "Online")
	return entries
}

// Draw implements engine.GameState.
func (r *Records) Draw(f *drawlist.Frame) { r.Viewport.Draw(f) }
