package review_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/review"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

func library() *movement.Library {
	lift := func(id string, muscles ...movement.Muscle) *movement.Movement {
		return &movement.Movement{ID: id, Tracking: movement.LoadAndReps, Compound: true, Primary: muscles}
	}
	return movement.NewLibrary([]*movement.Movement{
		lift("bench", movement.Chest), lift("row", movement.Lats, movement.UpperBack), lift("squat", movement.Quads, movement.Glutes), lift("curl", movement.Biceps),
	})
}

func noon(day int) time.Time { return time.Date(2026, 1, day, 12, 0, 0, 0, time.UTC) }

func date(day int) string { return noon(day).Format(time.DateOnly) }

func done(day int, exercise string, sets int, kg float64) *workout.Workout {
	w := &workout.Workout{ID: date(day) + exercise, Date: date(day), StartedAt: noon(day)}
	for i := range sets {
		w.AddSet(workout.Set{ID: strconv.Itoa(i), Exercise: exercise, Measures: workout.Measures{Weight: measure.Of(kg, measure.Kg), Reps: 5}})
	}
	return w
}

// rise is five sets twice a week, from 80 kg on day 1 to 100 kg on day 29.
func rise() (workouts []*workout.Workout) {
	for i := range 9 {
		workouts = append(workouts, done(1+i*7/2, "bench", 5, 80+2.5*float64(i)))
	}
	return workouts
}

func plateau(workouts []*workout.Workout, weighings []history.BodyWeight, stall *progression.Stall, today int) *review.Plateau {
	lib := library()
	return review.PlateauOf(review.Lift{
		Movement: lib.Get("bench"), History: history.New(workouts, weighings), Library: lib,
		Advice: progression.Advice{Stall: stall}, Today: date(today), Unit: measure.Kg,
	})
}

func TestAStallIsComparedWithTheLastRise(t *testing.T) {
	workouts := rise()
	for day := 36; day <= 57; day += 7 {
		workouts = append(workouts, done(day, "bench", 3, 100))
	}
	weighings := []history.BodyWeight{{Date: date(10), Weight: measure.Of(84, measure.Kg)}, {Date: date(50), Weight: measure.Of(81, measure.Kg)}}
	p := plateau(workouts, weighings, &progression.Stall{Sessions: 5, Since: date(29), Cut: measure.Of(90, measure.Kg)}, 58)
	said := strings.Join(slices.Concat(p.Findings, p.Options), " ")
	for _, want := range []string{"once a week, against 2", "3.4 sets a workout, against 5", "3 kg less", "at least twice a week", "Back off to 90 kg"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in %q", want, said)
		}
	}
	if p.Rising.From != date(1) || p.Rising.To != date(29) || p.Flat.Reps() != "5" || strings.Contains(said, "reps, against") {
		t.Errorf("it rose %+v and stood %+v: %s", p.Rising, p.Flat, said)
	}
}

func TestABestThatStandsAtVariedLoadsIsAPlateau(t *testing.T) {
	workouts := rise()
	if p := plateau(workouts, nil, nil, 30); p != nil {
		t.Errorf("a rising lift has %+v", p)
	}
	for i, kg := range []float64{95, 90, 97.5, 92.5, 95, 90} {
		workouts = append(workouts, done(36+7*i, "bench", 5, kg))
	}
	if p := plateau(workouts, nil, nil, 72); p == nil || p.Flat.From != date(29) || p.Flat.BodyKg != 0 {
		t.Errorf("six weeks under the best give %+v", p)
	}
	if p := plateau(workouts, nil, nil, 200); p != nil {
		t.Errorf("a lift that was given up has %+v", p)
	}
	if p := plateau(append(workouts, done(78, "bench", 5, 99)), nil, nil, 79); p != nil {
		t.Errorf("a lift that is climbing back has %+v", p)
	}
}

func TestNeglectIsOfLargeMusclesAndOfThoseOnceTrained(t *testing.T) {
	var workouts []*workout.Workout
	for day := 1; day < 60; day += 7 {
		workouts = append(workouts, done(day, "bench", 3, 60), done(day+1, "row", 3, 60))
		if day < 40 {
			workouts = append(workouts, done(day+2, "squat", 3, 60), done(day+3, "curl", 4, 10))
		}
	}
	neglected := func(today int) []movement.Muscle {
		return review.Neglected(history.New(workouts, nil), library(), summary.Calendar{Now: noon(today)}, summary.Span{From: date(today - 2), To: date(today)})
	}
	if got, want := neglected(59), []movement.Muscle{movement.Biceps, movement.Glutes, movement.Quads, movement.Hamstrings}; !slices.Equal(got, want) {
		t.Errorf("neglected are %v, want %v", got, want)
	}
	if got := neglected(90); len(got) > 0 {
		t.Errorf("a holiday neglects %v", got)
	}
}

func TestAPastWeekOfTheCalendarIsNotToldAsAnotherWeekOfThePlan(t *testing.T) {
	p := &plan.Plan{ID: "p", Status: plan.Active, Days: []plan.Day{{Slots: []plan.Slot{{Exercise: "bench"}}}, {Slots: []plan.Slot{{Exercise: "row"}}}}}
	p.AssignIDs()
	var workouts []*workout.Workout
	for i, day := range []int{5, 7, 9, 12} {
		w := done(day, "bench", 3, 100)
		w.Status, w.Plan, w.Day, w.Week = workout.Finished, p.ID, p.Days[i%2].ID, 1+i/2
		workouts = append(workouts, w)
	}
	week := func(from, to int) *review.PlanWeek {
		hist := history.New(workouts, nil)
		return review.PlanWeekIn(p, plan.ScheduleOf(p, hist, noon(20)), hist, summary.Span{From: date(from), To: date(to)}, false)
	}
	if whole, mixed := week(2, 8), week(6, 11); whole == nil || !whole.WithinSpan || mixed != nil {
		t.Errorf("one whole week is %+v, and halves of two are %+v", whole, mixed)
	}
}

func TestAnotherGymsMachineMakesNoPlateau(t *testing.T) {
	stack := &movement.Movement{ID: "stack", Tracking: movement.LoadAndReps, Implement: movement.Stack}
	var workouts []*workout.Workout
	for week, kg := range []float64{50, 90, 52, 54, 56, 58, 60, 62, 60} {
		workouts = append(workouts, done(1+7*week, "stack", 3, kg))
		workouts[week].Gym = "club"
	}
	for gym, want := range map[string]bool{"club": true, "hotel": false} {
		workouts[1].Gym = gym
		lift := review.Lift{Movement: stack, History: history.New(workouts, nil), Library: movement.NewLibrary([]*movement.Movement{stack}), Today: date(58)}
		if got := review.PlateauOf(lift) != nil; got != want {
			t.Errorf("with the best at the %s, a plateau is %v", gym, got)
		}
	}
}
