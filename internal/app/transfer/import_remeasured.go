package transfer

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// A file that changes most of its readings, and more than fewReadings, is from another scale or in another unit.
const fewReadings = 3

// heldMeasurement is a reading of the log beside the file's for that kind and date.
type heldMeasurement struct {
	log  history.Measurement
	file importer.Measurement
}

// correctMeasurements takes over what a newer export of the same app changes in the readings that earlier ones brought.
// A reading that the person has changed here is their own, and no longer an import's.
func correctMeasurements(in *importRun, held []heldMeasurement) {
	exports := earlierExportsOf(in)
	var found []heldMeasurement
	compared, differing := 0, 0
	for _, one := range held {
		sameSource := exports.ids[one.log.Origin] && one.log.Unit == one.file.Unit
		if sameSource {
			compared++
		}
		if value, _ := measure.ConvertBody(one.file.Value, one.file.Unit, one.log.Unit); measure.Round(value-one.log.Value, 1) == 0 {
			continue
		}
		if differing++; sameSource && exports.precede(one.file.Measurement) {
			found = append(found, one)
		}
	}
	if len(found) > fewReadings && 2*len(found) > compared {
		found = nil
	}
	for _, one := range found {
		now := one.log
		now.Value = one.file.Value
		in.edit.PutMeasurement(now)
		in.ledger.Remeasured = append(in.ledger.Remeasured, store.Remeasured{Was: one.log, Now: now})
		if in.report.CorrectedMeasurements++; len(in.report.Corrected) < correctionsListed {
			named := Corrected{Line: one.file.Line, Date: now.Date, Was: one.log.Label(), Now: history.KindName(now.Kind) + ", " + now.Label()}
			in.report.Corrected = append(in.report.Corrected, named)
		}
		in.report.span(now.Date)
	}
	in.counted(differing-len(found), "Where your log has another measurement for the same day, yours stays")
}

// earlierExports is what the imports of one app's files have said of the body.
type earlierExports struct {
	ids map[string]bool
	// outdated holds the keys of the readings that one of them corrected.
	outdated map[string]bool
	// later is true if the file at hand ends after all of them, and older if it ends before one.
	later, older bool
}

func earlierExportsOf(in *importRun) earlierExports {
	exports := earlierExports{ids: map[string]bool{}, outdated: map[string]bool{}}
	ends, ended := "", ""
	for _, m := range in.file.Measurements {
		ends = max(ends, m.Date)
	}
	for _, entry := range in.edit.View.Documents.Imports {
		ledger := in.stored[entry.ID]
		if ledger == nil || entry.Format != in.file.Format {
			continue
		}
		exports.ids[entry.ID] = true
		exports.older = exports.older || in.ledger.Reach > 0 && in.ledger.Reach < ledger.Reach-zoneSlack
		for _, m := range ledger.Measurements {
			ended = max(ended, m.Date)
		}
		for _, made := range ledger.Remeasured {
			exports.outdated[store.MeasurementKey(made.Was)] = true
		}
	}
	exports.later, exports.older = ends > ended, exports.older || ends < ended
	return exports
}

// precede reports whether the file's reading is the newer. Of two files that end together, the one that was corrected is the older.
func (x earlierExports) precede(m history.Measurement) bool {
	return !x.older && (x.later || !x.outdated[store.MeasurementKey(m)])
}

// undoRemeasured puts back the readings that an import changed, as far as nothing has changed them since.
func undoRemeasured(e *app.Edit, ledgers store.Ledgers, id string) (undone int) {
	// next holds, by what it replaced, the first correction after this import's.
	next, by := map[history.Measurement]*store.Remeasured{}, map[history.Measurement]string{}
	for _, entry := range slices.Backward(e.View.Documents.Imports) {
		if entry.ID == id {
			break
		}
		for i := 0; ledgers[entry.ID] != nil && i < len(ledgers[entry.ID].Remeasured); i++ {
			made := &ledgers[entry.ID].Remeasured[i]
			next[made.Was], by[made.Was] = made, entry.ID
		}
	}
	for _, made := range ledgers[id].Remeasured {
		if later := next[made.Now]; later != nil {
			later.Was, e.Ledgers[by[made.Now]] = made.Was, ledgers[by[made.Now]]
		} else if have := app.StoredMeasurement(e.View, made.Now); have != nil && *have == made.Now {
			e.PutMeasurement(made.Was)
			undone++
		}
	}
	return undone
}
