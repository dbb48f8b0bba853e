package plantext

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rerack/internal/engine/plan"
)

// byWeek folds days that are written again under week headings into days whose slots differ by week.
func (r assembler) byWeek(all []sitting, length int) []sitting {
	if !r.headed() {
		return all
	}
	if at := slices.IndexFunc(all, func(d sitting) bool { return d.weeks == nil }); at >= 0 {
		r.secondProblem(all[at].line, "Other days stand under a week's heading, and this one does not. Put its weeks above it, such as “Week 1”, or “Weeks 1-%d” if it is done in them all.", length)
	}
	var days []*merged
	for week := 1; week <= length && len(days) <= plan.MaxDays; week++ {
		seen := map[string]int{}
		for _, day := range all {
			if day.weeks != nil && !slices.Contains(day.weeks, week) {
				continue
			}
			seen[day.key]++
			at := slices.IndexFunc(days, func(d *merged) bool { return d.key == day.key && d.nth == seen[day.key] })
			if at < 0 {
				at, days = len(days), append(days, &merged{sitting: day, nth: seen[day.key]})
			}
			if day.name != days[at].name || !days[at].keepsOrder(day) {
				r.remarkAt(day.line, "A day has one name and one order of exercises in all its weeks: those of the first week that has it.")
			}
			days[at].add(day, week)
		}
		off := slices.ContainsFunc(r.spans, func(s *span) bool { return s.off && slices.Contains(s.weeks, week) })
		if len(seen) == 0 && !off && len(r.out.Problems) == 0 {
			r.problemAt(r.spans[len(r.spans)-1].line, "Week %d has no exercises. Write its days, or the line “Week %[1]d: same as week %d” or “Week %[1]d: off”, or widen a heading, like “Weeks 1-%[3]d”.", week, max(week-1, 1), length)
		}
	}
	folded := make([]sitting, len(days))
	for i, day := range days {
		folded[i] = day.sitting
		folded[i].slots = nil
		for _, row := range day.rows {
			folded[i].slots = append(folded[i].slots, r.fold(row, length))
		}
	}
	return folded
}

// fold makes one slot of an exercise's weeks. What every week shares is the slot's own.
func (r assembler) fold(x *row, length int) placed {
	done := slices.Sorted(maps.Keys(x.weeks))
	if len(done) == 0 {
		return placed{Slot: plan.Slot{Exercise: x.exercise, Weeks: []plan.SlotWeek{{Skip: true}}}, line: 1}
	}
	first := x.weeks[done[0]]
	out := first
	own := weekOf(out.Slot)
	for _, week := range done {
		slot := x.weeks[week]
		if !slot.Rule.Equal(plan.Rule{}) && !out.Rule.Equal(plan.Rule{}) && !slot.Rule.Equal(out.Rule) || slot.MaxFrom != out.MaxFrom && slot.UsesMax() && first.UsesMax() {
			r.secondProblem(slot.line, "An exercise keeps one rule and one max through its weeks. Make this line agree with line %d.", out.line)
		}
		if out.Rule.Equal(plan.Rule{}) {
			out.Rule = slot.Rule
		}
		if !setsOnly(weekOf(slot.Slot)).Equal(setsOnly(own)) || plan.BlockOf(&r.out.Plan, week).Deload {
			putSets(&out.Slot, plan.SlotWeek{})
		}
		out.MaxFrom, out.Test = cmp.Or(out.MaxFrom, slot.MaxFrom), out.Test && slot.Test
		out.RestSeconds, out.Tempo, out.Note = ifSame(out.RestSeconds, slot.RestSeconds), ifSame(out.Tempo, slot.Tempo), ifSame(out.Note, slot.Note)
	}
	weeks := make([]plan.SlotWeek, length)
	for i := range weeks {
		slot, ok := x.weeks[i+1]
		if w := slot.written[i+1]; w != nil && w.eased && plan.BlockOf(&r.out.Plan, i+1).Deload && r.easesItself(slot.Slot, out.Rule) {
			dropOwnWeights(&slot.Slot)
		}
		in := weekOf(slot.Slot)
		if !weekOf(out.Slot).GivesSets() {
			weeks[i] = setsOnly(in)
		}
		weeks[i].Skip, weeks[i].Test = !ok, in.Test && !out.Test
		weeks[i].RestSeconds, weeks[i].Tempo, weeks[i].Note = unless(in.RestSeconds, out.RestSeconds), unless(in.Tempo, out.Tempo), unless(in.Note, out.Note)
	}
	if slices.ContainsFunc(weeks, func(w plan.SlotWeek) bool { return !w.Equal(plan.SlotWeek{}) }) {
		out.Weeks = weeks
	}
	if len(done) < length {
		r.remarkAt(out.line, "An exercise is skipped in the weeks that do not list it.")
	}
	return out
}

// easesItself reports whether a deload must leave a lift's weights to progression, which eases what it has reached.
// A share of the written ones would be wrong for a lift that has risen, and harder for one that is assisted.
func (r assembler) easesItself(week plan.Slot, rule plan.Rule) bool {
	return hasWeights(&week) && !week.UsesMax() && (rule.Policy != "" || r.names.Library.Get(week.Exercise).Assisted())
}

func ifSame[T comparable](a, b T) (zero T) {
	if a == b {
		return a
	}
	return zero
}

// merged is a day across the weeks.
type merged struct {
	sitting
	nth  int
	rows []*row
}

// row is one exercise of a merged day: the nth time that it comes up in the day, week by week. Weeks that pair it otherwise have another row.
type row struct {
	exercise, superset string
	nth                int
	weeks              map[int]placed
}

// keepsOrder reports whether a week's exercises are in the order that the day has them in so far.
func (m *merged) keepsOrder(day sitting) bool {
	var places []int
	for _, slot := range day.slots {
		if at := slices.IndexFunc(m.rows, func(r *row) bool { return r.exercise == slot.Exercise }); at >= 0 && !slices.Contains(places, at) {
			places = append(places, at)
		}
	}
	return slices.IsSorted(places)
}

func (m *merged) add(day sitting, week int) {
	seen, after := map[string]int{}, 0
	for i, slot := range day.slots {
		seen[slot.Exercise]++
		at := slices.IndexFunc(m.rows, func(r *row) bool {
			return r.exercise == slot.Exercise && r.superset == slot.Superset && r.nth == seen[slot.Exercise]
		})
		if at < 0 && len(m.rows) > plan.MaxSlots {
			return // too many already, which is reported later
		}
		if at < 0 {
			for after > 0 && after < len(m.rows) && m.rows[after].superset == m.rows[after-1].superset && unless(m.rows[after].superset, slot.Superset) != "" {
				after++ // not into another week's superset
			}
			at, m.rows = after, slices.Insert(m.rows, after, &row{slot.Exercise, slot.Superset, seen[slot.Exercise], map[int]placed{}})
		}
		after = max(after, at+1)
		in, done := slot.InWeek(week)
		if !strings.Contains(in.Note, slot.Note) {
			in.Note = joined(slot.Note, "\n", in.Note)
		}
		if i == 0 && day.name != m.name && !strings.EqualFold(day.name, day.key) {
			in.Note = joined(day.name, "\n", in.Note)
		}
		if slot.Slot = in; done {
			m.rows[at].weeks[week] = slot
		}
	}
}

func weekOf(s plan.Slot) plan.SlotWeek {
	return plan.SlotWeek{
		Sets: s.Sets, Reps: s.Reps, RepsMax: s.RepsMax, Seconds: s.Seconds, Metres: s.Metres, Targets: s.Targets,
		RestSeconds: s.RestSeconds, Tempo: s.Tempo, Note: s.Note, Test: s.Test,
	}
}

func setsOnly(w plan.SlotWeek) plan.SlotWeek {
	w.RestSeconds, w.Tempo, w.Note, w.Test = 0, "", "", false
	return w
}
