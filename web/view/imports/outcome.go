package imports

import (
	"slices"
	"strings"

	"rerack/internal/app/transfer"
	"rerack/internal/engine/prose"
	"rerack/internal/importer"
)

// Outcome says what an import did.
func Outcome(r *transfer.ImportReport) string {
	var said string
	switch {
	case r.Added().Any():
		said = "Imported " + r.Added().String() + "."
	case r.Joined > 0:
		said = "Added the recording to " + prose.Count(r.Joined, "workout") + " that your log had."
	case r.Corrections().Any():
	case r.Deleted().Any() || r.SkippedRows > 0:
		said = "No set was added."
	default:
		said = "Your log had every set already."
	}
	if r.Corrections().Any() {
		said = strings.TrimSpace(said + " Corrected " + r.Corrections().String() + ".")
	}
	if r.Deleted().Any() {
		said += " Left out " + r.Deleted().String() + " that you had deleted."
	}
	if r.SkippedRows > 0 {
		said += " Left out " + prose.Count(r.SkippedRows, unitSkipped(r)) + " that could not be read."
	}
	if len(r.MaybeSame) > 0 {
		said += " " + prose.Count(len(r.MaybeSame), "recording") + " may be of a workout that you had logged."
	}
	if r.RemovesDemo {
		said += " The demo athlete's data is gone."
	}
	return said
}

// unitSkipped is "file" for an archive that left out only whole files.
func unitSkipped(r *transfer.ImportReport) string {
	if len(r.Skipped) == 0 || slices.ContainsFunc(r.Skipped, func(skip importer.Skip) bool { return skip.File == "" || skip.Line > 0 }) {
		return "row"
	}
	return "file"
}
