package summary

import (
	"slices"
	"time"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Habits is when and for how long someone trains.
type Habits struct {
	// Break is the longest run of days without a workout, between two. Days and Weeks are the longest runs with one in each.
	// Of equal runs each is the latest; one that there never was is empty.
	Break, Days, Weeks Span
	// Weekdays counts workouts, from Sunday.
	Weekdays [daysInWeek]int
	// Times counts starts by morning, afternoon, evening and night.
	Times map[string]int
	// Seconds are the known durations, shortest first.
	Seconds []float64
}

// HabitsOf describes some workouts. zone reads a workout's stored time zone.
func HabitsOf(workouts []*workout.Workout, lib *movement.Library, weekStarts time.Weekday, zone func(string) *time.Location) Habits {
	h := Habits{Times: map[string]int{}}
	var days, weeks []day
	for _, w := range workouts {
		on := dateOf(w)
		days, weeks = append(days, on), append(weeks, on.weekStart(weekStarts))
		h.Weekdays[on.midnight().Weekday()]++
		if name := timeOfDay(w, w.StartedAt.In(zone(w.Zone))); name != "" {
			h.Times[name]++
		}
		if seconds := TotalsOf(w, lib).Seconds; w.Seconds() > 0 && seconds > 0 {
			h.Seconds = append(h.Seconds, seconds)
		}
	}
	slices.Sort(h.Seconds)
	slices.Sort(days)
	slices.Sort(weeks)
	h.Days, h.Weeks = longestRun(slices.Compact(slices.Clone(days)), 1), longestRun(slices.Compact(weeks), daysInWeek)
	longest := day(2)
	for i := 1; i < len(days); i++ {
		if gap := days[i] - days[i-1]; gap >= longest {
			longest, h.Break = gap, Span{(days[i-1] + 1).String(), (days[i] - 1).String()}
		}
	}
	return h
}

// timeOfDay is empty for noon and midnight on the dot where they stand for a date with no time.
func timeOfDay(w *workout.Workout, start time.Time) string {
	switch hour, minute, second := start.Clock(); {
	case hour%12+minute+second == 0 && (w.StartUnknown || w.Origin != workout.Own):
		return ""
	case hour < 4 || hour >= 22:
		return "night"
	case hour < 12:
		return "morning"
	case hour < 17:
		return "afternoon"
	}
	return "evening"
}

// longestRun finds the most periods in a row, given their first days in order.
func longestRun(starts []day, length day) (run Span) {
	first, most := 0, 0
	for i, start := range starts {
		if i > 0 && start != starts[i-1]+length {
			first = i
		}
		if i-first >= most {
			most, run = i-first, Span{starts[first].String(), (start + length - 1).String()}
		}
	}
	return run
}

// Done lists the workouts that a group's sets are from, oldest first.
func (g *Group) Done() []*workout.Workout {
	done := make([]*workout.Workout, len(g.parts))
	for i, p := range g.parts {
		done[i] = p.workout
	}
	return slices.Compact(done)
}
