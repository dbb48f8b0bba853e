package web

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/reset"
	"rerack/internal/tools"
	"rerack/internal/tools/schema"
)

// listTools serves the definitions that the page's shim registers.
func (s *Server) listTools() echo.HandlerFunc {
	type definition struct {
		Name        string          `json:"name"`
		Title       string          `json:"title"`
		Description string          `json:"description"`
		InputSchema *schema.Schema  `json:"inputSchema"`
		Annotations map[string]bool `json:"annotations"`
	}
	var definitions []definition
	for _, tool := range s.tools.Tools {
		definitions = append(definitions, definition{tool.Name, tool.Title, tool.Description, tool.Schema, map[string]bool{
			"readOnlyHint":      tool.Effect == tools.Reads && !tool.Navigates,
			"consequentialHint": tool.Effect == tools.Destroys,
			// Every reply but a page's address can hold a name or note that someone typed or imported.
			"untrustedContentHint": !tool.BrowserOnly,
		}})
	}
	return func(c echo.Context) error {
		c.Response().Header().Set("Cache-Control", "no-cache")
		return c.JSON(http.StatusOK, definitions)
	}
}

func (s *Server) callTool(c echo.Context) error {
	arguments, err := readBody(c)
	if err != nil {
		return err
	}
	result, err := s.tools.Call(c.Request().Context(), c.Param("name"), tools.Call{
		Caller:    app.Agent(identityOf(c).Workspace, app.OnPage),
		Arguments: arguments,
		Key:       c.Request().Header.Get("Idempotency-Key"),
	})
	if err != nil {
		return err
	}
	if result.Navigate != "" {
		c.Response().Header().Set("Rerack-Navigate", result.Navigate)
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(len(result.Body)))
	return c.JSONBlob(http.StatusOK, result.Body)
}

type zoneInput struct {
	Zone string `json:"timezone" is:"required"`
}

func (s *Server) adoptZone(c echo.Context, in zoneInput) error {
	done, err := reset.AdoptZone(c.Request().Context(), s.App, identityOf(c).Workspace, in.Zone)
	if err != nil {
		return err
	}
	return sendReply(c, scriptReply(done))
}
