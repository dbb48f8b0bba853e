package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// details collects the short phrases that say what a thing has become.
type details []string

func (d *details) when(changed bool, phrase string) {
	if changed {
		*d = append(*d, phrase)
	}
}

// setting adds a phrase for a setting that changed, and another for one that was cleared.
func (d *details) setting(before, after, set, cleared string) {
	d.when(before != after && after != "", set)
	d.when(before != after && after == "", cleared)
}

func (d *details) restTempoAndNote(old, now plan.SlotWeek) {
	d.when(old.RestSeconds != now.RestSeconds && now.RestSeconds > 0, "rest "+measure.Span(float64(now.RestSeconds)))
	d.when(old.RestSeconds != now.RestSeconds && now.RestSeconds == 0, "the usual rest")
	d.setting(old.Tempo, now.Tempo, "tempo "+now.Tempo, "tempo removed")
	d.setting(old.Note, now.Note, "a new note", "note removed")
}

// slotDetails says how a slot now differs, but for its exercise and superset, or is "".
func (l *changeLines) slotDetails(old, slot *plan.Slot, shares string) string {
	var d details
	d.when(!slices.Equal(old.Runs(), slot.Runs()), cmp.Or(slot.SetsLabelFor(l.Wording()), "sets left to the rule"))
	d.when(old.Rule.Label() != slot.Rule.Label(), "rule "+slot.Rule.Label())
	d.restTempoAndNote(
		plan.SlotWeek{RestSeconds: old.RestSeconds, Tempo: old.Tempo, Note: old.Note},
		plan.SlotWeek{RestSeconds: slot.RestSeconds, Tempo: slot.Tempo, Note: slot.Note})
	if old.MaxFrom != slot.MaxFrom {
		d = append(d, "the training max of "+l.Movement(slot.MaxExercise()).Name)
	}
	d.when(!old.Test && slot.Test, "now a test")
	d.when(old.Test && !slot.Test, "no longer a test")
	d = append(d, weekDetails(l.Wording(), old, slot)...)
	d.when(shares != "", shares)
	return strings.Join(d, "; ")
}

func weekDetails(words workout.Wording, old, slot *plan.Slot) (d details) {
	const mostWeeks = 2
	var changed []int
	for i := range min(len(old.Weeks), len(slot.Weeks)) {
		if !old.Weeks[i].Equal(slot.Weeks[i]) {
			changed = append(changed, i+1)
		}
	}
	switch {
	case len(slot.Weeks) == 0:
		d.when(len(old.Weeks) > 0, "the same every week")
		return d
	case len(slot.Weeks) == len(old.Weeks)-1 && removedWeek(old, slot) > 0:
		return details{fmt.Sprintf("week %d removed, which leaves %s", removedWeek(old, slot), prose.Count(len(slot.Weeks), "week"))}
	case len(changed) > mostWeeks:
		d = details{prose.Count(len(changed), "week") + " rewritten"}
		changed = nil
	}
	for _, week := range changed {
		var parts details
		was, now := old.Weeks[week-1], slot.Weeks[week-1]
		parts.restTempoAndNote(was, now)
		was.RestSeconds, was.Tempo, was.Note = now.RestSeconds, now.Tempo, now.Note
		if !was.Equal(now) {
			label := slot.WeekLabel(words, week)
			parts = slices.Insert(parts, 0, strings.ToLower(label[:1])+label[1:])
		}
		d = append(d, fmt.Sprintf("week %d: %s", week, strings.Join(parts, ", ")))
	}
	d.when(len(old.Weeks) != len(slot.Weeks), "now "+prose.Count(len(slot.Weeks), "week"))
	return d
}

// removedWeek is the week that a slot has lost, if that is all, or 0.
func removedWeek(old, slot *plan.Slot) int {
	for i := range slices.Backward(old.Weeks) {
		if slices.EqualFunc(slices.Concat(old.Weeks[:i], old.Weeks[i+1:]), slot.Weeks, plan.SlotWeek.Equal) {
			return i + 1
		}
	}
	return 0
}

// sharing says whose progress a slot follows, if that has changed.
func sharing(before, after *plan.Plan, old, slot *plan.Slot) string {
	switch {
	case old.ID == slot.ID:
		return ""
	case len(after.Twins(slot)) > 0:
		return "shares its progress with the same lift elsewhere in the plan"
	case len(before.Twins(old)) > 0:
		return "now progresses on its own"
	}
	return "its progress starts afresh"
}

// replacementDetails says what else a slot lost or gained with its new exercise.
func (l *changeLines) replacementDetails(old, slot *plan.Slot) string {
	if d := l.slotDetails(old, slot, ""); d != "" {
		return ": " + d
	}
	return ""
}

// ownRuleLabel is an exercise's own rule, which holds its sets and reps too.
func ownRuleLabel(words workout.Wording, rule plan.Rule) string {
	if sets := (&plan.Slot{Rule: rule}).SetsLabelFor(words); sets != "" && !rule.Chosen().BringsSets() {
		return rule.Label() + ", " + sets
	}
	return rule.Label()
}
