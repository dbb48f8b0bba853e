package gym_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// summary lists a small gym's equipment, or what a large one lacks.
func summary(equipment []movement.Equipment) string {
	var words []string
	if full := gym.Commercial("", "", measure.Kg).Equipment; len(equipment) > len(full)/2 {
		words = []string{"all"}
		for _, item := range full {
			if !slices.Contains(equipment, item) {
				words = append(words, "-"+string(item))
			}
		}
		return strings.Join(words, " ")
	}
	for _, item := range equipment {
		words = append(words, string(item))
	}
	return strings.Join(words, " ")
}

const (
	noBars    = " -barbell -ez_bar -trap_bar -safety_squat_bar -swiss_bar -landmine"
	noBenches = " -bench -decline_bench -preacher_bench"
)

func descriptions() [][3]string {
	return [][3]string{
		{"no barbell, dumbbells up to 50 and a cable stack", "dumbbell cable"},
		{"dumbbells and a smith machine only", "dumbbell weight_plate smith_machine"},
		{"everything except a leg press", "all -leg_press"},
		{"Everything but the leg press, hack squat and Smith", "all -smith_machine -leg_press -hack_squat_machine"},
		{"full gym but no rack or bench", "all" + noBenches + " -rack"},
		{"no barbell", "all" + noBars},
		{"no barbell, rack or bench", "all" + noBars + noBenches + " -rack"},
		{"no barbell, no rack", "all" + noBars + " -rack"},
		{"they don't have a squat rack", "all -rack"},
		{"the leg press is broken", "all -leg_press"},
		{"no dumbbells over 50", "all"},
		{"no barbell and a cable stack", "cable"},
		{"no barbell but dumbbells", "dumbbell"},
		{"no rack, just kettlebells & bands", "kettlebell bands"},
		{"body weight only", ""},
		{"no equipment", ""},
		{"nothing but a pull-up bar", "pull_up_bar"},
		{"no equipment except bands", "bands"},
		{"a cable but no machines", "cable"},
		{"no machines except the cable; dumbbells", "dumbbell cable"},
		{"hotel gym with 2 benches, DBs and a treadmill", "dumbbell bench treadmill"},
		{"barbell, rack\nno bench\nrower", "barbell weight_plate rack rowing_machine"},
		{"the gym doesn't really have a rack", "all -rack"},
		{"no barbell - dumbbells and cables", "dumbbell cable"},
		{"without a barbell, dumbbells and cable only", "dumbbell cable"},
		{"barbell: no, dumbbells: yes", "dumbbell"},
		{"no 45 lb plates", "all", "plates 45 lb"},
		{"no barbell with plates", "all" + noBars},
		{"no rack with a pull-up bar", "all -rack"},
		{"barbell but no plates", "barbell"},
		{"leg extension/curl machine", "leg_extension_machine leg_curl_machine"},
		{"no leg extension/curl machine", "all -leg_extension_machine -leg_curl_machine"},
		{"chest/shoulder press, leg curl and extension", "chest_press_machine shoulder_press_machine leg_extension_machine leg_curl_machine"},
		{"pull-up/dip station and rings", "pull_up_bar dip_bars rings"},
		{"hip abductor/adductor machine", "abductor_machine adductor_machine"},
		{"lat pulldown/low row", "lat_pulldown row_machine"},
		{"dumbells, treadmil, eliptical, etc.", "dumbbell treadmill elliptical"},
		{"I've only got a doorway pull up bar and some resistance bands", "pull_up_bar bands"},
		{"they got rid of the leg press", "all -leg_press"},
		{"the cable machine is out of order and someone is using the rack", "all -rack -cable"},
		{"bench press and dumbbells", "barbell dumbbell weight_plate bench rack"},
		{"no bench press", "all -bench"},
		{"one bench, zero dumbbells", "bench"},
		{"crossfit box", "", "crossfit box"},
		{"", "all"},
		{"dumbbells, a vibration machine and a sauna", "dumbbell", "vibration machine|sauna"},
		{"no flux capacitor", "all", "flux capacitor"},
		{"hotel gym", "", "hotel gym"},
		{"dumbbells up to 9000", "dumbbell", "dumbbells up to 9000"},
		{"barbell with 100 kg of plates", "barbell weight_plate", "plates with 100 kg of"},
	}
}

func TestDescribe(t *testing.T) {
	for _, c := range descriptions() {
		got := gym.Describe(c[0], measure.Lb)
		if strays := strings.Join(got.NotUnderstood, "|"); summary(got.Equipment) != c[1] || strays != c[2] {
			t.Errorf("%q = %q, not understood %q; want %q, %q", c[0], summary(got.Equipment), strays, c[1], c[2])
		}
	}
}

func TestEveryLabelIsUnderstood(t *testing.T) {
	for _, item := range movement.AllEquipment() {
		for _, name := range []string{item.Label(), string(item)} {
			if got := gym.Describe(name, measure.Kg); !slices.Contains(got.Equipment, item) || len(got.Equipment) > 2 || got.NotUnderstood != nil {
				t.Errorf("%q = %+v", name, got)
			}
		}
	}
}

func TestDescribeLoads(t *testing.T) {
	for _, c := range []struct {
		text   string
		unit   measure.Unit
		change func(*gym.Loads)
	}{
		{"no barbell, dumbbells up to 50 and a cable stack", measure.Lb, func(l *gym.Loads) { l.DumbbellMax = 50 }},
		{"dumbbells up to fifty", measure.Lb, func(l *gym.Loads) { l.DumbbellMax = 50 }},
		{"dumbbells to a hundred and twenty pounds", measure.Lb, func(l *gym.Loads) { l.DumbbellMax = 120 }},
		{"powerblocks under twenty-two and a half kilos", measure.Kg, func(l *gym.Loads) { l.DumbbellMax = 22.5 }},
		{"kettlebells sixteen and twenty-four kilos", measure.Kg, func(l *gym.Loads) { l.Kettlebells = []float64{16, 24} }},
		{"two 16kg kettlebells", measure.Kg, func(l *gym.Loads) { l.Kettlebells = []float64{16} }},
		{"barbell with four twenty kg plates", measure.Kg, func(l *gym.Loads) { l.Plates = []gym.Plate{{Weight: 20, Pairs: 2}} }},
		{"dumbbells and two small benches", measure.Lb, func(*gym.Loads) {}},
		{"dumbbells, 2 old treadmills", measure.Lb, func(*gym.Loads) {}},
		{"dumbbells/kettlebells up to 10kg", measure.Kg, func(l *gym.Loads) { l.DumbbellMax, l.Kettlebells = 10, []float64{4, 6, 8, 10} }},
		{"no dumbbells heavier than 60", measure.Lb, func(l *gym.Loads) { l.DumbbellMax = 60 }},
		{"dumbbells 5-30 kg in 2,5 steps", measure.Kg, func(l *gym.Loads) { l.DumbbellMin, l.DumbbellMax, l.DumbbellStepSet = 5, 30, true }},
		{"dumbbells from 2 to 24kg, steps of 2", measure.Kg, func(l *gym.Loads) { l.DumbbellMin, l.DumbbellMax, l.DumbbellStep, l.DumbbellStepSet = 2, 24, 2, true }},
		{"10, 20 and 30 lb dumbbells", measure.Lb, func(l *gym.Loads) { *l = gym.ListDumbbells(*l, []float64{10, 20, 30}) }},
		{"kettlebells 12,16,24 and a 15 kg bar", measure.Kg, func(l *gym.Loads) { l.Kettlebells, l.Bar = []float64{12, 16, 24}, 15 }},
		{"dumbbells to 30, 16 and 24 kg kettlebells", measure.Kg, func(l *gym.Loads) { l.DumbbellMax, l.Kettlebells = 30, []float64{16, 24} }},
		{"a 16kg kettlebell and a 24kg kettlebell", measure.Kg, func(l *gym.Loads) { l.Kettlebells = []float64{16, 24} }},
		{"kettlebells 8-12 kg", measure.Kg, func(l *gym.Loads) { l.Kettlebells = []float64{8, 10, 12} }},
		{"cable up to 200 in 10 lb increments", measure.Lb, func(l *gym.Loads) { l.StackMax, l.StackStep = 200, 10 }},
		{"barbell, plates 4x45, a pair of 25s and 3 pairs of 10", measure.Lb, func(l *gym.Loads) {
			l.Plates = []gym.Plate{{Weight: 45, Pairs: 2}, {Weight: 25, Pairs: 1}, {Weight: 10, Pairs: 3}}
		}},
	} {
		want := gym.DefaultLoads(c.unit)
		c.change(&want)
		if got := gym.Describe(c.text, measure.Lb); !reflect.DeepEqual(got.Loads, want) || got.NotUnderstood != nil {
			t.Errorf("%q = %+v, not understood %q; want %+v", c.text, got.Loads, got.NotUnderstood, want)
		}
	}
}

func TestAmend(t *testing.T) {
	described := gym.Describe("barbell, rack, dumbbells up to 40 kg", measure.Kg)
	home := gym.Gym{Name: "Home", Equipment: described.Equipment, Loads: described.Loads}
	for _, c := range []struct {
		text, want string
		dumbbells  float64
	}{
		{"no barbell today", "dumbbell weight_plate rack", 40},
		{"also has bands", "barbell dumbbell weight_plate rack bands", 40},
		{"the rack is taken", "barbell dumbbell weight_plate", 40},
		{"only dumbbells", "dumbbell", 40},
		{"the dumbbells only go up to 30", "barbell dumbbell weight_plate rack", 30},
		{"dumbbells up to 50 lb", "barbell dumbbell weight_plate rack", 22.68},
		{"", "barbell dumbbell weight_plate rack", 40},
	} {
		got, strays := home.Amend(c.text)
		if summary(got.Equipment) != c.want || got.Loads.DumbbellMax != c.dumbbells || got.Name != "Home" || strays != nil {
			t.Errorf("%q = %q, dumbbells to %v, not understood %q", c.text, summary(got.Equipment), got.Loads.DumbbellMax, strays)
		}
	}
	if got := summary(home.Equipment); got != "barbell dumbbell weight_plate rack" {
		t.Errorf("the original became %q", got)
	}
}

func FuzzDescribe(f *testing.F) {
	for _, c := range descriptions() {
		f.Add(c[0])
	}
	f.Add("kettlebells 8 to 32 in 4 kg steps, plates 2x20, 2 pairs of 1,25")
	f.Fuzz(func(t *testing.T, text string) {
		got := gym.Describe(text, measure.Kg)
		if err := got.Loads.Validate(); err != nil {
			t.Fatal(err)
		}
		if again := gym.Describe(text, measure.Kg); !reflect.DeepEqual(got, again) {
			t.Fatalf("%+v, then %+v", got, again)
		}
	})
}
