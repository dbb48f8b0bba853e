// Package transfer brings logs in and takes them out: imports, the uploads that wait for one, and exports.
package transfer

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/importer"
	"rerack/internal/importer/layout"
	"rerack/internal/importer/stamp"
	"rerack/internal/workspace"
)

// ImportChoices are the person's answers about one file. All are optional.
type ImportChoices struct {
	Unit      string `json:"unit,omitempty"`
	Zone      string `json:"timezone,omitempty"`
	DateOrder string `json:"date_order,omitempty"`
	// Deleted is "restore" to have a backup bring back what the person has deleted since, or else "keep".
	Deleted string `json:"deleted,omitempty"`
	// Matches maps a name in the file to an exercise's name or id, or to "" to keep it as the person's own.
	Matches map[string]string `json:"matches,omitempty"`
	// Pairs lists the exercises whose weights are of both dumbbells together.
	Pairs []string `json:"-"`
	// SameWorkout is the id of the logged run that the file's recording is of, in answer to MaybeSame.
	SameWorkout string `json:"-"`
	// Columns names a table's columns by their headers. Tables has a meaning for each column, by the table's key.
	Columns layout.Named        `json:"columns,omitempty"`
	Tables  map[string][]string `json:"tables,omitempty"`
}

// The answers to whether a backup brings back what was deleted.
const (
	KeepDeleted    = "keep"
	RestoreDeleted = "restore"
)

// Source is a file to import.
type Source struct {
	*io.SectionReader
	// Progress, if set, is told the share that has been read.
	Progress func(share float64)
}

// Bytes is a Source that is in memory.
func Bytes(data []byte) Source {
	return Source{SectionReader: io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))}
}

// Import reads a file and adds what is new in it, all or nothing.
func Import(ctx context.Context, a *app.App, id workspace.ID, source Source, choices ImportChoices) (*ImportReport, *app.Outcome, error) {
	file, err := readFile(ctx, a, id, source, choices)
	if err != nil {
		return nil, nil, err
	}
	return commit(ctx, a, id, &importRun{file: file, choices: choices})
}

// PreviewImport reports what Import would do, and stores nothing.
func PreviewImport(ctx context.Context, a *app.App, id workspace.ID, source Source, choices ImportChoices) (*ImportReport, error) {
	file, err := readFile(ctx, a, id, source, choices)
	if err != nil {
		return nil, err
	}
	return dryRun(ctx, a, id, &importRun{file: file, choices: choices})
}

// ImportWorkouts adds workouts that a service such as "polar" has handed over, each made by
// importer.FromActivity. Those the log has by any route are left out. A service's syncs are listed as one import.
func ImportWorkouts(ctx context.Context, a *app.App, id workspace.ID, service string, parsed []importer.Workout) (*ImportReport, error) {
	if len(parsed) == 0 {
		return &ImportReport{Format: service}, nil
	}
	parsed = slices.SortedStableFunc(slices.Values(parsed), func(a, b importer.Workout) int { return a.StartedAt.Compare(b.StartedAt) })
	report, _, err := commit(ctx, a, id, &importRun{id: "sync-" + service, file: &importer.File{Format: service, Workouts: parsed}})
	return report, err
}

// readFile parses before the workspace is locked, so a long file holds up no one's sets.
func readFile(ctx context.Context, a *app.App, id workspace.ID, source Source, choices ImportChoices) (*importer.File, error) {
	current, err := a.Current(ctx, id)
	if err != nil {
		return nil, err
	}
	options := importer.Options{
		Zone: current.Zone, Now: current.Now, MostSets: a.MaxSets, Wording: current.Wording(),
		Catalog: current.Catalog, Columns: columnAnswers(current.Documents, choices),
	}
	if choices.Unit != "" {
		options.Unit, err = input.ReadUnit(choices.Unit)
	}
	if choices.DateOrder != "" && err == nil {
		options.DateOrder, err = input.OneOf("date_order", choices.DateOrder, stamp.DayFirst, stamp.MonthFirst)
	}
	if choices.Deleted != "" && err == nil {
		_, err = input.OneOf("deleted", choices.Deleted, KeepDeleted, RestoreDeleted)
	}
	if choices.Zone != "" && err == nil {
		options.Zone, err = input.ParseZone(choices.Zone)
	}
	if err != nil {
		return nil, err
	}
	options.Progress = func(share float64) bool {
		if source.Progress != nil {
			source.Progress(share)
		}
		return ctx.Err() == nil
	}
	return importer.ReadFrom(source.SectionReader, options)
}

func commit(ctx context.Context, a *app.App, id workspace.ID, in *importRun) (*ImportReport, *app.Outcome, error) {
	outcome, err := a.Write(ctx, app.Person(id), in.runWithPairs)
	if errors.Is(err, errNothingNew) {
		outcome = &app.Outcome{}
		outcome.View, err = a.View(ctx, id)
	}
	if err != nil {
		return nil, nil, err
	}
	if outcome.ChangeID != "" && in.report.Changes() {
		in.report.ID = in.id
	}
	return &in.report, outcome, nil
}

// dryRun runs the very code of an import on a copy that is never saved.
func dryRun(ctx context.Context, a *app.App, id workspace.ID, in *importRun) (*ImportReport, error) {
	if err := a.DryRun(ctx, app.Person(id), in.runWithPairs); err != nil && !errors.Is(err, errNothingNew) {
		return nil, err
	}
	return &in.report, nil
}
