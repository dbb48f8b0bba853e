package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/tools"
	"rerack/internal/tools/schema"
	"rerack/web/view/ui"
)

// statusClientGone is the customary status for a request whose sender left.
const statusClientGone = 499

// answerError is the one place where a handler's error becomes a response.
func (s *Server) answerError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	if errors.Is(c.Request().Context().Err(), context.Canceled) {
		c.Response().WriteHeader(statusClientGone)
		return
	}
	status, refusal := refusalOf(err)
	if status >= http.StatusInternalServerError {
		s.Slog.Error("request failed", "route", c.Path(), "error", err)
	}
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		c.Response().Header().Set("Retry-After", "5")
	}
	switch {
	case wantsJSON(c):
		if c.Path() == "/api/import" {
			// Scripts send here and no page does. Tools reword their own refusals.
			refusal.Message = refusal.AgentMessage()
		}
		body, _ := tools.EncodeRefusal(refusal)
		err = c.JSONBlob(status, body)
	case workouts.IsQuery(refusal):
		err = render(c, status, ui.QuestionPage(refusal.Message, localPath(c.Request().URL.RequestURI()), c.Request().PostForm, cameFrom(c)))
	default:
		title := errorTitle(status)
		err = render(c, status, ui.ErrorPage(ui.Page{Title: title, Still: true}, title, explain(refusal)))
	}
	if err != nil {
		s.Slog.Debug("the error could not be sent", "route", c.Path(), "error", err)
	}
}

func refusalOf(err error) (int, *fault.Error) {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return statusOf(refusal), refusal
	}
	if overflow, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge, tooLarge(overflow.Limit)
	}
	httpErr, ok := errors.AsType[*echo.HTTPError](err)
	switch {
	case !ok:
		return http.StatusInternalServerError, fault.New("internal", "Something went wrong on our side. Try again; if it keeps happening, tell whoever runs this Rerack.")
	case httpErr.Code == http.StatusNotFound:
		return httpErr.Code, fault.New(fault.NotFound, "There is nothing at this address.")
	case httpErr.Code == http.StatusForbidden:
		return httpErr.Code, fault.New("forbidden", "%v", httpErr.Message)
	}
	return httpErr.Code, fault.New(fault.InvalidInput, "%v.", httpErr.Message)
}

func statusOf(refusal *fault.Error) int {
	switch refusal.Code {
	case fault.NotFound:
		return http.StatusNotFound
	case fault.StaleRevision, fault.Conflict, fault.NeedsConfirmation:
		return http.StatusConflict
	case fault.NoWorkspace:
		return http.StatusUnauthorized
	case fault.TooLarge:
		return http.StatusRequestEntityTooLarge
	case fault.RateLimited:
		return http.StatusTooManyRequests
	case fault.Unavailable:
		return http.StatusServiceUnavailable
	default:
		if refusal.Details["field"] == schema.BrokenJSON {
			return http.StatusBadRequest
		}
		return http.StatusUnprocessableEntity
	}
}

func errorTitle(status int) string {
	switch status {
	case http.StatusNotFound:
		return "Not found"
	case http.StatusUnauthorized:
		return "No log here yet"
	case http.StatusServiceUnavailable:
		return "Back in a moment"
	case http.StatusInternalServerError:
		return "Something went wrong"
	}
	return "That did not go through"
}

// explain adds the choices that an agent gets as data, unless the message already names them.
func explain(refusal *fault.Error) string {
	for _, detail := range []string{"candidates", "alternatives", "near"} {
		choices, _ := refusal.Details[detail].([]fault.Choice)
		if len(choices) == 0 || strings.Contains(refusal.Message, choices[0].Name) {
			continue
		}
		var names []string
		for _, choice := range choices[:min(len(choices), 3)] {
			names = append(names, choice.Name)
		}
		return fmt.Sprintf("%s Try %s.", refusal.Message, strings.Join(names, ", or "))
	}
	return refusal.Message
}

func changedElsewhere(what string) error {
	return fault.New(fault.StaleRevision, "This %s was changed somewhere else, so nothing was saved. Reload the page to see it as it is now, then try again.", what)
}
