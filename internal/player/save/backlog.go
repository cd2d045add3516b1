package save

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"gyre/internal/base/datafile"
)

// A backlog is the replays and tournaments of a profile that the disk has refused. They stay in memory, and the
// profile's Flush tries each again. It is safe for concurrent use, but only Flush's goroutine may call flush.
type backlog struct {
	mutex       sync.Mutex
	replays     []unsavedReplay            // the oldest first
	tournaments map[string]*TournamentFile // by id
}

type unsavedReplay struct {
	path string
	data []byte
}

// writeReplay saves a replay, or else holds it for later. It holds no more than the recent folder would.
func (b *backlog) writeReplay(d disk, path string, data []byte) error {
	err := writeAtomically(d, path, data)
	if err == nil {
		return nil
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.replays = append(b.replays, unsavedReplay{path, data})
	size := 0
	for i, r := range slices.Backward(b.replays) {
		size += len(r.data)
		if len(b.replays)-i > maxRecent || size > maxRecentBytes {
			b.replays = slices.Delete(b.replays, 0, i+1)
			break
		}
	}
	return fmt.Errorf("%s: %w", path, datafile.Cause(err))
}

// setTournament notes the file that holds a tournament's unsaved changes, or with nil that there are none.
func (b *backlog) setTournament(id string, unsaved *TournamentFile) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if unsaved == nil {
		delete(b.tournaments, id)
		return
	}
	if b.tournaments == nil {
		b.tournaments = map[string]*TournamentFile{}
	}
	b.tournaments[id] = unsaved
}

// tournament returns nil unless the tournament has unsaved changes.
func (b *backlog) tournament(id string) *TournamentFile {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.tournaments[id]
}

func (b *backlog) empty() bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return len(b.replays)+len(b.tournaments) == 0
}

// flush tries everything again, and returns the first error. What fails goes back into the backlog.
func (b *backlog) flush(d disk) (err error) {
	b.mutex.Lock()
	tournaments := slices.Collect(maps.Values(b.tournaments))
	replays := b.replays
	b.replays = nil
	b.mutex.Unlock()
	for _, t := range tournaments {
		err = cmp.Or(err, t.Flush())
	}
	for _, r := range replays {
		err = cmp.Or(err, b.writeReplay(d, r.path, r.data))
	}
	return err
}
