package transfer

import (
	"cmp"
	"math"
	"slices"
	"time"

	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

const (
	// zoneSlack is how far, in seconds, a phone that has travelled moves the times in its next export.
	zoneSlack = 14 * 60 * 60
	// roundingKg is how far a weight moves when an app converts it to the other unit.
	roundingKg = 0.26
	// A file that changes the numbers of most of its sets, and of more than fewSets, is being read in another way.
	fewSets = 30
	// correctionsListed bounds those that a report names.
	correctionsListed = 250
)

// Corrected names a set or a measurement that a newer export changes.
type Corrected struct {
	Line int    `json:"line,omitempty"`
	Date string `json:"date"`
	Was  string `json:"was"`
	Now  string `json:"now"`
}

// correction is a set of the log that the file says something else of than the last file did.
type correction struct {
	broughtSet
	workoutID string
	// file is the set as the file has it, and source its line.
	file   workout.Set
	source importer.Source
	// Each is true for a part that the file changes, and that the person has not changed here.
	numbers, details, exercise bool
}

// corrector finds corrections by comparing three things: what was imported, what the file says and what the log has.
type corrector struct {
	in      *importRun
	brought map[string][]broughtSet
	// reach is the start of the file's last workout, and reached that of the last file to speak of a set or an import, by its id.
	reach   int64
	reached map[string]int64
	// outdated holds, by set, what earlier files said before a correction.
	outdated map[string][]importer.Said
	// inFile holds the file's names. meanings counts the log's sets by their imported name and their exercise.
	inFile   map[uint32]bool
	meanings map[uint32]map[string]int

	found                            []correction
	compared, edited, older, unclear int
}

// findCorrections lists what a newer export of the same app changes in the sets that earlier ones brought.
func findCorrections(in *importRun, verdicts []importer.Verdict) []correction {
	in.ledger.Reach = max(in.ledger.Reach, reachOf(in.file.Workouts, in.edit.View.Now))
	if len(in.stored) == 0 {
		return nil
	}
	c := newCorrector(in)
	for i, v := range verdicts {
		if v.Known && !in.file.Workouts[i].Recorded {
			c.compare(in.file.Workouts[i], v)
		}
	}
	renumbered := 0
	for _, one := range c.found {
		if one.numbers {
			renumbered++
		}
	}
	if renumbered > fewSets && 2*renumbered > c.compared {
		in.counted(renumbered, "Most sets have other numbers than when they were imported, so none is changed. Check the unit, or undo the earlier import first")
		return nil
	}
	in.counted(c.edited, "Sets that you changed both here and in the other app stay as they are here")
	in.counted(c.older, "Sets that came from a newer export than this one stay as they are")
	in.counted(c.unclear, "Sets that differ from the log, and could be a correction of any of several, are left out")
	return c.found
}

func reachOf(all []importer.Workout, now time.Time) (last int64) {
	for _, w := range all {
		if !w.StartedAt.After(now) {
			last = max(last, w.StartedAt.Unix())
		}
	}
	return last
}

func newCorrector(in *importRun) *corrector {
	c := &corrector{
		in: in, brought: broughtSets(in.edit, in.stored), reach: in.ledger.Reach, reached: map[string]int64{},
		outdated: map[string][]importer.Said{}, inFile: map[uint32]bool{}, meanings: map[uint32]map[string]int{},
	}
	for _, entry := range in.edit.View.Documents.Imports {
		ledger := cmp.Or(in.stored[entry.ID], &store.Ledger{})
		c.reached[entry.ID] = ledger.Reach
		for _, r := range ledger.Receipts { // Older ledgers have no Reach.
			if r.Start <= entry.At.Unix() {
				c.reached[entry.ID] = max(c.reached[entry.ID], r.Start)
			}
		}
		for _, made := range ledger.Corrections {
			c.reached[made.Set], c.outdated[made.Set] = ledger.Reach, append(c.outdated[made.Set], made.Was.Said)
		}
	}
	for _, w := range in.file.Workouts {
		for _, set := range w.Sets {
			c.inFile[importer.SaidOf(set).Name()] = true
		}
	}
	for _, sets := range c.brought {
		for _, b := range sets {
			if c.meanings[b.said().Name()] == nil {
				c.meanings[b.said().Name()] = map[string]int{}
			}
			if b.set != nil {
				c.meanings[b.said().Name()][b.set.Exercise]++
			}
		}
	}
	return c
}

func (c *corrector) compare(s importer.Workout, v importer.Verdict) {
	brought, w := c.brought[v.Receipt.Workout], c.in.edit.View.Workout(v.Receipt.Workout)
	if len(brought) == 0 || w == nil || !w.DeletedAt.IsZero() {
		return
	}
	var earlier, later []importer.Said
	var places []int
	for _, b := range brought {
		earlier = append(earlier, b.said())
	}
	for i, set := range s.Sets {
		if _, isNew := slices.BinarySearch(v.New, i); !isNew {
			later, places = append(later, importer.SaidOf(set)), append(places, i)
		}
	}
	pairs, unclear := importer.PairSets(earlier, later)
	c.unclear += min(unclear, v.Changed)
	own := addedHere(w, brought)
	for _, pair := range pairs {
		// Another app may count a weight in another way.
		if b, i := brought[pair.Earlier], places[pair.Later]; b.set != nil && b.from.Format == c.in.file.Format {
			c.compared++
			c.judge(w, own, correction{broughtSet: b, workoutID: w.ID, file: s.Sets[i], source: s.Sources[i]})
		}
	}
}

func (c *corrector) judge(w *workout.Workout, own map[ownSet]bool, one correction) {
	was, now, set := one.said(), importer.SaidOf(one.file), *one.set
	numbers := !was.SameNumbers(one.file) && !now.SameNumbers(set) && !c.onlyTheUnit(set, one.file) && !own[ownSet{set.Exercise, now.Numbers()}]
	details := was.Details != 0 && was.Details != now.Details && !now.SameDetails(set)
	one.numbers, one.details = numbers && was.SameNumbers(set), details && was.SameDetails(set)
	one.exercise = was.Name() != now.Name() && c.moved(w, set, was.Name())
	if numbers != one.numbers || details != one.details {
		c.edited++
	}
	switch {
	case !one.numbers && !one.details && !one.exercise:
	case c.isOlder(one, now):
		c.older++
	default:
		c.found = append(c.found, one)
	}
}

// isOlder goes by how far the files reach. Of two that end together, the one that was corrected is the older.
func (c *corrector) isOlder(one correction, now importer.Said) bool {
	reached := max(c.reached[one.from.ID], c.reached[one.set.ID])
	wasSaid := slices.ContainsFunc(c.outdated[one.set.ID], func(was importer.Said) bool {
		return was.Mark == now.Mark && cmp.Or(was.Details, now.Details) == now.Details
	})
	return c.reach < reached-zoneSlack || wasSaid && c.reach <= reached+zoneSlack
}

// onlyTheUnit spots a weight that the app has converted, or a question about the unit that was answered another way.
func (c *corrector) onlyTheUnit(set, file workout.Set) bool {
	same := set.Unit != file.Unit && (math.Abs(set.Kg()-file.Kg()) < roundingKg || set.Value == file.Value && c.in.choices.Unit != "")
	set.Weight = file.Weight
	return same && importer.SaidOf(file).SameNumbers(set)
}

// ownSet is the exercise and the numbers of a set that the person added. A file's set with those numbers stands for it.
type ownSet struct {
	exercise string
	numbers  importer.Mark
}

func addedHere(w *workout.Workout, brought []broughtSet) map[ownSet]bool {
	imported, own := map[string]bool{}, map[ownSet]bool{}
	for _, b := range brought {
		if b.set != nil {
			imported[b.set.ID] = true
		}
	}
	for _, set := range w.Sets {
		if !imported[set.ID] {
			own[ownSet{set.Exercise, importer.SaidOf(set).Numbers()}] = true
		}
	}
	return own
}

// moved tells a change of exercise in one workout from a renamed exercise, whose old name is gone from the whole file.
// The person has not moved the set themselves if that name's sets in other workouts are of its exercise too.
func (c *corrector) moved(w *workout.Workout, set workout.Set, name uint32) bool {
	return c.inFile[name] && c.meanings[name][set.Exercise] > len(w.Logged(set.Row))
}
