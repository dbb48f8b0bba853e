package transfer

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"rerack/internal/app"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/recording"
	"rerack/internal/importer"
)

// Three bytes of JSON can decode to hundreds, so a backup is counted before any of it is decoded.
const (
	maxBackupDepth = 16
	// maxBackupItems bounds all lists, objects and their items together, numbers aside. It and the limits' totals
	// are for a file of up to importer.MaxBytes, and grow in step with a larger one.
	maxBackupItems = 2_000_000
	// maxListItems bounds a map, and a list that backupLimits does not name.
	maxListItems    = 100_000
	maxObjectFields = 100
	// maxStringBytes is the longest note with every character written as two \u escapes.
	maxStringBytes = 12 * importer.MaxNote
)

// listLimit bounds one list of a backup, and all those at the same path together.
type listLimit struct {
	noun        string
	each, total int
	seen        int
}

// backupLimits are by path. An import's id is * there.
func backupLimits(mostWorkouts int) map[string]*listLimit {
	return map[string]*listLimit{
		"/gyms":                            {noun: "gyms", each: app.MaxGyms},
		"/constraints":                     {noun: "constraints", each: app.MaxConstraints + app.ResolvedKept},
		"/exceptions":                      {noun: "exceptions", each: app.MaxExceptions + app.ResolvedKept},
		"/custom_exercises":                {noun: "custom exercises", each: app.MaxCustom},
		"/exercise_settings":               {noun: "exercises with settings", each: 2 * app.MaxCustom},
		"/plans":                           {noun: "plans", each: app.MaxPlans},
		"/plans/days":                      {noun: "days in a plan", each: plan.MaxDays},
		"/plans/days/slots":                {noun: "exercises in a day of a plan", each: plan.MaxSlots},
		"/plans/days/slots/targets":        {noun: "sets in an exercise of a plan", each: plan.MaxSets, total: app.MaxDocumentBytes / len(`{"reps":5},`)},
		"/plans/days/slots/weeks":          {noun: "weeks in an exercise of a plan", each: plan.MaxWeeks, total: app.MaxDocumentBytes / len(`{},`)},
		"/plans/days/slots/weeks/targets":  {noun: "sets in a week of a plan", each: plan.MaxSets, total: app.MaxDocumentBytes / len(`{"reps":5},`)},
		"/workouts":                        {noun: "workouts", each: mostWorkouts},
		"/workouts/sets":                   {noun: "sets in a workout", each: app.MaxSetsPerWorkout},
		"/workouts/rows":                   {noun: "exercises in a workout", each: app.MaxSetsPerWorkout + coach.MaxRows, total: app.DefaultMaxSets},
		"/workouts/rows/targets":           {noun: "targets in an exercise", each: app.MaxSetsPerWorkout + app.MaxOpenTargets, total: app.DefaultMaxSets},
		"/workouts/joined/recordings":      {noun: "recordings of a workout", each: recording.MaxJoined},
		"/workouts/joined/recordings/sets": {noun: "sets in a workout", each: app.MaxSetsPerWorkout},
		"/workouts/joined/recordings/rows": {noun: "exercises in a workout", each: app.MaxSetsPerWorkout},
		"/workouts/joined/lapped/laps":     {noun: "sets in a workout", each: app.MaxSetsPerWorkout},
		"/import_ledgers/*/sets":           {noun: "sets in an import", each: maxBackupItems},
		"/import_ledgers/*/corrections":    {noun: "corrected sets in an import", each: app.DefaultMaxSets, total: app.DefaultMaxSets},
		"/import_ledgers/*/receipts":       {noun: "workouts in an import", each: maxListItems, total: app.DefaultMaxSets},
	}
}

// backupCounter walks a backup's tokens and keeps none of them but the header.
type backupCounter struct {
	*jsontext.Decoder
	header backupHeader
	limits map[string]*listLimit
	items  int
	scale  float64
}

// countBackup stops at the first limit that is passed. It returns as much of the header as it has met by then.
func countBackup(data []byte, mostWorkouts int) (backupHeader, error) {
	c := backupCounter{
		// A bytes.Buffer is read in place.
		Decoder: jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)),
		limits:  backupLimits(mostWorkouts), scale: max(1, float64(len(data))/importer.MaxBytes),
	}
	if err := c.container(""); err != nil {
		return c.header, err
	}
	if _, err := c.ReadToken(); !errors.Is(err, io.EOF) {
		return c.header, &jsontext.SyntacticError{ByteOffset: c.InputOffset(), Err: err}
	}
	return c.header, nil
}

func (c *backupCounter) scaled(limit int) int { return int(float64(limit) * c.scale) }

func (c *backupCounter) container(path string) error {
	open, err := c.ReadToken()
	if err != nil {
		return err
	}
	if c.StackDepth() > maxBackupDepth {
		return tooMany(maxBackupDepth, "levels of nesting")
	}
	if open.Kind() == '[' {
		err = c.list(path)
	} else {
		err = c.object(path)
	}
	if err == nil {
		_, err = c.ReadToken()
	}
	return err
}

func (c *backupCounter) list(path string) (err error) {
	name, limit := path[strings.LastIndexByte(path, '/')+1:], c.limits[path]
	for n := 1; err == nil && c.PeekKind() != ']'; n++ {
		if c.PeekKind() != '0' {
			c.items++
		}
		switch {
		case c.items > c.scaled(maxBackupItems):
			return tooMany(c.scaled(maxBackupItems), "items in all")
		case limit == nil && n > maxListItems:
			return tooMany(maxListItems, fmt.Sprintf("items under %.40q", name))
		case limit != nil && n > limit.each:
			return tooMany(limit.each, limit.noun)
		case limit != nil && limit.total > 0:
			if limit.seen++; limit.seen > c.scaled(limit.total) {
				return tooMany(c.scaled(limit.total), name+" in all")
			}
		}
		if kind := c.PeekKind(); kind == '{' || kind == '[' {
			err = c.container(path)
		} else {
			_, err = c.scalar()
		}
	}
	return err
}

func (c *backupCounter) object(path string) error {
	limit := listLimit{noun: "fields in one object", each: maxObjectFields}
	if path == "/import_matches" || path == "/import_ledgers" || path == "/imports/doubts" {
		limit = listLimit{noun: "entries under " + path[1:], each: maxListItems}
	}
	for n := 1; c.PeekKind() != '}'; n++ {
		if n > limit.each {
			return tooMany(limit.each, limit.noun)
		}
		if limit.each == maxListItems {
			c.items++
		}
		if c.items > c.scaled(maxBackupItems) {
			return tooMany(c.scaled(maxBackupItems), "items in all")
		}
		if err := c.member(path); err != nil {
			return err
		}
	}
	return nil
}

func (c *backupCounter) member(path string) error {
	quoted, err := c.scalar()
	if err != nil {
		return err
	}
	// Escapes in a name must not hide a list from its limit.
	var buffer [32]byte
	name, _ := jsontext.AppendUnquote(buffer[:0], quoted)
	if kind := c.PeekKind(); kind == '{' || kind == '[' {
		c.items++
		if path == "/import_ledgers" {
			return c.container(path + "/*")
		}
		return c.container(path + "/" + string(name[:min(len(name), 40)]))
	}
	value, err := c.scalar()
	// A header of the wrong type stays empty, and is refused as no backup's.
	if path == "" && string(name) == "format" {
		_ = json.Unmarshal(value, &c.header.Format)
	} else if path == "" && string(name) == "version" {
		_ = json.Unmarshal(value, &c.header.Version)
	}
	return err
}

func (c *backupCounter) scalar() (jsontext.Value, error) {
	value, err := c.ReadValue()
	switch {
	case len(value) > maxStringBytes:
		return nil, tooMany(importer.MaxNote, "characters in one text")
	case bytes.Contains(value, []byte(`\u0000`)) && bytes.Contains(bytes.ReplaceAll(value, []byte(`\\`), nil), []byte(`\u0000`)):
		return nil, fault.Invalid("file", "It holds a character that is not text.")
	}
	return value, err
}

func tooMany(limit int, what string) error {
	return fault.New(fault.TooLarge, "It holds more than %s %s, which is the limit.", prose.Number(limit), what)
}
