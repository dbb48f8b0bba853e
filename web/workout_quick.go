package web

import (
	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/web/view/logger"
)

// logQuickEntry logs a phrase, or sends it back to be confirmed when its number looks like a slip or its exercise is unclear.
func logQuickEntry(e *app.Edit, f *form) error {
	phrase := f.Text("phrase")
	entry, err := workouts.ReadQuickEntry(e.View, phrase, f.Text("exercise"))
	if err != nil {
		return err
	}
	if len(entry.Choices) > 0 || entry.Query != "" && !f.Has("sure") {
		f.To = logger.Query{Phrase: phrase, Exercise: entry.Exercise}.Path()
		return nil
	}
	return workouts.AskFirst(e, true, func() error {
		_, _, err := workouts.LogSets(e, app.AnyRevision, []workouts.Dictated{entry.Dictated})
		return err
	})
}

func quickQuery(c echo.Context, v *app.View) logger.Query {
	query := logger.Query{Phrase: c.QueryParam("phrase"), Exercise: c.QueryParam("exercise")}
	if query.Phrase == "" || v.Live == nil {
		return query
	}
	if entry, err := workouts.ReadQuickEntry(v, query.Phrase, query.Exercise); err == nil {
		query.Question, query.Choices = entry.Query, entry.Choices
	}
	return query
}
