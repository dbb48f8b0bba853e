package summary

import (
	"cmp"

	"rerack/internal/engine/records"
)

// outlookWeeks is how far back a rate of gain is taken from.
const outlookWeeks = 26

// WeeklyGainKg is the slope of a lift's estimated one-rep max over the last half year, by least squares, and its best there.
// It is not known from under six workouts or six weeks.
func WeeklyGainKg(points []Point, today string) (gain float64, best Point, known bool) {
	const fewest = 6
	from := AddDays(today, -outlookWeeks*daysInWeek)
	var n, sumX, sumY, sumXX, sumXY, first, last float64
	for _, p := range points {
		if p.Date < from || p.OneRepMaxKg == 0 {
			continue
		}
		last = float64(Span{From: from, To: p.Date}.Days()) / daysInWeek
		if n == 0 {
			first = last
		}
		n, sumX, sumY, sumXX, sumXY = n+1, sumX+last, sumY+p.OneRepMaxKg, sumXX+last*last, sumXY+last*p.OneRepMaxKg
		if p.OneRepMaxKg >= best.OneRepMaxKg {
			best = p
		}
	}
	if n < fewest || last-first < fewest {
		return 0, best, false
	}
	return (n*sumXY - sumX*sumY) / (n*sumXX - sumX*sumX), best, true
}

// EstimateIsFloor reports whether the point's best set had more reps than its estimate counts.
func (p Point) EstimateIsFloor() bool {
	return p.OneRepMaxKg > 0 && cmp.Or(p.BestSet.Reps, p.TopSet.Reps) > records.MaxEstimateReps
}
