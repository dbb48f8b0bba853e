package web

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/internal/oauth"
	"rerack/internal/oauth/oauthstore"
	"rerack/internal/tools"
	"rerack/web/view/agents"
)

func (s *Server) connectionRoutes() {
	s.page(agents.Path, func(c echo.Context, v *app.View) error { return s.showAgents(c, v, "") })
	s.route(http.MethodPost, agents.Path, s.withView(s.makeConnectorURL))
	s.route(http.MethodPost, agents.Path+"/:id/revoke", s.revokeConnection)
	s.route(http.MethodPost, "/api/connectors", withJSON(s.createConnector))
}

func (s *Server) showAgents(c echo.Context, v *app.View, newURL string) error {
	id, site := identityOf(c).Workspace, s.baseURL(c.Request())
	connections, err := s.grants.Connections(c.Request().Context(), id)
	if err != nil {
		return err
	}
	page := s.settingsShell(c, v, "Connect an agent")
	page.Styles, page.Still = append(page.Styles, "agents"), newURL != ""
	return render(c, http.StatusOK, agents.Page(page, v, agents.Access{
		Log: id, Address: site + oauth.ResourcePath, Public: s.isHTTPS(), Connections: connections, NewURL: newURL,
	}))
}

// makeConnectorURL answers with the page itself, since only the secret's hash is kept.
func (s *Server) makeConnectorURL(c echo.Context, v *app.View) error {
	f, err := readForm(c)
	if err != nil {
		return err
	}
	_, address, err := s.addConnector(c, f.Text("name"))
	if err != nil {
		return err
	}
	return s.showAgents(c, v, address)
}

type connectorInput struct {
	Name string `json:"name"`
}

func (s *Server) createConnector(c echo.Context, in connectorInput) error {
	added, address, err := s.addConnector(c, in.Name)
	if err != nil {
		return err
	}
	return sendReply(c, tools.Reply{"id": added.ID, "name": added.Name, "url": address})
}

func (s *Server) addConnector(c echo.Context, name string) (added credentials.Credential, address string, err error) {
	added, secret, err := s.Credentials.Add(c.Request().Context(), identityOf(c).Workspace, credentials.Connector, name)
	return added, s.baseURL(c.Request()) + oauth.ResourcePath + "/" + secret, err
}

func (s *Server) revokeConnection(c echo.Context) error {
	ctx, id := c.Request().Context(), identityOf(c).Workspace
	connections, err := s.grants.Connections(ctx, id)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(connections, func(known oauthstore.Connection) bool { return known.ID == c.Param("id") })
	if at < 0 {
		return fault.New(fault.NotFound, "That connection is already gone. Reload the page to see what is left.")
	}
	revoked := connections[at]
	if err := s.Credentials.Revoke(ctx, id, revoked.ID); err != nil {
		return err
	}
	s.remote.Disconnect(revoked.ID)
	return s.redirectSaying(c, agents.Path, revoked.Name+" can no longer use your log.")
}
