package spoken_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/spoken"
	"rerack/internal/engine/workout"
)

func describe(s spoken.Sets) string {
	var labels []string
	for _, set := range s.Each {
		labels = append(labels, strings.TrimSpace(set.Label()+" "+string(set.Kind)))
	}
	text := strings.Join(labels, ", ")
	if alike := slices.Compact(labels); len(alike) == 1 && len(s.Each) > 1 {
		text = fmt.Sprintf("%d of %s", len(s.Each), alike[0])
	}
	if s.Exercise != "" {
		text = s.Exercise + ": " + text
	}
	if s.Remark != "" {
		text += " [" + s.Remark + "]"
	}
	return text
}

func in(unit measure.Unit) spoken.Context {
	return spoken.Context{Unit: unit, ByReps: func(exercise string) bool {
		return slices.Contains([]string{"pull-ups", "push ups", "dips", "burpees"}, exercise)
	}, Last: func(exercise, _ string) (workout.Measures, bool) {
		return workout.Measures{Weight: measure.Of(185, measure.Lb), Reps: 8, RPE: 9}, exercise != "squat"
	}}
}

func phrases() [][2]string {
	return [][2]string{
		{"225 for 5", "225 lb × 5"},
		{"bench 185 by 8", "bench: 185 lb × 8"},
		{"two twenty five for five", "225 lb × 5"},
		{"Two Twenty-Five for Five.", "225 lb × 5"},
		{"one thirty five for twelve", "135 lb × 12"},
		{"two oh five by three", "205 lb × 3"},
		{"three fifteen for a single", "315 lb × 1"},
		{"a hundred and two and a half kilos for three", "102.5 kg × 3"},
		{"one hundred thirty five pounds ten reps", "135 lb × 10"},
		{"twenty two point five kg x 10", "22.5 kg × 10"},
		{"100 kilos x 3 at 8", "100 kg × 3 at RPE 8"},
		{"100KGx3@8,5", "100 kg × 3 at RPE 8.5"},
		{"33,5kg×12 RPE 9", "33.5 kg × 12 at RPE 9"},
		{"225x5 at rpe 8", "225 lb × 5 at RPE 8"},
		{"225 for 5 at eight and a half", "225 lb × 5 at RPE 8.5"},
		{"225# for 5, 2 rir", "225 lb × 5 at RPE 8"},
		{"8 reps at 185", "185 lb × 8"},
		{"8 at 185", "185 lb × 8"},
		{"8 x 100kg", "100 kg × 8"},
		{"225 5", "225 lb × 5"},
		{"20x10", "20 lb × 10"},
		{"5 for 10", "5 lb × 10"},
		{"the 80s for 8", "80 lb × 8"},
		{"two 4s for 9", "4 lb × 9"},
		{"a pair of 12.5s x 5", "12.5 lb × 5"},
		{"9 reps with two 4s", "4 lb × 9"},
		{"3 sets of 5 at 100", "3 of 100 lb × 5"},
		{"3 sets of 225 for 5", "3 of 225 lb × 5"},
		{"3x5 100kg", "3 of 100 kg × 5"},
		{"squat 100kg 3x5", "squat: 3 of 100 kg × 5"},
		{"3x5 at 225 rpe 8", "3 of 225 lb × 5 at RPE 8"},
		{"225 for 3x5", "3 of 225 lb × 5"},
		{"225x5x3", "3 of 225 lb × 5"},
		{"3x5x225", "3 of 225 lb × 5"},
		{"225 for 5 for 3 sets", "3 of 225 lb × 5"},
		{"12 pull-ups", "pull-ups: 12 reps"},
		{"pull-ups 12", "pull-ups: 12 reps"},
		{"3x10 push ups", "push ups: 3 of 10 reps"},
		{"12 leg raises", "leg raises: 12 reps"},
		{"5 dips +20kg", "dips: 20 kg × 5"},
		{"12 curls with 30", "curls: 30 lb × 12"},
		{"20 burpees in 60 seconds", "burpees: 20 reps in 1 min"},
		{"I just did clean and jerk 80 kg for 2", "clean and jerk: 80 kg × 2"},
		{"one arm row 70 for 10 left side", "one arm row: 70 lb × 10 (left)"},
		{"right leg 40 x 12", "40 lb × 12 (right)"},
		{"45 degree leg press 400 for 10", "45 degree leg press: 400 lb × 10"},
		{"lunges 40 for 10 each leg", "lunges: 40 lb × 10"},
		{"warm-up 135 for 10", "135 lb × 10 warmup"},
		{"drop set 95 x 12", "95 lb × 12 drop"},
		{"185 for 9 to failure", "185 lb × 9 failure"},
		{"missed 315", "315 lb × 0 (missed) failure"},
		{"rowed 2k in 8:30", "rowing: 2 km in 8:30"},
		{"rowed two k in eight thirty", "rowing: 2 km in 8:30"},
		{"rowed 135 for 8", "row: 135 lb × 8"},
		{"10 minutes on the bike", "bike: 10 min"},
		{"ran 20 min on the treadmill", "treadmill: 20 min"},
		{"plank 90 seconds", "plank: 1 min 30 s"},
		{"side plank for 45s left", "side plank: 45 s (left)"},
		{"plank two minutes thirty", "plank: 2 min 30 s"},
		{"plank 30s x 3", "plank: 3 of 30 s"},
		{"second set 185 for 8, felt easy", "185 lb × 8 [felt easy]"},
		{"good morning 95 for 10", "good morning: 95 lb × 10"},
		{"90/90 stretch 60 seconds", "90/90 stretch: 1 min"},
		{"row 500m 1:45", "rowing: 500 m in 1:45"},
		{"500 metres", "500 m"},
		{"swam 1,500 m", "swimming: 1500 m"},
		{"fifteen hundred meters in 5:10", "1500 m in 5:10"},
		{"two thousand five hundred metres", "2.5 km"},
		{"4x400m", "4 of 400 m"},
		{"ran a mile in 7 minutes", "running: 1609.3 m in 7:00"},
		{"cycled 1h 20m", "cycling: 1 h 20 min"},
		{"walked for an hour and a half", "walking: 1 h 30 min"},
		{"half an hour of yoga", "yoga: 30 min"},
		{"farmer's walk 70 for 40 m", "farmer's walk: 70 lb for 40 m"},
		{"225 3x5", "3 of 225 lb × 5"},
		{"225 for 5, 3 sets", "3 of 225 lb × 5"},
		{"225, 5", "225 lb × 5"},
		{"8 reps, 185", "185 lb × 8"},
		{"12 curls, 20", "curls: 20 lb × 12"},
		{"12 pull-ups, 10 kg", "pull-ups: 10 kg × 12"},
		{"225 for 5, 5, 4", "225 lb × 5, 225 lb × 5, 225 lb × 4"},
		{"bench 102,5kg x 5,5,4", "bench: 102.5 kg × 5, 102.5 kg × 5, 102.5 kg × 4"},
		{"185x8/8/6", "185 lb × 8, 185 lb × 8, 185 lb × 6"},
		{"225 for five five and four", "225 lb × 5, 225 lb × 5, 225 lb × 4"},
		{"225 for 5, 4 at rpe 9", "225 lb × 5, 225 lb × 4 at RPE 9"},
		{"225 for 5, 3 to failure", "225 lb × 5, 225 lb × 3 failure"},
		{"curls 12-10-8 at 30", "curls: 30 lb × 12, 30 lb × 10, 30 lb × 8"},
		{"pull-ups 12, 10", "pull-ups: 12 reps, 10 reps"},
		{"15 leg raises, 12, 10", "leg raises: 15 reps, 12 reps, 10 reps"},
		{"225 for 5 and 235 for 3", "225 lb × 5, 235 lb × 3"},
		{"135x10 185x8 225x5", "135 lb × 10, 185 lb × 8, 225 lb × 5"},
		{"100kg x 5, 110 x 3", "100 kg × 5, 110 kg × 3"},
		{"warm-up 135 for 10, then 225 for 5", "135 lb × 10 warmup, 225 lb × 5"},
		{"left 40 for 12, 10", "40 lb × 12 (left), 40 lb × 10 (left)"},
		{"315 for 1, then 2 sets of 5 at 275", "315 lb × 1, 275 lb × 5, 275 lb × 5"},
		{"bench 185 for 8 with a belt", "bench: 185 lb × 8 [with a belt]"},
		{"185 for 8, 8, 6 but my left knee hurt", "185 lb × 8, 185 lb × 8, 185 lb × 6 [but my left knee hurt]"},
		{"185 for 5 felt like an 8", "185 lb × 5 at RPE 8"},
		{"squat 315 for 1, it felt like a nine but my knee hurt", "squat: 315 lb × 1 at RPE 9 [but my knee hurt]"},
		{"225 for 5 felt like a 7, 235 for 5 felt about 8.5", "225 lb × 5 at RPE 7, 235 lb × 5 at RPE 8.5"},
		{"185 for 5 at 8 felt like a 9", "185 lb × 5 at RPE 8 [felt like a 9]"},
		{"185 for 5 felt like 200", "185 lb × 5 [felt like 200]"},
		{"185 for 5 felt like 10 kg more", "185 lb × 5 [felt like 10 kg more]"},
		{"squat 370x0", "squat: 370 lb × 0 (missed) failure"},
		{"370 lb × 0", "370 lb × 0 (missed) failure"},
		{"355x1, 370x0", "355 lb × 1, 370 lb × 0 (missed) failure"},
		{"185 with straps for 5", "185 lb × 5 [with straps]"},
		{"185 for 8, easy", "185 lb × 8 [easy]"},
		{"bench 60 for 8 with dumbbells", "dumbbell bench: 60 lb × 8"},
		{"pull-ups 8 with the Green band", "pull-ups: 8 reps (green band)"},
		{"red band curl 15", "curl: 15 reps (red band)"},
		{"15 red", "15 reps (red band)"},
		{"12 with a 30 lb band", "12 reps (30 lb band)"},
		{"extra heavy band 12, felt hard", "12 reps (extra heavy band) [felt hard]"},
		{"15, 12, 10 with the blue band", "15 reps (blue band), 12 reps (blue band), 10 reps (blue band)"},
		{"deadlift 315 for 3 with red and black bands", "deadlift: 315 lb × 3 (red and black band)"},
		{"Same again", "185 lb × 8"},
		{"one more", "185 lb × 8"},
		{"bench again", "bench: 185 lb × 8"},
		{"same weight for 6", "185 lb × 6"},
		{"same at 190", "190 lb × 8"},
		{"same again at rpe 8, felt fine", "185 lb × 8 at RPE 8 [felt fine]"},
		{"same again, 2 sets", "2 of 185 lb × 8"},
		{"squat 225 for 5 again", "squat: 225 lb × 5"},
		{"plank 50s, 45s", "plank: 50 s, 45 s"},
	}
}

func TestParse(t *testing.T) {
	for _, c := range phrases() {
		got, err := spoken.Parse(c[0], in(measure.Lb))
		if err != nil || describe(got) != c[1] {
			t.Errorf("%q = %q, %v; want %q", c[0], describe(got), err, c[1])
		}
	}
}

func TestWhatCannotBeReadShowsAnExample(t *testing.T) {
	for _, phrase := range []string{
		"", "felt great", "500", "bench 185", "225 at 8", "225 for 5.5",
		"225 for 5, 235", "225 for 5, 3 times", "225 for 5, 2 in reserve", "bench 225 for 5, squat 315 for 3", "12 pull-ups, 10 dips",
		"20, 25, 30 for 10", "225 for ten ten eight", "225 for 5, 9000 for 1", "20 sets of 5 at 100, 20 sets of 5 at 90",
		"-20 for 5", "9000 kg for 1", "225 for 5 at 11", "225 for 5 rpe 12", "2k in 8", "2k in 8:75", "two plates for 5",
		"80% for 5", "20 min at 150 watts", "5k at 5:00 per km", "100 sets of 5", "left 20 for 8 right", "1.2.3 for 5",
		"25 kg each side for 5", "bike 20 minutes level 8", "warm-up 135 for 5 to failure",
		"squat same again", "same as last time", "same x2", "same 190", "same weight",
		strings.Repeat("bench ", 60) + "225 for 5",
	} {
		got, err := spoken.Parse(phrase, in(measure.Lb))
		if !fault.Is(err, fault.InvalidInput) || !strings.Contains(err.Error(), `"225 for 5"`) {
			t.Errorf("%q = %q, %v; want a refusal with an example", phrase, describe(got), err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range phrases() {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, phrase string) {
		got, err := spoken.Parse(phrase, in(measure.Kg))
		switch {
		case err != nil && !fault.Is(err, fault.InvalidInput):
			t.Fatalf("not a refusal: %v", err)
		case err == nil && (len(got.Each) < 1 || len(got.Each) > spoken.MaxCount || got.Each[len(got.Each)-1].Validate() != nil):
			t.Fatalf("accepted %+v", got)
		}
	})
}
