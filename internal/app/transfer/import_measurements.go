package transfer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// addMeasurements stores the file's readings. One that the log has for that kind and date stays, unless the file
// corrects it, and so does the gap where the person removed one.
func addMeasurements(in *importRun) {
	v, removed := in.edit.View, among(in.stored.Removed())
	brought := map[history.Measurement]bool{}
	for _, ledger := range in.stored {
		for _, m := range ledger.Measurements {
			brought[placeOf(m)] = true
		}
	}
	var added []history.Measurement
	var held []heldMeasurement
	for _, read := range fitMeasurements(in) {
		m := read.Measurement
		switch have := app.StoredMeasurement(v, m); {
		case have != nil && have.Origin != workout.Demo:
			held = append(held, heldMeasurement{*have, read})
		case brought[placeOf(m)] || removed(store.MeasurementKey(m)):
			in.report.deleted.Measurements++
		default:
			in.edit.PutMeasurement(m)
			in.report.span(m.Date)
			added = append(added, m)
		}
	}
	in.ledger.Measurements, in.report.Measurements = append(in.ledger.Measurements, added...), len(added)
	correctMeasurements(in, held)
	remarkOnJumps(in, added)
}

func placeOf(m history.Measurement) history.Measurement {
	return history.Measurement{Kind: m.Kind, Date: m.Date}
}

// fitMeasurements lists the file's last usable reading of each kind and date, and reports those that are not usable.
func fitMeasurements(in *importRun) (fit []importer.Measurement) {
	v := in.edit.View
	units, unfit, seen := map[string]string{}, map[string]int{}, map[history.Measurement]bool{}
	for _, m := range v.History.Measurements {
		if m.Origin != workout.Demo {
			units[m.Kind] = m.Unit
		}
	}
	for _, read := range slices.Backward(in.file.Measurements) {
		if seen[placeOf(read.Measurement)] {
			continue
		}
		read.Origin, units[read.Kind] = in.id, cmp.Or(units[read.Kind], read.Unit)
		if reason := unfitMeasurement(v, read.Measurement, units[read.Kind]); reason != "" {
			// An app carries a slip forward from day to day. It is named once, where it starts.
			unfit[reason] = read.Line
			continue
		}
		fit, seen[placeOf(read.Measurement)] = append(fit, read), true
	}
	for _, reason := range slices.SortedFunc(maps.Keys(unfit), func(a, b string) int { return cmp.Or(unfit[a]-unfit[b], cmp.Compare(a, b)) }) {
		in.report.skip(importer.Skip{Line: unfit[reason], Reason: reason})
	}
	return fit
}

// remarkOnJumps names the new readings that are far from those on both sides of them.
func remarkOnJumps(in *importRun, added []history.Measurement) {
	const most = 5
	if len(added) == 0 {
		return
	}
	v := in.edit.View
	own := slices.DeleteFunc(slices.Clone(v.History.Measurements), func(m history.Measurement) bool { return m.Origin == workout.Demo })
	all := v.History.Measured(append(own, added...))
	var slips []string
	for _, m := range added {
		if around := history.Neighbours(all.Series(m.Kind), m.Date); len(around) == 2 && history.IsJump(m, around[0]) && history.IsJump(m, around[1]) {
			slips = append(slips, m.Label()+" on "+prose.Date(m.Date, v.Local().Year()))
		}
	}
	if len(slips) > most {
		slips = append(slips[:most], prose.Number(len(slips)-most)+" more")
	}
	if slips != nil {
		in.remark("Far from the measurements before and after: " + listed(slips...) + ". Correct any slip in the other app, or here under History.")
	}
}

// unfitMeasurement says why a reading cannot join a series that is kept in unit, or is empty.
func unfitMeasurement(v *app.View, m history.Measurement, unit string) string {
	if err := app.ValidateMeasurement(m); err != nil {
		return err.Error()
	}
	if _, alike := measure.ConvertBody(1, m.Unit, unit); !alike {
		return fmt.Sprintf("%s is kept in %s, which cannot be compared with %s.", history.KindName(m.Kind), unit, m.Unit)
	}
	if m.Date > v.Today() {
		return fmt.Sprintf("The measurement of %s is in the future.", m.Date)
	}
	return ""
}

// withdrawMeasurements removes the readings that an import brought and that the person has not changed here.
func withdrawMeasurements(e *app.Edit, ledger *store.Ledger) (removed int) {
	for _, brought := range ledger.Measurements {
		// A correction from a newer export keeps the origin.
		if have := app.StoredMeasurement(e.View, brought); have != nil && (*have == brought || have.Origin == brought.Origin && have.Origin != workout.Own) {
			e.DropMeasurement(brought)
			removed++
		}
	}
	return removed
}
