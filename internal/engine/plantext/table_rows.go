package plantext

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/engine/plan"
)

func isBlank(cell string) bool { return strings.Trim(cell, "-–— ") == "" }

// written is a cell as notation. One that is more than a number says for itself what it is.
func (c column) written(cell string) string {
	words := lineOf(cell)
	bare := strings.Trim(cell, "0123456789.,-–/+~ ") == ""
	switch {
	case c.role == "tempo":
		return "tempo " + strconv.Quote(cell)
	case c.repsFirst && words.sees("# x # $"):
		return words.peek(2).text + " sets of " + words.peek(0).text
	case c.role == "load" && cell == "0":
		return "body weight"
	case c.role == "load" && !bare && words.sees("2 x # $"): // a pair of dumbbells
		return c.before + words.peek(2).text + c.after
	case c.role == "set" && words.sees("# x # $|(|,"): // one set, so a weight and its reps
		return "1x" + words.peek(2).text + " weight " + words.peek(0).text + " " + words.from(3).text()
	case bare:
		return c.before + cell + c.after
	case c.before == "rest " && isDigit(rune(cell[0])), c.before == "RPE " && words.has("#") && !words.has("rpe|rir"):
		return c.before + cell
	}
	return cell
}

func (c column) put(said map[string]string, cell string) {
	if !isBlank(cell) {
		said[c.role] = list(said[c.role], c.written(cell))
	}
}

func setsAndLoad(said map[string]string) (sets, load string) {
	sets, percent := list(said["reps"], said["set"]), said["percent"]
	if said["sets"] != "" {
		sets = joined(said["sets"]+" sets", " of ", sets)
	}
	if said["load"] != "" && percent != "" {
		percent = "(" + percent + ")"
	}
	return sets, list(said["load"], percent, said["effort"])
}

// row writes a row as the lines that a person would type.
func (t *table) row(cells []string) (lines []string) {
	// said holds the cells by their role, and own those of each week that has several.
	said, own := map[string]string{}, map[string]map[string]string{}
	var weeks [][2]string
	notes := map[string]string{}
	for i, c := range t.columns {
		cell, note, _ := strings.Cut(append(cells, make([]string, len(t.columns))...)[i], "//")
		if cell, note = strings.TrimSpace(cell), strings.TrimSpace(note); c.role == "weeks" && !isBlank(cell) {
			notes[c.before] = note
		} else {
			said["note"] = joined(said["note"], ", ", note)
		}
		switch {
		case c.role == "weeks" && len(weeks) > 0 && among(cell, `"|”|〃|same`):
			weeks = append(weeks, [2]string{c.before, weeks[len(weeks)-1][1]})
		case c.role == "weeks":
			weeks = append(weeks, [2]string{c.before, cell})
		case c.weeks != "":
			if own[c.weeks] == nil {
				own[c.weeks], weeks = map[string]string{}, append(weeks, [2]string{c.weeks})
			}
			c.put(own[c.weeks], cell)
		default:
			c.put(said, cell)
		}
	}
	if place := said["place"]; headsDay(place) && len(place) > 1 {
		said["day"] = place
	} else if place != "" {
		said["label"] = place
	}
	for i, week := range weeks {
		if its := own[week[0]]; its != nil {
			weeks[i][1] = list(setsAndLoad(its))
		}
	}
	sets, load := setsAndLoad(said)
	said["load"] = load
	work := list(sets, load, said["tempo"], said["setting"])
	if said["name"] == "" && said["week"] != "" {
		return []string{"Week " + said["week"] + ": " + joined(work, " // ", said["note"])}
	}
	if said["name"]+said["day"]+said["date"] == "" && len(weeks) == 0 && sets != "" {
		// More sets of the exercise above, whose load has to be in their own clause.
		more := list(joined(sets, " ", strings.ReplaceAll(said["load"], ", ", " ")), said["tempo"], said["setting"])
		return []string{"  " + joined(more, " // ", said["note"])}
	}
	if said["date"] != "" && said["date"] != t.date {
		said["note"] = joined(said["date"], ", ", said["note"])
	}
	lines = t.headings(said["week"], cmp.Or(said["day"], t.dayOf(said["week"], said["date"])))
	if sets == "" && len(weeks) > 0 {
		work = list(said["tempo"], said["setting"])
	}
	switch label := said["label"]; {
	case lineOf(label + " x").labelled():
	case lineOf(label).has("ss|superset|circuit|giant|triset"): // which the exercise's line asks about
		said["label"], work = "", list(work, label)
	case len(label) == 1:
		said["label"] += ")"
	default:
		said["label"], said["note"] = "", joined(strings.Trim(label, "0123456789.) "), ", ", said["note"])
	}
	lines = append(lines, joined(joined(joined(said["label"], " ", said["name"]), ": ", work), " // ", said["note"]))
	for i, line := range weekCells(weeks, sets != "", said["load"]) {
		lines = append(lines, joined(line, " // ", notes[weeks[i][0]]))
	}
	return lines
}

// dayOf numbers the dates of a week.
func (t *table) dayOf(week, date string) string {
	if date == "" {
		return ""
	}
	if _, named := readHeading(new(lineOf(date).cursor)); named {
		return date
	}
	if week != "" && week != t.week {
		t.dates = 0
	}
	if date != t.date {
		t.date, t.dates = date, t.dates+1
	}
	return strconv.Itoa(t.dates)
}

// headings are those that a row's week and day open.
func (t *table) headings(week, day string) (lines []string) {
	named := func(word, cell string) string {
		if cell != "" && isDigit(rune(cell[0])) {
			return word + " " + cell
		}
		return cell
	}
	if week != "" && week != t.week {
		lines, day = append(lines, named("Week", week)), cmp.Or(day, t.day)
		t.week, t.day = week, ""
	}
	if day != "" && !strings.EqualFold(day, t.day) {
		t.day, day = day, named("Day", day)
		if _, isHeading := readHeading(new(lineOf(day).cursor)); !isHeading {
			if !slices.Contains(t.dayNames, day) && len(t.dayNames) <= plan.MaxDays {
				t.dayNames = append(t.dayNames, day)
			}
			day = fmt.Sprintf("Day %d: %q", slices.Index(t.dayNames, day)+1, day)
		}
		lines = append(lines, day)
	}
	return lines
}

func weekCells(weeks [][2]string, hasSets bool, load string) (lines []string) {
	if !slices.ContainsFunc(weeks, func(week [2]string) bool { return !isBlank(week[1]) }) {
		return nil
	}
	for _, week := range weeks {
		switch cell := week[1]; {
		case isBlank(cell):
			lines = append(lines, "  "+week[0]+"skip")
		case hasSets:
			lines = append(lines, "  "+week[0]+column{before: "weight "}.written(cell))
		default:
			lines = append(lines, "  "+week[0]+list(cell, load))
		}
	}
	return lines
}
