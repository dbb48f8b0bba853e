package workout_test

import (
	"errors"
	"math"
	"testing"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
)

func setsLabel(measures ...workout.Measures) string {
	var sets []workout.Set
	for _, m := range measures {
		sets = append(sets, workout.Set{Measures: m})
	}
	return new(workout.Wording).Sets(sets)
}

func TestLabels(t *testing.T) {
	hold := workout.Target{Measures: workout.Measures{Seconds: 45}}
	toFailure := workout.Target{Measures: lift(80, 8)}
	toFailure.Kind = workout.Failure
	for _, c := range [][2]string{
		{lift(80, 8).Label(), "80 lb × 8"},
		{workout.Measures{Metres: 2000, Seconds: 510}.Label(), "2 km in 8:30"},
		{workout.Measures{Metres: 5000}.LabelIn(measure.Lb), "3.11 mi"},
		{workout.Measures{Seconds: 754}.Label(), "12:34"},
		{workout.Target{Measures: lift(80, 8), RepsMax: 10}.Label(), "80 lb × 8–10"},
		{workout.Target{Measures: lift(255, 5), AMRAP: true}.Label(), "255 lb × 5+"},
		{workout.Target{Measures: workout.Measures{Seconds: 1200}, HRZone: 2}.Label(), "20 min in zone 2"},
		{new(workout.Wording).Targets(shorthand("sss")), "3 × 8 at 80 lb"},
		{new(workout.Wording).Targets(shorthand("wwrrd")), "2 warm-ups, 2 × 8 at 80 lb (right), 1 × 8 at 80 lb (drop)"},
		{new(workout.Wording).Targets([]workout.Target{{Measures: lift(80, 8)}, toFailure}), "1 × 8 at 80 lb, 1 × 8 at 80 lb (to failure)"},
		{new(workout.Wording).Targets([]workout.Target{hold, hold}), "2 × 45 s"},
		{setsLabel(shorthand("w")[0].Measures, lift(75, 10), lift(75, 10), lift(75, 9), lift(60, 12)), "75 lb × 10, 10, 9; 60 lb × 12"},
		{setsLabel(lift(0, 12), lift(0, 10)), "12, 10 reps"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestValidateNamesTheField(t *testing.T) {
	for _, c := range []struct {
		set   workout.Measures
		field any
	}{
		{lift(4409, 10_000), nil},
		{workout.Measures{Weight: measure.Of(200, measure.Kg), Kind: workout.Failure}, nil},
		{workout.Measures{Seconds: 48 * 3600, Metres: 1e6}, nil},
		{lift(80, 0), "reps"},
		{lift(80, 10_001), "reps"},
		{lift(4410, 1), "weight"},
		{lift(-5, 1), "weight"},
		{lift(math.NaN(), 1), "weight"},
		{workout.Measures{Weight: measure.Weight{Value: 80}, Reps: 5}, "unit"},
		{workout.Measures{Seconds: 48*3600 + 1}, "duration_s"},
		{workout.Measures{Metres: 1e6 + 1}, "distance_m"},
		{workout.Measures{Reps: 5, RPE: 11}, "rpe"},
		{workout.Measures{Reps: 5, Side: "up"}, "side"},
		{workout.Measures{Reps: 5, Kind: "giant"}, "kind"},
	} {
		var field any
		if refusal, ok := errors.AsType[*fault.Error](c.set.Validate()); ok {
			field = refusal.Details["field"]
		}
		if field != c.field {
			t.Errorf("%+v: refused for %v, want %v", c.set, field, c.field)
		}
	}
	if err := (workout.Target{Measures: lift(80, 10), RepsMax: 8}).Validate(); err == nil {
		t.Error("a range of 10 to 8 was accepted")
	}
}

func TestAFlaggedSetIsMarkedAmongOthers(t *testing.T) {
	set := func(kg float64, reps int, flagged bool) workout.Set {
		return workout.Set{Measures: workout.Measures{Weight: measure.Of(kg, measure.Kg), Reps: reps}, Flagged: flagged}
	}
	got := new(workout.Wording).Sets([]workout.Set{set(975, 5, true), set(97.5, 5, false), set(97.5, 4, false), set(97.5, 55, true)})
	if want := "975 kg × 5 (to check); 97.5 kg × 5, 4; 97.5 kg × 55 (to check)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
