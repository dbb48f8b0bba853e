package web

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/internal/oauth"
	"rerack/internal/publicnet"
	"rerack/web/view/agents"
)

// strangersPerHour is how often one address may register a client or have a document fetched.
// A chat service does so for all its users from a few addresses.
const strangersPerHour = 300

// authorizer serves OAuth. None of its routes makes a workspace.
type authorizer struct {
	*Server
	protocol  *oauth.Server
	strangers *addressLimiter
}

func (s *Server) oauthRoutes() {
	documents := oauth.NewDocuments(cmp.Or(s.Network, publicnet.Internet()), s.App.Clock)
	protocol := &oauth.Server{Store: s.grants, Documents: documents, Revoked: s.remote.Disconnect}
	a := authorizer{s, protocol, newHourlyLimiter(strangersPerHour)}

	// These read no cookie, so they have nothing to fear from another site, and a client in a browser needs them.
	anySite := middleware.CORSWithConfig(middleware.CORSConfig{
		AllowMethods: mcpMethods(), ExposeHeaders: []string{echo.HeaderWWWAuthenticate, "Mcp-Session-Id"}, MaxAge: 3600,
	})
	open := func(methods []string, path string, handler echo.HandlerFunc, guards ...echo.MiddlewareFunc) {
		s.echo.Match(append(methods, http.MethodOptions), path, handler, append([]echo.MiddlewareFunc{anySite}, guards...)...)
	}
	for _, path := range []string{oauth.ResourcePath, oauth.ResourcePath + "/"} {
		open(mcpMethods(), path, a.serveBearer, limitBody(maxBody), limitNesting)
	}
	for path, metadata := range map[string]func(string) map[string]any{
		oauth.ResourceMetadataPath:                      oauth.ResourceMetadata,
		oauth.ResourceMetadataPath + oauth.ResourcePath: oauth.ResourceMetadata,
		oauth.ServerMetadataPath:                        oauth.ServerMetadata,
	} {
		open([]string{http.MethodGet}, path, a.describe(metadata))
	}
	for path, handler := range map[string]echo.HandlerFunc{oauth.RegisterPath: a.register, oauth.TokenPath: a.token, oauth.RevokePath: a.revoke} {
		open([]string{http.MethodPost}, path, handler, a.speakOAuth, limitBody(oauth.MaxMetadata))
	}

	s.echo.GET(oauth.AuthorizePath, a.withRequest(a.askConsent))
	s.strangerRoute(oauth.AuthorizePath, a.withRequest(a.takeConsent))
}

func (a authorizer) serveBearer(c echo.Context) error {
	r := c.Request()
	identity, err := a.protocol.Authenticate(r.Context(), a.baseURL(r), r.Header)
	if errors.Is(err, credentials.ErrUnknown) {
		c.Response().Header().Set(echo.HeaderWWWAuthenticate, oauth.Challenge(a.baseURL(r), r.Header))
		return c.JSON(http.StatusUnauthorized, oauth.Error{
			Code: "invalid_token", Description: "Sign in by OAuth, or use a connector URL from " + a.baseURL(r) + agents.Path,
		})
	}
	if err != nil {
		return err
	}
	return a.serveMCP(c, identity)
}

func (a authorizer) describe(metadata func(site string) map[string]any) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set("Cache-Control", "public, max-age=300")
		return c.JSON(http.StatusOK, metadata(a.baseURL(c.Request())))
	}
}

// speakOAuth answers an error in the form that OAuth clients read.
func (a authorizer) speakOAuth(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := next(c)
		if err == nil {
			return nil
		}
		if refusal, ok := errors.AsType[*oauth.Error](err); ok {
			if refusal.Status() == http.StatusUnauthorized {
				c.Response().Header().Set(echo.HeaderWWWAuthenticate, `Basic realm="Rerack"`)
			}
			return c.JSON(refusal.Status(), refusal)
		}
		status, refusal := refusalOf(err)
		answer := oauth.Error{Code: "invalid_request", Description: refusal.Message}
		if status >= http.StatusTooManyRequests {
			answer.Code = "temporarily_unavailable"
		}
		if status >= http.StatusInternalServerError {
			a.Slog.Error("request failed", "route", c.Path(), "error", err)
		}
		return c.JSON(status, answer)
	}
}

func (a authorizer) admitStranger(c echo.Context) error {
	if a.strangers.allow(c) {
		return nil
	}
	return fault.New(fault.RateLimited, "Your network has introduced %d apps in the last hour, which is the limit. Try again in a few minutes.", strangersPerHour)
}

func (a authorizer) register(c echo.Context) error {
	if err := a.admitStranger(c); err != nil {
		return err
	}
	body, err := readBody(c)
	if err != nil {
		return err
	}
	registered, err := a.protocol.Register(c.Request().Context(), body)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, registered)
}

func (a authorizer) token(c echo.Context) error {
	tokens, err := a.protocol.Token(a.baseURL(c.Request()), c.Request())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, tokens)
}

func (a authorizer) revoke(c echo.Context) error {
	if err := a.protocol.Revoke(c.Request()); err != nil {
		return err
	}
	return c.NoContent(http.StatusOK)
}
