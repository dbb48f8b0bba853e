package web

import (
	"cmp"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/transfer"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/importer"
	"rerack/internal/importer/layout"
	"rerack/internal/tools"
	"rerack/web/view/imports"
	"rerack/web/view/ui"
)

func (s *Server) importRoutes() {
	turns := newFileTurns()
	s.routeUpTo(importer.MaxUploadBytes, http.MethodPost, "/api/import", turns.withFile(receiveBody, s.importFile))
	s.echo.GET("/api/export", s.export(newDownloads()), compress(), s.authenticate, s.renewCookie)

	s.page(imports.Path, s.importPage)
	s.routeUpTo(importer.MaxUploadBytes+maxBody, http.MethodPost, imports.Path, turns.withFile(receiveForm, s.stageUpload))
	s.page(imports.Path+"/preview/:id", func(c echo.Context, v *app.View) error {
		return turns.small.take(c, func() error { return s.previewPage(c, v) })
	})
	s.route(http.MethodPost, imports.Path+"/preview/:id", func(c echo.Context) error {
		return turns.small.take(c, func() error { return s.answerPreview(c) })
	})
	s.route(http.MethodPost, imports.Path+"/paste", func(c echo.Context) error {
		return turns.small.take(c, func() error { return withForm(s.stageText)(c) })
	})
	s.route(http.MethodPost, imports.Path+"/cancel", withForm(s.cancelUpload))
	s.action(imports.Path+"/undo", func(e *app.Edit, f *form) error {
		f.To = imports.Path
		return transfer.UndoImport(e, f.Text("id"))
	})
	s.action(imports.Path+"/guesses", func(e *app.Edit, f *form) error {
		f.To = imports.Path
		for id := range strings.FieldsSeq(f.Text("ids")) {
			if err := workouts.AcceptGuesses(e, id); err != nil {
				return err
			}
		}
		return nil
	})
	s.action(imports.Path+"/pairs", func(e *app.Edit, f *form) error {
		f.To = imports.Path
		if f.Has("keep") {
			transfer.KeepPairs(e, f.Text("id"))
			return nil
		}
		return transfer.HalvePairs(e, f.Text("id"), f.Values["pair"])
	})
	s.action(imports.Path+"/accept", func(e *app.Edit, f *form) error {
		f.To = imports.Path
		workouts.AcceptFlags(e, strings.Fields(f.Text("ids")))
		return nil
	})
}

func (s *Server) importPage(c echo.Context, v *app.View) error {
	page := s.importShell(c, v, "Import and export")
	if err := s.remindOfKey(c, v, &page); err != nil {
		return err
	}
	return render(c, http.StatusOK, imports.Page(page, v))
}

func (s *Server) importShell(c echo.Context, v *app.View, title string) ui.Page {
	page := s.shell(c, v, tools.Settings, title)
	page.Styles, page.Scripts = append(page.Styles, "imports"), append(page.Scripts, "imports")
	return page
}

func (s *Server) stageUpload(c echo.Context, file sentFile) error {
	progress := &progressReply{c: c}
	if !importer.IsLarge(file.SectionReader) {
		progress.last = time.Now() // Most are read before there is anything to tell.
	}
	source := transfer.Source{SectionReader: file.SectionReader, Progress: progress.tell}
	id, err := transfer.StageUpload(c.Request().Context(), s.App, identityOf(c).Workspace, file.name, source)
	return s.finishProgress(progress, imports.PreviewPath(id), err)
}

// stageText takes a pasted log as if it were a file.
func (s *Server) stageText(c echo.Context, f *form) error {
	if f.Text("text") == "" {
		return fault.Invalid("text", "Paste some lines of your log first.")
	}
	id, err := transfer.StageUpload(c.Request().Context(), s.App, identityOf(c).Workspace, "Pasted text", transfer.Bytes([]byte(f.Get("text"))))
	if err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, imports.PreviewPath(id))
}

func (s *Server) previewPage(c echo.Context, v *app.View) error {
	ctx, workspace := c.Request().Context(), identityOf(c).Workspace
	upload, err := transfer.FindUpload(ctx, s.App, workspace, c.Param("id"))
	if err != nil {
		return err
	}
	preview := imports.Preview{View: v, Upload: upload}
	preview.Report, err = transfer.PreviewUpload(ctx, s.App, workspace, upload)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && statusOf(refusal) < http.StatusTooManyRequests {
		preview.Refusal = refusal
		preview.Columns, _ = errors.AsType[*layout.QuestionError](err)
	} else if err != nil {
		return err
	}
	return render(c, http.StatusOK, imports.PreviewPage(s.importShell(c, v, "Import preview"), preview))
}

// answerPreview takes the person's choices, and either imports with them or shows them in the preview.
func (s *Server) answerPreview(c echo.Context) error {
	ctx, workspace := c.Request().Context(), identityOf(c).Workspace
	f, err := readForm(c)
	if err != nil {
		return err
	}
	upload, err := transfer.FindUpload(ctx, s.App, workspace, c.Param("id"))
	if err != nil {
		return err
	}
	readChoices(f, &upload.Choices)
	if f.Has("table") {
		if err := upload.Choices.SayColumns(f.Text("table"), f.Values["column"]); err != nil {
			return err
		}
	}
	if f.Has("import") {
		if f.Text("import") == "pairs" {
			upload.Choices.Pairs = f.Values["pair"]
		}
		if with, same := strings.CutPrefix(f.Text("import"), "as:"); same {
			upload.Choices.SameWorkout = with
		}
		report, err := transfer.ImportUpload(ctx, s.App, workspace, upload)
		if err != nil {
			return err
		}
		s.leaveToast(c, ui.Toast{Text: imports.Outcome(report)})
		return c.Redirect(http.StatusSeeOther, pageAfterImport(report))
	}
	// A mistyped name is refused here, where the form still shows it.
	if len(upload.Choices.Matches) > 0 && !f.Has("table") {
		if _, err := transfer.PreviewUpload(ctx, s.App, workspace, upload); fault.Is(err, fault.InvalidInput) {
			return err
		}
	}
	if err := transfer.SaveChoices(ctx, s.App, workspace, upload); err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, imports.PreviewPath(upload.ID))
}

func readChoices(f *form, choices *transfer.ImportChoices) {
	choices.Unit, choices.DateOrder = cmp.Or(f.Text("unit"), choices.Unit), cmp.Or(f.Text("date_order"), choices.DateOrder)
	choices.Deleted = cmp.Or(f.Text("deleted"), choices.Deleted)
	if choices.Matches == nil {
		choices.Matches = map[string]string{}
	}
	for field, values := range f.Values {
		if name, ok := strings.CutPrefix(field, imports.MatchField); ok {
			// What was typed comes after what was tapped, and wins.
			choices.Matches[name] = cmp.Or(strings.TrimSpace(values[len(values)-1]), f.Text(field))
		}
	}
}

func (s *Server) cancelUpload(c echo.Context, f *form) error {
	if err := transfer.CancelUpload(c.Request().Context(), s.App, identityOf(c).Workspace, f.Text("id")); err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, imports.Path)
}

// pageAfterImport is the workout that there is most to see or settle on, or else the import page, which lists what is doubtful or was left out.
func pageAfterImport(report *transfer.ImportReport) string {
	switch {
	case report.ID == "" || len(report.Flagged)+report.SkippedRows > 0:
	case report.Only != nil:
		return "/history/" + report.Only.ID
	case len(report.MaybeSame) > 0:
		return "/history/" + report.MaybeSame[0].Recording
	}
	return imports.Path
}
