package plantext_test

import (
	"slices"
	"strings"
	"testing"

	"rerack/internal/engine/plantext"
)

func TestSaysEachGuessOnItsLine(t *testing.T) {
	in := contextWith(t)
	for _, c := range []struct {
		text string
		line int
		want string
	}{
		{"3 rounds\nDips 10\nPush-up 10\nRun 10 min", 1, "3 exercises, ending with Running on line 4"},
		{"LEGS\nSquat 3x5\n\nAbs\nCrunch 3x8", 4, "starts another day"},
		{"Squat 3x5\nBench 3x5\n\nDeadlift 1x5\nDips 3x8", 4, "more of the same day"},
		{"Squat 3x5\nBench 3x5\nWeek 2: 4 sets", 3, "only for Barbell Bench Press"},
		{"Squat\n3x5\nBench\n3x5\nRest 2 min", 5, "only for Barbell Bench Press"},
		{"A1 Bench 3x5\nA2 Dips 3x8\nWeek 2: 4 sets\nSquat 3x5", 3, "only for Dip"},
		{"Day 1 (twice)\nSquat 3x5", 1, "only the day's name"},
		{"Squat 3x5\nWeek 2 (deload): 3x5", 2, "“deload”"},
		{"Leg press 3x10 40kg a side", 1, "“a side”"},
		{"Bench 3x5\n3x10", 2, "more sets of Barbell Bench Press"},
		{"A) Bench 3x5\nA) Dips 3x8", 2, "not read as a superset"},
		{"1. Bench 3x5\n   Dips 3x8", 2, "not read as a superset"},
		{"Bench 3x5\n& Dips 3x8", 2, "not read as a superset"},
		{"Bench 3x5\n-> Dips 3x8", 2, "not read as a superset"},
		{"Bench 3x5 ->\nDips 3x8", 2, "not read as a superset"},
		{"A1 Bench 3x5\nB1 Squat 3x5\nA2 Dips 3x8", 3, "not read as a superset"},
		{"Group\tExercise\tSets\tReps\nA\tBench\t3\t5\nA\tDips\t3\t8", 3, "not read as a superset"},
		{"Exercise\tWeek 1\tWeek 2\nBench\t3x5\t3x3\nDips\t3x8\t", 3, "An empty cell skips"},
		{"Squat 3x5\nGlute bridge 12", 2, "so it is one set"},
		{"Squat 3x5 @100kg\nWeek 2: +5 kg\nWeek 3: +5 kg", 3, "does not build on"},
		{"Squat 3x5 @100kg\nWeek 2: 3x5 @105kg\nWeek 3: 3x3", 2, "does not build on"},
		{"Block: 4 weeks\nSquat 3x5\nWeek 3: 4x5", 3, "does not build on"},
		{"Hammer curl 3x12 @8", 1, "read as an RPE"},
		{"Dips 10x3", 1, "first number is read as the sets"},
		{"Bench 3x8, face pulls\nDips 3x8 (no break)", 2, "“face pulls”, “no break”"},
		{"Leg curl 3x10\nSTRICT PRESS 3x5", 1, "“Leg curl” as Lying Leg Curl, “STRICT PRESS” as Barbell Overhead Press"},
		{"Squat 3x5\n\n// Day 2\nBench 3x5", 3, "changes none of them"},
		{"Squat 3x5\n// then lunges 3x10", 2, "changes none of them"},
	} {
		read := plantext.Parse(c.text, in)
		if read.Err() != nil || !slices.ContainsFunc(read.Remarks, func(r plantext.Remark) bool { return r.Line == c.line && strings.Contains(r.Message, c.want) }) {
			t.Errorf("line %d of %q should be told %q: %v %v", c.line, c.text, c.want, read.Err(), read.Remarks)
		}
	}
}

func TestAsksWhichSportAWarmUpOfSomeDistanceIs(t *testing.T) {
	in := contextWith(t)
	for _, line := range []string{"2km warm up", "Cool down 1 mile"} {
		if err := plantext.Parse("Running 3x10 min\n"+line, in).Err(); err == nil || !strings.Contains(err.Error(), "Name the sport") {
			t.Errorf("%q: %v", line, err)
		}
	}
	if err := plantext.Parse("Running 2 km warm-up\nRunning 3x10 min\nRunning 2 km // cool-down\nStretching 5 min", in).Err(); err != nil {
		t.Error(err)
	}
}

func TestSaysNothingOfWhatIsSpelledOut(t *testing.T) {
	text := "Day 1\n- Squat 3x5 @8\n- RDL 3x8 // slow\n- Push-ups 1x12\n  Week 2: 2x12\n\nDay 2\nA1 Dips 3x8\nA2 Pull-ups 3x5\nB1 OHP 3x5\nB2 Plank 3x30s\nRunning 5 km"
	if read := plantext.Parse(text, contextWith(t)); read.Err() != nil || len(read.Remarks) > 0 {
		t.Errorf("%v %v", read.Err(), read.Remarks)
	}
}

func TestRefusesWordsThatWouldBeDropped(t *testing.T) {
	in := contextWith(t)
	for text, want := range map[string]string{
		"Farmer's walk 3x40'":                                         "“40 min” or “40 ft”",
		"Mon-Fri\nSquat 3x5":                                          "Name each day",
		"Exercise\tWeek 1 (RPE 7)\tWeek 2\nSquat\t3x5\t3x5":           "“RPE 7” is not read",
		"Block\tExercise\tSets\tReps\nSS1\tDips\t3\t8":                "“SS1” is not understood",
		"Day 1\nSuperset\nDips 3x8\n\nPush-up 3x10":                   "no empty line between them",
		"Day 1\n3 rounds, rest 2 min\nDips 10\nPush-up 10, rest 30 s": "Keep one of the two",
	} {
		if err := plantext.Parse(text, in).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
	if got := meaning(t, "Block\tExercise\tSets\tReps\nPrimer\tDips\t3\t8", in); got != "Dip 3x8 // Primer" {
		t.Errorf("a row's label is kept as its note: %q", got)
	}
}
