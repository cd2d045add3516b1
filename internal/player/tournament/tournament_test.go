package tournament

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"html"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/bracket"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/tournament-1.json")
	check.OK(t, err)
	return data
}

// event starts a tournament of computers, with the stock tops in turn.
func event(t *testing.T, format bracket.Format, rules Rules, names ...string) *Tournament {
	t.Helper()
	stock := partstest.Catalogue(t).Tops
	e := &Tournament{Name: names[0], Date: "2027-01-01", Rules: rules, Record: bracket.Record{Format: format}}
	for i, name := range names {
		check.OK(t, e.Enter(name, Computer(ai.Regular)))
		for place := range rules.DeckSize() {
			e.Entrants[i].Tops = append(e.Entrants[i].Tops, blueprint.Copy(stock[(4*i+place)%len(stock)]))
		}
	}
	check.OK(t, e.Start())
	return e
}

func typeNext(b *bracket.Bracket) (*bracket.Bracket, error) {
	m := b.Upcoming()[0]
	return b.With(bracket.Result{Match: m.ID, Entrants: m.Entrants, Scores: [2]int{4, 2}, Typed: true})
}

func TestVersionOneOpensWhole(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(fixture(t))
	check.OK(t, err)
	windows := append([]byte("\ufeff"), bytes.ReplaceAll(fixture(t), []byte("\n"), []byte("\r\n"))...)
	for _, data := range [][]byte{fixture(t), utf16, windows} {
		e, err := Decode("t.json", data)
		check.OK(t, err)
		again, err := e.Encode()
		check.OK(t, err)
		check.Equal(t, "the file, saved again", string(again), string(fixture(t)))
		want := Summary{Name: "Club night", Date: "2027-01-01", Format: bracket.Swiss, Entrants: 4, Played: 2, Started: true, Next: "Round 2: Zoë v =1+1"}
		check.Equal(t, "the summary", e.Summary(), want)
	}
}

func TestADamagedFileIsRefusedWithItsNameAndTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 1`, `"version": 2`, "newer"},
		{`"version": 1`, `"version": 0`, "version is 0"},
		{`"target": 4`, `"target": 0`, "target"},
		{`"spin": 1`, `"spin": 0`, "0 points"},
		{`"driver:quill"`, `"tip:quill"`, "kind of part"},
		{`"person"`, `"robot"`, "entrant 1"},
		{`"Zoë"`, `" "`, "empty"},
		{`"decks": false`, `"decks": true`, "should be 3"},
		{`"size": 4`, `"size": 5`, "4 are listed"},
		{`"match": 1`, `"match": 9`, "result 2"},
		{`"abc123"`, `"../../profile"`, "small letters"},
		{`"typed"`, `"tpyed"`, `did you mean "typed"`},
	} {
		_, err := Decode("t.json", bytes.Replace(fixture(t), []byte(c[0]), []byte(c[1]), 1))
		check.Says(t, err, "t.json", c[2])
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(fixture(f))
	for _, format := range bracket.Formats() {
		f.Add(fmt.Appendf(nil, `{"version":1,"name":"a","date":"b","online":true,"started":true,"rules":{"target":1},"entrants":[%s],`+
			`"bracket":{"format":%q,"size":3,"dropped":[0]}}`, strings.Repeat(`,{"name":"c","player":"person"}`, 3)[1:], format))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := Decode("t.json", data)
		if err != nil {
			return
		}
		if e.Started {
			_, err = e.HTML()
			check.OK(t, err)
		}
		for e.Started && !e.Bracket().Over() {
			check.OK(t, e.Amend(typeNext))
		}
		text, err := e.Encode()
		check.OK(t, err)
		_, err = Decode("t.json", text)
		check.OK(t, err)
	})
}

func TestANameStaysTextInBothExports(t *testing.T) {
	cells := map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-2": "'-2", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "a;=1+1": "a;'=1+1", "007": "'007", "1/2": "'1/2", "TRUE": "'TRUE",
		"<b>": "<b>", "</title><script>": "</title><script>", `Zoë "Z", Jr.`: `Zoë "Z", Jr.`, "3D Dave": "3D Dave", "{{.Name}} &amp;": "{{.Name}} &amp;",
	}
	for name, want := range cells {
		e := event(t, bracket.Swiss, DefaultRules(), name, "Bo", "Cy")
		e.Entrants[0].Tops[0].Name = name
		for e.Summary().Champion == "" {
			check.OK(t, e.Amend(typeNext))
		}
		text, err := e.CSV()
		check.OK(t, err)
		rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
		check.OK(t, err)
		check.Equal(t, "the first row", strings.Join(rows[1], "|"), fmt.Sprintf("1|%s|1|Regular|%s|2|0|8|4|0|Champion", want, want))

		text, err = e.HTML()
		check.OK(t, err)
		for _, tag := range []string{"<b>", "<script"} {
			check.Equal(t, "the page has "+tag, bytes.Contains(text, []byte(tag)), false)
		}
		for _, place := range []string{"<title>%s</title>", "<h1>%s</h1>", "Champion: %s</p>", "<td>%s</td>", "<bdi>%s</bdi>"} {
			shown := strings.Contains(html.UnescapeString(string(text)), fmt.Sprintf(place, name))
			check.Equal(t, fmt.Sprintf("the page shows "+place, name), shown, true)
		}
	}
}

func TestHouseRulesAdmitOnlyWhatTheyAllow(t *testing.T) {
	stock := partstest.Catalogue(t).Tops
	rules := DefaultRules()
	check.OK(t, rules.Admit(*stock[0], *stock[1], *stock[2]))
	check.Says(t, rules.Admit(*stock[0], *stock[0]), "no part may be repeated")

	open := *stock[0]
	open.Parts[parts.Disc] = open.Parts[parts.Disc].Copy()
	open.Parts[parts.Disc].Typed = true
	check.Says(t, rules.Admit(open), "open class")
	rules.OpenClass = true
	check.OK(t, rules.Admit(open))

	ban := Ban(parts.Driver, open.Parts[parts.Driver].ID)
	rules.Banned = rules.Banned.Toggled(ban)
	check.OK(t, rules.Check())
	check.Says(t, rules.Admit(open), open.Parts[parts.Driver].Name+" driver", "banned")
	check.Equal(t, "the bans once it is lifted", len(rules.Banned.Toggled(ban)), 0)
}

func TestAMatchIsPlayedByTheHouseRulesAndIsTheSameWhenRecorded(t *testing.T) {
	rules := Rules{Stadium: "well", Decks: true, Target: 6, Scoring: match.Scoring{Spin: 3, Out: 3, Burst: 3, Marked: 3}}
	e := event(t, bracket.Single, rules, "Ada", "Bo", "Cy")
	kit, err := e.Build(partstest.Catalogue(t), nil, jobs.Silent)
	check.OK(t, err)
	m := e.Bracket().Upcoming()[0]
	f, err := e.Fixture(kit, m)
	check.OK(t, err)
	check.Equal(t, "the fixture", fmt.Sprintf("%s %s %s %d", f.Stadium.ID, f.Seats[0].Name, f.Seats[1].Name, len(f.Seats[1].Deck)), "well Bo Cy 3")
	outcome, err := Simulate(f, nil, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the winner's points", outcome.Scores[outcome.Winner], 6)
	recorded, err := Simulate(f, replay.NewRecorder([]string{"Bo", "Cy"}, kit.Blueprint), jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the recorded match", recorded.Hash, outcome.Hash)

	check.OK(t, e.Amend(Decide(m, outcome, "")))
	check.Equal(t, "what is next", e.Summary().Next, "Final: Ada v "+f.Seats[outcome.Winner].Name)
	check.OK(t, e.Amend(func(b *bracket.Bracket) (*bracket.Bracket, error) { return b.Without(m.ID), nil }))
	again, err := e.Fixture(kit, m)
	check.OK(t, err)
	check.Equal(t, "a match that is played again has the same seed", again.Seed == f.Seed, false)
}

func TestATopThatCannotBeBuiltStopsOnlyItsOwnMatches(t *testing.T) {
	e := event(t, bracket.Single, DefaultRules(), "Ada", "Bo", "Cy", "Di")
	e.Entrants[3].Tops[0].Layer.Stock = "gone"
	kit, err := e.Build(partstest.Catalogue(t), nil, jobs.Silent)
	check.OK(t, err)
	ready := e.Bracket().Upcoming()
	_, err = e.Fixture(kit, ready[0])
	check.Says(t, err, "Di's top", "gone")
	_, err = e.Fixture(kit, ready[1])
	check.OK(t, err)
}

func TestEveryEntrantHasANameOfTheirOwn(t *testing.T) {
	var e Tournament
	for _, name := range []string{"Ada", "ADA", "", strings.Repeat("é", 30)} {
		check.OK(t, e.Enter(name, Person))
	}
	check.Equal(t, "the names", e.Entrants[1].Name+e.Entrants[2].Name+e.Entrants[3].Name, "ADA 2Player 3"+strings.Repeat("é", 24))
	check.Says(t, e.Rename(1, " ada "), "entered already")
	check.OK(t, e.Rename(0, "ADA"))
	for range bracket.MaxSize - 4 {
		check.OK(t, e.Enter("", Computer(ai.Expert)))
	}
	check.Says(t, e.Enter("Late", Person), "at most 32")
	check.Equal(t, "the last computer's level", e.Entrants[31].Player.Level(), ai.Expert)
}

func TestNamesAreReadAsPeoplePasteThem(t *testing.T) {
	for _, text := range []string{
		"Ada L\nBo\nZoë", "\ufeffAda L\r\n\r\n Bo \r\nZoë\r\n", "Ada L, Bo,Zoë", "Ada L\tBo\tZoë\n", "1. Ada L\n2) Bo\n• Zoë",
		"1\tAda L\tpaid\n2\tBo\t\n3\tZoë\tlate", "Players:\nAda L\nBo\nZoë", "```\nAda L,\n\"Bo\"\nZoë\n```",
		"Club night\n\nClub\tNAME\nLeeds\tAda L\n-\t-\nYork\tBo\nHull\t\nBath\tZoë\n\tTotal",
		"Seed;Name\r\n1;\"Ada\nL\"\r\n2;Bo\r\n3;Zoë", "Place,Name,Player\n1,Ada L,Person\n2,Bo,Person\n3,Zoë,Expert",
		"Surname,First name\nL,Ada\n,Bo\n,Zoë", "| Name | Club |\n|---|---|\n| Ada L | Leeds |\n| Bo | |\n| Zoë | Bath |",
	} {
		names, err := ReadNames(text)
		check.OK(t, err)
		check.Equal(t, fmt.Sprintf("the names in %q", text), strings.Join(names, "|"), "Ada L|Bo|Zoë")
	}
	names, err := ReadNames("Byron, Ada\nPlayer\nBo")
	check.OK(t, err)
	check.Equal(t, "names that are neither rows nor a heading", strings.Join(names, "|"), "Byron, Ada|Player|Bo")
	_, err = ReadNames("Ada, Bo, Cy\nDi, Ed, Flo")
	check.Says(t, err, `"Ada, Bo, Cy"`, "one name on each line")
	_, err = ReadNames(strings.Repeat("a\n", 40_000))
	check.Says(t, err, "limit")
}

func FuzzNames(f *testing.F) {
	f.Add("1. Ada\n2) \"Bo\"")
	f.Add("Title\nSeed;First name;Surname\n1;\"A;\nda\";L")
	f.Fuzz(func(t *testing.T, text string) {
		names, _ := ReadNames(text) // with an error there are none
		var e Tournament
		for _, name := range names[:min(len(names), bracket.MaxSize)] {
			check.OK(t, e.Enter(name, Person))
			check.OK(t, e.checkEntrant(&e.Entrants[len(e.Entrants)-1]))
		}
	})
}

func TestRandomTopsAreLawfulAndVaried(t *testing.T) {
	var stock []parts.Top
	for _, top := range partstest.Catalogue(t).Tops {
		stock = append(stock, *top)
	}
	rules := Rules{Banned: Bans{Ban(parts.Layer, stock[0].Parts[parts.Layer].ID)}}
	dealer := NewDealer(&rules, stock, 1)
	dealt := map[string]bool{stock[0].ID: true}
	for range dealer.tops {
		drawn, err := dealer.Complete(nil)
		check.OK(t, err)
		check.Equal(t, "it is banned, or was dealt before", dealt[drawn[0].ID], false)
		dealt[drawn[0].ID] = true
	}
	rules.Decks = true
	for range bracket.MaxSize {
		drawn, err := dealer.Complete(stock[1:2])
		check.OK(t, err)
		check.OK(t, rules.Admit(stock[1], drawn[0], drawn[1]))
	}
	_, err := NewDealer(&rules, stock[:3], 1).Complete(nil)
	check.Says(t, err, "too few tops")
}
