package progression

import (
	"math"
	"slices"
	"time"
)

// otherDayFrom is how far apart two sessions' top loads must be, as a share, to be different kinds of day.
const otherDayFrom = 0.12

// apart is how different two sessions' top loads are, about the share by which one exceeds the other.
func apart(a, b *session) float64 { return math.Abs(math.Log(a.moved / b.moved)) }

// keepKindOfDay narrows the evidence to the kind of day that is due, for a lift with heavy days and light ones.
func keepKindOfDay(l *lift) {
	at := dueDay(l)
	if at < 0 {
		return
	}
	gap := gapToOtherDays(l.past, at)
	kind := []*session{l.past[at]}
	for _, s := range slices.Backward(l.past[:at]) {
		if apart(s, kind[len(kind)-1]) < gap/2 {
			kind = append(kind, s)
		}
	}
	slices.Reverse(kind)
	for _, s := range l.past[at+1:] {
		if apart(s, kind[len(kind)-1]) < gap/2 {
			kind = append(kind, s)
		}
	}
	if kind[len(kind)-1] != l.latest() {
		l.aside = "You do this lift heavier on some days than on others, and each kind of day moves on by itself."
	}
	l.past = kind
}

// gapToOtherDays is how far a session is from those between it and the last one like it.
// It is zero unless its kind of day recurs within the three sessions before it.
func gapToOtherDays(past []*session, at int) float64 {
	gap := math.Inf(1)
	for back := 2; back <= 3 && back <= at; back++ {
		gap = min(gap, apart(past[at], past[at-back+1]))
		if gap >= otherDayFrom && apart(past[at], past[at-back]) < gap/3 && past[at].at().Sub(past[at-back].at()) < 3*week {
			return gap
		}
	}
	return 0
}

// dueDay is the index of the last session of the kind that is due, or -1 if the lift has only one kind.
// The workout being repeated decides, else the reps that are written, else the weekday, else whose turn it is.
func dueDay(l *lift) int {
	past, last := l.past, len(l.past)-1
	var recurring []int
	for at := last; at >= 0 && at > last-3; at-- {
		if gapToOtherDays(past, at) > 0 {
			recurring = append(recurring, at)
		}
	}
	find := func(wanted func(*session) bool) int {
		if i := slices.IndexFunc(recurring, func(at int) bool { return wanted(past[at]) }); i >= 0 {
			return recurring[i]
		}
		return -1
	}
	switch {
	case l.Like != nil:
		return find(func(s *session) bool { return s.Workout.ID == l.Like.ID })
	case len(recurring) < 2 || recurring[0] != last || datesApart(l, past[last].at(), l.Now) > 2*week:
		return -1
	case l.written.Reps > 0:
		return slices.MinFunc(recurring, func(a, b int) int { return repsOff(past[a], l.written.Reps) - repsOff(past[b], l.written.Reps) })
	}
	if at := find(func(s *session) bool { return sameWeekday(s.at(), l.Now) }); at >= 0 {
		return at
	}
	if len(recurring) == 3 && apart(past[last], past[last-2]) >= otherDayFrom {
		return last - 2
	}
	return recurring[1]
}

func repsOff(s *session, reps int) int { return max(s.best()-reps, reps-s.best()) }

// sameWeekday goes by the time between, which needs no time zone.
func sameWeekday(earlier, later time.Time) bool {
	between := later.Sub(earlier)
	return between > day && (between+day/2)%week < day
}
