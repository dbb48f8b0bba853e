package summary

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// Point is one exercise in one workout, without flagged sets or a lift's warm-ups. Zero means absent.
type Point struct {
	Workout, Date, Gym string
	// OneRepMaxKg is the best estimate among the sets. That of a pull-up or a dip includes body weight.
	OneRepMaxKg float64
	// TopSet is the heaviest, or the least assisted; then the one with most reps, distance or time.
	TopSet   workout.Measures
	VolumeKg float64
	Sets     int
	// Reps, Seconds and Metres are totals.
	Reps            int
	Seconds, Metres float64
	// Pace is seconds per kilometre over a whole run or ride, and otherwise over the timed sets of 400 m or more.
	Pace float64
	// BestSet shows the most strength, with all of its reps counted. Only a lift with a one-rep max has one.
	BestSet workout.Measures
	// Light is true of a deload, and of any other session that was made lighter on purpose.
	Light bool
}

// Trend returns a point for each workout with the movement from a local date (2026-12-25) on, oldest first.
func Trend(hist *history.Index, m *movement.Movement, from string) []Point {
	midnight, _ := time.Parse(time.DateOnly, from)
	since := midnight.AddDate(0, 0, -1) // No zone is more than a day ahead of UTC.
	occasions := hist.Occasions(m.ID)
	sessions := history.OpenSessions(occasions[history.CountBefore(occasions, since):])
	var points []Point
	for i := 0; i < len(sessions); {
		w := sessions[i].Workout
		var sets []workout.Set
		light := true
		for ; i < len(sessions) && sessions[i].Workout == w; i++ {
			sets = append(sets, sessions[i].Sets...)
			light = light && sessions[i].Row.MadeLight()
		}
		// A run's warm-up is part of its distance, time and pace, as on its own page.
		sets = slices.DeleteFunc(sets, func(s workout.Set) bool {
			return s.Kind == workout.Warmup && m.Category != movement.Cardio || s.Flagged || !s.HasAmount()
		})
		if len(sets) > 0 && w.Date >= from {
			points = append(points, point(w, m, sets, hist.BodyWeightOn(w.Date).Kg()))
			points[len(points)-1].Light = light
		}
	}
	return points
}

func point(w *workout.Workout, m *movement.Movement, sets []workout.Set, bodyKg float64) Point {
	p := Point{Workout: w.ID, Date: w.Date, Gym: w.Gym, Sets: workout.Count(sets)}
	var paced workout.Measures
	for _, set := range sets {
		if estimate, ok := records.OneRepMaxWithBody(m, set.Measures, bodyKg); ok {
			p.OneRepMaxKg = max(p.OneRepMaxKg, estimate)
		}
		if _, ok := records.OneRepMax(m, set.Measures); ok && records.Effort(set.Measures) > records.Effort(p.BestSet) {
			p.BestSet = set.Bare()
		}
		p.VolumeKg += records.Volume(m, set.Measures)
		p.Reps += set.Reps
		p.Seconds += set.Seconds
		p.Metres += set.Metres
		if set.Metres >= records.PaceMetres && set.Seconds > 0 {
			paced.Seconds += set.Seconds
			paced.Metres += set.Metres
		}
	}
	if seconds, metres := workout.PacedIn(w, sets); m.Category == movement.Cardio && metres >= records.PaceMetres {
		paced.Seconds, paced.Metres = seconds, metres
	}
	if paced.Metres > 0 {
		p.Pace = measure.SecondsPerKm(paced.Seconds, paced.Metres)
	}
	p.TopSet = hardest(m, sets)
	return p
}

// TopSet is the hardest of some sets, without its RPE. There must be one.
func TopSet(m *movement.Movement, sets []workout.Set) workout.Measures {
	if counted := slices.DeleteFunc(slices.Clone(sets), func(s workout.Set) bool { return s.Flagged || !s.Kind.Works() }); len(counted) > 0 {
		sets = counted
	}
	return hardest(m, sets).Bare()
}

func hardest(m *movement.Movement, sets []workout.Set) workout.Measures {
	return slices.MaxFunc(sets, func(a, b workout.Set) int { return compareSets(m, a.Measures, b.Measures) }).Measures
}

// compareSets is positive when a is the harder.
func compareSets(m *movement.Movement, a, b workout.Measures) int {
	heavier := cmp.Compare(a.Kg(), b.Kg())
	if m.Assisted() {
		heavier = -heavier
	}
	return cmp.Or(heavier, cmp.Compare(a.Reps, b.Reps), cmp.Compare(a.Metres, b.Metres), cmp.Compare(a.Seconds, b.Seconds))
}

// TrendIn is Trend within a span.
func TrendIn(hist *history.Index, m *movement.Movement, span Span) []Point {
	return slices.DeleteFunc(Trend(hist, m, span.From), func(p Point) bool { return p.Date > span.To })
}

// InGymOf keeps the points that some records are among. One gym's machine is not another's, so a trend of both would zigzag.
func InGymOf(bests records.Bests, points []Point) []Point {
	return slices.DeleteFunc(slices.Clone(points), func(p Point) bool { return !bests.Covers(p.Gym) })
}
