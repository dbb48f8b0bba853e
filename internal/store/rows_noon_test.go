package store

import (
	"testing"
	"time"

	tenantdb "rerack/db/tenant"
	"rerack/internal/engine/workout"
)

func TestNoonInTheFirstReleasesRowsIsADateAlone(t *testing.T) {
	for details, unknown := range map[string]bool{`{"type":"run"}`: true, `{"type":"run","start_unknown":false}`: false} {
		w, err := workoutFromRows(tenantdb.Workout{
			Status: string(workout.Finished), Origin: workout.Own, Timezone: "Europe/Berlin", StartedAt: time.Date(2026, 3, 9, 11, 0, 0, 0, time.UTC),
			Prescription: []byte("[]"), Details: []byte(details),
		}, nil)
		if err != nil || w.StartUnknown != unknown {
			t.Errorf("%s is read as %+v, %v", details, w, err)
		}
	}
}
