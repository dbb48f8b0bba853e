package records

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// races are the distances that a runner keeps a best time for.
var races = [...]struct {
	kind   Kind
	name   string
	metres float64
}{
	{Fastest5K, "5K", 5000}, {Fastest10K, "10K", 10_000}, {FastestHalf, "half marathon", 21_097.5}, {FastestMarathon, "marathon", 42_195},
}

// A watch reads a measured course this much short.
const short = 0.995

// raceName is empty for a kind that is no race.
func (k Kind) raceName() string {
	for _, race := range races {
		if race.kind == k {
			return race.name
		}
	}
	return ""
}

// Estimates reports whether a race's time was worked out from the pace of what was run, and is not the time that it took.
func (k Kind) Estimates(seconds float64, run workout.Measures) bool {
	return k.raceName() != "" && seconds != measure.Round(run.Seconds, 0)
}

// hasLaps reports whether a movement's sets are parts of one outing, so that how a watch split it must not change its records.
func hasLaps(m *movement.Movement) bool {
	return m.Category == movement.Cardio && m.Tracking == movement.TimeAndDistance && m.Family != "sprint"
}

// stretch is laps that enter one contest together.
type stretch struct {
	kind Kind
	workout.Measures
	value float64
	// last is the place of its last lap.
	last, laps int
}

// stretchesOf lists a workout's entries: the whole for distance, time and pace, and for each race its quickest run of laps.
func stretchesOf(m *movement.Movement, laps []history.Numbers) []stretch {
	whole := together(laps, func(lap history.Numbers) bool { return lap.Reps == 0 })
	paced := together(laps, func(lap history.Numbers) bool { return lap.Metres > 0 && lap.Seconds > 0 })
	all := []stretch{whole.as(Farthest, whole.Metres), whole.as(Longest, whole.Seconds)}
	if paced.Metres >= PaceMetres {
		all = append(all, paced.as(Pace, measure.SecondsPerKm(paced.Seconds, paced.Metres)))
	}
	for _, race := range races {
		if m.Family != "run" || whole.Metres < race.metres*short {
			break
		}
		all = append(all, quickest(laps, race.kind, race.metres))
	}
	return slices.DeleteFunc(all, func(s stretch) bool { return s.value <= 0 })
}

// together sums the laps that are taken, but for flagged ones.
func together(laps []history.Numbers, takes func(history.Numbers) bool) (s stretch) {
	for i, lap := range laps {
		if !lap.Flagged && takes(lap) {
			s.Metres, s.Seconds, s.last, s.laps = s.Metres+lap.Metres, s.Seconds+lap.Seconds, i, s.laps+1
		}
	}
	s.Metres, s.Seconds = measure.Round(s.Metres, 2), measure.Round(s.Seconds, 2)
	return s
}

func (s stretch) as(kind Kind, value float64) stretch {
	s.kind, s.value = kind, value
	return s
}

// quickest finds the laps in a row that hold the best time over a distance.
func quickest(laps []history.Numbers, kind Kind, metres float64) (best stretch) {
	run := stretch{kind: kind}
	for i, lap := range laps {
		if lap.Flagged || lap.Seconds == 0 || lap.Metres == 0 {
			run = stretch{kind: kind}
			continue
		}
		run.Metres, run.Seconds, run.last, run.laps = run.Metres+lap.Metres, run.Seconds+lap.Seconds, i, run.laps+1
		for run.Metres >= metres*short {
			first := laps[i+1-run.laps]
			if run.value = timeOver(metres, run.Measures, first, lap); run.value > 0 && (best.value == 0 || run.value < best.value) {
				best = run
			}
			if run.Metres-first.Metres < metres*short {
				break
			}
			run.Metres, run.Seconds, run.laps = run.Metres-first.Metres, run.Seconds-first.Seconds, run.laps-1
		}
	}
	best.Metres, best.Seconds = measure.Round(best.Metres, 2), measure.Round(best.Seconds, 2)
	return best
}

// timeOver takes what a run of laps has beyond a distance off one of its ends, at that lap's own pace: their average
// would leave out a share of the slow laps between. It is 0 if neither end is long enough.
func timeOver(metres float64, run workout.Measures, ends ...history.Numbers) (seconds float64) {
	beyond := run.Metres - metres
	if beyond <= 0 {
		return measure.Round(run.Seconds*metres/run.Metres, 0)
	}
	for _, lap := range ends {
		if left := run.Seconds - lap.Seconds*beyond/lap.Metres; beyond < lap.Metres && (seconds == 0 || left < seconds) {
			seconds = left
		}
	}
	return measure.Round(seconds, 0)
}

// enterLaps enters a workout's stretches, numbered from next, and returns those that took a lead. open is called only when one might.
func (b *board) enterLaps(laps []history.Numbers, next int, open func() *workout.Workout) (led []stretch) {
	if !hasLaps(b.movement) {
		return nil
	}
	for _, s := range stretchesOf(b.movement, laps) {
		if s.laps == 1 && s.kind.raceName() != "" && b.beatenBy(s) {
			s = s.asTimedByWatch(open())
		}
		if b.beatenBy(s) && (s.laps == 1 || s.kind.raceName() == "" || unbroken(open())) {
			b.place(s, next+len(led))
			led = append(led, s)
		}
	}
	return led
}

// asTimedByWatch slows a run that was typed whole to the time that a watch took over the same ground.
func (s stretch) asTimedByWatch(w *workout.Workout) stretch {
	const sameGround, sameTime = 1.03, 0.99
	if len(w.Sets) != 1 || w.RecordedAs != "" || workout.MeasuredByWatch(w, w.Sets[0]) {
		return s
	}
	for _, recording := range workout.Recordings(w) {
		seconds, metres := workout.Paced(recording.Sets)
		if metres == 0 || metres > s.Metres*sameGround {
			continue
		}
		if seconds *= min(1, s.Metres/metres); s.Seconds < seconds*sameTime {
			s.Seconds = measure.Round(seconds, 0)
			for _, race := range races {
				if race.kind == s.kind {
					s.value = measure.Round(seconds*race.metres/s.Metres, 0)
				}
			}
		}
	}
	return s
}

func contestOf(kind Kind) int {
	return slices.IndexFunc(contests[:], func(c contest) bool { return c.kind == kind })
}

func (b *board) beatenBy(s stretch) bool {
	at := contestOf(s.kind)
	return b.leaders[at].value == 0 || contests[at].compare(b.movement, lead{value: s.value}, b.leaders[at]) > 0
}

func (b *board) place(s stretch, by int) {
	b.leaders[contestOf(s.kind)] = lead{value: s.value, by: by, estimated: s.kind.Estimates(s.value, s.Measures)}
}

// unbroken reports whether a workout's sets fill its time. Five kilometres with a rest after each are no 5K.
func unbroken(w *workout.Workout) bool {
	const share = 0.9
	seconds, _ := workout.Paced(w.Sets)
	return w.Seconds() > 0 && seconds >= share*w.Seconds() && !slices.ContainsFunc(w.Sets, workout.IsRest)
}

// standFor returns the last lap, holding the numbers of the whole stretch.
func (s stretch) standFor(lap workout.Set) workout.Set {
	if s.laps > 1 {
		lap.Measures = s.Measures
	} else if s.laps == 1 {
		lap.Seconds = s.Seconds
	}
	return lap
}

func numbersOf(sets []workout.Set) []history.Numbers {
	numbers := make([]history.Numbers, len(sets))
	for i := range sets {
		numbers[i] = history.NumbersOf(&sets[i])
	}
	return numbers
}
