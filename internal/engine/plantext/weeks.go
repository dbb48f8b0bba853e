package plantext

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rerack/internal/engine/plan"
)

func lastOf(weeks []int) int { return slices.Max(append([]int{0}, weeks...)) }

func (r assembler) headed() bool {
	return slices.ContainsFunc(r.sections, func(s *section) bool { return s.weeks != nil })
}

func (r assembler) entries() (all []*entry) {
	for _, s := range r.sections {
		all = append(all, s.entries...)
	}
	return all
}

// settleWeeks applies the lines that are for several exercises or whole weeks, and returns the plan's length.
func (r assembler) settleWeeks() (length int) {
	if len(r.spans) == 1 && r.spans[0].deload && r.spans[0].used && r.spans[0].weeks[0] > 1 && r.sections[0].weeks != nil {
		r.problemAt(r.spans[0].line, "Above the days, this would make them all a deload. Move it to the end of the text.")
	}
	r.startAtOne()
	r.startOwnWeeksAtOne()
	for _, s := range r.spans {
		switch length = max(length, lastOf(s.weeks)); {
		case s.off && s.used:
			r.secondProblem(s.line, "Exercises stand below a week that is off. Give them a week's heading of their own, or move this line to the end.")
		case s.off:
			r.commons = append(r.commons, common{entry: forAll(s.weeks, work{line: s.line, SlotWeek: plan.SlotWeek{Skip: true}}), eases: true})
		case s.deload && !s.used:
			r.ease(s)
		case !s.used && s.repeats == 0 && slices.ContainsFunc(r.spans, func(other *span) bool { return slices.Equal(other.weeks, s.weeks) && (other.used || other.repeats > 0) }):
		case !s.used && (s.repeats == 0 || !r.headed()):
			r.secondProblem(s.line, "No day stands below this week. To change some weeks write “For all: Week 2: 4 sets”, or head the first days “Week 1” and write “Week 2: same as week 1”. A week with no training is “Week 2: off”. If it is only a note, start the line with //.")
		}
	}
	r.shareOut()
	for _, e := range r.entries() {
		length = max(length, lastOf(e.only), lastOf(slices.Collect(maps.Keys(e.weeks))))
	}
	if whole := r.out.Plan.CycleWeeks(); length > 1 && whole > length {
		r.remarkAt(r.keyLines["blocks"], "Weeks are written up to %d. After that an exercise has its own line's sets, and one that is only for some weeks is left out. "+
			"To repeat weeks 1 to %[1]d instead, take the “Block” line out.", length)
	}
	length = min(max(length, r.out.Plan.CycleWeeks()), plan.MaxWeeks)
	r.addBlocks(length)
	return length
}

// ease makes a deload that is not written out. Where no week has a heading, its block does all of that.
func (r assembler) ease(s *span) {
	const lighter = 20
	week := s.weeks[0]
	if r.headed() {
		if slices.ContainsFunc(r.spans, func(other *span) bool { return other.used && slices.Equal(other.weeks, s.weeks) }) {
			return // written out under a second heading
		}
		if !slices.ContainsFunc(r.spans, func(other *span) bool { return other.repeats > 0 && slices.Contains(other.weeks, week) }) {
			s.repeats = week - 1
			r.remarkAt(s.line, "The deload has the exercises of week %d. For another week's, add a line such as “Week %d: same as week 1”.", s.repeats, week)
		}
		if slices.ContainsFunc(r.commons, func(c common) bool { return c.names == nil && c.day == nil && c.weeks[week] != nil }) {
			return // the text says how it is lighter
		}
		all := forAll(s.weeks, work{line: s.line, change: change{half: true, percent: lighter, unwritten: true}})
		r.commons = append(r.commons, common{entry: all, eases: true})
	}
	r.remarkAt(s.line, "Where the deload is not written out, it is half the sets at about 80%% of the weight.")
}

const startsLater = "The text starts at week %d, which is the plan's week 1."

// startAtOne renumbers the weeks of a text that is part of a longer program, such as its weeks 5 to 8.
func (r assembler) startAtOne() {
	if !r.headed() || slices.ContainsFunc(r.commons, func(c common) bool { return len(c.weeks)+len(c.only) > 0 }) {
		return
	}
	first := plan.MaxWeeks
	for _, s := range r.sections {
		if len(s.entries) > 0 && s.weeks == nil || slices.ContainsFunc(s.entries, func(e *entry) bool { return len(e.weeks)+len(e.only) > 0 }) {
			return
		}
	}
	for _, s := range r.spans {
		first = min(first, s.weeks[0], cmp.Or(s.repeats, first))
	}
	for _, s := range r.spans {
		s.repeats = max(s.repeats-first+1, 0)
		for i := range s.weeks {
			s.weeks[i] -= first - 1 // which the sections under it share
		}
	}
	if first > 1 {
		r.remarkAt(r.spans[0].line, startsLater, first)
	}
}

// startOwnWeeksAtOne is startAtOne where each exercise lists its weeks, as under a table's calendar weeks.
func (r assembler) startOwnWeeksAtOne() {
	all := r.entries()
	// Only an exercise with no sets of its own shows that the earlier weeks do not exist.
	at := slices.IndexFunc(all, func(e *entry) bool {
		return len(e.weeks) > 0 && !slices.ContainsFunc(e.base.groups, group.hasAmount) && !e.open && e.slot.Rule.Policy == ""
	})
	for _, c := range r.commons {
		all = append(all, c.entry)
	}
	first := plan.MaxWeeks
	for _, e := range all {
		first = slices.Min(slices.AppendSeq(append([]int{first}, e.only...), maps.Keys(e.weeks)))
	}
	if len(r.spans) > 0 || at < 0 || first == 1 || all[at].weeks[first] == nil || all[at].only != nil {
		return
	}
	for _, e := range all {
		weeks, only := map[int]*work{}, e.only[:0:0]
		for week, w := range e.weeks {
			weeks[week-first+1] = w
		}
		for _, week := range e.only {
			only = append(only, week-first+1)
		}
		e.weeks, e.only = weeks, only
	}
	r.remarkAt(all[at].line, startsLater, first)
}

// repeatInto gives a week that is the same as an earlier one the days that it does not write itself.
func (r assembler) repeatInto(week int) {
	at := slices.IndexFunc(r.spans, func(s *span) bool { return s.repeats > 0 && slices.Contains(s.weeks, week) })
	if at < 0 {
		return
	}
	from := r.spans[at].repeats
	own := slices.DeleteFunc(slices.Clone(r.sections), func(s *section) bool { return !slices.Contains(s.weeks, week) })
	for _, s := range r.sections {
		if !slices.Contains(s.weeks, from) || slices.ContainsFunc(own, s.sameDay) {
			continue
		}
		s.weeks = append(slices.Clip(s.weeks), week)
		for _, e := range s.entries {
			if earlier := e.weeks[from]; earlier != nil && e.weeks[week] == nil {
				same := *earlier
				same.repeated, same.shared, e.weeks[week] = true, parts{}, &same
			}
		}
	}
}

func (s *section) sameDay(other *section) bool {
	if s.weekdays != nil {
		return slices.Equal(s.weekdays, other.weekdays)
	}
	return s.label == other.label && (s.label != "" || strings.EqualFold(s.name, other.name))
}

// addBlocks makes blocks of the weeks' headings, unless the text lists its own. "Block: 6 weeks" gives only a length.
func (r assembler) addBlocks(length int) {
	p := &r.out.Plan
	if len(r.spans) == 0 {
		return
	}
	listed := len(p.Blocks) > 1 || len(p.Blocks) == 1 && (p.Blocks[0].Name != "" || p.Blocks[0].Deload)
	var blocks []plan.Block
	for week := 1; week <= length; week++ {
		var next plan.Block
		for _, s := range r.spans {
			if !slices.Contains(s.weeks, week) {
				continue
			}
			if next.Name, next.Deload = cmp.Or(s.title, next.Name), next.Deload || s.deload; listed && s.deload && !plan.BlockOf(p, week).Deload {
				r.secondProblem(s.line, "The “Block” lines do not have this deload. Give it one in its place among them, like “Block: Easy, 1 week, deload”, or take them out.")
			}
		}
		if n := len(blocks); n == 0 || blocks[n-1].Name != next.Name || blocks[n-1].Deload != next.Deload {
			blocks = append(blocks, next)
		}
		blocks[len(blocks)-1].Weeks++
	}
	if !listed && (len(blocks) > 1 || !blocks[0].Deload && (length > 1 || blocks[0].Name != "")) {
		p.Blocks, r.keyLines["blocks"] = blocks, r.spans[0].line
	}
}
