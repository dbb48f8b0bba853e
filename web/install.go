package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/static"
	"rerack/web/view/logger"
	"rerack/web/view/settings"
)

const manifestPath = "/manifest.webmanifest"

func (s *Server) installPage(c echo.Context, v *app.View) error {
	page := s.settingsShell(c, v, "Install")
	page.Scripts = append(page.Scripts, "install")
	return render(c, http.StatusOK, settings.Install(page))
}

func manifest(c echo.Context) error {
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": static.URL(name), "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	c.Response().Header().Set(echo.HeaderContentType, "application/manifest+json")
	c.Response().Header().Set("Cache-Control", "no-cache")
	return c.JSON(http.StatusOK, map[string]any{
		"id": "/", "name": "Rerack", "short_name": "Rerack", "start_url": logger.Path, "scope": "/", "display": "standalone",
		"background_color": "#0c0e13", "theme_color": "#0c0e13",
		"icons": []map[string]string{icon("img/icon-192.png", "192x192", "any"), icon("img/icon-512.png", "512x512", "any maskable")},
	})
}
