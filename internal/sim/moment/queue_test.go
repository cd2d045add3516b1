package moment

import (
	"slices"
	"testing"
)

func TestAStepThatIsSimulatedAgainAddsOnlyWhatIsNew(t *testing.T) {
	hit := Event{Step: 5, Kind: Hit, Impulse: 0.02}
	softer := Event{Step: 5, Kind: Hit, Impulse: 0.01}
	click := Event{Step: 5, Kind: Click}
	var q Queue
	expect := func(when string, want ...Event) {
		t.Helper()
		if got := q.Drain(nil); !slices.Equal(got, want) {
			t.Errorf("%s, it gives %v, want %v", when, got, want)
		}
	}
	q.Add([]Event{hit, softer})
	expect("at first", hit, softer)
	q.Add([]Event{{Step: 9, Kind: Dash}})
	q.Drain(nil)
	q.Add([]Event{softer, click})
	expect("after a rollback", click)
	q.Reset()
	q.Add([]Event{hit})
	expect("in the next round", hit)
}
