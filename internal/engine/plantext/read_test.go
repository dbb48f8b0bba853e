package plantext_test

import (
	"slices"
	"strings"
	"testing"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/plantext"
)

var shortNames = strings.NewReplacer("Barbell Back Squat", "Squat", "Barbell Bench Press", "Bench", "Barbell Deadlift", "Deadlift", "\n\n", "\n")

// meaning is a text as Rerack writes it, which says exactly how it was read.
func meaning(t *testing.T, text string, in plantext.Context) string {
	t.Helper()
	read := plantext.Parse(text, in)
	if err := read.Err(); err != nil {
		return err.Error()
	}
	in.Library = read.Library
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(shortNames.Replace(plantext.Write(&read.Plan, in)), "Plan: My plan\n"), "Day 1\n"))
}

func TestReadsLinesAsCoachesWriteThem(t *testing.T) {
	in := contextWith(t)
	for written, want := range map[string]string{
		"Squat 3x5 @75%, 1x3 @8":                                     "Squat 3x5 @75%, 1x3 @8",
		"- **SQUAT**: 3 × 5 @ 82,5 KG":                               "Squat 3x5 @82.5kg",
		"1. squat - three sets of ten at 72,5%":                      "Squat 3x10 @72.5%",
		"squat 3*8 – 12 @ RPE 8,5; rest 2:30":                        "Squat 3x8-12 @8.5, rest 2:30",
		"Squat 3x5,1x3":                                              "Squat 3x5, 1x3",
		"Squat 4x6, 2 RIR, 3010, rest 90s":                           `Squat 4x6 @8, rest 90 s, tempo "3010"`,
		"Squat 4x6, 30X1, rest 2m":                                   `Squat 4x6, rest 2 min, tempo "30X1"`,
		"Squat 65% x5, 75% x5, 85% x5+":                              "Squat 1x5 @65%, 1x5 @75%, 1x5+ @85%",
		"Squat 5/3/1+ @ 75/85/95%":                                   "Squat 1x5 @75%, 1x3 @85%, 1x1+ @95%",
		"Squat 12, 10, 8":                                            "Squat 1x12, 1x10, 1x8",
		"Squat 100kg x 5 x 3":                                        "Squat 3x5 @100kg",
		"Units: kg\nSquat 3x5x100":                                   "Squat 3x5 @100kg",
		"Squat 135x5, 225lb x 3":                                     "Squat 1x5 @135lb, 1x3 @225lb",
		"Squat 1x3 @8, then 3x5 @ -10%":                              "Squat 1x3 @8, 3x5 @90% of top set",
		"Squat x1 @8, x5 @9":                                         "Squat 1x1 @8, 1x5 @9",
		"Squat 3x5, last set AMRAP":                                  "Squat 3x5+",
		"Squat 70%/3, (80%/2)3":                                      "Squat 1x3 @70%, 3x2 @80%",
		"Squat 5x5, add 2.5 kg each session":                         "Squat 5x5, rule linear, step 2.5 kg",
		"Squat 3x5 @ RPE 7-8":                                        "Squat 3x5 @7 // RPE 7-8",
		"Squat (belt) 3x5, 2 sec pause at the bottom":                "Squat 3x5 // belt, 2 sec pause at the bottom",
		"Squat\n  Top set: 1x3 @8\n  Back-offs: 3x5 @85% of top set": "Squat 1x3 @8, 3x5 @85% of top set // Back-offs",
		"Squat\nSets: 3\nReps: 8-12\nRest: 90s":                      "Squat 3x8-12, rest 90 s",
		"Squat 3x5\n Wk 1: 70%\n Wk 2: 75%":                          "Squat 3x5\n  Week 1: 3x5 @70%\n  Week 2: 3x5 @75%",
		"Squat: W1 3x8, W2 3x6":                                      "Squat\n  Week 1: 3x8\n  Week 2: 3x6",
		"Front squat 3x3 @70% of back squat":                         "Barbell Front Squat 3x3 @70%, max from Squat",
		"Plank 3 x :45":                                              "Plank 3x45 s",
		"Squat 80 kg, 10 x 3 sets":                                   "Squat 3x10 @80kg",
		"Squat\nSet 1: 60kg x 5\nSet 2: 80kg x 3":                    "Squat 1x5 @60kg, 1x3 @80kg",
		"Units: lb\nSquat 3x5 225":                                   "Squat 3x5 @225lb",
		"RDL 3x10 with dumbbells":                                    "Dumbbell Romanian Deadlift 3x10 // with dumbbells",
		"Day 1\tWk 1\tWk 2\tWk 3\nDips\t3x8\t\"\trest":               "Dip\n  Weeks 1-2: 3x8\n  Week 3: skip",
		"Squat 205lb x 20. One set.":                                 "Squat 1x20 @205lb",
		"Squat 3x5 100kg rest 2 min":                                 "Squat 3x5 @100kg, rest 2 min",
		"Squat 3x8 tempo 3010 rest 60s":                              `Squat 3x8, rest 60 s, tempo "3010"`,
		"Squat 4 @7, 4 @8":                                           "Squat 1x4 @7, 1x4 @8",
		"Squat 5 triples at 100kg":                                   "Squat 5x3 @100kg",
		"Squat top set of 5 @8, then 3x5 at 90% of that":             "Squat 1x5 @8, 3x5 @90% of top set",
		"Dips 3x8, not to failure":                                   "Dip 3x8 // not to failure",
		"Dips 2x12 @10kg, 2x8 @5kg drop after each":                  "Dip 1x12 @10kg, 1x8 @5kg drop, 1x12 @10kg, 1x8 @5kg drop",
		"Squat 4x5 @100kg\n Week 2: -20%, 1 set less":                "Squat 4x5 @100kg\n  Week 2: 3x5 @80kg",
		"3x10 push-ups":                                              "Push-Up 3x10",
		"Pull ups 3 x max":                                           "Pull-Up 3xAMRAP",
		"Dips 3x5 +15kg":                                             "Dip 3x5 @15kg",
		"Side plank 3x30s each side":                                 "Side Plank 3x30 s",
		"Run 10 min warm up, 6x400m w/ 90s jog":                      "Running 1x10 min warm-up, 6x400 m, recovery 90 s // w/ 90s jog",
		"Run 7,5 km Z2":                                              "Running 1x7.5 km zone 2",
		"Run 1,500 m in 6:30":                                        "Running 1x1500 m in 6:30",
		"Bench 3x8 + Pull-up 3x6":                                    "A1 Bench 3x8\nA2 Pull-Up 3x6",
		"1a) Bench 3x8\n1b) Dips 3x6\n2) Squat 3x5":                  "A1 Bench 3x8\nA2 Dip 3x6\nSquat 3x5",
		"T1 Squat 5x3+\nT2 Bench 3x10":                               "Squat 5x3+\nBench 3x10",
		"Day 1\n3 rounds:\n10 push-ups\n30s plank\n\nSquat 3x5":      "A1 Push-Up 3x10\nA2 Plank 3x30 s\nSquat 3x5",
	} {
		if got := meaning(t, written, in); got != want {
			t.Errorf("%q\n got %s\nwant %s", written, got, want)
		}
	}
}

func TestReadsWholePrograms(t *testing.T) {
	in := contextWith(t)
	for written, want := range map[string]string{
		"# Spring 💪\n\nMaxes: squat 140kg, bench 100 kg\n\n## Mon/Thu – Lower\n* Squat 3x5 @80%\n\nWed: rest\n\n**Day 3 (Friday)**\n* Bench 3x5": "Plan: Spring\nMax: Squat 140 kg\nMax: Bench 100 kg\nMonday: Lower\nSquat 3x5 @80%\nThursday: Lower\nSquat 3x5 @80%\nFriday: Day 3\nBench 3x5",

		"Weeks 1-2: Volume\nDay 1\nSquat 3x8\nDips 3x10\n\nWeek 3: Heavy\nDay 1\nSquat 3x3 @85%\n\nWeek 4: deload": "Block: Volume, 2 weeks\nBlock: Heavy, 1 week\nBlock: Deload, 1 week, deload\nDay 1\nSquat\n  Weeks 1-2: 3x8\n  Week 3: 3x3 @85%\n  Week 4: 2x3 @68%\nDip 3x10\n  Weeks 3-4: skip",

		"Week 1\nMon: Squat 3x5 100kg, Dips 3x5\n\nWeek 2: same as week 1, +2,5 kg": "Block: 2 weeks\nMonday\nSquat\n  Week 1: 3x5 @100kg\n  Week 2: 3x5 @102.5kg\nDip 3x5",

		"Monday\nWeek 1\nSquat 3x8\nWeek 2\nSquat 3x6\n\nFriday\nWeek 1\nBench 3x8\nWeek 2\nBench 3x6": "Block: 2 weeks\nMonday\nSquat\n  Week 1: 3x8\n  Week 2: 3x6\nFriday\nBench\n  Week 1: 3x8\n  Week 2: 3x6",

		"Day 1\n| # | Exercise | Sets | Reps | RPE | Rest | Notes |\n|---|---|---|---|---|---|---|\n| A1 | Bench | 3 | 8-10 | 8 | 90 | Pause it |\n| A2 | Plank | 3 | 30s | - | 1 min | |": "A1 Bench 3x8-10 @8, rest 90 s // Pause it\nA2 Plank 3x30 s, rest 60 s",

		"Exercise\tWeek 1\tWeek 2\tWeek 3\nSquat\t3x8 @65%\t3x5 @75%\t-": "Squat\n  Week 1: 3x8 @65%\n  Week 2: 3x5 @75%\n  Week 3: skip",

		"UPPER\nBench 3x5\n\nLOWER\nSquat 3x5": "Day 1: UPPER\nBench 3x5\nDay 2: LOWER\nSquat 3x5",

		"Day 1\nSquat 3x5\nDay 2: Off\nDay 3: same as day 1": "Squat 3x5\nDay 2: Day 3\nSquat 3x5",

		"Week;Day;Exercise;Sets;Reps;Weight (kg)\n1;Mon;Squat;3;5;82,5\n2;Mon;Squat;3;5;85": "Block: 2 weeks\nMonday\nSquat\n  Week 1: 3x5 @82.5kg\n  Week 2: 3x5 @85kg",

		"Squat\n| Week | Sets | Reps | % |\n| 1 | 4 | 6 | 70 |\n| 2 | 5 | 3 | 80 |": "Squat\n  Week 1: 4x6 @70%\n  Week 2: 5x3 @80%",

		"Day 1\nSquat 3x5, rest 3 min\nBench 3x8\nDay 2\nDips 3x8\nFor this day: rest 45s\n\nFor all: rest 2 min\nFor Squat: add 5 kg each time\nFor Bench, Dips: Week 2: 4 sets": "Squat 3x5, rest 3 min, rule linear, step 5 kg\nBench 3x8, rest 2 min\n  Week 2: 4x8\nDay 2\nDip 3x8, rest 45 s\n  Week 2: 4x8",
	} {
		if got := meaning(t, written, in); got != want {
			t.Errorf("%q\n got %q\nwant %q", written, got, want)
		}
	}
}

func TestListsEveryBadLineWithItsFix(t *testing.T) {
	lines := []struct{ text, fix string }{
		{"Ends: soon", "year, month and day"},
		{"Monday", ""},
		{"Zorb press 3x5", "New exercise: Zorb press"},
		{"  Week 1: 3x5", ""},
		{"Rows 3x8", "Barbell Row"},
		{"Squat 3x5 @0.75%", "75, not 0.75"},
		{"Bench 3x5 @70/80%", "Write each set"},
		{"Deadlift @80%", "needs sets and reps"},
		{"Run 30m", "“30 min” or “30 m”"},
		{"Dips 3x5, mind handle 2", "“Dips 3x5 // mind handle 2”"},
		{"Pull-up 20 sets of 5, 20 sets of 3", "at most 30 sets"},
		{"Day 2", "needs one too"},
		{"Squat 3x5, rule magic", "The rules are"},
	}
	var text []string
	for _, line := range lines {
		text = append(text, line.text)
	}
	read := plantext.Parse(strings.Join(text, "\r\n"), contextWith(t))
	for i, line := range lines {
		at := slices.IndexFunc(read.Problems, func(p plantext.Remark) bool { return p.Line == i+1 })
		if (at < 0) != (line.fix == "") || at >= 0 && !strings.Contains(read.Problems[at].Message, line.fix) {
			t.Errorf("line %d, %q, should be told %q: %v", i+1, line.text, line.fix, read.Problems)
		}
	}
	if err := read.Err(); !fault.Is(err, fault.InvalidInput) || !strings.HasPrefix(err.Error(), "Line 1: ") {
		t.Errorf("the refusal is %v", err)
	}
}

func TestNeverOffersToMakeANoteOfWork(t *testing.T) {
	in := contextWith(t)
	for _, written := range []string{"Dips 3x5, or maybe 2x8 later", "Dips 3x5 and Squat 3x5"} {
		if err := plantext.Parse("Day 1\n"+written, in).Err(); err == nil || strings.Contains(err.Error(), "write “Dips") {
			t.Errorf("%q: %v", written, err)
		}
	}
}

func TestSaysWhatItOnlyKeptAsWords(t *testing.T) {
	read := plantext.Parse("Day 1\nSquat 3x5, pause 2 s at the bottom\nKeep your chest up\n\nSleep well, please.", contextWith(t))
	var lines []int
	for _, remark := range read.Remarks {
		lines = append(lines, remark.Line)
	}
	if note := read.Plan.Days[0].Slots[0].Note; !slices.Equal(lines, []int{3, 5}) || note != "pause 2 s at the bottom\nKeep your chest up" || read.Plan.Description != "Sleep well, please." {
		t.Errorf("remarks %v, note %q, description %q", read.Remarks, note, read.Plan.Description)
	}
}

func TestRefusesTextPastItsLimits(t *testing.T) {
	in := contextWith(t)
	for text, want := range map[string]string{
		strings.Repeat("x", plantext.MaxBytes+1):  "Split it",
		strings.Repeat("\n", plantext.MaxLines+1): "Split it",
		"Squat " + strings.Repeat("3x5, ", 1000):  "too long",
		"Squat 3x5\xff":                           "not plain text",
		"":                                        "no exercise",
		strings.Repeat("Day 1\nSquat 3x5\n", plan.MaxDays+1):            "at most 28 days",
		strings.Repeat("Squat 3x5\n", plan.MaxSlots+1):                  "at most 30 exercises",
		"Week 4: deload\nDay 1\nSquat 3x5":                              "Move it to the end",
		"Week 1\nSun: Dips 3x5\nTue: Dips 3x3\n\nWeek 2\nSun: Dips 3x1": "Monday to Sunday",
		"Squat\nWeek 53: 3x5":                                           "up to 52",
		"Week 1\nSquat 3x5\n\nWeek 3\nSquat 3x3":                        "Week 2 has no exercises",
		"Day 1\n" + strings.Repeat("Zorb 3x5\n", 500):                   "Reading stopped",
	} {
		if err := plantext.Parse(text, in).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %.200v, want %q", text, err, want)
		}
	}
}

func TestEditedTextKeepsItsIDs(t *testing.T) {
	in := contextWith(t)
	old := plantext.Parse("Day 1\nSquat 3x5\nBench 3x5\nDay 2\nSquat 2x10\nDeadlift 1x5\nDay 3\nDips 3x8", in).Plan
	edited := plantext.Parse("Day 1\nPlank 3x30s\nDay 2\nDeadlift 1x3\nSquat 3x10\nDay 3\nSquat 3x5\nBench 5x5\nBench 1x20\nDay 4\nChin-up 3x5", in).Plan
	plantext.KeepIDs(&edited, &old)
	var got []string
	for _, day := range edited.Days[1:3] {
		got = append(got, day.ID)
		for _, slot := range day.Slots {
			got = append(got, slot.ID)
		}
	}
	want := []string{"d2", "barbell-deadlift", "barbell-back-squat-2", "d1", "barbell-back-squat", "barbell-bench-press", "barbell-bench-press-2"}
	if !slices.Equal(got, want) || old.Day(edited.Days[0].ID) != nil {
		t.Errorf("got %v and first day %s, want %v and a new id", got, edited.Days[0].ID, want)
	}
}

func TestASharedPlanHoldsNothingOfItsOwner(t *testing.T) {
	in := contextWith(t)
	own := plantext.Parse("Plan: Mine\nAbout: my bad knee\nEnds: 2027-03-20\nMax: Squat 200 kg\nDay 1\nSquat 1x3 @160kg, 2x5 @120kg // secret\n Week 2: 3x5 @70% // hush", in).Plan
	shared := plantext.Shareable(&own)
	if got, want := shortNames.Replace(plantext.Write(&shared, in)), "Plan: Mine\nDay 1\nSquat 1x3, 2x5 @75% of top set\n  Week 2: 3x5 @70%\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if own.Days[0].Slots[0].Targets[0].Value != 160 {
		t.Error("sharing changed the owner's plan")
	}
}

// FuzzParse holds that any text is either refused by line or gives a valid plan, which then survives being written.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"Plan: P\nAbout: x\nEnds: 2027-03-20\nBlock: B, 2 weeks\nMax: Squat 100 kg\nMonday: A\nA1 Squat 3x5+ @75%, 1x3 @8, rest 90 s, tempo 3-1-0 // n\nA2 Plank 3x30s\n  Weeks 1-2: skip",
		"Week 1\nMon: Squat 3x5 100kg, Bench 5/3/1 @70/80/90%\n\nWeek 2: same as week 1, +2,5 kg\nWeek 3: deload",
		"| Week | Day | Exercise | Sets | Reps | RPE |\n|-|-|\n| 1 | 1 | Squat | 3 | 8-10 | 8 |\nExercise\tWeek 1\tWeek 2\nDips\t3x8\t-",
		"[18:42] Coach: Phase 1: weeks 1-2, rest 60s\n\tMon\tFri\nA1\tDips (1,2,3) x2\tSquat 80/2\nLoad/reps: %\nPhase 2 (weeks 3-4)\nSame as week 1\nFor all: Week 3: +1 rep",
		"\t\tWeek 1\t\tW2 kg\nDate\t\tSets\tReps\tSet 1\nDay 1\tSquat (top)\t1\t3\t30 x 2\n\t\t3\t5\nD2: Squat 1x1 @8 / Squat 3x5 -10%\n2 weeks out\nCircuit x4, 40s on 20s off\nplank",
		"Run plan\n\nTue: 6 x (800m / 2 min jog) Z4\nCircuit x3:\n10 push-ups\nSS w/ Dips 2 sets to failure\nSnatch (80/2+1)3, then x1 @8 + 2 repeats",
		"Lists: weeks\nWeeks 1-2\nUPPER 1\n1 Bench 4x6/5 @70%/75%\n2 Dips 12*3\n\noff\n\nWeek 3: Test\nUPPER 1\nBench: work up to a 1RM\n\nWeek 4: off\nFor Dips: Week 2: body weight // easy",
		"Units: lb\nDay 1\nSquat 3x5 225, maybe 2 more\n4 rounds, rest 60s:\n10 dips\n\nFor all: rest 90s\nFor Squat: Week 2: 4 sets\nWeek 3: deload",
		"Squat 5x3, rule stages, stages 5x3+ > 6x2, step 5 lb, aim 3x5, progress A, superset \"x\", max from Deadlift\nDay 2\nSquat same as last week",
	} {
		f.Add(seed)
	}
	in := contextWith(f)
	f.Fuzz(func(t *testing.T, text string) {
		read := plantext.Parse(text, in)
		for _, problem := range read.Problems {
			if problem.Line < 1 || problem.Line > len(text)+1 || problem.Message == "" {
				t.Fatalf("a problem names no line: %+v", problem)
			}
		}
		if len(read.Problems) > 0 || len(read.Custom) > 0 {
			return
		}
		if err := read.Plan.Validate(); err != nil {
			t.Fatal(err)
		}
		survives(t, read.Plan, in)
	})
}

func TestSaysWhereAPlanDiffersFromItsText(t *testing.T) {
	in := contextWith(t)
	for text, want := range map[string]string{
		"Lunge 3x10":                                          "for each side",
		"A1 Dips 3x8, rest 60s\nA2 Plank 3x30s":               "only after the last exercise",
		"Dips 3x8\nWall sit 3x45s\nFor all: RPE 7":            "passes over Wall Sit",
		"Dips 3x8\n\noff\n\nDay 2\nDips 3x5":                  "a rest day is left out",
		"Dips 3x8\nDay 2\nDips 2x5\nFor Dips: Week 2: 5 sets": "on both line 2 and line 4",
		"Dips 1x1 @5kg, 1x2, 1x3":                             "some here have none",
		"Dips 3x8\n  Week 2: rest":                            "Only this exercise",
		"Dynamic warm up, 10 min":                             "as Warm-Up",
		"Run 15 min\n  Week 1: 6x400 m\n  Week 2: 5x600 m":    "never done",
	} {
		if read := plantext.Parse("Day 1\n"+text, in); read.Err() != nil || !strings.Contains(strings.Join(read.Gathered(), " "), want) {
			t.Errorf("%q should be told %q: %v %v", text, want, read.Err(), read.Remarks)
		}
	}
}

func TestThePreviewShowsWhatAWeekTakesFromItsExercise(t *testing.T) {
	in := contextWith(t)
	for text, want := range map[string]string{
		"Dips 2x10\n  Week 2: 3 sets":     "3 × 10",
		"Dips 2x10 @5kg\n  Week 2: 3x8":   "3 × 8 at 5 kg",
		"Dips 2x10 @5kg\n  Week 2: skip":  "skipped",
		"Dips 2x10\n  Week 2: tempo 3010": "2 × 10",
	} {
		read := plantext.Parse(text, in)
		if weeks := plantext.Explain(read.Plan.Slots()[0], read.Library, in.Unit); weeks[1].Sets != want {
			t.Errorf("%q shows %+v, want %q", text, weeks, want)
		}
	}
}
