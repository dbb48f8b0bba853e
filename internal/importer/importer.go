// Package importer turns the bytes of an export or an activity file into
// workouts, and works out which of them a log already holds. It has no database.
package importer

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"path"

	"rerack/internal/catalog"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/internal/importer/activity"
	"rerack/internal/importer/layout"
	"rerack/internal/importer/sheet"
	"rerack/internal/importer/stamp"
)

// Limits.
const (
	// MaxBytes bounds a file that is read in memory: a table, or one recording.
	MaxBytes = 50 << 20
	// MaxNote is the longest note that a file may bring, in characters: all that a spreadsheet's cell holds.
	MaxNote = 32_767
	// MaxHR, MaxWatts and MaxCalories bound a workout's readings. One past them is a sensor's fault, and is dropped.
	MaxHR       = 250
	MaxWatts    = 3000
	MaxCalories = 50_000
	// MaxSkipped bounds the rows that are named; all are counted.
	MaxSkipped = 1000
)

// Backup is the format of Rerack's JSON export.
const Backup = "rerack-json"

// Options say what a file may leave unsaid. What the file does say wins.
type Options struct {
	Unit      measure.Unit
	DateOrder stamp.Order
	// Columns say what the columns of a table are, where its header leaves a doubt.
	Columns layout.Answers
	// Catalog tells an exercise from other words. Nil is the built-in one.
	Catalog *catalog.Catalog
	// Zone is where the workouts happened. Nil is UTC.
	Zone *time.Location
	// Now, if set, flags workouts dated after it.
	Now time.Time
	// MostSets, if set, stops the reading of a table that holds more.
	MostSets int
	// Wording labels a set that is skipped.
	Wording workout.Wording
	// Progress, if set, is told the share of the file that has been read, and can stop the reading.
	Progress func(share float64) (goOn bool)
}

// File is what was read. An upload that waits for its preview is stored as JSON, so the keys stay as released.
type File struct {
	Format string
	// Workouts are oldest first.
	Workouts []Workout `json:"Sessions"`
	// Measurements are readings of the body. Of two with one kind and date, the later in the list stands.
	Measurements []Measurement `json:",omitempty"`
	// Routines hold the file's name for each exercise. One of a single day is a template.
	Routines []plan.Plan `json:",omitempty"`
	// Skipped names the first of SkippedRows.
	Skipped     []Skip
	SkippedRows int
	// Remarks tell the person how the file was read, where there was a choice.
	Remarks []string
	// Tables say how the columns of people's own sheets were read.
	Tables []layout.Table `json:",omitempty"`
	// Judged is true when the file says itself which sets are in doubt, and so which were accepted.
	Judged bool
	// JSON is the document, undecoded, when Format is Backup.
	JSON []byte
}

// Workout is one workout of a file. It has no ids yet, and its rows and sets hold the file's name for each exercise.
type Workout struct {
	*workout.Workout
	// SourceID is the workout's id in Rerack's own CSV.
	SourceID string
	// Recorded is true for what a watch recorded, which two files may measure differently.
	Recorded bool
	// Track names the file that holds the recording, where a list of activities says so: activities/123.fit.gz.
	Track string `json:",omitempty"`
	// Line is where the workout starts in the file, and Sources go with Sets, one for one.
	Line    int
	Sources []Source
}

// Measurement is one reading of the body, and the line that it is on. The import checks its range.
type Measurement struct {
	history.Measurement
	Line int
}

// Source is where a set came from, and what is doubtful about it.
type Source struct {
	Line int
	Flag string `json:"Doubt"`
}

// Skip is a row, or a file in an archive, that was left out.
type Skip struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

// ReadFrom reads any supported file, which need not fit in memory. It refuses with fault.Ambiguous, naming the
// "field" unit, date_order or columns, when the file cannot be read without that option.
func ReadFrom(source *io.SectionReader, options Options) (*File, error) {
	options.Zone = cmp.Or(options.Zone, time.UTC)
	r := reader{Options: options, progress: progress{tell: options.Progress, width: 1}}
	file, err := r.upload(source)
	if err != nil {
		return nil, err
	}
	if r.seen.passedOver > 0 {
		file.remark("Photos and other files that hold no workout are passed over (%s).", prose.Number(r.seen.passedOver))
	}
	file.remarkLeftRunning()
	slices.SortStableFunc(file.Workouts, func(a, b Workout) int { return a.StartedAt.Compare(b.StartedAt) })
	return file, nil
}

// TooLarge is the refusal of a file past MaxBytes.
func TooLarge() error {
	return fault.New(fault.TooLarge, "The file is larger than the limit of %d MB. Split it and import the parts one by one.", MaxBytes>>20)
}

type reader struct {
	Options
	// room is how many more bytes archives may expand to, and spooled the size of the inner ones that are open.
	room, spooled int64
	// archives counts those of several files that the file at hand is in, and account is whose export they are.
	archives int
	account  account
	progress progress
	seen     counts
	budget   activity.Budget
	search   layout.Search
	// repsFirst is true when the text at hand writes a set as reps by weight.
	repsFirst bool
	// movements holds what the catalog has said of names.
	movements map[string]*movement.Movement
}

// read takes a file that is no archive.
func (r *reader) read(data []byte) (*File, error) {
	switch {
	case activity.IsFIT(data):
		return r.recorded(activity.FIT(data, &r.budget))
	case bytes.HasPrefix(data, []byte("SQLite format 3")):
		return nil, refuse("This is an app's backup database, not an export. In the app, export your workouts as a spreadsheet (CSV) and choose that file.")
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, errWorkbook()
	case bytes.HasPrefix(data, []byte("{")) && isBackup(data[:min(len(data), StartBytes)]) && utf8.Valid(data):
		return &File{Format: Backup, JSON: data}, nil // As Rerack wrote it, it needs no copy.
	}
	text, fits := sheet.Decode(data, maxTextBytes)
	if !fits {
		return nil, TooLarge()
	}
	switch start := strings.TrimSpace(text); {
	case start == "":
		return nil, refuse("The file is empty. Export it again and choose the new file.")
	case start[0] == '<':
		return r.recorded(activity.XML(start, &r.budget))
	case start[0] == '{':
		return &File{Format: Backup, JSON: []byte(start)}, nil
	}
	return r.readTable(text)
}

func refuse(format string, args ...any) error { return fault.Invalid("file", format, args...) }

func errWorkbook() error {
	return refuse("This kind of workbook cannot be read, or it is locked with a password. Save it as .xlsx or CSV and choose that file.")
}

func (f *File) empty() bool { return len(f.Workouts)+len(f.Measurements)+len(f.Routines) == 0 }

func (f *File) skip(skip Skip) {
	if f.SkippedRows++; len(f.Skipped) < MaxSkipped {
		f.Skipped = append(f.Skipped, skip)
	}
}

// absorb takes in all but the workouts of a file or a sheet that f holds under a name.
func (f *File) absorb(part *File, name string) {
	f.Judged = f.Judged || part.Judged
	f.Measurements, f.Routines = append(f.Measurements, part.Measurements...), append(f.Routines, part.Routines...)
	for _, table := range part.Tables {
		if !slices.ContainsFunc(f.Tables, func(t layout.Table) bool { return t.Key == table.Key }) {
			f.Tables = append(f.Tables, table)
		}
	}
	for _, remark := range part.Remarks {
		if !slices.Contains(f.Remarks, remark) {
			f.Remarks = append(f.Remarks, remark)
		}
	}
	for _, skip := range part.Skipped {
		skip.File = path.Join(name, skip.File)
		f.skip(skip)
	}
	f.SkippedRows += part.SkippedRows - len(part.Skipped)
}

func (f *File) remark(format string, args ...any) {
	f.Remarks = append(f.Remarks, fmt.Sprintf(format, args...))
}

// sentence turns an error's phrase into a sentence.
func sentence(err error) string { return prose.Sentences(prose.Capital(err.Error())) }

// quote shows a cell in a message, shortened if need be.
func quote(cell string) string {
	return "“" + prose.Clip(sheet.Name(cell[:min(len(cell), 200)]), 40) + "”"
}
