package gym

import (
	"cmp"
	"fmt"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// Pairs assumed of a plate that is listed without a count.
const (
	assumedPairs         = 2
	assumedHeaviestPairs = 4
)

// applyLoads changes the stock by every number that makes sense, and reports the others.
// A stock nobody has set yet takes on the first unit that is named.
func (r *reading) applyLoads(loads Loads) Loads {
	untouched := loads.Unit == "" || fmt.Sprint(loads) == fmt.Sprint(DefaultLoads(loads.Unit))
	if unit := unitOf(r.tokens); unit != "" && untouched {
		loads = DefaultLoads(unit)
	}
	said := map[movement.Equipment][]token{}
	for _, m := range r.mentions {
		if len(m.numbers) == 0 || m.isDumbbells() {
			continue
		}
		item, numbers := m.items[0], m.numbers
		if comesInSizes(item) {
			numbers = slices.Concat(said[item], []token{{role: comma}}, numbers) // "45 lb plates and 25 lb plates"
		}
		changed := loads.WithDefaults()
		if len(m.items) == 1 && changed.take(item, readAmounts(numbers, changed.Unit)) && changed.Validate() == nil {
			loads, said[item] = changed, numbers
		} else {
			r.stray(r.tokens[m.at].text + " " + spell(m.numbers))
		}
	}
	return loads
}

func comesInSizes(item movement.Equipment) bool {
	return item == movement.Kettlebell || item == movement.WeightPlate
}

func unitOf(tokens []token) measure.Unit {
	for _, t := range tokens {
		if unit, ok := measure.ParseUnit(t.text); ok {
			return unit
		}
	}
	return ""
}

// amounts are the numbers said about one piece of equipment.
type amounts struct {
	// sizes holds each weight, with its pairs if they were counted.
	sizes []Plate
	step  float64
	// ranged is "up to 50" or "5 to 50"; floor is "from 5".
	ranged, floor bool
}

func readAmounts(tokens []token, unit measure.Unit) amounts {
	said := cmp.Or(unitOf(tokens), unit)
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.is(filler, unitName, article) })
	var a amounts
	counted := 0
	for i, t := range tokens {
		weight := measure.Round(measure.Of(t.value, said).In(unit), 2)
		switch next := roleAt(tokens, i+1); {
		case t.role != number:
			a.ranged = a.ranged || t.is(upTo, over)
			a.floor = a.floor || t.role == from
			if t.role == pairs && roleAt(tokens, i-1) != number {
				counted = 1
			}
		case next == times:
			counted = max(int(min(t.value, 1000))/2, 1)
		case next == pairs:
			counted = int(min(t.value, 1000))
		case next == stepOf && roleAt(tokens, i+2) != number, a.step == 0 && roleAt(tokens, i-1) == stepOf:
			a.step = weight
		default:
			a.sizes, counted = append(a.sizes, Plate{weight, counted}), 0
		}
	}
	slices.SortStableFunc(a.sizes, func(a, b Plate) int { return cmp.Compare(b.Weight, a.Weight) })
	return a
}

func roleAt(tokens []token, at int) role {
	if at < 0 || at >= len(tokens) {
		return unknown
	}
	return tokens[at].role
}

// take sets the stock of one piece of equipment, and reports whether the amounts suit it.
func (l *Loads) take(item movement.Equipment, a amounts) bool {
	if slices.ContainsFunc(a.sizes, func(p Plate) bool { return p.Weight <= 0 }) {
		return false
	}
	bar := map[movement.Equipment]*float64{
		movement.Barbell: &l.Bar, "ez_bar": &l.EZBar, "trap_bar": &l.TrapBar, movement.SmithMachine: &l.Smith,
	}[item]
	switch {
	case item == movement.Cable, item == "lat_pulldown":
		l.StackStep = cmp.Or(a.step, l.StackStep)
		if len(a.sizes) > 0 {
			l.StackMax = a.sizes[0].Weight
		}
	case len(a.sizes) == 0:
		return false
	case item == movement.Kettlebell:
		l.takeKettlebells(a)
	case item == movement.WeightPlate:
		return l.takePlates(a)
	case bar != nil && len(a.sizes) == 1 && !a.ranged && a.sizes[0].Weight <= 2*DefaultLoads(l.Unit).Bar:
		*bar = a.sizes[0].Weight
	default:
		return false
	}
	return true
}

func (l *Loads) takeKettlebells(a amounts) {
	var bells []float64
	for _, size := range slices.Backward(a.sizes) {
		bells = append(bells, size.Weight)
	}
	switch {
	case a.step > 0 && len(bells) == 2:
		bells = steps(bells[0], a.step, min(bells[1], ceiling), ceiling)
	case a.ranged:
		for _, usual := range DefaultLoads(l.Unit).Kettlebells {
			if usual < a.sizes[0].Weight && (len(a.sizes) == 1 || usual > bells[0]) {
				bells = append(bells, usual)
			}
		}
	}
	slices.Sort(bells)
	l.Kettlebells = slices.Compact(bells)
}

// takePlates refuses a range or a total ("100 kg of plates"), which do not say what can be loaded.
func (l *Loads) takePlates(a amounts) bool {
	if a.ranged || a.sizes[0].Weight > measure.Of(50, measure.Kg).In(l.Unit) {
		return false
	}
	a.sizes[0].Pairs = cmp.Or(a.sizes[0].Pairs, assumedHeaviestPairs)
	for i := range a.sizes {
		a.sizes[i].Pairs = cmp.Or(a.sizes[i].Pairs, assumedPairs)
	}
	l.Plates = a.sizes
	return true
}
