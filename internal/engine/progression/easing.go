package progression

import (
	"fmt"
	"math"
	"strings"

	"rerack/internal/engine/workout"
)

// nearShare is how far a weight may be from a share and still stand for it.
const nearShare = 0.101

// Easing says why a lift's loads are not the ones that its rule gives.
type Easing string

// The reasons, as a plan's week shows them.
const (
	AfterConstraint Easing = "eased after an injury"
	AfterBreak      Easing = "eased after a break"
	ChosenWeight    Easing = "your chosen weight"
)

// The words by which an explanation gives each reason.
const (
	saysRamp   = "on the way back"
	saysLast   = "the last session"
	saysAfresh = "start afresh"
	saysBreak  = "ease back in"
	saysAway   = "away from "
	saysChosen = "the rule carries on from there"
)

// EasingIn reads the reason from a row's Because, which is all that a stored workout keeps of it. It is empty if there is none.
func EasingIn(because string) Easing {
	switch {
	case strings.Contains(because, saysRamp), strings.Contains(because, string(AfterConstraint)),
		strings.Contains(because, "eased after a constraint"): // As stored workouts may have it.
		return AfterConstraint
	case strings.Contains(because, saysBreak), strings.Contains(because, string(AfterBreak)):
		return AfterBreak
	case strings.Contains(because, saysChosen):
		return ChosenWeight
	}
	return ""
}

// StillEased is EasingIn, but empty for the last step of a way back, which is all of the old work.
func StillEased(because string) Easing {
	lastOf := func(total int) bool {
		return strings.Contains(because, fmt.Sprintf("session %d of %[1]d %s", total, saysRamp))
	}
	if lastOf(shortRamp) || lastOf(rampSessions) || strings.Contains(because, saysLast+" "+saysRamp) {
		return ""
	}
	return EasingIn(because)
}

// AllowsForBreak reports whether a row's Because holds its work back for time away from all training.
func AllowsForBreak(because string) bool {
	return strings.Contains(because, saysAway) || strings.Contains(because, "After your time off")
}

// ease is a share of some work: of its load if it has one, else of its reps, time or distance. Where the next
// weight down is missing or a long way off, the weight above it stays and the reps give way, to no fewer than fewest.
func (k loads) ease(w work, share float64, fewest int) work {
	top := k.topLoad(w)
	switch {
	case share > 0.999:
		return w
	case w.trainingMax > 0:
		return k.times(w, share)
	case top == 0:
		return shorten(w, share, 1)
	}
	load := k.lower(top, share)
	if k.m.Assisted() || math.Abs(load/top-share) <= nearShare && load < top {
		return k.times(w, load/top)
	}
	if load/top < share {
		load = min(k.raise(load, 0), top)
	}
	return shorten(k.times(w, load/top), min(share*top/load, 1), fewest)
}

func shorten(w work, share float64, fewest int) work {
	return work{sets: each(w.sets, func(t workout.Target) workout.Target {
		t.Reps = max(int(math.Round(float64(t.Reps)*share)), min(t.Reps, max(fewest, 1)))
		t.Seconds, t.Metres = span{}.round(t.Seconds*share), span{byDistance: true}.round(t.Metres*share)
		return t
	})}
}

// easedLabel names eased work, with the share that it really is where that is near the one meant: "at about 80%: 60 kg × 5".
func (l *lift) easedLabel(from, to work, share float64) string {
	k := l.loads
	was, is := k.firstHeaviest(from.sets), k.firstHeaviest(to.sets)
	amount := func(t workout.Target) float64 { return float64(t.Reps) + t.Seconds + t.Metres }
	got, label := amount(is)/amount(was), l.workLabel(to)
	if was.Value > 0 {
		got = k.nearest(k.of(is.Weight)) / k.of(was.Weight)
	}
	switch {
	case to.trainingMax > 0:
		return fmt.Sprintf("at about %.0f%%: %s", 100*share, label)
	case math.Abs(got-share) <= nearShare && (got < 1 || share > 0.999):
		return fmt.Sprintf("at about %.0f%%: %s", 100*got, label)
	case was.Value > 0 && is.Reps < was.Reps:
		return "with fewer reps, as no weight here is just a little lighter: " + label
	}
	return "with " + label
}
