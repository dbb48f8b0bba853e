package web

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/internal/passkeys"
	"rerack/web/view/settings"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

const devicesPath = "/settings/devices"

func (s *Server) deviceRoutes() {
	s.page(devicesPath, func(c echo.Context, v *app.View) error { return s.showDevices(c, v, http.StatusOK, settings.Secrets{}) })
	s.route(http.MethodPost, devicesPath, s.withView(s.makeSecret))
	s.route(http.MethodPost, devicesPath+"/:id/revoke", s.revokeDevice)
	s.route(http.MethodPost, devicesPath+"/:id/rename", withForm(s.renameDevice))
	s.route(http.MethodPost, "/settings/delete", withForm(s.deleteEverything))
	s.echo.GET("/deleted", func(c echo.Context) error { return render(c, http.StatusOK, settings.Deleted()) })
	s.echo.GET("/api/device", func(c echo.Context) error { return c.NoContent(http.StatusNoContent) }, s.authenticate)
	s.admissionRoutes()
	s.otherLogRoutes()
}

func (s *Server) showDevices(c echo.Context, v *app.View, status int, secrets settings.Secrets) error {
	ctx, identity := c.Request().Context(), identityOf(c)
	others, err := s.otherLogs(c, slices.Clone(s.keyring(c).others), identity.Workspace)
	if err != nil {
		return err
	}
	keys, err := s.waysIn(c)
	if err != nil {
		return err
	}
	for i, credential := range keys.Credentials {
		if credential.ID == identity.Credential && credential.Unnamed() {
			keys.Credentials[i].Name = deviceName(c.Request().UserAgent())
			if err := s.Credentials.Rename(ctx, identity.Workspace, identity.Credential, keys.Credentials[i].Name); err != nil {
				return err
			}
		}
	}
	page := s.settingsShell(c, v, "Devices")
	page.Still, page.Scripts = secrets != settings.Secrets{}, append(page.Scripts, "passkeys")
	return render(c, status, settings.Devices(page, &v.Current, keys, secrets, others))
}

// waysIn lists what opens the request's workspace.
func (s *Server) waysIn(c echo.Context) (keys settings.Keyring, err error) {
	ctx, identity, site := c.Request().Context(), identityOf(c), s.baseURL(c.Request())
	keys = settings.Keyring{This: identity.Credential, OffersPasskeys: passkeys.WorksAt(site)}
	keys.Credentials, err = s.Credentials.List(ctx, identity.Workspace)
	if slices.ContainsFunc(keys.Credentials, func(known credentials.Credential) bool { return known.Kind == credentials.Passkey }) {
		keys.Passkeys, err = s.passkeys.List(ctx, site, identity.Workspace)
	}
	return keys, err
}

// atRisk reports whether a log holds the person's own workouts, and only this browser can open it.
func (s *Server) atRisk(c echo.Context, v *app.View) (keys settings.Keyring, risk bool, err error) {
	if !v.History.HasOwn() {
		return keys, false, nil
	}
	keys, err = s.waysIn(c)
	return keys, err == nil && !keys.HasAnotherWayIn(), err
}

// remindOfKey offers a passkey or a recovery key on a page that marks work worth keeping, if the log is at risk.
func (s *Server) remindOfKey(c echo.Context, v *app.View, page *ui.Page) error {
	keys, risk, err := s.atRisk(c, v)
	if !risk {
		return err
	}
	page.Notices = templ.Join(shared.KeyReminder(keys.OffersPasskeys), page.Notices)
	if keys.OffersPasskeys {
		page.Scripts = append(page.Scripts, "passkeys")
	}
	return nil
}

// makeSecret answers with the page itself, since only the secret's hash is kept.
func (s *Server) makeSecret(c echo.Context, v *app.View) error {
	f, err := readForm(c)
	if err != nil {
		return err
	}
	ctx, id := c.Request().Context(), identityOf(c).Workspace
	secrets := settings.Secrets{Site: s.baseURL(c.Request())}
	switch credentials.Kind(f.Text("make")) {
	case credentials.Link:
		var secret string
		_, secret, err = s.Credentials.Add(ctx, id, credentials.Link, "")
		secrets.Link, secrets.OnlyHere = secrets.Site+"/link/"+secret, namesThisMachine(secrets.Site)
	case credentials.Recovery:
		// The page may be older than the key that the log has now.
		secrets.Key, err = s.Credentials.MakeRecoveryKey(ctx, id, func(existing string) bool {
			return f.confirmed() && (!f.Has("replaces") || f.Text("replaces") == existing)
		})
	default:
		return fault.Invalid("make", "Make a link or a recovery key.")
	}
	if errors.Is(err, credentials.ErrOtherKey) {
		return s.showDevices(c, v, http.StatusConflict, settings.Secrets{KeyKept: true})
	}
	if err != nil {
		return err
	}
	return s.showDevices(c, v, http.StatusOK, secrets)
}

func (s *Server) renameDevice(c echo.Context, f *form) error {
	if err := s.Credentials.Rename(c.Request().Context(), identityOf(c).Workspace, c.Param("id"), f.Text("name")); err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, devicesPath)
}

func namesThisMachine(address string) bool {
	site, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(site.Hostname())
	return ip.IsLoopback() || strings.HasSuffix("."+site.Hostname(), ".localhost")
}

func (s *Server) revokeDevice(c echo.Context) error {
	ctx, identity, id := c.Request().Context(), identityOf(c), c.Param("id")
	keys, err := s.waysIn(c)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(keys.Credentials, func(known credentials.Credential) bool { return known.ID == id })
	if at < 0 {
		return fault.New(fault.NotFound, "That device, link or key is already gone. Reload the page to see what is left.")
	}
	if id == identity.Credential && !keys.HasAnotherWayIn() {
		return fault.New(fault.Conflict, "This browser is the only way into your log. Make a recovery key or link another device first.")
	}
	if err := s.Credentials.Revoke(ctx, identity.Workspace, id); err != nil {
		return err
	}
	if id == identity.Credential {
		return s.forgetBrowser(c, "/recover")
	}
	return s.redirectSaying(c, devicesPath, settings.CredentialName(keys.Credentials[at])+" no longer opens your log.")
}

func (s *Server) deleteEverything(c echo.Context, f *form) error {
	if !strings.EqualFold(f.Text("confirm"), "delete") {
		return fault.Invalid("confirm", "Type the word delete to confirm. Nothing was deleted.")
	}
	if f.Has("log") && f.Text("log") != identityOf(c).Workspace.Label() {
		return fault.New(fault.Conflict, "This browser has opened another log since that page was shown. Nothing was deleted.")
	}
	if err := s.leavePolar(c); err != nil {
		return err
	}
	if err := s.App.Workspaces.Delete(c.Request().Context(), identityOf(c).Workspace); err != nil {
		return err
	}
	return s.forgetBrowser(c, "/deleted")
}

// forgetBrowser removes the key in use and what the pages saved for use offline. next must not make a workspace.
func (s *Server) forgetBrowser(c echo.Context, next string) error {
	c.Response().Header().Del(echo.HeaderSetCookie)
	s.keyring(c).dropCurrent()
	c.Response().Header().Set("Clear-Site-Data", `"storage"`)
	return c.Redirect(http.StatusSeeOther, next)
}
