package tools

import (
	"cmp"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/summary"
)

const (
	usualWeeks   = workouts.UsualWeeks
	recordsShown = 8
	// recordsOfDates is for dates asked about with no filter or grouping, which is how people ask for their records.
	recordsOfDates = 20
	weighingsShown = 12
)

// dates is the pair of arguments that a question about the past takes.
type dates struct {
	From string `json:"from" doc:"2025-03-14, 2025-03 or 2025"`
	To   string `json:"to" doc:"Included"`
}

// questionInput asks for totals. The summary's card asks the same again, to draw them.
type questionInput struct {
	dates
	Weeks         int    `json:"weeks" min:"1" max:"520"`
	GroupBy       string `json:"group_by" enum:"day,week,month,year,exercise,muscle,type"`
	Exercise      string `json:"exercise"`
	Muscle        string `json:"muscle" doc:"Or a group: back, legs, push"`
	Type          string `json:"type" doc:"strength, cardio, run, ride…"`
	Offset        int    `json:"offset" doc:"Exercise groups to skip"`
	RecordsLimit  int    `json:"records_limit" min:"1" max:"100"`
	RecordsOffset int    `json:"records_offset"`
}

func (in questionInput) ask(v *app.View) (summary.Report, error) {
	return workouts.Ask(v, workouts.Question{From: in.From, To: in.To, Weeks: in.Weeks, GroupBy: in.GroupBy, Exercise: in.Exercise, Muscle: in.Muscle, Type: in.Type})
}

func getTrainingSummary() *Tool {
	return reading(Tool{
		Name: "get_training_summary", Title: "Training summary", Card: "summary", Scopes: on(History),
		Description: "Totals for any dates against the period before, with records, stalls, neglected muscles, each sport's distance and pace, and habits: " +
			"longest break and streak, weekdays, time of day, session length. group_by exercise gives each lift's best, first and last date, and the lifts dropped. " +
			"No arguments: 8 weeks, and the habits of the whole log. A filter or grouping with no dates: the whole log (8 weeks by day or week).",
	}, func(v *app.View, in questionInput) (Reply, error) {
		plain := in == questionInput{Weeks: in.Weeks, RecordsLimit: in.RecordsLimit, RecordsOffset: in.RecordsOffset}
		if plain {
			in.Weeks = cmp.Or(in.Weeks, usualWeeks)
		}
		report, err := in.ask(v)
		if err != nil {
			return nil, err
		}
		reply, leftOut := reportOf(v, report), leftOutOf(v, report)
		if in.To == "" {
			reply["to"] = lastDayOf(v, report)
		}
		addFlagged(reply, v, report)
		addDoubts(reply, v, report)
		if report.LeftOut.Earlier == 0 && in.From != "" && len(report.Done) > 0 {
			leftOut = append(leftOut, "There is no previous period: the log has nothing of this before "+report.Done[0].Date+".")
		}
		if !plain && in.GroupBy == "" && !report.Filtered() {
			in.RecordsLimit = cmp.Or(in.RecordsLimit, recordsOfDates)
		}
		leftOut = append(leftOut, addRecords(reply, v, report, in.RecordsOffset, cmp.Or(in.RecordsLimit, recordsShown))...)
		if in.Exercise != "" {
			addVariants(reply, v, v.Movement(report.Exercise), in.Exercise)
		}
		if plain {
			if report.LeftOut.Earlier > 0 {
				reply["habits_whole_log"] = habitsOf(v, v.History.Workouts(), true)
			}
			addWeeks(reply, v, v.Summary(in.Weeks))
			leftOut = append(leftOut, musclesOverlap)
		} else {
			leftOut = append(leftOut, addGroups(reply, v, report, in.Offset)...)
			setIf(reply, "muscle", in.Muscle)
		}
		reply["left_out"] = leftOut
		return reply, nil
	})
}

func addWeeks(reply Reply, v *app.View, s summary.Summary) {
	reply["weeks"] = listOf(s.Weeks, func(week summary.Week) Reply {
		totals := totalsOf(week.Totals, v.Unit())
		totals["start"] = week.Start
		return totals
	})
	reply["muscles"] = musclesOf(s.Muscles)
	reply["streak"] = Reply{"weeks": s.Streak.Weeks, "longest": s.Streak.Longest}
	if s.UsualWeeks > 0 {
		reply["usual_week"] = totalsOf(s.Usual, v.Unit())
	}
}
