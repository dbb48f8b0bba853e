package web_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAMonthAndAYearInReview(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2025-06-02", "Barbell Bench Press", "110x5")
	b.lift("2026-01-12", "Barbell Bench Press", "90x5")
	b.lift("2026-02-02", "Barbell Bench Press", "100x5")
	b.lift("2026-02-04", "Barbell Row", "60x10", "60x10")
	b.Must("log_workout", `{"type":"run","started_at":"2026-02-10","duration_s":1800,"distance_m":5000}`)
	b.Must("log_workout", `{"type":"ride","started_at":"2026-02-11","duration_s":3600,"distance_m":30000}`)

	month := b.Get("/history/review?period=2026-02")
	b.shows(month, "review-totals", "February 2026", "Workouts 4 was 1", "1,700 kg was 450", "Ride 30 km", "Run 5 km", "!35 km", "1 Jan to 31 Jan")
	b.shows(month, "areas", "Back 2", "Chest 1")
	b.shows(b.Get("/history/review?period=2026"), "best-lifts", "100 kg × 5", "!110")
	b.shows(b.Get("/history/review?period=all&muscle=back&by=year"), "breakdown", "2026", "1,200")
	b.shows(b.Get("/history/review?from=2026-03-01&to=2026-02-01"), "review-totals", "after it ends")
	b.shows(b.Get("/history/review?period=1999"), "review-totals", "Nothing logged")
	b.shows(b.Get(benchPage+"?from=2026-01-01&to=2026-01-31"), "records", "90 kg", "!110 kg", "!100 kg")

	reply := b.Must("get_exercise_progress", `{"exercise":"barbell-bench-press","from":"2026"}`)
	if got := fmt.Sprint(reply.At("records", "top_weight", "weight"), reply.At("trend", "workouts")); got != "100 2" {
		t.Errorf("this year's heaviest bench and its workouts are %s", got)
	}
	reply = b.Must("get_training_summary", `{"from":"2026-03-01"}`)
	if got := fmt.Sprintln(reply.At("previous", "from"), reply.At("previous", "to")); got != "2026-02-01 2026-02-20\n" {
		t.Errorf("March so far is compared with %s", got)
	}
}

func TestTodayReviewsTheWeek(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-02-26", "Barbell Bench Press", "90x5", "90x5")
	b.lift("2026-02-28", "Barbell Bench Press", "95x5", "95x5")
	for _, day := range []string{"02", "06", "10", "12", "14"} {
		b.lift("2026-03-"+day, "Barbell Bench Press", "100x5", "100x4")
	}
	b.shows(b.Get("/"), "week", "Last week", "Barbell Bench Press has stalled", "No gain since 2 Mar", "Little or no work: Lats", "!Chest", "!Record")
	b.shows(b.Get(benchPage), "plateau", "Stalled since 2 Mar", "Back off to 90 kg", "Began at 90 kg × 5 100 kg × 5")

	slots := `"slots":[{"exercise":"barbell-bench-press","sets":3,"reps":5}]`
	b.Must("save_training_plan", `{"plan":{"name":"Push","days":[{"name":"A",`+slots+`},{"name":"B",`+slots+`},{"name":"C",`+slots+`}]}}`)
	b.Must("set_plan_status", fmt.Sprintf(`{"id":%q,"action":"start"}`, b.stored().Athlete.Plans[0].ID))
	b.Must("start_workout", `{"from":"plan"}`)
	b.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,"sets":[{"exercise":"r1","weight":105,"reps":5}]}`, b.stored().Live.Revision))
	b.Must("finish_workout", fmt.Sprintf(`{"expected_revision":%d}`, b.stored().Live.Revision))
	b.Post("/plans/"+b.stored().Athlete.Plans[0].ID+"/status", "action", "skip_day")
	b.shows(b.Get("/"), "week", "So far", "1 of 3 planned workouts done", "1 of 3 sets in 1 finished workout", "Skipped: B", "To do: C", "Records in 1 exercise")
}

func TestTheWeekStartsOnTheChosenDay(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-15", "Barbell Bench Press", "100x5") // The Sunday before today.
	b.shows(b.Get("/"), "week", "Workouts 0")
	b.submit("/settings", "preferences", "week_starts", "Sunday", "unit", "kg", "experience", "auto")
	b.shows(b.Get("/"), "week", "Sun 1 workout Mon 0 workouts", "Workouts 1")
	b.shows(b.Get("/history"), "calendar", "Su Mo Tu We Th Fr Sa 1 2")
	b.shows(b.Get("/history"), "totals", "15 Mar 500 kg")
	b.shows(b.Get("/history/review?period=2026-03-18"), "review-totals", "15 Mar to 21 Mar", "Workouts 1")
	changed := b.Must("update_preferences", `{"week_starts":" SAT "}`)
	if got := changed.At("changes", 0); got != "Weeks now start on Saturday" {
		t.Errorf("the change is %q", got)
	}
	b.Must("undo_last_change", fmt.Sprintf(`{"change_id":%q}`, changed.At("change_id")))
	if got := b.stored().Athlete.Preferences.WeekStarts; got != "sunday" {
		t.Errorf("after undo weeks start on %q", got)
	}
}

func TestAWeekOfTheSecondRoundHasOneName(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	slots := `"slots":[{"exercise":"barbell-bench-press","sets":3,"reps":5}]`
	b.Must("save_training_plan", `{"plan":{"name":"Push","blocks":[{"weeks":5}],"days":[{"name":"A",`+slots+`},{"name":"B",`+slots+`}]}}`)
	id := b.stored().Athlete.Plans[0].ID
	b.Must("set_plan_status", fmt.Sprintf(`{"id":%q,"action":"start"}`, id))
	b.Must("set_plan_status", fmt.Sprintf(`{"id":%q,"action":"go_to","week":7,"day":"B"}`, id))
	var moved string
	for range 2 {
		b.Must("start_workout", `{"from":"plan"}`)
		b.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,"sets":[{"exercise":"r1","weight":60,"reps":5}]}`, b.stored().Live.Revision))
		b.Must("finish_workout", fmt.Sprintf(`{"expected_revision":%d}`, b.stored().Live.Revision))
		moved = "/history/" + b.stored().History.Latest(1)[0].ID
	}
	for _, path := range []string{"/", "/plans", "/plans/" + id, moved} {
		if page := strings.ToLower(b.Get(path).Body); !strings.Contains(page, "round 2, week 3") || strings.Contains(page, "week 8") {
			t.Errorf("%s does not call it round 2, week 3 alone", path)
		}
	}
	b.shows(b.Get("/"), "week", "Round 2, week 3: 1 of 2 planned workouts done", "Counts the whole")
	if reply := b.Must("get_training_plan", fmt.Sprintf(`{"id":%q}`, id)); reply.At("next_day", "week_name") != "Round 2, week 3" {
		t.Errorf("the tool calls it %v", reply.At("next_day"))
	}
}
