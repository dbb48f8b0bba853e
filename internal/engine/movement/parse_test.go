package movement_test

import (
	"slices"
	"testing"

	"rerack/internal/engine/movement"
)

func TestCodesAndLabelsReadBack(t *testing.T) {
	for _, muscle := range movement.Muscles() {
		for _, word := range []string{string(muscle), muscle.Label()} {
			if got, _ := movement.ParseMuscles(word); !slices.Equal(got, []movement.Muscle{muscle}) {
				t.Errorf("ParseMuscles(%q) = %v", word, got)
			}
		}
	}
	for _, region := range movement.Regions() {
		for _, word := range []string{string(region), region.Label()} {
			if got, _ := movement.ParseRegion(word); got != region {
				t.Errorf("ParseRegion(%q) = %v", word, got)
			}
		}
	}
	for _, item := range movement.AllEquipment() {
		for _, word := range []string{string(item), item.Label()} {
			if got, _ := movement.ParseEquipment(word); got != item {
				t.Errorf("ParseEquipment(%q) = %v", word, got)
			}
		}
	}
}

func TestEverydayWords(t *testing.T) {
	for word, want := range map[string]movement.Muscle{
		"Back": movement.Lats, "legs": movement.Quads, "leg day": movement.Calves, "shoulders": movement.RearDelts,
		"push": movement.Triceps, "pull": movement.Biceps, "core": movement.Obliques, "Upper-Body": movement.Chest,
		"calf": movement.Calves, "pecs": movement.Chest, "lower back": movement.SpinalErectors,
	} {
		if got, _ := movement.ParseMuscles(word); !slices.Contains(got, want) {
			t.Errorf("ParseMuscles(%q) = %v, want it to hold %s", word, got, want)
		}
	}
	for word, want := range map[string]movement.Region{
		"shoulder": movement.Shoulder, "Lower Back": movement.LowerBack, "knees": movement.Knee, "feet": movement.Foot,
		"rib": movement.Ribs, "hamstring": "hamstrings", "groin": "adductors", "spleen": "", "": "",
	} {
		if got, ok := movement.ParseRegion(word); got != want || ok != (want != "") {
			t.Errorf("ParseRegion(%q) = %q, %v", word, got, ok)
		}
	}
	for word, want := range map[string]movement.Equipment{
		"DBs": movement.Dumbbell, "benches": movement.Bench, "band": movement.Bands, "TRX": "suspension_trainer",
		"leg presses": "leg_press", "machines": "", "": "",
	} {
		if got, ok := movement.ParseEquipment(word); got != want || ok != (want != "") {
			t.Errorf("ParseEquipment(%q) = %q, %v", word, got, ok)
		}
	}
	if got, ok := movement.ParseMuscles("spleen"); ok {
		t.Errorf("spleen is %v", got)
	}
}

func TestEachEquipmentWordHasOneMeaning(t *testing.T) {
	seen := map[string]bool{}
	for _, word := range movement.EquipmentWords() {
		if seen[word.Phrase] {
			t.Errorf("%q is listed twice", word.Phrase)
		}
		seen[word.Phrase] = true
		if got, _ := movement.ParseEquipment(word.Phrase); len(word.Items) == 1 && got != word.Items[0] {
			t.Errorf("%q is listed as %s but parses as %q", word.Phrase, word.Items[0], got)
		}
	}
}

func TestAFocusHasOneName(t *testing.T) {
	for word, want := range map[string]string{"Upper": "upper body", "upper_body": "upper body", "Lower body": "legs", "leg day": "legs", "Upper_Back": "upper back"} {
		if got := movement.FocusName(word); got != want {
			t.Errorf("%s is %q", word, got)
		}
	}
}
