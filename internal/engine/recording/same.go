// Package recording tells when a watch's recording and another workout are the same training, and makes them one.
package recording

import (
	"math"
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// A workout with no duration was begun up to toldBefore ahead of its recording, or told up to toldAfter its end.
const toldBefore, toldAfter = 30 * time.Minute, time.Hour

// roughly is the least likeness: that of a start which was given, and misses the recording.
const roughly = 0.3

// Is reports whether a device recorded a workout. An imported activity from before RecordedAs was stored counts too.
func Is(w *workout.Workout) bool {
	return w.RecordedAs != "" ||
		w.Type != "" && w.Origin != workout.Own && w.Origin != workout.Demo && !onQuarterHour(w) &&
			!slices.ContainsFunc(w.Sets, func(set workout.Set) bool { return set.Reps > 0 })
}

// Rules decide with the movements of one log, and the offset from UTC at which each workout began.
type Rules struct {
	Library *movement.Library
	Start   func(*workout.Workout) time.Time
}

// Same reports whether a recording is of the same training as another workout.
func (r Rules) Same(w, recording *workout.Workout) bool { return r.likeness(w, recording) > 0 }

// likeness is 0 for different training, below 1 where only the date agrees, and above it by the time they share.
func (r Rules) likeness(w, recording *workout.Workout) float64 {
	ours, theirs := r.sportsOf(w), r.sportsOf(recording)
	alike := slices.ContainsFunc(theirs, func(sport string) bool { return slices.Contains(ours, sport) })
	lifting := alike && slices.Contains(theirs, summary.Lifting)
	shared := r.shared(w, recording)
	shorter, longer := min(length(w), length(recording)), max(length(w), length(recording))
	same := false
	switch {
	case shared <= 0:
	case w.StartUnknown && r.atNoon(w) && !slices.Contains(ours, summary.Lifting): // Noon only stands for its date.
	case Is(w) && alike, lifting:
		same = shared >= shorter/2
	case Is(w) && shared >= longer*4/5:
		same = true // Nobody does two sports at once.
	case alike:
		same = shared >= length(recording)/2 && (!slices.Contains(ours, summary.Lifting) || r.holds(w, recording, 0.25))
	case isVague(recording), isVague(w) && Is(w):
		same = shared >= longer/2 && (Is(w) || totalOf(recording.Sets).Metres < 1000)
	}
	switch {
	case same:
		return 1 + shared.Seconds()/longer.Seconds()
	case alike && r.sameDay(w, recording) && (lifting || r.mayBeTelling(w, recording)):
		return 0.5
	case alike && !Is(w) && !slices.Contains(ours, summary.Lifting) && r.liesInside(w, recording):
		return 0.6
	case alike && Is(w) && !lifting && r.shifted(w, recording):
		return 0.9
	case slices.Contains(ours, summary.Lifting) && r.mayBeLifting(recording) && r.sameDay(w, recording):
		return 0.4
	case alike && r.startsRoughly(w, recording):
		return roughly
	}
	return 0
}

func length(w *workout.Workout) time.Duration { return w.End().Sub(w.StartedAt) }

// shared is the time that two workouts overlap. A file without offsets may have been read in another zone than
// the watch was in, so the clocks on the wall count too.
func (r Rules) shared(a, b *workout.Workout) time.Duration {
	overlap := func(apart time.Duration) time.Duration { return min(length(a), apart+length(b)) - max(0, apart) }
	apart := b.StartedAt.Sub(a.StartedAt)
	if a.Origin == workout.Own {
		return overlap(apart)
	}
	_, here := r.Start(a).Zone()
	_, there := r.Start(b).Zone()
	return max(overlap(apart), overlap(apart+time.Duration(there-here)*time.Second))
}

// shifted finds one activity whose files disagree about the zone: the same distance, begun at the same second of a quarter hour.
func (r Rules) shifted(a, b *workout.Workout) bool {
	apart, x, y := a.StartedAt.Unix()-b.StartedAt.Unix(), totalOf(a.Sets), totalOf(b.Sets)
	return apart%900 == 0 && max(apart, -apart) <= 14*3600 && a.StartedAt.Second() != 0 && x.Metres > 0 && near(x.Metres, y.Metres, 0.01)
}

// sameDay is for a workout that does not say when it was, or how long.
func (r Rules) sameDay(w, recording *workout.Workout) bool {
	if r.hasOnlyDate(w) {
		return w.Date == recording.Date
	}
	return length(w) == 0 && !Is(w) && w.StartedAt.After(recording.StartedAt.Add(-toldBefore)) && w.StartedAt.Before(recording.End().Add(toldAfter))
}

// liesInside finds a part of a run that was logged alone, such as its intervals. Nobody does two runs at once.
func (r Rules) liesInside(w, recording *workout.Workout) bool {
	const roundedBy = 5 * time.Minute // A typed start is not exact.
	lasts := max(length(w), time.Duration(totalOf(w.Sets).Seconds)*time.Second)
	middle := w.StartedAt.Add(max(lasts/2, min(roundedBy, length(recording)/2)))
	return !r.hasOnlyDate(w) && lasts <= length(recording) && !middle.Before(recording.StartedAt) && middle.Before(recording.End())
}

// mayBeLifting tells a recording that names no sport, goes nowhere, and is long enough for a session.
func (r Rules) mayBeLifting(recording *workout.Workout) bool {
	const shortest = 15 * time.Minute
	return isVague(recording) && !strings.Contains(recording.Type, "cardio") && recording.Type != "hiit" &&
		length(recording) >= shortest && totalOf(recording.Sets).Metres < 1000
}

// hasOnlyDate goes by noon for an import, whose date with no time becomes that. A file that gives an end for lifting knows its start too.
func (r Rules) hasOnlyDate(w *workout.Workout) bool {
	if w.StartUnknown || w.Origin == workout.Own {
		return w.StartUnknown || workout.ToldAfterwards(w)
	}
	return r.atNoon(w) && w.RecordedAs == "" && (length(w) == 0 || !slices.Contains(r.sportsOf(w), summary.Lifting))
}

// onQuarterHour reports whether a start looks typed, as a watch's hardly ever does.
func onQuarterHour(w *workout.Workout) bool { return w.StartedAt.UnixMilli()%(15*60*1000) == 0 }

// holds reports whether a workout's sets of a recording's sports come to about what was recorded.
func (r Rules) holds(w, recording *workout.Workout, slack float64) bool {
	ours, theirs := totalOf(r.setsIn(w, r.sportsOf(recording)...)), totalOf(recording.Sets)
	if ours.Metres > 0 && theirs.Metres > 0 {
		return near(ours.Metres, theirs.Metres, slack)
	}
	return ours.Seconds > 0 && near(ours.Seconds, theirs.Seconds, slack)
}

func near(a, b, slack float64) bool { return math.Abs(a-b) <= slack*max(a, b) }

// totalOf sums the distance and time of some sets.
func totalOf(sets []workout.Set) (total workout.Measures) {
	for _, set := range sets {
		total.Metres, total.Seconds = total.Metres+set.Metres, total.Seconds+set.Seconds
	}
	return total
}

// setsIn lists a workout's sets of some sports.
func (r Rules) setsIn(w *workout.Workout, sports ...string) []workout.Set {
	return slices.DeleteFunc(slices.Clone(w.Sets), func(set workout.Set) bool { return !slices.Contains(sports, r.sportOf(w, set)) })
}

func (r Rules) sportsOf(w *workout.Workout) (sports []string) {
	if len(w.Sets) == 0 || w.Type == "strength training" {
		return []string{sportOfType(w)}
	}
	for _, set := range w.Sets {
		if sport := r.sportOf(w, set); !slices.Contains(sports, sport) {
			sports = append(sports, sport)
		}
	}
	return sports
}

func (r Rules) sportOf(w *workout.Workout, set workout.Set) string {
	switch sport := summary.SportOf(r.Library.Get(set.Exercise)); {
	case sport == "hike":
		return "walk"
	case sport == summary.Lifting && set.Reps == 0:
		return sportOfType(w)
	default:
		return sport
	}
}

func sportOfType(w *workout.Workout) string {
	if w.Type == "" || w.Type == "strength training" {
		return summary.Lifting
	}
	return summary.SportNamed(w.Type)
}

// isVague tells the profiles that people lift under, and that formats without a word for lifting use.
func isVague(w *workout.Workout) bool {
	return slices.Contains([]string{
		"other", "workout", "training", "exercise", "fitness equipment", "cardio", "cardio training", "indoor cardio", "hiit",
		"circuit training", "functional training", "crossfit",
	}, w.Type)
}
