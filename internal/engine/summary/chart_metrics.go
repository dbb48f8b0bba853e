package summary

import (
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
)

// ChartMetric is a measure to chart, of a week's Totals or an exercise's Point, in the unit the person reads.
type ChartMetric[T any] struct {
	Key, Name, Caption, Unit string
	Of                       func(T) float64
	// Clock is true when the values are seconds, best shown as a stopwatch would.
	Clock bool
	// KeepsZero is true when zero is a result, as with no assistance, and not a gap.
	KeepsZero bool
	// Text, if set, says a value better than its number and Unit do.
	Text func(T) string
}

// WeeklyMetrics are what can be charted by the week.
func WeeklyMetrics(units measure.Units) []ChartMetric[Totals] {
	unit := units.WeightUnit()
	long, metres := measure.LongUnit(units)
	hours := func(key, name string, seconds func(Totals) float64) ChartMetric[Totals] {
		return ChartMetric[Totals]{
			Key: key, Name: name, Unit: "h",
			Of:   func(t Totals) float64 { return measure.Hours(seconds(t)) },
			Text: func(t Totals) string { return measure.Span(seconds(t)) },
		}
	}
	return []ChartMetric[Totals]{
		{Key: "volume", Name: "Volume", Unit: string(unit), Of: func(t Totals) float64 { return unit.FromKg(t.VolumeKg, 0) }},
		hours("time", "Time", func(t Totals) float64 { return t.Seconds }),
		hours("cardio", "Cardio time", func(t Totals) float64 { return t.CardioSeconds }),
		{Key: "distance", Name: "Distance", Unit: long, Of: func(t Totals) float64 { return t.Metres / metres }},
		{Key: "sets", Name: "Sets", Unit: "sets", Of: func(t Totals) float64 { return t.Sets }},
	}
}

// ExerciseMetrics are what some workouts of one movement have to chart, the most telling first.
func ExerciseMetrics(m *movement.Movement, units measure.Units, points []Point) []ChartMetric[Point] {
	metrics, long := exerciseMetrics(m, units), 0
	for _, p := range points {
		if p.BestSet.Reps > records.MaxEstimateReps {
			long++
		}
	}
	// Neither a one-rep max nor the top weight moves while long sets gain reps.
	if 3*long > len(points) {
		metrics = slices.Insert(metrics, 0, bestSetMetric(units, points))
	}
	return Useful(metrics, points...)
}

// bestSetMetric is a percentage, since a weight would be read as a second estimate of the one-rep max.
func bestSetMetric(units measure.Units, points []Point) ChartMetric[Point] {
	first := slices.IndexFunc(points, func(p Point) bool { return !p.Light && p.BestSet.Reps > 0 })
	return ChartMetric[Point]{
		Key: "strength", Name: "Strength", Caption: "Best set of each workout but deloads, by weight and reps, against the first shown", Unit: "%",
		Of: func(p Point) float64 {
			if p.Light || first < 0 {
				return 0
			}
			return measure.Round(100*records.Effort(p.BestSet)/records.Effort(points[first].BestSet), 0)
		},
		Text: func(p Point) string { return p.BestSet.LabelIn(units) },
	}
}

func exerciseMetrics(m *movement.Movement, units measure.Units) []ChartMetric[Point] {
	unit := units.WeightUnit()
	long, metres := measure.LongUnit(units)
	per, split := measure.PaceUnit(m.Split(), units)
	top := ChartMetric[Point]{
		Key: "top", Name: "Top set", Caption: "Heaviest set of each workout", Unit: string(unit),
		Of:   func(p Point) float64 { return p.TopSet.In(unit) },
		Text: func(p Point) string { return p.TopSet.Bare().LabelIn(units) },
	}
	if m.Assisted() {
		top.Name, top.Caption, top.KeepsZero = "Assistance", "Least assistance in each workout: lower is better", true
	}
	estimate := "One-rep max, estimated from up to ten reps of a set"
	if m.LiftsBody() {
		estimate = "One-rep max with your body weight, from up to ten reps of a set"
	}
	return []ChartMetric[Point]{
		{
			Key: "1rm", Name: "Estimated 1RM", Caption: estimate, Unit: string(unit),
			Of:   func(p Point) float64 { return unit.FromKg(p.OneRepMaxKg, 1) },
			Text: func(p Point) string { return records.EstimateLabel(p.OneRepMaxKg, unit, p.EstimateIsFloor()) },
		},
		top,
		{
			Key: "volume", Name: "Volume", Caption: "Weight times reps in each workout", Unit: string(unit),
			Of: func(p Point) float64 { return unit.FromKg(p.VolumeKg, 0) },
		},
		{Key: "reps", Name: "Reps", Caption: "Reps in each workout", Unit: "reps", Of: func(p Point) float64 { return float64(p.Reps) }},
		{
			Key: "pace", Name: "Pace", Caption: "Time per " + per + " over each whole workout: lower is faster", Unit: "/" + per, Clock: true,
			Of: func(p Point) float64 { return p.Pace / measure.SecondsPerKm(1, split) },
		},
		{
			Key: "distance", Name: "Distance", Caption: "Distance in each workout", Unit: long,
			Of:   func(p Point) float64 { return p.Metres / metres },
			Text: func(p Point) string { return measure.Distance(p.Metres, units) },
		},
		{Key: "time", Name: "Time", Caption: "Time in each workout", Clock: true, Of: func(p Point) float64 { return p.Seconds }},
	}
}

// Charted returns the items that have a value to draw.
func (g ChartMetric[T]) Charted(items []T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return g.Of(item) == 0 && !g.KeepsZero })
}

// Useful leaves out the metrics that read zero for every item.
func Useful[T any](metrics []ChartMetric[T], items ...T) []ChartMetric[T] {
	return slices.DeleteFunc(metrics, func(g ChartMetric[T]) bool {
		return !slices.ContainsFunc(items, func(item T) bool { return g.Of(item) > 0 })
	})
}
