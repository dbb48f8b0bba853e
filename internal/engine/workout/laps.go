package workout

import "slices"

// The notes of a set that holds what a session's intervals leave of its distance or time, as the person or their watch gave it.
const (
	RestOfSession = "The rest of the session"
	RestByWatch   = "The rest of what your watch measured"
)

// IsRestOfSession reports whether a set only makes the others add up to the whole that the person gave.
func IsRestOfSession(set Set) bool { return set.Note == RestOfSession }

// IsRest reports whether a set is no lap, and only makes the others add up to a whole.
func IsRest(set Set) bool { return IsRestOfSession(set) || set.Note == RestByWatch }

// Paced is the time and the distance that give the pace of one sport's sets in a workout, warm-up and recoveries included.
// A set that lacks either is left out, unless the sets are known to add up to the whole.
func Paced(sets []Set) (seconds, metres float64) {
	whole := slices.ContainsFunc(sets, IsRest)
	for _, set := range sets {
		if !set.Flagged && (whole || set.Seconds > 0 && set.Metres > 0) {
			seconds, metres = seconds+set.Seconds, metres+set.Metres
		}
	}
	return seconds, metres
}

// PacedIn is Paced for sets of w. A distance that a watch lent goes with the watch's time.
func PacedIn(w *Workout, sets []Set) (seconds, metres float64) {
	seconds, metres = Paced(sets)
	return seconds - OverWatch(w, sets), metres
}

// OverWatch is how much longer sets of w say they took than the watch that lent them their distance. It is negative if they say less.
func OverWatch(w *Workout, sets []Set) (over float64) {
	if w.Joined == nil {
		return 0
	}
	for _, loan := range w.Joined.Lent {
		at := slices.IndexFunc(sets, func(set Set) bool { return set.ID == loan.Set && set.Metres == loan.Metres && !set.Flagged })
		switch {
		case at < 0 || loan.Took == 0:
		case loan.Added:
			seconds, _ := Paced(SetsOf(w, sets[at].Exercise))
			over += seconds - loan.Took
		case sets[at].Seconds > 0:
			over += sets[at].Seconds - loan.Took
		}
	}
	return over
}

// LikeForLike gives each part of a cardio session what stood in its place in an earlier one, or nil.
// A watch does not say which laps were hard, so this goes by order and by length.
func LikeForLike(parts []Measures, earlier []Set) []*Measures {
	like := make([]*Measures, len(parts))
	if len(parts) == 1 && len(earlier) > 1 {
		whole := &Measures{}
		for _, set := range earlier {
			whole.Seconds, whole.Metres = whole.Seconds+set.Seconds, whole.Metres+set.Metres
		}
		return []*Measures{whole}
	}
	earlier = slices.DeleteFunc(slices.Clone(earlier), IsRest)
	first, end := 0, len(parts)
	if len(parts) > 0 && len(earlier) > 0 && parts[0].Kind == Warmup {
		if first = 1; earlier[0].Kind == Warmup || aboutAsLong(parts[0], earlier[0].Measures) {
			like[0], earlier = &earlier[0].Measures, earlier[1:]
		}
	}
	earlier = slices.DeleteFunc(slices.Clone(earlier), func(set Set) bool { return set.Kind == Warmup })
	// The cool-downs are alike however many repeats came before.
	if last := len(earlier) - 1; end-first > 2 && last > 1 && !aboutAsLong(parts[end-1], parts[end-3]) && aboutAsLong(parts[end-1], earlier[last].Measures) {
		end--
		like[end], earlier = &earlier[last].Measures, earlier[:last]
	}
	for i := range min(end-first, len(earlier)) {
		if len(parts) == 1 || aboutAsLong(parts[first+i], earlier[i].Measures) {
			like[first+i] = &earlier[i].Measures
		}
	}
	return like
}

func aboutAsLong(a, b Measures) bool {
	const most = 1.55
	within := func(x, y float64) bool { return x > 0 && y > 0 && max(x, y) <= most*min(x, y) }
	return within(a.Seconds, b.Seconds) || within(a.Metres, b.Metres) || !a.HasAmount()
}
