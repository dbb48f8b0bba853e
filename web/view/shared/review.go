package shared

import (
	"fmt"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/review"
	"rerack/internal/engine/summary"
	"rerack/web/view/ui"
)

const namesShown = 3

// Highlights are what stands out in a report, a row each: planned against done, records, up to so many stalls, and neglected muscles.
func Highlights(v *app.View, report summary.Report, stalls int) (rows []ui.Item) {
	var r workouts.Review
	if !report.Filtered() {
		r = workouts.ReviewOf(v, report.Span)
	}
	if row := plannedRow(r); row.Title != "" {
		rows = append(rows, row)
	}
	var lifts []string
	for _, record := range report.Records {
		if name := v.Movement(record.Exercise).Name; !slices.Contains(lifts, name) {
			lifts = append(lifts, name)
		}
	}
	if lifts != nil {
		rows = append(rows, ui.Item{ID: "review-records", Title: recordsIn(len(lifts)), Detail: someOf(lifts), Icon: "trophy", Tone: ui.Warn})
	}
	for i, lift := range r.Stalled[:min(len(r.Stalled), stalls)] {
		row := ui.Item{
			ID: "review-stall-" + lift.Movement.ID, Title: lift.Movement.Name + " has stalled", Detail: "No gain since " + v.DateLabel(lift.Since),
			Href: "/exercises/" + lift.Movement.ID + "#plateau", Icon: "pause",
		}
		if more := len(r.Stalled) - stalls; more > 0 && i == stalls-1 {
			row.Detail = prose.Facts(row.Detail, prose.Count(more, "other lift")+" too")
		}
		rows = append(rows, row)
	}
	if len(r.Neglected) > 0 {
		row := ui.Item{ID: "review-neglected", Title: "Little or no work: " + prose.Labels(r.Neglected), Detail: "Under one set a week", Icon: "alert"}
		if report.Logged.Days() < review.NeglectDays {
			row.Detail += ", over two weeks"
		}
		row.Href = "/exercises?muscle=" + string(r.Neglected[0])
		rows = append(rows, row)
	}
	return rows
}

func plannedRow(r workouts.Review) ui.Item {
	row, sets := ui.Item{ID: "review-plan", Icon: "clipboard", Tone: ui.Accent}, ""
	if r.PlannedSets.Planned > 0 {
		row.Title = prose.Count(r.PlannedSets.Workouts, "workout") + " from a plan"
		sets = fmt.Sprintf("%s of their %s done", prose.Number(r.PlannedSets.Done), prose.Count(r.PlannedSets.Planned, "set"))
		row.Detail = sets
	}
	week := r.PlanWeek
	// A finished week that began before the span would seem to contradict the span's totals.
	if week == nil || !week.WithinSpan && len(week.Days[plan.Done]) == week.Planned {
		return row
	}
	row.Title = fmt.Sprintf("%s: %d of %s done", plan.WeekName(week.Plan, week.Week), len(week.Days[plan.Done]), prose.Count(week.Planned, "planned workout"))
	row.Href = "/plans/" + week.Plan.ID
	named := func(label string, state plan.State) string {
		if week.Days[state] == nil {
			return ""
		}
		return label + someOf(week.Days[state])
	}
	if sets != "" && len(week.Days[plan.Done]) < week.Planned { // "Their sets" would take in the days that were not done.
		sets = fmt.Sprintf("%s of %s in %s", prose.Number(r.PlannedSets.Done), prose.Count(r.PlannedSets.Planned, "set"), prose.Count(r.PlannedSets.Workouts, "finished workout"))
	}
	if !week.WithinSpan {
		sets = "Counts the whole " + plan.WeekWord(week.Plan) + ", on any date" // The span's sets are of other workouts.
	}
	row.Detail = prose.Facts(week.Plan.Name, sets,
		named("Skipped: ", plan.Skipped), named("Missed: ", plan.Missed), named("Started: ", plan.Started), named("To do: ", plan.Open))
	return row
}

func someOf(names []string) string {
	if len(names) <= namesShown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:namesShown], ", "), len(names)-namesShown)
}
