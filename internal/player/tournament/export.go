package tournament

import (
	"bytes"
	_ "embed"
	"encoding/csv"
	"fmt"
	"html/template"
	"regexp"
	"strconv"

	"gyre/internal/player/bracket"
)

// table returns the standings as text, under a row of headings. text is applied to whatever a player typed.
func (t *Tournament) table(b *bracket.Bracket, text func(string) string) [][]string {
	heading := []string{"Place", "Name", "Seed", "Player", "Tops", "Wins", "Losses", "Points for", "Points against"}
	if b.Format == bracket.Swiss {
		heading = append(heading, "Median Buchholz")
	}
	rows := [][]string{append(heading, "Status")}
	for _, s := range b.Standings() {
		e := &t.Entrants[s.Entrant]
		row := []string{strconv.Itoa(s.Place), text(e.Name), strconv.Itoa(s.Entrant + 1), e.Player.Title(), text(e.Deck())}
		for _, count := range [...]int{s.Wins, s.Losses, s.For, s.Against} {
			row = append(row, strconv.Itoa(count))
		}
		if b.Format == bracket.Swiss {
			row = append(row, strconv.Itoa(s.Buchholz))
		}
		rows = append(rows, append(row, Status(b, s)))
	}
	return rows
}

// Status is a word or two on how an entrant stands, or "".
func Status(b *bracket.Bracket, s bracket.Standing) string {
	switch {
	case b.Over() && s.Place == 1:
		return "Champion"
	case b.HasDropped(s.Entrant):
		return "Dropped out"
	case b.Format.Elimination() && !b.Over() && !b.StillIn(s.Entrant):
		return "Out"
	}
	return ""
}

var (
	// formula finds where a spreadsheet would start one. Where the decimal mark is a comma, a semicolon ends a cell.
	formula = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)
	// figure matches what a spreadsheet would turn into a number, a date or a truth value.
	figure = regexp.MustCompile(`^([(.$£€]*\d[\d\s.,:/%)eE+\-]*|(?i:true|false))$`)
)

// cell keeps text from being worked out by a spreadsheet, with the apostrophe that marks text there.
func cell(text string) string {
	if figure.MatchString(text) {
		return "'" + text
	}
	return formula.ReplaceAllString(text, "$1'$2")
}

// The marks by which an export can be told from any other file. Each is in every export of its kind.
const (
	CSVMark  = "Place,Name,Seed,Player,Tops,Wins,Losses,"
	HTMLMark = `<meta name="generator" content="Gyre">`
)

// CSV returns the standings. It is UTF-8 with a byte order mark, without which Excel garbles accents.
func (t *Tournament) CSV() ([]byte, error) {
	text := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(text)
	writer.UseCRLF = true
	err := writer.WriteAll(t.table(t.Bracket(), cell))
	return text.Bytes(), err
}

//go:embed page.html
var pageTemplate string

// page is what page.html shows.
type page struct {
	Summary
	Terms  []string
	Table  [][]string
	Stages []pageStage
}

type pageStage struct {
	Name    string
	Matches []pageMatch
}

type pageMatch struct {
	Note  string
	Sides [2]pageSide
}

type pageSide struct {
	Name, Score string
	Won         bool
}

// HTML returns one page, which needs no other file, with the rules, the standings and every match.
func (t *Tournament) HTML() ([]byte, error) {
	b := t.Bracket()
	p := page{Summary: t.Summary(), Terms: t.Rules.Terms(), Table: t.table(b, func(text string) string { return text })}
	for i := range b.Matches {
		m := &b.Matches[i]
		if m.State == bracket.Bye && b.Format.Elimination() {
			continue
		}
		if name := b.Stage(m); len(p.Stages) == 0 || p.Stages[len(p.Stages)-1].Name != name {
			p.Stages = append(p.Stages, pageStage{Name: name})
		}
		stage := &p.Stages[len(p.Stages)-1]
		shown := pageMatch{Note: Note(m)}
		for side := range shown.Sides {
			shown.Sides[side] = pageSide{t.SideName(b, m, side), SideScore(m, side), !m.Open() && m.Winner == m.Entrants[side]}
		}
		stage.Matches = append(stage.Matches, shown)
	}
	layout, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = layout.Execute(&text, p)
	return text.Bytes(), err
}

// SideName is who is on one side of a match, or where they will come from.
func (t *Tournament) SideName(b *bracket.Bracket, m *bracket.Match, side int) string {
	switch m.Entrants[side] {
	case bracket.Nobody:
		return "Bye"
	case bracket.Undecided:
		return b.Awaited(m, side)
	}
	return t.Entrants[m.Entrants[side]].Name
}

// SideScore is one side's points, "W" for the winner of a walkover, or "".
func SideScore(m *bracket.Match, side int) string {
	switch {
	case m.Result != nil:
		return strconv.Itoa(m.Result.Scores[side])
	case m.State == bracket.Walkover && m.Winner == m.Entrants[side]:
		return "W"
	}
	return ""
}

// Note gives a match's number, and how it was decided if that was not by playing it here.
func Note(m *bracket.Match) string {
	format := "Match %d"
	switch {
	case m.State == bracket.Bye:
		return "No match"
	case m.State == bracket.Walkover:
		format = "Match %d, a walkover"
	case m.Result == nil:
	case m.Result.Forfeit:
		format = "Match %d, given up"
	case m.Result.Typed:
		format = "Match %d, typed in"
	}
	return fmt.Sprintf(format, m.Number)
}
