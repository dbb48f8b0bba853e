package coach_test

import (
	"testing"

	"rerack/internal/engine/coach"
	"rerack/internal/engine/planner"
)

func TestMoreTimeFirstRestoresAPlansDayAndAddsNoHeavyLift(t *testing.T) {
	for _, begun := range []bool{false, true} {
		x := regular(t)
		w := coachsDay(x)
		if begun {
			x.do(w, "r1")
		}
		short, _ := x.apply(w, coach.Op{Op: "replan", Minutes: new(15)})
		equal(t, "rows in 15 minutes", layout(short), "r1")

		half, _ := x.apply(short, coach.Op{Op: "replan", Minutes: new(45)})
		equal(t, "the opening lift in 45 minutes", left(half, "r1"), left(w, "r1"))
		for _, row := range half.Rows {
			equal(t, row.Exercise+" is of the day", has(w, x.lib.Get(row.Exercise)), true)
		}

		long, _ := x.apply(half, coach.Op{Op: "replan", Minutes: new(120)})
		next := 0
		for _, row := range long.Rows {
			if m := x.lib.Get(row.Exercise); !has(w, m) {
				equal(t, m.Name+" is heavy", planner.TakesRamp(m), false)
				continue
			}
			equal(t, "restored", row.Exercise+left(long, row.ID)+row.Uncounted, w.Rows[next].Exercise+left(w, w.Rows[next].ID))
			next++
		}
		equal(t, "rows restored", next, len(w.Rows))
	}
}

func TestMoreTimeDoesNotBringBackALiftThatWasTakenOut(t *testing.T) {
	remove, swap := coach.Op{Op: "remove", Exercise: "r2"}, coach.Op{Op: "replace", Exercise: "r2", With: "Dumbbell Curl"}
	shorter, longer := coach.Op{Op: "replan", Minutes: new(15)}, coach.Op{Op: "replan", Minutes: new(180)}
	for name, c := range map[string]struct {
		ops  []coach.Op
		back bool
	}{
		"removed":              {[]coach.Op{remove, shorter}, false},
		"swapped and removed":  {[]coach.Op{swap, remove}, false},
		"removed and put back": {[]coach.Op{remove, {Op: "add", Exercise: "Hammer Curl"}, shorter}, true},
	} {
		x := regular(t)
		w := coachsDay(x)
		curl, bench := x.lib.Get(w.Row("r2").Exercise), x.lib.Get(w.Row("r3").Exercise)
		for _, op := range append(c.ops, longer) {
			w, _ = x.apply(w, op)
		}
		equal(t, name, has(w, curl), c.back)
		equal(t, name+", and the lift that was cut for time", has(w, bench), true)
	}
}
