package catalog_test

import (
	"os"
	"strings"
	"testing"

	"rerack/internal/engine/athlete"
)

func TestNamesInOtherLanguagesMatchAndAreFound(t *testing.T) {
	c := load(t)
	text, err := os.ReadFile("testdata/languages.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		name, want, isCase := strings.Cut(strings.TrimSpace(line), " = ")
		if !isCase {
			continue
		}
		want = strings.TrimPrefix(want, "-")
		for _, typed := range []string{name, strings.ToUpper(name)} {
			if m, _ := c.Match(typed); idOf(m) != want {
				t.Errorf("Match(%q) = %q, want %q", typed, idOf(m), want)
			}
		}
		if found := c.Search(name); want != "" && (len(found) == 0 || found[0].ID != want) {
			t.Errorf("Search(%q) does not start with %s", name, want)
		}
	}
}

func TestSearchFinishesWordsOfOtherLanguages(t *testing.T) {
	c := load(t)
	for query, want := range map[string]string{
		"agacham": "barbell-back-squat", "levantamento te": "barbell-deadlift", "supino incl": "incline-barbell-bench-press",
		"kreuzh": "barbell-deadlift", "soulevé de": "barbell-deadlift", "przysi": "barbell-back-squat", "BARFİ": "pull-up",
	} {
		if found := c.Search(query); len(found) == 0 || found[0].ID != want {
			t.Errorf("Search(%q) does not start with %s", query, want)
		}
	}
}

func TestAPersonsOwnNameComesBeforeItsTranslation(t *testing.T) {
	c := load(t).With([]athlete.CustomExercise{{ID: "custom-1", Name: "Supino"}})
	if m, _ := c.Match("supino"); idOf(m) != "custom-1" {
		t.Errorf("it matched %q", idOf(m))
	}
	if found := c.Search("supino"); len(found) < 2 || found[0].ID != "custom-1" || found[1].ID != "barbell-bench-press" {
		t.Errorf("the search found %d, and not their own and then the catalog's", len(found))
	}
}

func TestLikelyOffersTheCommonestOfWhatFits(t *testing.T) {
	c := load(t)
	for name, want := range map[string]string{
		"Cable Kickback":              "cable-glute-kickback cable-triceps-kickback",
		"Close Grip Lat Pulldoen":     "close-grip-lat-pulldown",
		"Leg Press Keller":            "leg-press",
		"Agachamento do João (Barra)": "barbell-back-squat",
	} {
		var got []string
		for _, m := range c.Likely(name, 3) {
			got = append(got, m.ID)
		}
		if !strings.HasPrefix(strings.Join(got, " "), want) {
			t.Errorf("Likely(%q) = %v, want %s first", name, got, want)
		}
	}
	for _, name := range []string{"Schwertziehen (Barbell)", "bs", "", "Machine", "Band Exercuses", "Band Exercises", "Cable Workout"} {
		if likely := c.Likely(name, 3); len(likely) > 0 {
			t.Errorf("Likely(%q) offers %s", name, likely[0].ID)
		}
	}
}

func TestAFilesOtherNamesSettleItsLanguage(t *testing.T) {
	const name = "Pullover (Halter)"
	for other, want := range map[string]string{"Supino (Barra)": "dumbbell-pullover", "Barfiks": "barbell-pullover", "Bench Press": ""} {
		if m, _ := load(t).ForNames([]string{name, other}).Match(name); idOf(m) != want {
			t.Errorf("beside %s it is %q, want %q", other, idOf(m), want)
		}
	}
}
