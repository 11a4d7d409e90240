package server

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// behindTLS returns the origin of a proxy that is set up as the manual asks. It says that all
// its visitors come from one address, since here they all come from loopback.
func behindTLS(s site, visitor string) string {
	quiet := log.New(io.Discard, "", 0) // a browser hangs up on a certificate before it accepts it
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{ErrorLog: quiet, Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(&url.URL{Scheme: "http", Host: s.address})
		r.Out.Host = r.In.Host
		r.Out.Header.Set("X-Forwarded-For", visitor)
	}})
	proxy.Config.ErrorLog, proxy.EnableHTTP2 = quiet, true
	proxy.StartTLS()
	s.t.Cleanup(proxy.Close)
	return proxy.URL
}

// playBehindAProxy allows each client one connection, so the guest is seated only if the
// server tells the players apart by what the proxy says.
func playBehindAProxy(started context.Context, t *testing.T) {
	config := testConfig(t)
	config.TrustProxy, config.ConnectionsPerClient = true, 1
	s := serveAt(t, "127.0.0.1:0", config)
	host := openAt(started, t, behindTLS(s, "198.51.100.1"), 1000, "/#online?rules=mehen")
	host.press("Open a table")
	code := host.text("#code", "")
	if _, status := s.dial(http.Header{"X-Forwarded-For": {"198.51.100.1"}}); status != http.StatusTooManyRequests {
		t.Errorf("a second connection from the host's address got status %d", status)
	}

	guest := openAt(started, t, behindTLS(s, "198.51.100.2"), 390, "/#online?code="+code)
	guest.press("Join")
	guest.typeIn("[name=chat]", "Over TLS"+kb.Enter)
	host.text(".chat", "Over TLS")
	guest.reload()
	guest.text(".chat", "Over TLS")
	host.autoplay(untilTheEnd)
	guest.autoplay(untilTheEnd)
	if hosts, guests := wantFinished(host, "mehen"), wantFinished(guest, "mehen"); hosts != guests {
		t.Errorf("the host saw %s, and the guest %s", hosts, guests)
	}
}

// copyALinkOverPlainHTTP is for a page that the browser gives no clipboard, as on a home network.
func copyALinkOverPlainHTTP(started context.Context, t *testing.T) {
	origin := "http://" + strings.Replace(serve(t).address, "127.0.0.1", plainHost, 1)
	b := openAt(started, t, origin, 390, "/#analyse?position=30/29+c")
	b.text("#prompt", "47.06%")
	if evaluate[bool](b, `window.prompt = (_, link) => (document.body.dataset.link = link), isSecureContext`) {
		t.Fatalf("the browser trusts %s", origin)
	}
	b.press("Copy link")
	link := await[string](b, `document.body.dataset.link`)
	if evaluate[bool](b, `document.body.textContent.includes('Copied')`) {
		t.Error("the page says that it has copied the link")
	}
	b.visit(origin + "/healthz")
	b.visit(link)
	b.text("#prompt", "47.06%")
}
