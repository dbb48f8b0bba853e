package records_test

import (
	"testing"

	"rerack/internal/engine/records"
)

func TestMostRepsIsNeverFewerThanWereDoneWithWeight(t *testing.T) {
	for _, c := range []struct {
		exercise string
		loaded   int
		want     bool
	}{{"bench", 10, false}, {"pull-up", 10, false}, {"pull-up", 5, true}, {"dip", 10, true}} {
		log := logOf(on(1, c.exercise, kg(0, 8), kg(10, c.loaded)))
		if best := records.Among(log, log.Sessions(c.exercise), library().Get(c.exercise), "").MostReps; (best != nil) != c.want {
			t.Errorf("%s after %d reps with weight: %v", c.exercise, c.loaded, best)
		}
	}
}

func TestMostRepsSaysThatItIsUnassisted(t *testing.T) {
	if got := (records.Record{Kind: records.MostReps, Assisted: true}).Title(); got != "Most reps with no assistance" {
		t.Errorf("an assisted lift's is called %q", got)
	}
}
