package tools

import (
	"fmt"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/records"
	"rerack/internal/engine/review"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

const (
	sessionsShown = 6
	pointsShown   = 26
)

// addPast gives an exercise's sessions, records and trend. Dates bound all three, and weeks alone only the trend.
func addPast(reply Reply, v *app.View, m *movement.Movement, asked dates, weeks int) error {
	sessions, bests := v.History.Sessions(m.ID), records.Of(v.History, m, v.Athlete.Preferences.Gym)
	var leftOut []string
	var points []summary.Point
	if asked != (dates{}) {
		span, err := workouts.ReadSpan(v, asked.From, asked.To, weeks)
		if err != nil {
			return err
		}
		within := span.Sessions(v.History, m.ID)
		if len(within) < len(sessions) {
			leftOut = append(leftOut, fmt.Sprintf("records, sessions and trend are of these dates alone; it was logged from %s to %s. next and any stall are as of today.",
				sessions[0].Workout.Date, sessions[len(sessions)-1].Workout.Date))
		}
		sessions, bests, points = within, records.Among(v.History, within, m, v.Athlete.Preferences.Gym), summary.TrendIn(v.History, m, span)
		reply["from"], reply["to"] = span.From, span.To
	} else if weeks > 0 {
		points = summary.Trend(v.History, m, summary.AddDays(v.Today(), -7*weeks))
	}
	points = summary.InGymOf(bests, points)
	setIf(reply, "records_gym", workouts.GymOfRecords(v, bests))
	if len(sessions) > sessionsShown {
		leftOut = append(leftOut, fmt.Sprintf("sessions has the latest %d of %d.", sessionsShown, len(sessions)))
	}
	reply["sessions"], reply["records"] = listOf(sessions[max(0, len(sessions)-sessionsShown):], sessionOf), bestsOf(bests, v.Unit(), v.Wording())
	if asked != (dates{}) || weeks > 0 {
		shown := summary.Thin(points, m, pointsShown)
		trend := Reply{"workouts": len(points), "unit": v.Unit(), "points": listOf(shown, func(p summary.Point) Reply { return pointOf(p, v.Unit(), v.Wording()) })}
		setIf(trend, "note", trendNote(v, m, points))
		if slices.ContainsFunc(shown, summary.Point.EstimateIsFloor) {
			trend["estimated_1rm_note"] = estimateIsFloor
		}
		reply["trend"] = trend
		if len(shown) < len(points) {
			leftOut = append(leftOut, fmt.Sprintf("trend has %d of %d workouts: the first, the last, and the best of each stretch and year. Shorter dates show them all.", len(shown), len(points)))
		}
	}
	if leftOut != nil {
		reply["left_out"] = leftOut
	}
	return nil
}

// trendNote explains a trend that is empty, or whose last point would read as a fall.
func trendNote(v *app.View, m *movement.Movement, points []summary.Point) string {
	if len(points) == 0 {
		if last := workouts.LastDone(v, m.ID); last != "" {
			return fmt.Sprintf("Not done in these dates; last on %s.", last)
		}
		return "Never logged."
	}
	if at := review.LastNormal(m, points); at < len(points)-1 {
		return fmt.Sprintf("It ends on a light day. The last normal one was %s on %s.", v.Wording().Set(points[at].TopSet.Bare()), points[at].Date)
	}
	return ""
}

func pointOf(p summary.Point, unit measure.Unit, words workout.Wording) Reply {
	point := Reply{"date": p.Date, "top_set": words.Set(p.TopSet)}
	setIf(point, "estimated_1rm", unit.FromKg(p.OneRepMaxKg, 1))
	setIf(point, "volume", unit.FromKg(p.VolumeKg, 1))
	setIf(point, "s_per_km", measure.Round(p.Pace, 1))
	return point
}

// addPlateau gives the facts behind a stall, or behind a best that has stood for weeks at varied loads.
func addPlateau(reply Reply, v *app.View, m *movement.Movement, advice progression.Advice) {
	p := workouts.PlateauOf(v, m, advice)
	if p == nil {
		return
	}
	facts := Reply{"since": p.Flat.From, "workouts": p.Flat.Workouts, "now": stretchOf(p.Flat, v.Units()), "findings": p.Findings, "options": p.Options}
	if p.Rising != nil {
		facts["last_rise"] = stretchOf(*p.Rising, v.Units())
	}
	if p.Stall == nil {
		facts["text"] = fmt.Sprintf("It is not stuck at one load, but no later workout has beaten that of %s.", p.Flat.From)
		reply["plateau"] = facts
		return
	}
	facts["workouts"], facts["text"] = p.Stall.Sessions, p.Stall.Text
	setIf(facts, "cut", p.Stall.Cut)
	reply["stall"] = facts
}

func stretchOf(s review.Stretch, units measure.Units) Reply {
	unit := units.WeightUnit()
	reply := Reply{"from": s.From, "to": s.To, "workouts": s.Workouts, "top_set_at_start": s.First.LabelIn(units), "top_set_at_end": s.Last.LabelIn(units), "sets_per_workout": s.Sets}
	setIf(reply, "workouts_per_week", s.PerWeek)
	setIf(reply, "reps", s.Reps())
	setIf(reply, "rpe", s.RPE)
	setIf(reply, "muscle_sets_per_week", s.MuscleSets)
	if s.BodyKg > 0 {
		reply["body_weight"] = measure.Of(unit.FromKg(s.BodyKg, 1), unit)
	}
	return reply
}
