package summary_test

import (
	"math"
	"reflect"
	"strconv"
	"testing"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

func library() *movement.Library {
	return movement.NewLibrary([]*movement.Movement{
		{ID: "bench", Tracking: movement.LoadAndReps, Primary: []movement.Muscle{movement.Chest}, Secondary: []movement.Muscle{movement.Triceps}},
		{ID: "dip", Tracking: movement.Assisted, Load: movement.Assistance},
		{ID: "run", Family: "run", Category: movement.Cardio, Tracking: movement.TimeAndDistance, Primary: []movement.Muscle{movement.Quads}},
	})
}

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func kg(value float64, reps int) workout.Measures {
	return workout.Measures{Weight: measure.Of(value, measure.Kg), Reps: reps}
}

func done(start time.Time, exercise string, sets ...workout.Measures) *workout.Workout {
	w := &workout.Workout{ID: start.String(), Date: start.Format(time.DateOnly), StartedAt: start, EndedAt: start.Add(time.Hour)}
	for i, set := range sets {
		w.AddSet(workout.Set{ID: strconv.Itoa(i), Exercise: exercise, At: start, Measures: set})
	}
	return w
}

func noon(month time.Month, day int) time.Time {
	return time.Date(2026, month, day, 12, 0, 0, 0, time.UTC)
}

func fromMonday(now time.Time) summary.Calendar {
	return summary.Calendar{Now: now, WeekStarts: time.Monday}
}

func TestAWeekCanStartOnSunday(t *testing.T) {
	// Saturday 6, Sunday 7 and Monday 15 June.
	hist := history.New([]*workout.Workout{done(noon(6, 6), "bench", kg(1, 1)), done(noon(6, 7), "bench", kg(10, 1)), done(noon(6, 15), "bench", kg(100, 1))}, nil)
	s := summary.Of(hist, library(), summary.Calendar{Now: noon(6, 15), WeekStarts: time.Sunday}, 2)
	if s.Weeks[0].Start != "2026-06-07" || s.Weeks[0].VolumeKg != 10 || s.ThisWeek.Days != [7]int{1: 1} || s.Streak.Weeks != 3 || s.UsualSoFar.VolumeKg != 5 {
		t.Errorf("weeks %+v, streak %+v, usually %+v", s.Weeks, s.Streak, s.UsualSoFar)
	}
	if streak := summary.Of(hist, library(), fromMonday(noon(6, 15)), 2).Streak; streak.Weeks != 1 {
		t.Errorf("from Monday the streak is %+v", streak)
	}
}

func TestAWeekOffIsNotUsual(t *testing.T) {
	hist := history.New([]*workout.Workout{done(noon(5, 18), "bench", kg(100, 1)), done(noon(6, 8), "bench", kg(200, 1))}, nil)
	if s := summary.Of(hist, library(), fromMonday(noon(6, 15)), 8); s.UsualSoFar.Workouts != 1 || s.Usual.VolumeKg != 150 {
		t.Errorf("the usual is %+v, so far %+v", s.Usual, s.UsualSoFar)
	}
}

func TestWeeksFollowEachWorkoutsOwnDate(t *testing.T) {
	london, auckland, honolulu := zone(t, "Europe/London"), zone(t, "Pacific/Auckland"), zone(t, "Pacific/Honolulu")
	// London's clocks go forward on Sunday 29 March.
	hist := history.New([]*workout.Workout{
		done(time.Date(2026, 3, 22, 23, 0, 0, 0, honolulu), "bench", kg(1, 1)),
		done(time.Date(2026, 3, 23, 0, 30, 0, 0, auckland), "bench", kg(10, 1)),
		done(time.Date(2026, 3, 29, 23, 30, 0, 0, london), "bench", kg(100, 1)),
		done(time.Date(2026, 3, 30, 0, 10, 0, 0, london), "bench", kg(1000, 1)),
	}, nil)
	s := summary.Of(hist, library(), fromMonday(time.Date(2026, 3, 29, 23, 40, 0, 0, time.UTC).In(london)), 2)
	if got := s.Weeks[0]; got.Start != "2026-03-23" || got.VolumeKg != 110 || got.Days != [7]int{0: 1, 6: 1} {
		t.Errorf("the week of the change is %+v", got)
	}
	if got := s.ThisWeek; got.Start != "2026-03-30" || got.VolumeKg != 1000 || s.Total.Workouts != 3 {
		t.Errorf("this week is %+v of %v workouts", got, s.Total.Workouts)
	}
}

func TestTotalsMusclesAndTheUsual(t *testing.T) {
	warmup := kg(20, 10)
	warmup.Kind = workout.Warmup
	ride := done(noon(6, 16), "")
	ride.Type = "ride"
	hist := history.New([]*workout.Workout{
		done(noon(6, 1), "bench", kg(100, 5), kg(100, 5)), done(noon(6, 12), "bench", kg(100, 5), kg(100, 5)),
		done(noon(6, 15), "bench", warmup, kg(105, 5)), ride,
		done(noon(6, 17), "run", workout.Measures{Seconds: 1500, Metres: 5000}),
	}, []history.BodyWeight{{Date: "2025-01-01", Weight: measure.Of(90, measure.Kg)}, {Date: "2026-06-01", Weight: measure.Of(80, measure.Kg)}, {Date: "2026-06-15", Weight: measure.Of(79, measure.Kg)}})
	s := summary.Of(hist, library(), fromMonday(noon(6, 17)), 8)
	if want := (summary.Totals{Workouts: 3, Sets: 1, Reps: 5, VolumeKg: 525, Seconds: 3 * 3600, CardioSeconds: 5100, Metres: 5000, Distances: map[string]float64{"run": 5000}}); !reflect.DeepEqual(s.ThisWeek.Totals, want) {
		t.Errorf("this week is %+v, want %+v", s.ThisWeek.Totals, want)
	}
	if s.UsualWeeks != 2 || s.Usual.VolumeKg != 1000 || s.UsualSoFar.VolumeKg != 500 {
		t.Errorf("the usual is %+v, so far %+v, over %d weeks", s.Usual, s.UsualSoFar, s.UsualWeeks)
	}
	chest, triceps := summary.MuscleSets{Muscle: movement.Chest, Sets: 5, PerWeek: 2.1, ThisWeek: 1}, summary.MuscleSets{Muscle: movement.Triceps, Sets: 2.5, PerWeek: 1, ThisWeek: 0.5}
	if s.Muscles[0] != chest || s.Muscles[1] != triceps || s.Muscles[2].Sets != 0 {
		t.Errorf("muscles begin %+v", s.Muscles[:3])
	}
	if len(s.Records) == 0 || s.Records[0].Date != "2026-06-15" {
		t.Errorf("records %+v", s.Records)
	}
	var readings []history.Measurement
	for _, weighing := range hist.BodyWeights {
		readings = append(readings, weighing.Measurement())
	}
	if trend := summary.MeasurementsIn(hist.Measured(readings), history.OfBodyWeight, summary.Onwards(s.Weeks[0].Start), measure.Kg); trend.Change() != -1 {
		t.Errorf("body weight %+v", trend)
	}
}

func TestStreak(t *testing.T) {
	var workouts []*workout.Workout
	for _, day := range []int{1, 8, 21, 22 + 7, 22 + 14} { // three weeks, one off, two more
		workouts = append(workouts, done(noon(6, day), "bench", kg(50, 5)))
	}
	hist := history.New(workouts, nil)
	for day, want := range map[int]int{6: 2, 19: 2, 20: 0} {
		if got := summary.Of(hist, library(), fromMonday(noon(7, day)), 1).Streak; got != (summary.Streak{Weeks: want, Longest: 3}) {
			t.Errorf("on %d July the streak is %+v, want %d and 3", day, got, want)
		}
	}
}

func TestAnEmptyLogAndAbsurdSpans(t *testing.T) {
	for weeks, want := range map[int]int{-3: 1, 0: 1, 1 << 40: summary.MaxWeeks} {
		s := summary.Of(history.New(nil, nil), library(), fromMonday(noon(6, 1)), weeks)
		if len(s.Weeks) != want || s.Usual.Workouts != 0 || s.Muscles[0].PerWeek != 0 {
			t.Errorf("%d weeks gave %d, usual %+v", weeks, len(s.Weeks), s.Usual)
		}
	}
}

func TestTrend(t *testing.T) {
	lib, typo := library(), done(noon(6, 8), "bench", kg(100, 5), kg(90, 8), kg(846, 5))
	typo.Sets[2].Flagged = true
	hist := history.New([]*workout.Workout{
		done(noon(6, 1), "bench", kg(95, 5)), typo, done(noon(6, 9), "dip", kg(61, 8), kg(50, 5)),
		done(noon(6, 10), "run", workout.Measures{Seconds: 510, Metres: 2000}, workout.Measures{Seconds: 12, Metres: 100}),
	}, nil)
	bench := summary.Trend(hist, lib.Get("bench"), noon(6, 2).Format(time.DateOnly))
	if len(bench) != 1 || math.Abs(bench[0].OneRepMaxKg-116.67) > 0.01 || bench[0].TopSet != kg(100, 5) || bench[0].VolumeKg != 1220 {
		t.Errorf("bench is %+v", bench)
	}
	if dip := summary.Trend(hist, lib.Get("dip"), "")[0]; dip.TopSet != kg(50, 5) || dip.OneRepMaxKg != 0 || dip.VolumeKg != 0 {
		t.Errorf("the assisted dip is %+v", dip)
	}
	if run := summary.Trend(hist, lib.Get("run"), "")[0]; math.Round(run.Pace) != 249 || run.Metres != 2100 {
		t.Errorf("the run is %+v", run)
	}
}

func BenchmarkOf(b *testing.B) {
	for _, weeks := range []int{12, 520} {
		var workouts []*workout.Workout
		for day := 0; day < 7*weeks; day += 2 {
			workouts = append(workouts, done(noon(6, -day), "bench", kg(100, 5), kg(100, 5), kg(100, 5)))
		}
		hist, lib := history.New(workouts, nil), library()
		summary.Of(hist, lib, fromMonday(noon(6, 1)), 12)
		b.Run(strconv.Itoa(weeks)+" weeks logged", func(b *testing.B) {
			for b.Loop() {
				summary.Of(hist, lib, fromMonday(noon(6, 1)), 12)
			}
		})
	}
}

func TestAFlaggedRunAddsNoTime(t *testing.T) {
	w := done(noon(3, 2), "run", workout.Measures{Seconds: 30 * 3600})
	w.EndedAt, w.Sets[0].Flagged = w.StartedAt.Add(30*time.Hour), true
	if total := summary.TotalsOf(w, library()); total.Seconds != 0 || total.CardioSeconds != 0 {
		t.Errorf("%+v", total)
	}
}
