package plantext

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// untitled names a plan whose text does not.
const untitled = "My plan"

// placed is a slot and where it was written.
type placed struct {
	plan.Slot
	line     int
	progress string
	weekly   bool
	written  map[int]*work
}

// sitting is one day as it is in some weeks.
type sitting struct {
	line               int
	key, name, weekday string
	weeks              []int
	slots              []placed
}

// assembler makes a plan of the lines that were read.
type assembler struct{ *reader }

// assemble makes the plan from what was read, and checks it.
func (r assembler) assemble() {
	p := &r.out.Plan
	p.Name, r.out.Untitled = cmp.Or(p.Name, untitled), p.Name == ""
	for _, s := range r.sections {
		s.joinBackOffs()
		r.markRounds(s)
		r.sayLayout(s)
	}
	length := r.settleWeeks()
	r.checkTitle(length)
	r.checkWeekStart(length)
	days := r.byWeek(r.sittings(length), length)
	if len(days) == 0 && len(r.out.Problems) == 0 {
		r.problemAt(1, "There is no exercise here yet. Write one on each line, such as “Squat 3x5”.")
	}
	if len(days) > plan.MaxDays {
		r.problemAt(days[plan.MaxDays].line, "A plan takes at most %d days. To repeat days, put them under headings such as “Week 2”.", plan.MaxDays)
		days = days[:plan.MaxDays]
	}
	r.checkWeekdays(days)
	ids := map[[2]string]string{}
	for i, day := range days {
		p.Days = append(p.Days, plan.Day{Name: cmp.Or(day.name, "Day "+strconv.Itoa(i+1)), Weekday: day.weekday})
		for _, slot := range day.slots {
			if len(p.Days[i].Slots) == plan.MaxSlots {
				r.problemAt(slot.line, "A day takes at most %d exercises. Start another with a line such as “Day 2”.", plan.MaxSlots)
				break
			}
			r.check(slot.line, plan.Day{Name: p.Days[i].Name, Slots: []plan.Slot{slot.Slot}})
			if key := [2]string{slot.Exercise, slot.progress}; slot.progress != "" {
				ids[key] = cmp.Or(ids[key], freeID(slot.Exercise, slotIDs(p)))
				slot.ID = ids[key]
			}
			p.Days[i].Slots = append(p.Days[i].Slots, slot.Slot)
		}
	}
	p.AssignIDs()
	r.addMaxes(ids)
	r.checkWeekly(days)
	r.checkWhole()
	r.sayMentions()
}

// checkTitle asks about a name that speaks of more weeks than the text has.
func (r assembler) checkTitle(length int) {
	title, said := lineOf(r.out.Plan.Name).cursor, 0
	if count := title.from(title.find("# -? week|weeks|wk|wks")); count.take("# -? week|weeks|wk|wks") && !count.sees("out|to|#") {
		said = int(count.n)
	} else if span := title.from(title.find("week|weeks|wk|wks #")); !span.done() {
		said = len(span.weeks())
	}
	if said > max(length, 1) && !r.namedExactly && (len(r.out.Problems) == 0 || !r.headed()) {
		r.problemAt(r.keyLines["name"], "This speaks of %d weeks, and the plan has %d so far. Add the line “Block: %[1]d weeks”, or if it is only the name, start it with “Plan:”.", said, max(length, 1))
		r.offer(Fix{Label: "It is " + prose.Count(said, "week"), Add: "Block: " + strconv.Itoa(said) + " weeks"})
	}
}

// sittings are the sections that hold exercises, one for each weekday that a heading names.
func (r assembler) sittings(length int) (all []sitting) {
	explicit := slices.ContainsFunc(r.sections, func(s *section) bool { return s.explicit && len(s.entries) > 0 })
	for i, s := range r.sections {
		switch {
		case len(s.entries) == 0:
			if s.rests && s.weekdays == nil {
				r.remarkAt(s.line, "Days with no weekday are done in turn, whenever you train, so a rest day is left out.")
			}
			if !s.broken && !s.rests {
				r.secondProblem(s.line, "This day has no exercises. Write them below it, like “Running 5 km” or “Squat 3x5”. If it has nothing to log, write it like “Tuesday: rest // sauna”.")
			}
			continue
		case s.explicit:
		case s.name == "" && !s.broken && (explicit || i == 0 && len(r.sections) > 1 && r.sections[1].name != ""):
			r.secondProblem(s.line, "This exercise stands under no day. Move it below each day that it is for, or put a heading such as “Day 1” above it, or start the line with //.")
			continue
		case explicit && s.broken:
			continue
		case explicit:
			r.secondProblem(s.line, "“%s” could be a day or a part of one. Head a day like “Day 4: %[1]s” or “Friday: %[1]s”. For a part of the day above, start this line with //.", clip(s.name))
			continue
		}
		slots, name := r.slotsOf(s, length), s.name
		if !lineOf(s.label).sees("day #") {
			name = joined(s.label, ": ", name)
		}
		weekdays := s.weekdays
		if weekdays == nil {
			weekdays = []string{""}
		}
		for _, weekday := range weekdays {
			all = append(all, sitting{s.line, cmp.Or(weekday, s.label, strings.ToLower(name)), cmp.Or(name, s.label, prose.Capital(weekday)), weekday, s.weeks, slots})
		}
	}
	return all
}

// slotsOf gives neighbours that were written as a superset its letter.
func (r assembler) slotsOf(s *section, length int) []placed {
	slots := make([]placed, len(s.entries))
	used := map[string]bool{}
	for _, e := range s.entries {
		used[e.letter], used[e.slot.Superset] = true, true
	}
	for i, e := range s.entries {
		slots[i] = placed{r.slotOf(e, s.weeks, length), e.line, e.progress, e.weekly, e.weeks}
		switch {
		case e.superset == "" || e.slot.Superset != "":
		case i > 0 && s.entries[i-1].superset == e.superset:
			slots[i].Superset = slots[i-1].Superset
			if own, first := e.base.groups, s.entries[i-1].base.groups; len(own) == 1 && !own[0].counted() && !own[0].open && len(first) > 0 && first[0].count > 1 {
				r.secondProblem(e.line, "Give this its number of sets too, like “%dx10” or “%[1]dx30s”.", first[0].count)
			}
		case i+1 < len(slots) && s.entries[i+1].superset == e.superset:
			letter := e.letter
			for next := 'A'; letter == ""; next++ {
				if !used[string(next)] {
					letter, used[string(next)] = string(next), true
				}
			}
			slots[i].Superset = letter
		}
	}
	return slots
}

// checkWeekly refuses "add 5 kg a week" on a lift that would rise more often than that.
func (r assembler) checkWeekly(days []sitting) {
	slots, at := r.out.Plan.Slots(), 0
	for _, day := range days {
		for _, written := range day.slots[:min(len(day.slots), plan.MaxSlots)] {
			own := slots[at]
			if at++; written.weekly && slices.ContainsFunc(slots, func(s *plan.Slot) bool { return s != own && s.ID == own.ID }) {
				r.secondProblem(written.line, "This lift is on several days, and rises each time it is done. Write the step for one workout, like “add 2.5 kg each time”.")
			}
		}
	}
}

// check holds one slot to the plan's limits, so that each fault is told with its own line.
func (r assembler) check(line int, day plan.Day) {
	day.Slots = append(day.Slots, plan.Slot{Exercise: "any"}) // so that a slot may skip every week
	alone := plan.Plan{Name: untitled, Days: []plan.Day{day}}
	if err := alone.Validate(); err != nil {
		message := strings.TrimPrefix(strings.TrimPrefix(err.Error(), "Day 1"), ", exercise 1")
		r.secondProblem(line, "%s", prose.Capital(strings.TrimLeft(message, ",: ")))
	}
}

func (r assembler) addMaxes(ids map[[2]string]string) {
	p := &r.out.Plan
	for _, written := range r.maxes {
		written.Slot = ids[[2]string{written.Exercise, written.progress}]
		switch err := written.Validate(); {
		case err != nil:
			r.problemAt(written.line, "%s", err)
		case written.progress != "" && written.Slot == "":
			r.problemAt(written.line, "No line of that exercise says “progress %s”. Take it off this one.", clip(written.progress))
		case slices.ContainsFunc(p.TrainingMaxes, written.SameLift):
			r.problemAt(written.line, "That exercise already has a max. Keep one of them.")
		default:
			p.TrainingMaxes = append(p.TrainingMaxes, written.DatedWeight)
		}
	}
}

func (r assembler) checkWhole() {
	p := &r.out.Plan
	if length := utf8.RuneCountInString(p.Description); length > plan.MaxText {
		r.problemAt(r.keyLines["description"], "The words that are not exercises come to %d characters, and a description takes %d. Shorten them.", length, plan.MaxText)
	}
	if len(r.out.Problems) > 0 {
		return
	}
	if refusal, ok := errors.AsType[*fault.Error](p.Validate()); ok {
		field, _ := refusal.Details["field"].(string)
		field, _, _ = strings.Cut(field, "[")
		r.problemAt(max(r.keyLines[field], 1), "%s", refusal.Message)
	}
}
