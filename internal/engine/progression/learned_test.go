package progression_test

import (
	"slices"
	"strings"
	"testing"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

const (
	curl  = "dumbbell-curl"
	raise = "cable-lateral-raise"
)

func thrice(session string) string { return strings.Repeat(session+"/", 3) }

func TestTheNextStepFromAnImportedLog(t *testing.T) {
	for name, c := range map[string]struct{ exercise, log, want, says string }{
		"5 × 5":                {squat, "100x5 100x5 100x5", "102.5x5 102.5x5 102.5x5", "every rep"},
		"5 × 5 missed":         {squat, "100x5 100x5 100x4 100x3", "100x5 100x5 100x5 100x5", ""},
		"a ramp":               {deadlift, "60x5 100x5 140x5", "60x5 100x5 145x5", ""},
		"a failed attempt":     {bench, "80x3 80x3 110x0", "82.5x3 82.5x3", ""},
		"a top set, back-offs": {squat, "140x3 110x8 110x8", "142.5x3 112.5x8 112.5x8", ""},
		"a reverse pyramid":    {bench, thrice("100x4 90x6 80x9"), "102.5x4 92.5x6 82.5x9", ""},
		"a pyramid":            {incline, "25x12 27.5x10 30x8", "25x12 27.5x10 30x9", "the top set"},
		"falling reps":         {pulldown, "60x11 60x9 60x7", "60x12 60x10 60x8", "At 12 reps"},
		"falling from the top": {pulldown, "60x20 60x19 60x9", "62.5x18 62.5x17 62.5x8", "reached 20"},
		"a big next step":      {curl, "12x12 12x10 12x7", "12x13 12x11 12x8", "build to"},
		"a big jump":           {curl, "15x12 15x8 12.5x10/17.5x12 17.5x8 15x10", "20x9 17.5x8 15x10", "go to 20 kg"},
		"a weak day":           {incline, "30x12 30x10/30x11 30x9/30x8 30x8", "30x11 30x9", "shown more"},
		"warm-ups and drops":   {pulldown, "w30x15 60x10 60x10 d40x12", "w30x15 60x11 60x11 d40x12", ""},
		"an odd stack":         {raise, thrice("3.75x10 3.75x10"), "3.75x11 3.75x11", ""},
		"body weight":          {"pull-up", "10 8 5", "11 9 6", ""},
		"some weighted":        {"pull-up", "10 10x6 10x6", "10 10x7 10x7", ""},
		"assistance":           {"assisted-dip", "30x12 30x12", "27.5x10 27.5x10", "27.5 kg of assistance"},
		"never loaded":         {"dumbbell-lunge", thrice("10 10"), "11 11", ""},

		"moves up at 10, by 5":          {pulldown, "50x8/50x9/50x10/55x8/55x9/55x10/60x8/60x9/60x10", "65x7", "usually move up at 10"},
		"moves up at 15":                {pulldown, "50x12/50x15/55x12/55x15/60x12", "60x13", "usually move up at 15"},
		"stays a while first":           {pulldown, "50x12/50x12/50x12/55x12/55x12/55x12/60x12", "60x13", "after 3 workouts"},
		"stayed longer than usual":      {pulldown, "50x12/55x12/" + thrice("60x12"), "60x13", "That earns 65 kg"},
		"only the top set moves":        {bench, "80x8 90x5/80x8 92.5x5/80x8 95x5", "80x8 97.5x5", ""},
		"a stack in sevens":             {pulldown, "35x12/42x12/49x12", "56x9", ""},
		"a light day":                   {bench, thrice("120x5 120x5") + "60x8 60x6", "122.5x5 122.5x5", "lighter than usual"},
		"a light week":                  {bench, thrice("120x5") + "80x5/80x5", "122.5x5", "lighter than usual"},
		"lighter for good":              {bench, thrice("120x5") + thrice("80x5"), "82.5x5", ""},
		"a bad day":                     {bench, thrice("100x10 100x9") + "100x4 100x3", "100x11 100x10", "off day"},
		"a ramp that stopped early":     {squat, thrice("60x5 100x8 120x8 120x8") + "60x5 110x8", "60x5 100x8 120x9 120x9", ""},
		"a short day":                   {pulldown, thrice("60x10 60x10 60x10") + "60x10", "60x11 60x11 60x11", ""},
		"a max attempt":                 {bench, thrice("100x8 100x8") + "100x3 125x1", "100x9 100x9", "test of your max"},
		"few reps before a big step":    {pulldown, "10x6/12.5x6/12.5x6/15x6 15x4", "15x7 15x6", ""},
		"an odd weight on a bar":        {bench, thrice("24x2 24x2"), "25x2 25x2", ""},
		"one day on another machine":    {pulldown, thrice("20x10 20x10") + "20x10 20x10 45x10 37.5x10", "20x11 20x11", ""},
		"a step too big for a back-off": {pulldown, "30x6 25x6/35x6 30x6/40x6 35x6/40x8 35x6", "45x6 35x6", ""},
		"a slipped weight":              {bench, thrice("100x8 100x8") + "100x8 1000x8", "100x9 100x9", ""},
		"slipped reps":                  {bench, thrice("100x8 100x6") + "100x8 100x87", "100x9 100x9", ""},
		"misses that nobody asked":      {bench, thrice("100x5 100x5 100x3") + "100x5 100x5 100x3", "100x5 100x5 100x5", "stalled"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLifter(t, measure.Kg)
			l.history(c.exercise, strings.Split(strings.TrimSuffix(c.log, "/"), "/")...)
			if advice := l.wantSets(c.exercise, c.want, c.says); advice.Estimated || advice.Rule.Policy != plan.Learned {
				t.Errorf("estimated is %v under %s", advice.Estimated, advice.Rule.Policy)
			}
		})
	}
}

func TestHeavyAndLightDaysStayApart(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(squat, "140x5", "100x8", "142.5x5", "100x9", "145x5")
	l.wantSets(squat, "100x10", "each kind of day")
	in := l.input(squat)
	in.Like = l.workouts[4]
	if got := setsText(progression.Next(in).Targets); got != "147.5x5" {
		t.Errorf("repeating the heavy day gives %s", got)
	}
	for _, want := range []string{"147.5x5", "100x11", "150x5", "100x12"} {
		l.lift(squat)
		l.wantSets(squat, want)
	}
}

func TestANewPlanStartsFromTheLastNormalSession(t *testing.T) {
	l := following(t, slot(bench, plan.Linear, 3, 5, 0))
	l.history(bench, "275x5 275x5 275x5", "275x5 275x5 275x5", "135x8 135x6")
	l.want(bench, "3 × 5 at 280 lb")
}

func TestAStallIsSaidAndACutOnlyOffered(t *testing.T) {
	for name, l := range map[string]*lifter{"no rule": newLifter(t, measure.Lb), "reps but no policy": following(t, slot(bench, "", 3, 5, 0))} {
		l.history(bench, "195x5 195x5 195x5")
		for range 5 {
			l.lift(bench, 5, 4, 4)
		}
		stall := l.want(bench, "3 × 5 at 200 lb", "stalled", "back off to 180 lb").Stall
		if stall.Sessions != 4 || stall.Since != "2026-01-07" || stall.Cut != l.lb(180) {
			t.Errorf("%s: %+v", name, stall)
		}
		l.Exercises = []athlete.ExerciseSettings{{Exercise: bench, Overrides: []plan.DatedWeight{{Exercise: bench, Weight: stall.Cut, At: l.now.Add(-day)}}}}
		if advice := l.next(bench); advice.Lead.Weight != stall.Cut || advice.Stall != nil {
			t.Errorf("%s: after taking the cut: %+v", name, advice)
		}
		l.lift(bench, 5, 5, 5)
		l.want(bench, "3 × 5 at 185 lb")
	}
}

func TestMissesBeforeAPlanBeganDoNotCount(t *testing.T) {
	l := following(t, slot(bench, plan.Linear, 3, 5, 0))
	l.history(bench, slices.Repeat([]string{"200x5 200x5 200x4"}, 4)...)
	l.want(bench, "3 × 5 at 200 lb")
}

func TestAHolidayAddsNothingAndCostsNothing(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(bench, "100x5 100x5")
	l.now = l.now.Add(16 * day)
	l.wantSets(bench, "100x5 100x5", "18 days away")
}

func TestFewerSetsKeepTheTopOnes(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(squat, "60x8 80x8 100x8 90x8")
	in := l.input(squat)
	in.Sets = 2
	if got := setsText(progression.Next(in).Targets); got != "100x9 90x8" {
		t.Errorf("got %s", got)
	}
}

func TestARangeHoldsThroughItsOwnProgression(t *testing.T) {
	l := newLifter(t, measure.Lb)
	l.history(pulldown, "30x14 30x14 30x14")
	for range 60 {
		if r := l.next(pulldown).Rule; r.Sets != 3 || r.RepsMax != 15 {
			t.Fatalf("after %d workouts the rule is %+v", len(l.workouts), r)
		}
		l.lift(pulldown)
	}
}

func TestAMachineInTheOtherUnitStaysInIt(t *testing.T) {
	l := newLifter(t, measure.Kg)
	for _, load := range []float64{100, 115, 130} {
		l.imported(pulldown, setsOf(l.lb(load), 12))
	}
	if got := l.next(pulldown).Lead.Weight; got != l.lb(145) {
		t.Errorf("got %s", got.Label())
	}
	l.Gyms[0].UnitAfter = l.workouts[2].StartedAt
	if got := l.next(pulldown).Lead.Weight; got.Unit != measure.Kg {
		t.Errorf("after a change of unit, got %s", got.Label())
	}
}

func TestAPrescribedWarmupIsNotRepeatedAsTheirOwn(t *testing.T) {
	l := newLifter(t, measure.Kg)
	work := workout.Target{Measures: l.sets("100x5")[0]}
	l.imported(squat, asWritten(progression.Warmups(l.lib.Get(squat), work, l.Gym())), l.sets("100x5"))
	l.wantSets(squat, "102.5x5")
}

func TestACutTakenByHandIsBuiltOn(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(bench, slices.Repeat([]string{"100x8 100x8"}, 5)...)
	l.answer(bench, l.sets("85x8 85x8"))
	l.wantSets(bench, "85x9 85x9")
}

func TestAFinisherDoesNotSetTheNextTargets(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(pulldown, "60x10 60x10")
	w := l.workouts[0]
	row := w.AddRow(workout.Row{Exercise: pulldown})
	w.AddSet(workout.Set{Exercise: pulldown, Row: row.ID, Measures: workout.Measures{Weight: measure.Of(55, measure.Kg), Reps: 11}})
	l.wantSets(pulldown, "60x11 60x11")
}
