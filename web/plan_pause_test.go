package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/plan"
	"rerack/internal/testkit/apptest"
)

// tenK follows 10K and Lift from the next such weekday, and returns the plan's page.
func tenK(t *testing.T, from time.Weekday) (b logbook, page string) {
	b = newLogbook(t)
	for b.stored().Local().Weekday() != from {
		b.letPass(apptest.Day)
	}
	b.Must("save_training_plan", `{"program":"10K and Lift"}`)
	b.Must("set_plan_status", `{"id":"10K and Lift","action":"start"}`)
	return b, "/plans/" + b.stored().Athlete.Plans[0].ID
}

func (b logbook) pauseFor(days int) string {
	until := b.stored().Local().AddDate(0, 0, days).Format(time.DateOnly)
	return b.Must("set_plan_status", fmt.Sprintf(`{"action":"pause","date":%q}`, until)).Body
}

func (b logbook) doPlanned(daysLater int) {
	b.letPass(time.Duration(daysLater) * apptest.Day)
	b.Must("log_workout", `{"as_planned":true}`)
}

func (b logbook) weekIs(week int, want string) {
	b.t.Helper()
	v := b.stored()
	p := v.Athlete.PlanNamed("10K and Lift")
	var states []string
	for _, day := range p.Days {
		states = append(states, string(v.Schedule(p).State(week, day.ID)))
	}
	if got := strings.Join(states, " "); got != want {
		b.t.Errorf("week %d is %q, want %q", week, got, want)
	}
}

func TestDaysInAPauseAreOff(t *testing.T) {
	t.Parallel()
	b, page := tenK(t, time.Monday)
	b.doPlanned(0)
	b.letPass(2 * apptest.Day)
	if reply := b.pauseFor(12); !strings.Contains(reply, "Legs and back, Easy run and Long run of week 1 will be off, not missed. The plan carries on with Upper and hips of week 2.") {
		t.Errorf("the reply is %s", reply)
	}
	b.weekIs(1, "done missed off off off")
	b.doPlanned(12)
	b.shows(b.Get("/history/review?period=2026-03-23"), "", "1 of 2 planned workouts done", "Missed: Fast run", "!Legs and back")
	b.pauseFor(20)
	b.Must("set_plan_status", `{"action":"start"}`)
	b.doPlanned(7)
	b.weekIs(1, "done missed off off off")
	b.weekIs(2, "done missed missed missed missed")
	b.shows(b.Get(page), "weeks", "Week 1 · Base 11 of 11 sets done")

	b.Must("set_plan_status", `{"action":"pause"}`)
	b.letPass(14 * apptest.Day)
	b.Must("set_plan_status", `{"id":"10K and Lift","action":"start"}`)
	b.doPlanned(0)
	b.weekIs(3, "done off off off off")
}

func TestWeeksThatAnEndDateTakesFromAPauseAreOff(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	for b.stored().Local().Weekday() != time.Monday {
		b.letPass(apptest.Day)
	}
	b.Must("save_training_plan", fmt.Sprintf(`{"text":"Plan: 10K and Lift\nEnds: %s\nBlock: Base, 8 weeks\nMonday\nSquat 3x5\nFriday\nDeadlift 1x5"}`, b.stored().Local().AddDate(0, 0, 55).Format(time.DateOnly)))
	b.Must("set_plan_status", `{"id":"10K and Lift","action":"start"}`)
	b.doPlanned(0)
	b.pauseFor(14)
	b.doPlanned(35)
	b.weekIs(2, "off off")
	b.weekIs(3, "missed missed")
}

func TestAWeekJoinedLateCountsOnlyItsOwnDays(t *testing.T) {
	t.Parallel()
	b, page := tenK(t, time.Friday)
	b.shows(b.Get("/"), "", "starts without Upper and hips, Fast run or Legs and back")
	b.doPlanned(0)
	b.doPlanned(2)
	b.letPass(2 * apptest.Day)
	b.shows(b.Get("/"), "", "Running 10 min warm-up, 5 × 2 min", "!Running 5 × 2 min")
	b.pauseFor(7)
	b.weekIs(1, "off off off done done")
	b.shows(b.Get(page), "weeks", "Week 1 · Base 2 of 2 workouts done")
}

func TestRaceDayHasOneName(t *testing.T) {
	t.Parallel()
	b, _ := tenK(t, time.Sunday)
	b.Must("set_plan_status", `{"action":"go_to","week":8}`)
	b.shows(b.Get("/"), "", "Race day", "!Long run")
	if reply := b.Must("set_plan_status", `{"action":"go_to","day":"Race day"}`).Body; !strings.Contains(reply, `"id":"d5","name":"Race day"`) {
		t.Errorf("the reply is %s", reply)
	}
	p := &b.stored().Athlete.Plans[0]
	if label := app.TurnLabel(p, plan.Turn{Week: 8, Day: &p.Days[4]}); label != "Race day of week 8" {
		t.Errorf("it is called %q", label)
	}
}

func TestABreakIsCountedInDates(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.letPass(time.Duration(36-b.stored().Local().Hour()) * time.Hour)
	b.Must("save_training_plan", `{"text":"Plan: P\nDay 1\nBench press 3x5 @ 100 kg, rule linear"}`)
	b.Must("set_plan_status", `{"id":"P","action":"start"}`)
	b.doPlanned(0)
	v := b.stored()
	p := &v.Athlete.Plans[0]
	offered := func(days, hours int) string {
		then := *v
		then.Now = v.Now.AddDate(0, 0, days).Add(time.Duration(hours) * time.Hour)
		w, _ := then.Coach().PlanDay(plan.Pinned(p, plan.Turn{Week: 2, Day: &p.Days[0]}), &p.Days[0])
		return v.Wording().Targets(w.Rows[0].Targets)
	}
	for _, days := range []int{14, 28, 56} {
		if eve, morning, evening := offered(days-1, 6), offered(days, -6), offered(days, 6); morning != evening || eve == morning {
			t.Errorf("on day %d: %q, then %q, after %q the day before", days, morning, evening, eve)
		}
	}
}

func (b logbook) letPass(d time.Duration) { b.site.SetClock(b.stored().Now.Add(d)) }

func TestARunsDistanceColumnHasOneUnit(t *testing.T) {
	t.Parallel()
	b, _ := tenK(t, time.Sunday)
	b.Must("set_plan_status", `{"action":"go_to","week":8}`)
	b.Must("start_workout", `{"from":"plan"}`)
	if page := b.Get("/workout").Body; !strings.Contains(page, "<span>km</span>") {
		t.Error("no column is headed km")
	}
}
