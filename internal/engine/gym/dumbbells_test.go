package gym_test

import (
	"slices"
	"testing"
	"time"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

func home(text string) gym.Gym {
	d := gym.Describe(text, measure.Kg)
	return gym.Gym{ID: "club", Equipment: d.Equipment, Loads: d.Loads}
}

func TestDumbbellsAreDescribedOneByOne(t *testing.T) {
	for _, c := range [][3]string{
		{"a few dumbbells 2, 4, 6 and 10 kg, a resistance band and a mat", "2, 4, 6 and 10 kg", "dumbbell bands"},
		{"dumbbells 3 kg, 5 kg and 12 kg", "3, 5 and 12 kg", "dumbbell"},
		{"a bench and 5, 8 and 15 lb dumbbells", "5, 8 and 15 lb", "dumbbell bench"},
		{"5 kg dumbbells and 8 kg dumbbells", "5 and 8 kg", "dumbbell"},
		{"dumbbells: 2x3kg, 5kg x2 and a pair of 12s", "3, 5 and 12 kg", "dumbbell"},
		{"a pair of 15 kg dumbbells", "15 kg", "dumbbell"},
		{"no barbell, just 5 kg dumbbells", "5 kg", "dumbbell"},
		{"a 16 kg kettlebell, 4 and 6 kg dumbbells", "4 and 6 kg", "dumbbell kettlebell"},
		{"dumbbells 2 to 10 in steps of 2, but no 8s", "2, 4, 6 and 10 kg", "dumbbell"},
		{"dumbbells up to 10 and a pair of 20s", "2.5, 5, 7.5, 10 and 20 kg", "dumbbell"},
		{"30 kg dumbbells", "2.5 to 30 kg in steps of 2.5", "dumbbell"},
		{"a pair of adjustable 24 kg dumbbells", "2.5 to 24 kg in steps of 2.5", "dumbbell"},
		{"24 kg dumbbells, in steps of 2", "2 to 24 kg in steps of 2", "dumbbell"},
		{"dumbbells between 5 and 30", "5 to 30 kg in steps of 2.5", "dumbbell"},
	} {
		got := gym.Describe(c[0], measure.Kg)
		if words := gym.DumbbellsInWords(got.Loads); words != c[1] || summary(got.Equipment) != c[2] || got.NotUnderstood != nil {
			t.Errorf("%q = %s with %s, not understood %q", c[0], words, summary(got.Equipment), got.NotUnderstood)
		}
	}
}

func TestSayingWhichDumbbellsChanged(t *testing.T) {
	for _, before := range []string{"bands, dumbbells 2 to 10 in steps of 2", "bands, dumbbells 2, 4, 6, 8 and 10"} {
		for text, want := range map[string]string{
			"I don't have 8 kg dumbbells, only 2, 4, 6 and 10": "2, 4, 6 and 10 kg",
			"I don't have the 8s":                              "2, 4, 6 and 10 kg",
			"no 4s, 6s or 8s":                                  "2 and 10 kg",
			"the 8 kg dumbbells are gone":                      "2, 4, 6 and 10 kg",
			"only 2, 4, 6 and 10":                              "2, 4, 6 and 10 kg",
			"I only have 3 and 5 kg dumbbells":                 "3 and 5 kg",
			"I bought 12 kg dumbbells":                         "2, 4, 6, 8, 10 and 12 kg",
			"I just bought a pair of 15s":                      "2, 4, 6, 8, 10 and 15 kg",
			"I have 12 and 14 kg dumbbells too":                "2, 4, 6, 8, 10, 12 and 14 kg",
			"sold the 2s and bought 12 kg dumbbells":           "4, 6, 8, 10 and 12 kg",
			"I have 7s instead of 8s":                          "2, 4, 6, 7 and 10 kg",
			"dumbbells 5 to 30 in steps of 5":                  "5 to 30 kg in steps of 5",
		} {
			got, strays := home(before).Amend(text)
			if words := gym.DumbbellsInWords(got.Loads); words != want || summary(got.Equipment) != "dumbbell bands" || strays != nil {
				t.Errorf("%q, then %q = %s with %s, not understood %q", before, text, words, summary(got.Equipment), strays)
			}
		}
	}
}

func TestWeightsThatAreUnclearChangeNoDumbbells(t *testing.T) {
	for _, c := range [][2]string{
		{"barbell, dumbbells up to 30", "I don't have the 10s"},
		{"dumbbells 2 and 4", "I bought a 12 kg wobbulator"},
		{"dumbbells 2 and 4", "no 2s or 4s"},
		{"dumbbells 2 and 4", "I bought 9000 kg dumbbells"},
	} {
		before := home(c[0])
		if got, strays := before.Amend(c[1]); strays == nil || gym.DumbbellsInWords(got.Loads) != gym.DumbbellsInWords(before.Loads) {
			t.Errorf("%q = %s, not understood %q", c, gym.DumbbellsInWords(got.Loads), strays)
		}
	}
}

func TestALimitTrimsAListOfDumbbells(t *testing.T) {
	for text, want := range map[string]string{"no dumbbells over 7": "2, 4 and 6 kg", "no dumbbells under 5": "6 and 10 kg"} {
		if got, _ := home("dumbbells 2, 4, 6 and 10").Amend(text); gym.DumbbellsInWords(got.Loads) != want {
			t.Errorf("%q = %s", text, gym.DumbbellsInWords(got.Loads))
		}
	}
}

func TestRoundingKeepsToListedDumbbells(t *testing.T) {
	g, m := club(), liftOn(movement.Dumbbells)
	g.Loads.Dumbbells = []float64{10, 2, 6, 4} // as a backup that was edited by hand may have them
	up, _ := g.Up(m, kg(6))
	down, _ := g.Down(m, kg(10))
	got := []measure.Weight{g.Nearest(m, kg(8)), g.Nearest(m, kg(40)), g.Floor(m, kg(9.5)), g.Lightest(m), up, down}
	if want := []measure.Weight{kg(6), kg(10), kg(6), kg(2), kg(10), kg(6)}; !slices.Equal(got, want) || g.Loadable(m, kg(8)) {
		t.Errorf("got %v, want %v; 8 kg is loadable: %v", got, want, g.Loadable(m, kg(8)))
	}
}

func TestOnlyDumbbellsLiftedSinceAListAddToIt(t *testing.T) {
	m := liftOn(movement.Dumbbells)
	for want, listed := range map[string]time.Time{"2 4 6 7 10 kg": time.Time{}.Add(-time.Hour), "2 4 6 10 kg": time.Time{}.Add(time.Hour)} {
		g := home("dumbbells 2, 4, 6 and 10")
		g.ListedAt = listed
		if got := around(having(g, m, measure.Kg, 7), m, kg(6)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
