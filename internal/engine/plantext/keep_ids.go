package plantext

import (
	"slices"
	"strconv"
	"strings"

	"rerack/internal/engine/plan"
)

// KeepIDs gives a plan that was read from text the ids of the plan that it replaces, so that the days keep their
// place and the slots their progression. What is new gets an id that the old plan does not use.
func KeepIDs(p, old *plan.Plan) {
	keepDayIDs(p, old)
	type spot struct {
		day  string
		slot *plan.Slot
	}
	spots := func(p *plan.Plan) (all []spot) {
		for _, day := range p.Days {
			for i := range day.Slots {
				all = append(all, spot{day.ID, &day.Slots[i]})
			}
		}
		return all
	}
	sameSets := func(a, b spot) bool {
		return setsOnly(weekOf(*a.slot)).Equal(setsOnly(weekOf(*b.slot))) && a.slot.Rule.Equal(b.slot.Rule) && slices.EqualFunc(a.slot.Weeks, b.slot.Weeks, plan.SlotWeek.Equal)
	}
	ids, given := map[string]string{}, map[string]bool{}
	before := spots(old)
	for _, alike := range []func(a, b spot) bool{
		func(a, b spot) bool { return a.day == b.day && sameSets(a, b) },
		sameSets,
		func(a, b spot) bool { return a.day == b.day },
		func(spot, spot) bool { return true },
	} {
		for _, now := range spots(p) {
			for _, was := range before {
				if now.slot.Exercise == was.slot.Exercise && ids[now.slot.ID] == "" && !given[was.slot.ID] && alike(now, was) {
					ids[now.slot.ID], given[was.slot.ID] = was.slot.ID, true
				}
			}
		}
	}
	taken := slotIDs(old)
	for _, slot := range p.Slots() {
		if ids[slot.ID] == "" {
			ids[slot.ID] = freeID(slot.Exercise, taken)
			taken[ids[slot.ID]] = true
		}
		slot.ID = ids[slot.ID]
	}
	for i := range p.TrainingMaxes {
		p.TrainingMaxes[i].Slot = ids[p.TrainingMaxes[i].Slot]
	}
}

func keepDayIDs(p, old *plan.Plan) {
	for i := range p.Days {
		p.Days[i].ID = ""
	}
	shared := func(a, b plan.Day) int {
		return len(slices.DeleteFunc(slices.Clone(a.Slots), func(s plan.Slot) bool {
			return !slices.ContainsFunc(b.Slots, func(other plan.Slot) bool { return other.Exercise == s.Exercise })
		}))
	}
	sameLifts := func(a, b plan.Day) bool { return len(a.Slots) == len(b.Slots) && shared(a, b) == len(a.Slots) }
	// "Day 2" only says where a day stands, so its exercises say more of which day it is.
	for _, alike := range []func(a, b plan.Day) bool{
		func(a, b plan.Day) bool { return a.Name == b.Name && a.Weekday == b.Weekday && sameLifts(a, b) },
		func(a, b plan.Day) bool { return strings.EqualFold(a.Name, b.Name) && !lineOf(a.Name).sees("day # $") },
		sameLifts,
		func(a, b plan.Day) bool { return 2*shared(a, b) > len(a.Slots) },
		func(a, b plan.Day) bool { return a.Name == b.Name || a.Weekday != "" && a.Weekday == b.Weekday },
		func(plan.Day, plan.Day) bool { return len(p.Days) == len(old.Days) },
	} {
		for i := range p.Days {
			for _, was := range old.Days {
				if day := &p.Days[i]; day.ID == "" && p.Day(was.ID) == nil && alike(*day, was) {
					day.ID = was.ID
				}
			}
		}
	}
	for i := range p.Days {
		for n := 1; p.Days[i].ID == ""; n++ {
			if id := "d" + strconv.Itoa(n); p.Day(id) == nil && old.Day(id) == nil {
				p.Days[i].ID = id
			}
		}
	}
}

func slotIDs(p *plan.Plan) map[string]bool {
	taken := map[string]bool{}
	for _, slot := range p.Slots() {
		taken[slot.ID] = true
	}
	return taken
}

func freeID(exercise string, taken map[string]bool) string {
	id := exercise
	for n := 2; taken[id]; n++ {
		id = exercise + "-" + strconv.Itoa(n)
	}
	return id
}
