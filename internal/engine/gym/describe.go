package gym

import (
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// MaxDescription is how many bytes of a description are read.
const MaxDescription = 4000

// Description is what a few words say about a gym.
type Description struct {
	Equipment []movement.Equipment
	Loads     Loads
	// NotUnderstood holds the words that changed nothing, so that the person can be told.
	NotUnderstood []string
}

// Describe reads a new gym from words such as "no barbell, dumbbells up to 50 and a cable stack".
// One that only says what is missing starts from a commercial gym. Numbers are in unit unless it names another.
func Describe(text string, unit measure.Unit) Description {
	r := read(text, false)
	g := Gym{Loads: DefaultLoads(unit)}
	if strings.TrimSpace(text) == "" || (r.negates && !r.affirms()) {
		g = Commercial("", "", unit)
	}
	g = r.apply(g)
	return Description{Equipment: g.Equipment, Loads: g.Loads, NotUnderstood: r.strays}
}

// Amend returns the gym changed by words such as "no barbell today" or "also has bands".
// "Only" replaces the equipment. Weights that are not mentioned stay.
func (g Gym) Amend(text string) (amended Gym, notUnderstood []string) {
	r := read(text, impliesDumbbells(g))
	// "I only have 2 and 4 kg dumbbells" corrects weights that were given before, and leaves the bench.
	if g.Has(movement.Dumbbell) && g.Loads.handSetFor(movement.Dumbbells) != (handSet{}) &&
		len(r.mentions) == 1 && r.mentions[0].isDumbbells() && len(r.mentions[0].numbers) > 0 {
		r.only = false
	}
	amended = r.apply(g)
	return amended, r.strays
}

func (r *reading) affirms() bool {
	return slices.ContainsFunc(r.mentions, func(m *mention) bool { return !m.absent && !m.limited })
}

func (r *reading) apply(g Gym) Gym {
	held, owned := g.Equipment, g.Has(movement.Dumbbell)
	switch {
	case r.everything:
		held = slices.Concat(held, Commercial("", "", g.Loads.Unit).Equipment)
	case r.bare, r.only && r.affirms():
		held = nil
	}
	present := map[movement.Equipment]bool{}
	for _, item := range held {
		present[item] = true
	}
	// What is named outright beats what is implied, wherever it comes: "a cable but no machines".
	for _, m := range r.mentions {
		for _, item := range m.implies() {
			present[item] = !m.absent
		}
	}
	for _, m := range r.mentions {
		if len(m.items) == 1 {
			present[m.items[0]] = !m.absent
		}
	}
	g.Equipment = slices.DeleteFunc(movement.AllEquipment(), func(item movement.Equipment) bool { return !present[item] })
	var restated bool
	if g.Loads, restated = r.applyDumbbells(r.applyLoads(g.Loads), owned); restated {
		g.ListedAt = time.Time{} // Saving dates the list afresh, so that "no 8s" holds even if they were logged.
	}
	return g
}

// implies lists what comes or goes with a mention: a bar brings plates, and "no barbell" takes the special bars too.
func (m *mention) implies() []movement.Equipment {
	item := m.items[0]
	switch {
	case m.absent && item == movement.Barbell:
		return slices.Concat(m.items, []movement.Equipment{"ez_bar", "trap_bar", "safety_squat_bar", "swiss_bar", "landmine"})
	case m.absent && slices.Equal(m.items, benchPress()):
		return m.items[:1]
	case len(m.items) > 1:
		return m.items
	case m.absent && item == movement.Bench:
		return []movement.Equipment{"decline_bench", "preacher_bench"}
	case !m.absent && slices.Contains([]movement.Equipment{movement.Barbell, movement.SmithMachine, "ez_bar", "trap_bar"}, item):
		return []movement.Equipment{movement.WeightPlate}
	}
	return nil
}
