package plantext

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
)

// column is what a table's heading calls for. Its cell is written as notation between before and after.
type column struct {
	shape, role, before, after string
	// weeks is the heading above it, in a table that repeats its columns for each week.
	weeks string
	// repsFirst is true of a column whose "6 x 4" is four sets.
	repsFirst bool
	// more is what its heading says beside its weeks, other than a date.
	more string
}

var columns = []column{
	{shape: "exercise|exercises|lift|movement|name $", role: "name"},
	{shape: "day|session|workout $", role: "day"},
	{shape: "week|wk $", role: "week"},
	{shape: "date $", role: "date"},
	{shape: "working|work? sets|set x|/ reps $", role: "reps"},
	{shape: "%? /? reps x sets $", role: "reps", repsFirst: true},
	{shape: "working|work? sets $", role: "sets"},
	{shape: "target? reps|rep|time|duration|distance range? /? time|reps? $", role: "reps"},
	{shape: "weight|load? (? kg )? $", role: "load", before: "weight ", after: "kg"},
	{shape: "weight|load? (? lb|lbs )? $", role: "load", before: "weight ", after: "lb"},
	{shape: "set # $", role: "set"},
	{shape: "start|starting|target? weight|load $", role: "load", before: "weight "},
	{shape: "load|intensity? (? %|percent of? 1? rm|tm|max? )? $", role: "percent", before: "@", after: "%"},
	{shape: "intensity|effort $", role: "load"},
	{shape: "target? rpe cap? $", role: "effort", before: "RPE "},
	{shape: "target? rir $", role: "effort", before: "RIR "},
	{shape: "rest (? min|mins )? $", role: "setting", before: "rest ", after: " min"},
	{shape: "rest (? s|sec|secs? )? $", role: "setting", before: "rest "},
	{shape: "tempo $", role: "tempo"},
	{shape: "coach|coaching? notes|note|comments|comment|cues|remarks $", role: "setting"},
	{shape: "order|no|block|group? $", role: "label"},
}

const columnNames = "“Exercise”, “Day”, “Week”, “Sets”, “Reps”, “Sets x reps”, “Reps x sets”, “Load”, “%”, “RPE”, “RIR”, “Rest”, “Tempo”, “Notes”, or “Week 1”, “Week 2” and so on for a column of each week's sets or loads"

const calendarHow = "A calendar goes in a weekday at a time. In place of these rows write a heading such as “Tuesday”, then the exercise, such as “Running”, " +
	"and below it a line for each week: “Week 1: 6 km”, “Week 2: 5x400 m, recovery 90s”, “Week 3: skip”. A workout that a cell only names is written once, under its weekday."

// table is the one being read, if it has columns.
type table struct {
	separator string
	columns   []column
	// unknown holds the headings that are not known, which is harmless while their columns are empty.
	unknown []string
	// day and week are those of the row above.
	day, week string
	// date is that of the row above, and dates counts those of its week.
	date  string
	dates int
	// dayNames numbers the days that a column only names. It outlasts a header.
	dayNames []string
	// refused is true once an error has covered the rows that follow.
	refused bool
	// repeats is true when several columns give the sets, and nothing says which is for when.
	repeats bool
	// empty is true until it has a row, and line is that of its header.
	empty bool
	line  int
	// headsDay is true when the header's first cell is a day's heading, which is of use with no rows too.
	headsDay bool
}

func cellsOf(raw, separator string) []string {
	if separator == "|" {
		raw = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(raw), "|"), "|")
	}
	cells := strings.Split(raw, separator)
	if among(separator, ",|;") && strings.Contains(raw, `"`) {
		quoted := csv.NewReader(strings.NewReader(raw))
		quoted.Comma, quoted.LazyQuotes = rune(separator[0]), true
		if read, err := quoted.Read(); err == nil {
			cells = read
		}
	}
	for i := range cells {
		cells[i] = strings.Trim(cells[i], " *\t")
	}
	if separator == "  " {
		return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	}
	return cells
}

// read gives the lines that a line stands for: itself, unless it is a table's header or row.
func (t *table) read(raw string) (lines []string, isRow bool, fault string) {
	if start := strings.TrimSpace(raw); strings.HasPrefix(start, "//") || strings.HasPrefix(start, "About:") || lineOf(start[:min(len(start), 24)]).sees(maxKeys...) {
		return []string{raw}, false, ""
	}
	for _, separator := range []string{"\t", "|", ";", ",", "  "} {
		if title, ok := t.header(raw, separator); ok {
			return []string{title}, false, t.unread()
		}
	}
	cells := cellsOf(raw, cmp.Or(t.separator, "\t"))
	if t.columns != nil && filled(cells) > 1 && (t.separator != "," || len(cells) == len(t.columns)) {
		if t.empty = false; t.refused {
			return nil, true, ""
		}
		if fault = t.faultOf(cells); fault != "" {
			return nil, true, fault
		}
		return t.row(cells), true, ""
	}
	if text, _, _ := strings.Cut(raw, "//"); !strings.Contains(" "+text, ` "`) && max(filled(cellsOf(text, "\t")), filled(cellsOf(text, "|"))) > 2 {
		if first := lineOf(text); !t.refused && first.sees("week|wk|w") && first.has(weekdayWords) {
			fault = calendarHow
		} else if !t.refused {
			fault = "These columns have no header row that is known. Above them put one, parted as these cells are, from " + columnNames + ". If this line is only a note, start it with //."
		}
		t.refused = true
		return nil, false, fault
	}
	t.refused = t.refused && t.columns != nil
	switch {
	case t.columns == nil:
	case new(lineOf(raw)).weeks() != nil:
		if t.dates > 0 {
			t.dates, t.day = 0, ""
		}
	case filled(cells) == 1 && headsDay(cells[0]): // so that a row below may name the same day
		t.day = strings.TrimPrefix(strings.ToLower(cells[0]), "day ")
	case len(cells) > 2 && filled(cells[1:]) == 0 && cells[0] != "" && len(strings.Fields(cells[0])) < 4 && isTitle(lineOf(cells[0]).cursor):
		return t.headings("", cells[0]), false, "" // a row that only names a day
	}
	return []string{raw}, false, ""
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		count += min(len(cell), 1)
	}
	return count
}

// unread refuses a header that says more of its weeks, as “Week 1 (RPE 7)” does.
func (t *table) unread() string {
	for _, c := range t.columns {
		if c.more != "" {
			return fmt.Sprintf("“%s” is not read in a header row. Keep only the weeks there, and say the rest below the table, like “For all: Week 2: RPE 8”. What the cells already say needs no line.", clip(c.more))
		}
	}
	return ""
}

// hasEmptyWeek reports whether a row gives some weeks and says nothing of another.
func (t *table) hasEmptyWeek(raw string) bool {
	var given, empty bool
	cells := append(cellsOf(raw, t.separator), make([]string, len(t.columns))...)
	for i, c := range t.columns {
		if c.role == "weeks" {
			given, empty = given || cells[i] != "", empty || cells[i] == ""
		}
	}
	return given && empty
}

// faultOf says why a row does not fit its header. A fault of the header refuses the rows that follow too.
func (t *table) faultOf(cells []string) (fault string) {
	headed := min(len(cells), len(t.columns))
	unknown := false
	for i, cell := range cells[:headed] {
		unknown = unknown || t.columns[i].role == "" && !isBlank(cell)
	}
	switch {
	case t.repeats:
		fault = "The header row above repeats its columns. If they are weeks, put a row above it with “Week 1”, “Week 2” and so on, each over its first column. Otherwise give each group of sets a row of its own."
	case unknown:
		fault = fmt.Sprintf("The header row above has “%s”, which cannot head a column. Rename each to one of %s. Delete a column that holds nothing to do.", strings.Join(t.unknown, "”, “"), columnNames)
	case filled(cells[headed:]) > 0:
		fault = fmt.Sprintf("This row has more cells than its header row, on line %d. Give each column a heading there, such as “Exercise” for the first, or take the extra cells out.", t.line)
	case t.columns[len(t.columns)-1].role == "weeks" && len(cells) < len(t.columns) && (t.separator != "\t" || lineOf(cells[0]).has(setLike...)):
		return "This row has fewer cells than its header row. Give the exercise's name a cell of its own, and write - for a week that it skips."
	}
	t.refused = fault != ""
	return fault
}

func columnOf(cell string) column {
	c := lineOf(cell).cursor
	if weeks := c.weeks(); weeks != nil && len(c.rest().tokens) < 7 && !c.has("# x|sets|reps|%|kg|lb|min|s|km|k|m", "@") {
		week := column{role: "weeks", before: "Weeks " + weeksText(weeks) + ": "}
		if own := columnOf(c.trimmed().text()); among(own.role, "sets|reps|load|percent|effort") { // "Week 1 kg"
			own.weeks = week.before
			return own
		}
		if !c.has(monthWords, "# /|. #") {
			week.more = c.trimmed().text()
		}
		return week
	}
	if c.tokens, _ = tokenise(cell); len(c.tokens) < 8 {
		if at := slices.IndexFunc(columns, func(known column) bool { return c.sees(known.shape) }); at >= 0 {
			return columns[at]
		}
	}
	return column{}
}

// header opens a table. Its first cell may be a day's heading, which is the title.
func (t *table) header(raw, separator string) (title string, ok bool) {
	const mostColumns = 64
	if n := strings.Count(strings.TrimSpace(raw), separator); n == 0 || n > mostColumns || strings.Contains(raw, "//") || strings.Contains(raw, `"`) {
		return "", false
	}
	found := table{separator: separator, dayNames: t.dayNames, dates: t.dates, empty: true}
	var unknown []string
	roles := map[string]int{}
	cells := cellsOf(raw, separator)
	for _, cell := range cells {
		c := columnOf(cell)
		if found.columns, roles[c.role] = append(found.columns, c), roles[c.role]+1; c.role == "" {
			unknown = append(unknown, clip(cell))
		}
	}
	known := len(cells) - len(unknown) - roles["label"]
	if roles["name"]+roles["sets"]+roles["reps"] == 0 && roles["weeks"] < 2 && roles["set"] < 2 || known < 2 && (roles["reps"] == 0 || separator != "\t") || len(unknown) > 0 && among(separator, ",|;|  ") && roles["name"] == 0 ||
		slices.ContainsFunc(cells[1:], func(cell string) bool { return lineOf(cell).has("# x") }) ||
		among(separator, ",|;") && found.columns[0].role == "weeks" { // "wk1 floor press, wk2 pin press"
		return "", false
	}
	if separator == "  " && found.columns[0].role == "weeks" && strings.HasPrefix(raw, separator) { // whose empty corner leaves no cell
		found.columns = slices.Insert(found.columns, 0, column{role: "name"})
	} else if roles["name"] == 0 && len(cells) > 2 && cells[1] == "" && among(found.columns[2].role, "sets|reps|weeks") {
		title, unknown = cells[0], slices.DeleteFunc(unknown, func(cell string) bool { return cell == clip(cells[0]) })
		found.columns[0].role, found.columns[1].role = "place", "name"
	} else if first := &found.columns[0]; roles["name"] == 0 && among(first.role, "label") || roles["name"] == 0 && first.role == "" {
		title, unknown = cells[0], unknown[min(len(unknown), 1-min(roles["label"], 1)):]
		first.role = "name"
	}
	found.unknown, found.headsDay = unknown, title != "" && headsDay(title)
	found.numberWeeks(*t)
	*t = found
	return title, true
}

// numberWeeks gives repeated columns the weeks of the header row straight above them.
func (t *table) numberWeeks(above table) {
	weeks, seen := "", map[column]bool{}
	for i := range t.columns {
		c := &t.columns[i]
		if i < len(above.columns) && above.empty && above.columns[i].role == "weeks" {
			weeks = above.columns[i].before
		}
		if among(c.role, "sets|reps|load|percent|effort") {
			c.weeks = cmp.Or(c.weeks, weeks)
			t.repeats, seen[*c] = t.repeats || seen[*c], true
		}
	}
}
