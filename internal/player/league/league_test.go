package league

import (
	"slices"
	"testing"

	"gyre/assets"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/player/save"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func load(t *testing.T) *League {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	l, err := Load(assets.FS(), catalogue)
	check.OK(t, err)
	return l
}

// challenge plays a deck battle, with an Expert in the player's seat.
func challenge(t *testing.T, c Career, r *Rival, seed uint64) session.Outcome {
	t.Helper()
	f, err := c.Challenge(r)
	check.OK(t, err)
	f.Seed = seed
	f.Seats[0].Player = ai.NewComputer(seed, 0, ai.Standard())
	s, err := session.New(f)
	check.OK(t, err)
	outcome, err := s.Play()
	check.OK(t, err)
	return outcome
}

func TestOnlyOnePersonsCompetitiveMatchCounts(t *testing.T) {
	c := Career{League: load(t)}
	final := c.Final()
	won := session.Outcome{Mode: session.League, Rival: final.ID, People: []int{0}}
	credit, counts := c.Credit(won)
	check.Equal(t, "a first win of the final", counts && credit.Final && credit.Unlocked == final, true)
	c.Progress.Beaten = []string{final.ID}
	credit, counts = c.Credit(won)
	check.Equal(t, "a second one", counts && credit.Final && credit.Unlocked == nil, true)

	for name, o := range map[string]session.Outcome{
		"a practice":          {Mode: session.Practice, People: []int{0}},
		"two people's duel":   {People: []int{0, 1}},
		"the computer's duel": {},
		"an unfinished duel":  {People: []int{0}, Winner: -1},
	} {
		_, counts := c.Credit(o)
		check.Equal(t, name+" counts", counts, false)
	}
}

func TestANewProfileReachesTheTrophyAcrossARestart(t *testing.T) {
	l := load(t)
	folder := t.TempDir()
	file := save.NewStore(folder).OpenLast()
	matches := 0
	career := func() Career { return Career{l, file.Progress} }
	for i, rival := range l.Rivals() {
		if i == 6 {
			check.OK(t, file.Flush())
			file = save.NewStore(folder).OpenLast()
		}
		check.Equal(t, "the next rival", career().Next(), rival)
		check.Equal(t, "what bars them", career().Lock(rival), Open)
		for try := 0; !career().Beaten(rival); try++ {
			matches++
			if try > 20 {
				t.Fatalf("%s cannot be beaten", rival.Name)
			}
			plans := plansOf(t, career())
			unlocked := career().Parts(parts.Kind(matches % parts.Kinds))
			Fit(plans, try%match.DeckSize, unlocked[matches%len(unlocked)])
			file.Change(func(p *save.Profile) { p.Progress.Deck = plans })
			credit, counts := career().Credit(challenge(t, career(), rival, uint64(matches)))
			check.Equal(t, "the match counts", counts, true)
			file.Change(credit.Change)
		}
	}
	t.Logf("it took %d matches", matches)
	check.OK(t, file.Flush())
	file = save.NewStore(folder).OpenLast()
	check.Equal(t, "the trophy", career().Champion(), true)
	check.Equal(t, "matches and wins", [...]int{file.Record.Matches, file.Record.Wins}, [...]int{matches, 12})
	spins := 0
	for _, top := range file.TopRecords {
		spins += top.Spins
	}
	check.Equal(t, "the tops' spin finishes", spins, file.Record.Spins)
	for kind, all := range l.catalogue.Parts {
		check.Equal(t, "unlocked parts", len(career().Parts(parts.Kind(kind))), len(all))
	}
}

func TestANewProfileIsHeldToTheFirstTierAndItsOwnParts(t *testing.T) {
	c := Career{League: load(t)}
	for _, rival := range c.Rivals() {
		check.Equal(t, rival.Name+" is open", c.Lock(rival) == Open, rival.Tier == 0)
	}
	locked := plansOf(t, c)
	typed := plansOf(t, c)
	repeated := plansOf(t, c)
	Fit(locked, 0, c.Rivals()[0].Prizes[0])
	typed[0].Disc.Manual = map[string]float64{"mass_g": 22}
	repeated[0].Driver = repeated[1].Driver
	_, err := c.Build(locked)
	check.Says(t, err, "unlocked")
	_, err = c.Build(typed)
	check.Says(t, err, "disc is not one")
	_, err = c.Build(repeated)
	check.Says(t, err, "no part may be repeated")
	c.Deck = locked
	check.Equal(t, "a deck edited by hand stands", plansOf(t, c)[0].Layer.Stock == locked[0].Layer.Stock, false)
}

func plansOf(t *testing.T, c Career) []blueprint.Top {
	t.Helper()
	plans, _, err := c.Fielded()
	check.OK(t, err)
	return plans
}

// Prizes follow from the rivals beaten, so a career saved before a part was added has that part too.
func TestACareerThatHasBeatenARivalHasAllOfTheirPrizes(t *testing.T) {
	c := Career{League: load(t), Progress: save.Progress{Beaten: []string{"pip", "odile", "bram", "suki"}}}
	has := func(kind parts.Kind, id string) bool {
		return slices.ContainsFunc(c.Parts(kind), func(p *parts.Part) bool { return p.ID == id })
	}
	check.Equal(t, "Narwhal and Ballast", has(parts.Layer, "narwhal") && has(parts.Disc, "ballast"), true)
	check.Equal(t, "Fiddler or Crescent", has(parts.Layer, "fiddler") || has(parts.Disc, "crescent"), false)
}

func TestARivalRemembersHowYouLastMet(t *testing.T) {
	l := load(t)
	rival := l.Rivals()[0]
	var p save.Profile
	career := func() Career { return Career{l, p.Progress} }
	play := func(winner int) {
		credit, _ := career().Credit(session.Outcome{Mode: session.League, Rival: rival.ID, People: []int{0}, Winner: winner})
		credit.Change(&p)
	}
	check.Equal(t, "the first greeting", career().Greeting(rival), rival.Lines.Entrance)
	play(1)
	check.Equal(t, "that after they have won", career().Greeting(rival), rival.Lines.Again)
	check.Equal(t, "their lead then", career().Lineup(rival)[0], rival.Deck[0])
	play(0)
	check.Equal(t, "that after they have lost", career().Greeting(rival), rival.Lines.Revenge)
	check.Equal(t, "their lead then", career().Lineup(rival)[0], rival.Deck[1])
	check.Equal(t, "the prize to be shown", p.Progress.Unclaimed, rival.ID)
	check.Equal(t, "the record", p.Progress.Meetings[rival.ID], save.Tally{Wins: 1, Losses: 1})
}

func TestTheRivalsPlayInEveryVenueAndTheFinalIsInTheHall(t *testing.T) {
	var venues []venue.ID
	for _, tier := range load(t).Tiers {
		for _, rival := range tier.Rivals {
			venues = append(venues, rival.Venue)
		}
	}
	for _, id := range venue.All() {
		check.Equal(t, id.Name()+" is a rival's", slices.Contains(venues, id), true)
	}
	check.Equal(t, "the final's venue", venues[len(venues)-1], venue.Hall)
}

func TestEveryRivalIsSomeone(t *testing.T) {
	said := map[string]bool{"": true}
	for _, r := range load(t).Rivals() {
		for _, text := range []string{r.Ground, r.Problem, r.Advice, r.Lines.Entrance, r.Lines.Again, r.Lines.Revenge, r.Lines.Wins, r.Lines.Loses} {
			check.Equal(t, r.ID+" lacks or repeats "+text, said[text], false)
			said[text] = true
		}
		check.Equal(t, r.ID+" has a crest", len(r.Crest.Shapes) > 0, true)
	}
}
