package plan_test

import (
	"fmt"
	"testing"
	"time"
)

// march is late on a day of March 2026, when it is already tomorrow in UTC. The 2nd is a Monday.
func march(day int) time.Time {
	return time.Date(2026, time.March, day, 23, 0, 0, 0, time.FixedZone("", -8*60*60))
}

func TestWeekdaysFollowTheCalendar(t *testing.T) {
	for name, c := range map[string]struct {
		steps string
		today int
		want  string
	}{
		"a training day":                              {"", 2, "A1"},
		"a rest day":                                  {"", 3, "B1"},
		"the weekend":                                 {"", 7, "A1"},
		"today's is done":                             {"B:4", 4, "C1"},
		"today's was done early":                      {"A:2 B:3", 4, "C1"},
		"only Monday was done last week":              {"A:2", 9, "A2"},
		"only ever Mondays":                           {"A:2 A:9 A:16", 23, "A4"},
		"weeks off use up no block":                   {"A:2 B:4 C:6", 30, "A2"},
		"a missed day is made up":                     {"B:4 A:5", 6, "C1"},
		"made up on Sunday":                           {"B:4 C:6 A:8", 9, "A2"},
		"done twice":                                  {"A:2 A:3", 4, "B1"},
		"Friday's was done first":                     {"C:2 A:2 B:4", 6, "A2"},
		"two days are swapped":                        {"A:2 C:4", 6, "B1"},
		"the day before a swapped day":                {"A:2 C:4", 5, "B1"},
		"a swap leaves the day between":               {"C:2", 4, "B1"},
		"a swap is completed":                         {"C:2 B:4 next:6", 9, "A2"},
		"a swapped day is skipped":                    {"A:2 C:4 skip:6 next:9", 11, "B2"},
		"a swap ends with its week":                   {"A:2 C:4", 7, "A2"},
		"today's is skipped":                          {"skip:2", 2, "B1"},
		"a skip lasts one week":                       {"skip:2", 9, "A2"},
		"Monday is skipped on Saturday":               {"C:6 skip:7", 9, "B2"},
		"skipping on into next week":                  {"skip:2 skip:2 skip:2 skip:2", 2, "B2"},
		"training after skipping a week out":          {"skip:6 skip:6 C:6", 9, "B2"},
		"Monday's is taken on Saturday":               {"A:2 B:4 C:6 A:7", 9, "B2"},
		"a plan is begun on Saturday":                 {"next:7", 9, "B1"},
		"a skipped Monday is made up on Saturday":     {"skip:2 B:4 C:6 A:7", 9, "A2"},
		"last week's Friday is made up on Monday":     {"A:2 B:4 C:9 A:9 B:11", 16, "A3"},
		"back from ten days off on Wednesday":         {"A:2", 11, "B1"},
		"today's workout is deleted":                  {"A:2 B:4 delete", 4, "B1"},
		"Friday's is deleted after Monday is skipped": {"C:6 skip:6 delete", 6, "C1"},
		"a move to Monday on Thursday":                {"A:2 toA3:5", 6, "A3"},
		"a move is not used up by time":               {"toB3:2", 23, "B3"},
		"a move back":                                 {"A:2 B:4 C:6 A:9 toB1:9 next:11", 13, "C1"},
		"a workout from last week is counted late":    {"A:2 B:4 A:9 pastC:6", 11, "B2"},
	} {
		l := newLog(threeDays("monday", " WEDNESDAY", "Friday"))
		l.play(c.steps)
		if l.today = march(c.today); l.offer() != c.want || l.plan.Validate() != nil {
			t.Errorf("%s: next is %s, want %s (%v)", name, l.offer(), c.want, l.plan.Validate())
		}
	}
}

func TestWeekdaysDoNotSlipAfterAMove(t *testing.T) {
	for _, to := range []string{"A1", "B1", "C1", "A3", "B3", "C3"} {
		for _, movedOn := range []int{9, 10, 11, 12, 13} {
			l := newLog(threeDays("monday", "wednesday", "friday"))
			l.play(fmt.Sprintf("A:2 B:4 C:6 to%s:%d", to, movedOn))
			// Whatever is offered is done, on each of the plan's weekdays.
			var offered string
			for _, date := range []int{9, 11, 13, 16, 18, 20, 23, 25, 27} {
				if l.today = march(date); date >= 23 {
					offered += l.offer()[:1]
				}
				if date >= movedOn {
					l.play("next")
				}
			}
			if offered != "ABC" {
				t.Errorf("after a move to %s on %d March, Monday, Wednesday and Friday offer %s", to, movedOn, offered)
			}
		}
	}
}

func TestWeekdaysAreKeptInTheWeeksOrder(t *testing.T) {
	p := threeDays("Friday", "monday", "wednesday")
	if got := p.Days[0].Name + p.Days[1].Name + p.Days[2].Name; got != "BCA" {
		t.Errorf("the days are %s", got)
	}
}
