package mcpserver_test

import (
	"fmt"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/testkit/webtest"
)

func yes() object { return object{"action": "accept", "content": object{"confirm": true}} }

// pressed is a call that takes the person's word.
type pressed struct {
	tool, arguments string
	// about is part of the question.
	about string
	done  func() bool
}

// presses readies the log for one call of each kind.
func (p *person) presses() []pressed {
	p.Post("/constraints", "region", "knee", "severity", "out")
	knee, last := p.stored().ActiveConstraints()[0].ID, p.lastWorkout()
	started := p.Must("start_workout", `{"from":"empty","name":"Evening"}`)
	p.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%v,"sets":[{"exercise":"push-up","reps":20}]}`, started.At("workout", "revision")))
	lasting := func(region, severity string) bool {
		for _, c := range p.stored().ActiveConstraints() {
			if c.Confirmed && string(c.Region) == region && strings.HasPrefix(string(c.Severity), severity) {
				return true
			}
		}
		return false
	}
	return []pressed{
		{"delete_workout", fmt.Sprintf(`{"workout_id":%q}`, last), p.stored().History.Workouts()[p.index(last)].Name, func() bool { return p.index(last) < 0 }},
		{"finish_workout", fmt.Sprintf(`{"expected_revision":%d,"discard":true}`, p.stored().Live.Revision), "Evening", func() bool { return p.stored().Live == nil }},
		{"report_training_constraint", `{"region":"wrist","severity":"limiting"}`, "Add a lasting", func() bool { return lasting("wrist", "limiting") }},
		{"set_training_constraint", `{"action":"add","region":"knee","severity":"nagging"}`, "Ease", func() bool { return lasting("knee", "nagging") }},
		{"set_training_constraint", fmt.Sprintf(`{"action":"resolve","id":%q}`, knee), "Clear", func() bool { return !lasting("knee", "") }},
	}
}

func (c *chat) ask(call pressed) {
	c.t.Helper()
	r := c.call(call.tool, "%s", call.arguments)
	if r.Question == nil {
		c.t.Fatalf("%s asked nothing: %s", call.tool, r.StructuredContent)
	}
	wantIn(c.t, r.Question.Message, call.about)
}

func (c *chat) answer(answer object) (r result) {
	c.t.Helper()
	c.order("answer", answer, &r)
	return r
}

// wait leaves the question unanswered, and returns what the call comes to.
func (c *chat) wait() (r result) {
	c.t.Helper()
	c.order("wait", nil, &r)
	return r
}

func TestOnlyAYesCarriesOutWhatWasAsked(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, p *person, protocol string) {
		c := p.connect(t, protocol, object{"form": object{}})
		for _, call := range p.presses() {
			before := p.stored().Revision
			for _, no := range []struct {
				answer object
				says   string
			}{
				{object{"action": "decline"}, "said no"},
				{object{"action": "accept", "content": object{"confirm": false}}, "said no"},
				{object{"action": "cancel"}, "did not answer"},
			} {
				c.ask(call)
				r := c.answer(no.answer)
				want(t, fmt.Sprint(call.about, no.answer), r.at("error", "code"), "needs_confirmation")
				wantIn(t, r.at("error", "message"), no.says)
			}
			c.ask(call)
			want(t, call.about+": the revision before the yes", p.stored().Revision, before)
			want(t, call.about+": done before the yes", call.done(), false)
			r := c.answer(yes())
			want(t, call.about+": the first change", r.at("changes", 0), p.stored().Activity[0].Lines[0].Text)
			want(t, call.about+": done", call.done(), true)
		}
	})
}

func TestAClientThatCannotBeAskedIsAnsweredAtOnce(t *testing.T) {
	for name, capability := range map[string]object{"no elicitation": nil, "only by URL": {"url": object{}}} {
		t.Run(name, func(t *testing.T) {
			onBothProtocols(t, func(t *testing.T, p *person, protocol string) {
				c, calls := p.connect(t, protocol, capability), p.presses()
				for _, restorable := range calls[:2] {
					c.must(restorable.tool, "%s", restorable.arguments)
					want(t, restorable.tool+" went ahead", restorable.done(), true)
				}
				want(t, "workouts in the bin", len(p.stored().Bin), 2)

				reported := c.must(calls[2].tool, "%s", calls[2].arguments)
				wantIn(t, reported.at("warnings"), "Keep")
				wrist := p.stored().ActiveConstraints()[1]
				want(t, "the wrist is a precaution", !wrist.Confirmed && !wrist.ExpiresAt.IsZero(), true)

				for _, loosening := range calls[3:] {
					r := c.call(loosening.tool, "%s", loosening.arguments)
					want(t, loosening.about, r.at("error", "code")+" "+r.at("where"), "needs_confirmation "+p.site.URL+"/")
					want(t, loosening.about+": done", loosening.done(), false)
					wantIn(t, p.Get("/").Body, loosening.about+" your sore spot")
				}
			})
		})
	}
}

func TestAQuestionIsAskedAgainWhenItsSubjectChanges(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, p *person, protocol string) {
		c, id := p.connect(t, protocol, object{}), p.lastWorkout()
		c.ask(pressed{tool: "delete_workout", arguments: fmt.Sprintf(`{"workout_id":%q}`, id)})
		revision := p.stored().History.Workouts()[p.index(id)].Revision
		p.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"name":"Best day yet"}`, id, revision))
		if again := c.answer(yes()); again.Question == nil || !strings.Contains(again.Question.Message, "Best day yet") || p.index(id) < 0 {
			t.Fatalf("after a stale yes: %+v", again)
		}
		c.answer(yes())
		want(t, "the workout's place", p.index(id), -1)
	})
}

func TestAnOpenQuestionNeverHangsASession(t *testing.T) {
	site := webtest.Start(t)
	p := newPerson(site)
	call := p.presses()[0]
	c := p.connect(t, older, object{})
	c.ask(call)
	wantIn(t, c.answer(object{"fail": "no window to ask in"}).at("error", "message"), "did not answer")

	leaving := p.connect(t, older, object{})
	leaving.ask(call)
	want(t, "ending a session in mid-question", p.Send(http.MethodDelete, p.path, "", "Mcp-Session-Id", leaving.Session).Status, http.StatusNoContent)

	c.ask(call)
	site.Server.Close()
	wantIn(t, c.wait().at("error", "message"), "did not answer")
	want(t, "done", call.done(), false)
}

func TestAnInventedConfirmationFails(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, p *person, protocol string) {
		c, id := p.connect(t, protocol, object{}), p.lastWorkout()
		for _, state := range []string{"", "confirmed", "e30.e30"} {
			var r result
			c.order("call", object{
				"name": "delete_workout", "arguments": object{"workout_id": id}, "requestState": state, "inputResponses": object{"confirm": yes()},
			}, &r)
			wantIn(t, r.at("error", "message"), "did not ask for this confirmation")
		}
		want(t, "workouts in the bin", len(p.stored().Bin), 0)
	})
}

func TestARealConfirmationIsGoodForOneCallOnce(t *testing.T) {
	site := webtest.Start(t)
	p, neighbour := newPerson(site), newPerson(site)
	call := func(by *person, path, tool, region string, extra object) webtest.Response {
		params := object{"name": tool, "arguments": object{"region": region, "severity": "out"}}
		maps.Copy(params, extra)
		return by.request(path, "tools/call", params)
	}
	const report = "report_training_constraint"
	confirmation := func(state string) object {
		return object{"requestState": state, "inputResponses": object{"confirm": yes()}}
	}
	state := fmt.Sprint(call(p, p.path, report, "knee", nil).At("result", "requestState"))
	otherState := fmt.Sprint(call(p, p.path, report, "knee", nil).At("result", "requestState"))
	payload, _, _ := strings.Cut(state, ".")
	_, otherSignature, _ := strings.Cut(otherState, ".")
	otherConnector := strings.TrimPrefix(fmt.Sprint(p.Send("POST", "/api/connectors", `{}`).At("url")), site.URL)

	for name, forged := range map[string]webtest.Response{
		"other arguments":    call(p, p.path, report, "wrist", confirmation(state)),
		"another tool":       call(p, p.path, "set_training_constraint", "knee", confirmation(state)),
		"another signature":  call(p, p.path, report, "knee", confirmation(payload+"."+otherSignature)),
		"another connection": call(p, otherConnector, report, "knee", confirmation(state)),
		"another log":        call(neighbour, neighbour.path, report, "knee", confirmation(state)),
	} {
		want[any](t, name, forged.At("result", "structuredContent", "error", "field"), "requestState")
	}
	wantIn(t, call(p, p.path, report, "knee", object{"requestState": state}).Body, "did not answer")
	want(t, "constraints after the forgeries", len(p.stored().ActiveConstraints())+len(neighbour.stored().ActiveConstraints()), 0)

	call(p, p.path, report, "knee", confirmation(state))
	want(t, "constraints after the yes", len(p.stored().ActiveConstraints()), 1)
	knee := p.stored().ActiveConstraints()[0].ID
	site.Do(p.Workspace, func(e *app.Edit) error { _, err := profile.ResolveConstraint(e, knee); return err })
	call(p, p.path, report, "knee", confirmation(state))
	want(t, "constraints after lifting it and repeating the yes", len(p.stored().ActiveConstraints()), 0)

	site.Advance(11 * time.Minute)
	wantIn(t, call(p, p.path, report, "knee", confirmation(otherState)).Body, "lapsed")
	want(t, "constraints after a late yes", len(p.stored().ActiveConstraints()), 0)
}
