package workout

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/engine/heart"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
)

// Wording labels targets and sets for one person. The zero Wording says kilometres, and gives a zone no beats.
type Wording struct {
	Distances measure.DistanceUnit
	MaxHR     heart.Max
}

// Label prints what a set holds: "80 lb × 8", "12 reps", "2 km in 8:30". Its kind is left to the caller, unless it was missed.
func (m Measures) Label() string { return Wording{}.Set(m) }

// LabelIn is Label with long distances in the unit that someone reads.
func (m Measures) LabelIn(unit measure.Distances) string { return Wording{}.In(unit).Set(m) }

// Label prints what a target asks for: "80 lb × 8–10", "195 lb × 5+", "20 min in zone 2".
func (t Target) Label() string { return Wording{}.Target(t) }

// LabelIn is Label with long distances in the unit that someone reads.
func (t Target) LabelIn(unit measure.Distances) string { return Wording{}.In(unit).Target(t) }

// In is the same wording with long distances in a unit.
func (w Wording) In(unit measure.Distances) Wording {
	if w.Distances = measure.Km; unit.InMiles() {
		w.Distances = measure.Mi
	}
	return w
}

// Set is Measures.Label for the person.
func (w Wording) Set(m Measures) string {
	label := w.Target(Target{Measures: m})
	if m.Missed() {
		label += " (missed)"
	}
	return label
}

// Target is Target.Label for the person: "20 min in zone 2 (114–132 bpm)".
func (w Wording) Target(t Target) string {
	load, reps, extent := t.load(), t.reps(), t.extent(w.Distances)
	var text string
	switch {
	case load != "" && reps != "":
		text = join(" in ", load+" × "+reps, extent)
	case reps == "1":
		text = join(" in ", "1 rep", extent)
	case reps != "":
		text = join(" in ", reps+" reps", extent)
	default:
		text = join(" for ", load, extent)
	}
	return cmp.Or(text, "1 set") + w.qualifiers(t)
}

func (t Target) load() string {
	switch {
	case t.Value != 0:
		return t.Weight.Label()
	case t.Percent != 0:
		return measure.Number(t.Percent) + "%"
	}
	return ""
}

func (t Target) reps() string {
	text := strconv.Itoa(t.Reps)
	switch {
	case t.Reps == 0 && t.AMRAP:
		return "max"
	case t.Reps == 0 && (t.Kind != Failure || t.Seconds+t.Metres > 0):
		return ""
	case t.AMRAP:
		return text + "+"
	case t.RepsMax > t.Reps:
		return text + "–" + strconv.Itoa(t.RepsMax)
	}
	return text
}

// extent is the time and the distance.
func (m Measures) extent(unit measure.DistanceUnit) string {
	switch {
	case m.Metres > 0 && m.Seconds > 0:
		return measure.Distance(m.Metres, unit) + " in " + measure.Clock(m.Seconds)
	case m.Metres > 0:
		return measure.Distance(m.Metres, unit)
	case m.Seconds > 600 && int(m.Seconds)%60 != 0:
		return measure.Clock(m.Seconds) // Span would round the seconds away.
	case m.Seconds > 0:
		return measure.Span(m.Seconds)
	}
	return ""
}

func (w Wording) qualifiers(t Target) string {
	text := ""
	if reports := t.Reports(); len(reports) > 0 {
		text += " at " + strings.Join(reports, ", ")
	}
	if t.HRZone > 0 {
		text += " in zone " + strconv.Itoa(t.HRZone)
	}
	if beats := w.MaxHR.Label(t.HRZone); beats != "" {
		text += " (" + beats + ")"
	}
	if t.Band != "" {
		text += " (" + t.BandLabel() + ")"
	}
	if t.Side.One() {
		text += " (" + string(t.Side) + ")"
	}
	return text
}

// Targets sums up a prescription: "2 warm-ups, 3 × 8 at 80 lb".
func (w Wording) Targets(targets []Target) string {
	work := WithoutWarmups(targets)
	var parts []string
	if warmups := len(targets) - len(work); warmups == 1 && targets[0].Kind == Warmup && targets[0].HRZone > 0 {
		parts = append(parts, targets[0].extent(w.Distances)+" warm-up")
	} else if warmups > 0 {
		parts = append(parts, prose.Count(warmups, "warm-up"))
	}
	for len(work) > 0 {
		label, run := w.targetRun(work)
		parts, work = append(parts, label), work[run:]
	}
	if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(part, ", ") }) {
		return strings.Join(parts, "; ")
	}
	return strings.Join(parts, ", ")
}

// targetRun labels the first targets that are equal, or that differ only in their reps: "12, 10, 8 reps at 60 kg".
func (w Wording) targetRun(work []Target) (label string, run int) {
	if rounds, length := Repeats(work); rounds > 0 {
		between := map[bool]string{true: " between", false: " after each"}[length%2 == 1]
		return w.repeated(work[0], rounds) + " with " + w.Target(work[1]) + between, length
	}
	butReps := func(t Target) Target {
		t.Reps, t.RepsMax = 0, 0
		return t
	}
	var reps []string
	for _, t := range work {
		if t.Reps == 0 || t.AMRAP || t.Seconds+t.Metres > 0 || butReps(t) != butReps(work[0]) {
			break
		}
		reps = append(reps, strconv.Itoa(t.Reps))
	}
	for run < len(work) && work[run] == work[0] {
		run++
	}
	if len(reps) <= run {
		return w.repeated(work[0], run), run
	}
	return join(" at ", strings.Join(reps, ", ")+" reps", work[0].load()) + w.qualifiers(work[0]) + work[0].suffix(), len(reps)
}

func (w Wording) repeated(t Target, times int) string {
	amount := join(" in ", t.reps(), t.extent(w.Distances))
	switch {
	case amount == "" && times == 1:
		amount = "1 set"
	case amount == "":
		amount = fmt.Sprintf("%d sets", times)
	case times > 1 || t.reps() != "":
		amount = fmt.Sprintf("%d × %s", times, amount)
	}
	return join(" at ", amount, t.load()) + w.qualifiers(t) + t.suffix()
}

// suffix marks a target's kind. "max" reps say "to failure" already.
func (t Target) suffix() string {
	if t.Kind == Failure && t.HasAmount() {
		return " (to failure)"
	}
	return t.Kind.suffix()
}

func (k Kind) suffix() string {
	switch k {
	case Warmup:
		return " (warm-up)"
	case Drop:
		return " (drop)"
	default:
		return ""
	}
}

// Sets sums up what was done: "75 lb × 10, 10, 10; 60 lb × 12".
// Warm-ups are shown only when there is nothing else.
func (w Wording) Sets(sets []Set) string {
	worked := slices.ContainsFunc(sets, func(s Set) bool { return s.Kind != Warmup })
	var work []Measures
	var flagged []bool
	for _, set := range sets {
		if set.Kind != Warmup || !worked {
			work, flagged = append(work, set.Bare()), append(flagged, set.Flagged)
		}
	}
	var parts []string
	for len(work) > 0 {
		alike := work
		if at := slices.Index(flagged, !flagged[0]); at > 0 {
			alike = work[:at]
		}
		label, run := w.labelRun(alike)
		if label += work[0].Kind.suffix(); flagged[0] {
			label += " (to check)"
		}
		parts, work, flagged = append(parts, label), work[run:], flagged[run:]
	}
	return strings.Join(parts, "; ")
}

// labelRun labels the leading sets that differ only in their reps, and says how many they are.
func (w Wording) labelRun(sets []Measures) (label string, run int) {
	first := sets[0]
	var reps []string
	for _, set := range sets {
		if set.Reps == 0 || set.Seconds != 0 || set.Metres != 0 ||
			set.Weight != first.Weight || set.Side != first.Side || set.Band != first.Band || set.Kind.suffix() != first.Kind.suffix() {
			break
		}
		reps = append(reps, strconv.Itoa(set.Reps))
	}
	side := w.qualifiers(Target{Measures: first})
	for run < len(sets) && sets[run] == first {
		run++
	}
	switch {
	case run > 2 && first.Reps == 0 && first.Value == 0 && first.HasAmount():
		return fmt.Sprintf("%d × %s", run, w.Set(first)), run
	case len(reps) < 2:
		return w.Set(first), 1
	case first.Value == 0:
		return strings.Join(reps, ", ") + " reps" + side, len(reps)
	}
	return first.Weight.Label() + " × " + strings.Join(reps, ", ") + side, len(reps)
}

// join puts between only between two parts that are both there.
func join(between, first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + between + second
}

// PerSideLabel says how to read the numbers of a movement that is done on each side.
func PerSideLabel(m *movement.Movement) string {
	switch {
	case m.Tracking == movement.TimeAndDistance:
		return "Each side"
	case m.Timed():
		return "Time per side"
	}
	return "Reps per side"
}
