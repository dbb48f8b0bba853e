package readiness

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
)

func (m Muscle) explain(now time.Time) string {
	if m.LastTrained.IsZero() {
		return "No work logged yet."
	}
	text := "Last trained " + prose.Ago(m.LastTrained, now)
	var work []string
	if m.WeekSets > 0 {
		work = append(work, prose.Count(m.WeekSets, "set"))
	}
	if m.CardioMinutes > 0 {
		work = append(work, measure.Span(m.CardioMinutes*60)+" of cardio")
	}
	if len(work) > 0 {
		text += ", with " + strings.Join(work, " and ") + " in the past week"
	}
	if slices.ContainsFunc(m.Recent, func(w Work) bool { return w.Assisted && w.Sets > 0 }) {
		text += ". A set in which it only assists counts as half"
	}
	if m.Status == Undertrained {
		text += fmt.Sprintf(". Fewer than %d sets in two weeks", upkeepSets)
	}
	return text + "."
}
