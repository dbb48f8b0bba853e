package tools

import (
	"fmt"

	"rerack/internal/app"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
)

// addRecords gives one entry to each set that broke records.
func addRecords(reply Reply, v *app.View, r summary.Report, offset, limit int) (leftOut []string) {
	var sets [][]summary.Record
	places := map[string]int{}
	for _, record := range r.Records {
		if _, seen := places[record.SetID]; !seen {
			places[record.SetID], sets = len(sets), append(sets, nil)
		}
		sets[places[record.SetID]] = append(sets[places[record.SetID]], record)
	}
	shown := pageOf(sets, paging{Limit: limit, Offset: offset})
	reply["records_total"], reply["record_sets"] = len(r.Records), len(sets)
	reply["records"] = listOf(shown, func(broken []summary.Record) Reply {
		record := recordOf(v)(broken[0].Record)
		record["date"], record["set"] = broken[0].Date, v.Wording().Set(broken[0].Measures.Bare())
		if len(broken) > 1 {
			record["also"] = listOf(broken[1:], func(other summary.Record) string { return other.Title() + ": " + other.Label(v.Units()) })
		}
		return record
	})
	if next := offset + len(shown); next < len(sets) {
		leftOut = append(leftOut, fmt.Sprintf("records has %d of the %d sets that broke one, newest first. For more, send records_offset %d or a higher records_limit.", len(shown), len(sets), next))
	}
	return leftOut
}

// estimateIsFloor goes with any estimated 1RM that a longer set may beat.
var estimateIsFloor = fmt.Sprintf("Reps past %d add nothing to the estimate, so the true max may be higher.", records.MaxEstimateReps)

// estimateSource says which set an estimated 1RM is from, unless it follows from the best set beside it.
func estimateSource(bests records.Bests) string {
	top, estimate := bests.TopWeight, bests.OneRepMax
	if top == nil || estimate == nil || top.Set.Bare() == estimate.Set.Bare() && top.Set.Reps <= records.MaxEstimateReps {
		return ""
	}
	source := estimate.Set.Bare().Label() + " on " + estimate.Date
	if max(top.Set.Reps, estimate.Set.Reps) > records.MaxEstimateReps {
		source += fmt.Sprintf("; reps past %d add nothing to it", records.MaxEstimateReps)
	}
	return source
}
