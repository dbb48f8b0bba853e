package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"rerack/internal/credentials"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/workout"
)

func TestPreferencesAndAGymAreSetInABrowser(t *testing.T) {
	t.Parallel()
	tab := newPerson(t).device("/settings", nil)
	tab.Audit("settings")
	tab.Press("#preferences label:has([value=kg])")
	tab.WaitFor(`document.querySelector("#preferences [value=kg]").defaultChecked`)
	tab.Choose("[name=goal]", "strength")
	tab.Choose("[name=rest]", "180")
	tab.Type("[name=timezone]", "asia/tokyo"+kb.Enter)
	tab.WaitFor(`document.querySelector("[name=timezone]").defaultValue === "Asia/Tokyo"`)
	tab.Type("#agent-notes textarea", "No burpees")
	tab.Press("#agent-notes button")
	tab.WaitFor(`document.querySelector("#agent-notes textarea").defaultValue === "No burpees"`)
	if p := tab.stored().Athlete.Preferences; p.Unit != "kg" || p.Goal != "strength" || p.RestSeconds != 180 || p.Zone != "Asia/Tokyo" {
		t.Errorf("stored %+v", p)
	}

	tab.Press("[popovertarget=add-gym]")
	tab.Type("#gym-name", "Garage")
	tab.Type("#gym-description", "barbell, rack and a zorb")
	tab.Press("#new-gym button")
	tab.WaitForText("zorb")
	tab.Type("[name=plate-0]", "22,5")
	tab.Type("[name=pairs-0]", "3")
	tab.Audit("a gym")
	tab.Press("#weights-form .soft")
	tab.WaitFor(`document.querySelector("[name=plate-0]").defaultValue === "22.5"`)
	if g := tab.stored().Athlete.Gym(); g.Name != "Garage" || !slices.Contains(g.Equipment, "barbell") || g.Loads.Plates[0] != (gym.Plate{Weight: 22.5, Pairs: 3}) {
		t.Errorf("stored %+v", g)
	}
}

func TestAResetNeedsItsConfirmation(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	workouts := func() int { return len(person.stored().History.Workouts()) }
	demo := workouts()
	for _, step := range []struct {
		to, confirm      string
		status, workouts int
	}{{"empty", "", 422, demo}, {"nothing", "yes", 422, demo}, {"Empty", "YES", 200, 0}, {"demo", "yes", 200, demo}} {
		page := person.other.Post("/settings/reset", "to", step.to, "confirm", step.confirm)
		if page.Status != step.status || workouts() != step.workouts {
			t.Errorf("%+v answered %d and left %d workouts", step, page.Status, workouts())
		}
		if banner := strings.Contains(person.other.Get("/").Body, "demo-banner"); banner != (step.workouts > 0) {
			t.Errorf("%+v: the demo's banner shows: %v", step, banner)
		}
	}
	if person.other.Get("/settings").Status != http.StatusOK {
		t.Error("the cookie did not survive")
	}
}

func TestAFreshLogTakesAUnitAndAsksForAKeyOnceItHoldsAWorkout(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.Press("[popovertarget=demo-sheet]")
	tab.Press("#demo-sheet label:has([value=kg])")
	tab.Audit("starting fresh")
	tab.Press("#demo-sheet .danger")
	tab.WaitFor(`!document.getElementById("demo-banner")`)
	if v := tab.stored(); v.Unit() != "kg" || v.Athlete.Gym().Loads.Unit != "kg" {
		t.Errorf("weights are in %s, and the gym's in %s", v.Unit(), v.Athlete.Gym().Loads.Unit)
	}

	reminded := func(path string) bool { return strings.Contains(tab.other.Get(path).Body, "key-reminder") }
	whileEmpty := reminded("/settings/import") || reminded("/")
	tab.other.Must("start_workout", `{"from":"empty"}`)
	tab.tap("first", press)
	onFinishing := strings.Contains(tab.finish(), "key-reminder") && reminded("/")
	makeSecret(t, tab.other, credentials.Recovery)
	if withAKey := reminded("/settings/import") || reminded("/"); whileEmpty || !onFinishing || withAKey {
		t.Errorf("reminded while empty: %v, on finishing: %v, with a key: %v", whileEmpty, onFinishing, withAKey)
	}
}

func TestWarmUpsCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("log_workout", `{"started_at":"2026-03-18","sets":[{"exercise":"barbell-back-squat","weight":100,"reps":5},
		{"exercise":"dumbbell-curl","weight":8,"reps":12,"kind":"warmup"},{"exercise":"dumbbell-curl","weight":14,"reps":10}]}`)
	b.Must("save_training_plan", `{"text":"Plan: Written\nDay 1: Press\nBarbell Bench Press 1x5 @40kg warm-up, 3x5 @80kg"}`)
	warmed := func(start ...string) (lifts []string) {
		b.Post("/workout/start", start...)
		live := b.stored().Live
		for _, row := range live.Rows {
			if row.Targets[0].Kind == workout.Warmup {
				lifts = append(lifts, row.Exercise)
			}
		}
		b.Post("/workout/"+live.ID+"/discard", "confirm", "yes")
		return lifts
	}

	b.submit("/settings", "preferences", "warmups", "no", "unit", "kg", "experience", "auto")
	if got := warmed("from", "last"); got != nil {
		t.Errorf("turned off, %v still have warm-ups", got)
	}
	if got := warmed("from", "template", "id", b.stored().Athlete.Plans[0].ID); !slices.Equal(got, []string{"barbell-bench-press"}) {
		t.Errorf("the warm-up that a plan spells out is kept for %v", got)
	}
	b.Must("update_preferences", `{"warmups":true}`)
	if got := warmed("from", "last"); !slices.Equal(got, []string{"barbell-back-squat", "dumbbell-curl"}) {
		t.Errorf("turned on, %v have warm-ups", got)
	}
}
