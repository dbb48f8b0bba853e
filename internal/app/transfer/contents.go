package transfer

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/engine/prose"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// Contents counts what an import adds, corrects or leaves out. Laps are among the Sets.
type Contents struct {
	Workouts, Sets, Laps, Measurements, Routines, Plans, Gyms int
}

// AddedBy is what an import in the list added.
func AddedBy(entry store.Import) Contents {
	return Contents{Workouts: entry.Workouts, Sets: entry.Sets, Laps: entry.Laps, Measurements: entry.Measurements, Routines: entry.Templates}
}

// CorrectedBy is what it corrected.
func CorrectedBy(entry store.Import) Contents {
	return Contents{Sets: entry.Corrected, Measurements: entry.Remeasured}
}

// Any reports whether there is anything.
func (c Contents) Any() bool { return c != Contents{} }

// String is "3 workouts, 40 sets and 1 body measurement". Laps go without saying where their workouts are named.
func (c Contents) String() string {
	count := func(n int, noun string) string {
		if n == 0 {
			return ""
		}
		return prose.Count(n, noun)
	}
	return cmp.Or(listed(
		cmp.Or(count(c.Workouts, "workout"), count(c.Laps, "lap")), count(c.Sets-c.Laps, "set"),
		count(c.Measurements, "body measurement"), count(c.Routines, "routine"), count(c.Plans, "plan"), count(c.Gyms, "gym"),
	), "nothing")
}

// listed joins the parts that are not empty: "a, b and c".
func listed(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + " and " + parts[last]
}

// isLap tells a stretch that a watch measured, which is stored as a set but which nobody calls one.
func isLap(w *workout.Workout, set workout.Set) bool {
	return set.Reps == 0 && w.Type != "" && recording.Is(w)
}

func lapsIn(w *workout.Workout) (laps int) {
	for _, set := range w.Sets {
		if isLap(w, set) {
			laps++
		}
	}
	return laps
}
