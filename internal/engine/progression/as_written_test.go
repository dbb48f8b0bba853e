package progression_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/plantext"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// pasteBlock follows four weeks of rising squats, the last a deload, with one line that is the same in each.
func pasteBlock(t *testing.T, l *lifter, line string) {
	t.Helper()
	text := ""
	for i, heading := range []string{"1", "2", "3", "4: deload"} {
		text += fmt.Sprintf("Week %s\nDay 1\nBarbell Back Squat 3x5 @%dkg\n%s\n\n", heading, 60+5*i, line)
	}
	read := plantext.Parse(text, plantext.Context{Library: l.lib, Unit: measure.Kg})
	if err := read.Err(); err != nil {
		t.Fatal(err)
	}
	read.Plan.ID = "p"
	l.start(read.Plan)
}

func TestABlockIsOfferedAsWrittenWhateverWasDone(t *testing.T) {
	for exercise, lines := range map[string][]string{
		"pull-up": {"3xAMRAP", "3x5", "3x5+", "3x6-8", "2x6, 1xAMRAP"},
		"push-up": {"3x10", "2xAMRAP"},
		"plank":   {"3x45s"},
		press:     {"3x8 @25kg", "3xAMRAP @25kg"},
	} {
		for _, line := range lines {
			for _, reps := range []int{2, 5, 14} {
				for _, weeksAway := range []int{0, 23} {
					t.Run(fmt.Sprint(exercise, " ", line, " for ", reps, " after ", weeksAway), func(t *testing.T) {
						doBlock(t, exercise, line, reps, weeksAway)
					})
				}
			}
		}
	}
}

func doBlock(t *testing.T, exercise, line string, reps, weeksAway int) {
	t.Helper()
	l := newLifter(t, measure.Kg)
	l.history(exercise, map[bool]string{true: "30x4 30x4", false: "4 4 3"}[exercise == press])
	for range weeksAway {
		l.now = l.now.Add(7 * day)
	}
	pasteBlock(t, l, l.lib.Get(exercise).Name+" "+line)
	for week := 1; week <= 4; week++ {
		l.planDay(func(slot *plan.Slot, advice progression.Advice, sets []workout.Measures) {
			in, _ := slot.InWeek(week)
			var written []workout.Target
			for _, run := range in.Runs() {
				written = append(written, slices.Repeat([]workout.Target{run.Target}, run.Count)...)
			}
			words := new(workout.Wording)
			if got, want := words.Targets(advice.Targets), words.Targets(written); got != want {
				t.Errorf("week %d offers %s for %s: %s", week, got, want, advice.Because)
			}
			for i := range sets {
				if sets[i].Seconds == 0 {
					sets[i].Reps = reps
				}
			}
		})
	}
}

func TestAReasonQuotesThePlanAndOwnsToTheWeightThatItChose(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history("pull-up", "5x12 5x12")
	l.start(plan.Plan{ID: "p", Name: "Plan", Days: []plan.Day{{Name: "Day", Slots: []plan.Slot{
		{Exercise: "pull-up", Rule: plan.Rule{Policy: plan.Fixed}, Weeks: []plan.SlotWeek{{Sets: 2, Reps: 3}}},
	}}}})
	l.wantSets("pull-up", "5x3 5x3", "This week the plan has 2 × 3.", "It names no weight")
}

func TestABreakWithinABlockEasesItsWrittenWeights(t *testing.T) {
	l := newLifter(t, measure.Kg)
	pasteBlock(t, l, "Push-Up 3x10")
	l.planDay(func(*plan.Slot, progression.Advice, []workout.Measures) {})
	l.now = l.now.Add(70 * day)
	if advice := l.next(squat); advice.Lead.Value >= 65 || !strings.Contains(advice.Because, "away from lifting") || strings.Contains(advice.RuleText, "as written") {
		t.Errorf("%s: %s %s", setsText(advice.Targets), advice.Because, advice.RuleText)
	}
}

// pasted follows a plan's text, after some sessions of bench press.
func pasted(t *testing.T, text string, sessions ...string) *lifter {
	t.Helper()
	l := newLifter(t, measure.Kg)
	l.history(bench, sessions...)
	read := plantext.Parse(text, plantext.Context{Library: l.lib, Unit: measure.Kg})
	if err := read.Err(); err != nil {
		t.Fatal(err)
	}
	read.Plan.ID = "p"
	l.start(read.Plan)
	return l
}

func TestSetsByEffortStartFromAMaxThatIsNewerThanTheLog(t *testing.T) {
	for _, away := range []time.Duration{0, 200 * day} {
		l := pasted(t, "Day 1\nBarbell Bench Press 1x3 @8", "60x5 60x5")
		stated := plan.DatedWeight{Exercise: bench, Weight: measure.Of(170, measure.Kg), At: l.now.Add(-30 * day)}
		l.Plans[0].TrainingMaxes = []plan.DatedWeight{stated}
		l.wantSets(bench, "65x3")

		l.now = l.now.Add(away)
		l.Plans[0].TrainingMaxes[0].At = l.now
		l.wantSets(bench, "147.5x3", "170 kg")

		l.answer(bench, []workout.Measures{{Weight: stated.Weight, Reps: 3, RPE: 8}})
		l.wantSets(bench, "170x3", "Counting 2 reps in reserve, the RPE chart puts your one-rep max near 197 kg")
	}
}

func TestALastSetToFailureIsOfferedAsOne(t *testing.T) {
	l := pasted(t, "Day 1\nBarbell Bench Press 1x10-12, 1x10 to failure", "60x9 60x9")
	l.want(bench, "1 × 10–12 at 60 kg, 1 × 10 at 60 kg (to failure)")
}
