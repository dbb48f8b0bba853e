package transfer

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// plansKeptFree leaves the person room for plans of their own.
const plansKeptFree = 10

func sourceOf(routine plan.Plan) uint32 {
	return crc32.ChecksumIEEE([]byte(strings.ToLower(routine.Name)))
}

func checksumOf(p *plan.Plan) uint32 {
	days, _ := json.Marshal(p.Days) // A plan is stored as JSON, so this cannot fail.
	return crc32.ChecksumIEEE(append(days, p.Name...))
}

// newRoutines returns the file's routines that no earlier import brought, as far as the log has room, and how many more there are.
func newRoutines(in *importRun) (fresh []plan.Plan, beyond int) {
	brought := map[uint32]bool{}
	for _, ledger := range in.stored {
		for _, template := range ledger.Templates {
			brought[template.Source] = true
		}
	}
	fresh = slices.DeleteFunc(slices.Clone(in.file.Routines), func(r plan.Plan) bool { return brought[sourceOf(r)] })
	room := min(len(fresh), max(app.MaxPlans-plansKeptFree-len(in.edit.View.Athlete.Plans), 0))
	return fresh[:room], len(fresh) - room
}

// onlyInRoutines lists the names that new routines use and that have no place among those with new sets.
func onlyInRoutines(in *importRun, places map[string]int) (names []NameMatch) {
	fresh, _ := newRoutines(in)
	listed := map[string]bool{}
	for _, routine := range fresh {
		for _, slot := range routine.Slots() {
			if _, hasSets := places[slot.Exercise]; hasSets || listed[slot.Exercise] {
				continue
			}
			// The slot stands in for a set, to say what the exercise measures. A routine names no weights, so one is assumed.
			name, like := NameMatch{Name: slot.Exercise}, workout.Set{Measures: slot.Runs()[0].Measures}
			like.Value = 1
			name.count(like)
			name.Sets, listed[slot.Exercise] = 0, true
			names = append(names, name)
		}
	}
	return names
}

// addRoutines saves the file's routines. None is started, and none replaces a plan of the person's.
func addRoutines(in *importRun, exercises map[string]string) {
	fresh, beyond := newRoutines(in)
	for _, routine := range fresh {
		p := routine.Clone()
		for _, slot := range p.Slots() {
			slot.Exercise = exercises[slot.Exercise]
		}
		p.Name = plans.FreeName(in.edit, p.Name)
		id, err := plans.Save(in.edit, p, 0)
		if err != nil {
			in.report.skip(importer.Skip{File: routine.Name, Reason: err.Error()})
			continue
		}
		saved := store.ImportedTemplate{Plan: id, Source: sourceOf(routine), Saved: checksumOf(in.edit.View.Athlete.Plan(id))}
		in.ledger.Templates = append(in.ledger.Templates, saved)
		in.report.Templates++
	}
	in.counted(beyond, fmt.Sprintf("A log keeps %d plans and templates, so the file's last routines are left out", app.MaxPlans))
}

// withdrawTemplates removes the plans that an import made, except those that the person has since changed or started.
func withdrawTemplates(e *app.Edit, ledger *store.Ledger) int {
	return drop(&e.View.Athlete.Plans, func(p plan.Plan) bool {
		return p.Status != plan.Active && p.Status != plan.Paused &&
			slices.ContainsFunc(ledger.Templates, func(t store.ImportedTemplate) bool { return t.Plan == p.ID && t.Saved == checksumOf(&p) })
	})
}
