package logger

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// number gives each line its set number, and the set that stood in its place last time.
func (l *Lift) number() {
	var sofar []workout.Set
	unmatched := l.lastTime()
	for i, line := range l.Lines {
		if line.Closed {
			if i > 0 && l.Lines[i-1].targetID == line.targetID {
				line.Number, line.previous = l.Lines[i-1].Number, l.Lines[i-1].previous
			}
			continue
		}
		sofar = append(sofar, workout.Set{Measures: line.Measures})
		line.Number = workout.Count(sofar)
		at := slices.IndexFunc(unmatched, func(s workout.Set) bool { return s.Kind == line.Kind || s.Kind.Works() && line.Kind.Works() })
		if at >= 0 {
			line.previous = new(unmatched[at].Measures)
			unmatched = slices.Delete(unmatched, at, at+1)
		}
	}
	if workout.IsCardioSession(l.Movement, l.Targets) {
		l.pairIntervals()
	}
}

// pairIntervals sets each part of a run beside its like of last time, where counting sets would set a recovery beside a repeat.
func (l *Lift) pairIntervals() {
	lines := slices.DeleteFunc(slices.Clone(l.Lines), func(line *Line) bool { return line.Closed })
	parts := make([]workout.Measures, len(lines))
	for i, line := range lines {
		if parts[i] = line.Measures; line.Target != nil {
			parts[i] = line.Target.Measures
		}
	}
	for i, previous := range workout.LikeForLike(parts, l.lastTime()) {
		lines[i].previous = previous
	}
	for i, line := range l.Lines {
		if line.Closed && i > 0 && l.Lines[i-1].targetID == line.targetID {
			line.previous = l.Lines[i-1].previous
		}
	}
}

// lastTime prefers a recent session of the same plan slot, or else of about today's load, since a lift can have heavy days and light ones.
// A deload is passed over, as the targets pass over it.
func (l *Lift) lastTime() []workout.Set {
	const recent = 8
	sessions := l.Board.History.LastSessions(l.Exercise, recent)
	if len(sessions) == 0 {
		return nil
	}
	if normal := slices.DeleteFunc(slices.Clone(sessions), func(s history.Session) bool { return s.Row.MadeLight() }); len(normal) > 0 {
		sessions = normal
	}
	for _, session := range slices.Backward(sessions) {
		if l.Slot != "" && session.Row.Slot == l.Slot {
			return slices.Clone(session.Sets)
		}
	}
	if l.Slot != "" {
		return slices.Clone(sessions[len(sessions)-1].Sets) // A new plan's load says nothing of the kind of day.
	}
	const near, within = 0.12, 3
	today := 0.0
	for _, target := range l.Targets {
		today = max(today, target.Kg())
	}
	for _, session := range slices.Backward(sessions[max(len(sessions)-within, 0):]) {
		top := slices.MaxFunc(session.Sets, func(a, b workout.Set) int { return cmp.Compare(a.Kg(), b.Kg()) })
		if today == 0 || math.Abs(top.Kg()-today) <= near*today {
			return slices.Clone(session.Sets)
		}
	}
	return slices.Clone(sessions[len(sessions)-1].Sets)
}

// brief is in the unit that the column names, and leaves it out.
func (l *Lift) brief(set workout.Measures) string {
	unit := l.unit()
	set = set.Bare()
	band := set.Band
	set.Side, set.Band = "", ""
	if set.Value > 0 && set.Unit != unit {
		set.Weight = measure.Of(measure.Round(set.In(unit), 1), unit)
	}
	return prose.Facts(strings.Replace(set.LabelIn(l.Board.Units()), " "+string(unit)+" ×", " ×", 1), band)
}
