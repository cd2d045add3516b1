package room

import (
	"errors"
	"fmt"
	"io/fs"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/online/protocol"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
)

// Kit is a match's tops and stadium, as this machine has built them from their blueprints.
type Kit struct {
	Decks   [2][]parts.Top
	Stadium *parts.Stadium

	plans  map[string]blueprint.Top // by the id of the top
	files  map[string][]byte        // their models, by name
	digest uint64
}

// ReadFile returns one of the tops' models.
func (k *Kit) ReadFile(name string) ([]byte, error) {
	data, found := k.files[name]
	if !found {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

func (k *Kit) blueprint(top *parts.Top) (blueprint.Top, bool) {
	plan, found := k.plans[top.ID]
	return plan, found
}

// BuildStadium makes the stadium of some terms.
func BuildStadium(catalogue *parts.Catalogue, terms *protocol.Terms) (*parts.Stadium, error) {
	if terms.OwnStadium != nil {
		return terms.OwnStadium.Build("online")
	}
	return catalogue.Stadium(terms.Stadium)
}

// CheckDeck returns the reason why some tops may not play under the terms, if there is one.
func CheckDeck(terms *protocol.Terms, tops []parts.Top) error {
	for i := range tops {
		if !terms.OpenClass && !tops[i].Regulation() {
			return fmt.Errorf("%s is open class, and this room plays regulation", tops[i].Name)
		}
		if err := terms.Banned.Admit(&tops[i]); err != nil {
			return err
		}
	}
	if terms.Decks {
		return match.CheckDeck(tops)
	}
	return nil
}

// buildKit builds both seats' tops. Only blueprints are sent, so nobody can claim a mass that their shapes do not have.
func buildKit(catalogue *parts.Catalogue, start *protocol.Start, report jobs.Report) (*Kit, error) {
	k := &Kit{plans: map[string]blueprint.Top{}, files: map[string][]byte{}}
	var err error
	if k.Stadium, err = BuildStadium(catalogue, &start.Terms); err != nil {
		return nil, Sentence(fmt.Sprintf("The host's stadium cannot be built: %v.", err))
	}
	for seat, player := range start.Seats {
		for _, file := range player.Tops {
			top, topErr := k.buildTop(catalogue, file, report)
			err = errors.Join(err, topErr)
			k.Decks[seat] = append(k.Decks[seat], top)
		}
		if err == nil {
			err = CheckDeck(&start.Terms, k.Decks[seat])
		}
		if err != nil {
			return nil, Sentence(fmt.Sprintf("%s's tops cannot play: %.200v.", player.Name, err))
		}
	}
	if k.digest, err = k.rehearse(); err != nil {
		return nil, Sentence(fmt.Sprintf("The tops cannot play: %.200v.", err))
	}
	return k, nil
}

func (k *Kit) buildTop(catalogue *parts.Catalogue, file []byte, report jobs.Report) (parts.Top, error) {
	plan, contents, err := blueprint.Unpack(file)
	if err != nil {
		return parts.Top{}, err
	}
	for i, name := range plan.Files() {
		k.files[name] = contents[i]
	}
	plan.ID = fmt.Sprint("ONLINE-", len(k.plans))
	builder := blueprint.Builder{Catalogue: catalogue, Read: k.ReadFile}
	top, err := builder.Top(&plan, report)
	top.ID = plan.ID
	k.plans[top.ID] = plan
	return top, err
}

// rehearse digests how the tops move in the stadium, by playing each pair for a few seconds.
// Two machines that built anything differently find out before the match.
func (k *Kit) rehearse() (uint64, error) {
	const seconds = 3
	var digest geom.Hash
	for i := range k.Decks[0] {
		m, err := match.New(match.Setup{Entrants: session.Deck(k.Decks[0][i], k.Decks[1][i]), Stadium: k.Stadium})
		if err != nil {
			return 0, err
		}
		launch := func(seat int) match.Try { return match.Try{Seat: seat, Aim: m.Side(seat).DefaultAim(), Power: 1} }
		for _, body := range m.Rehearse(seconds, launch(0), launch(1)) {
			digest.Vecs(geom.Of(body.Position()))
			digest.Floats(float64(body.Spin()), float64(body.LockWear()))
		}
	}
	return uint64(digest), nil
}
