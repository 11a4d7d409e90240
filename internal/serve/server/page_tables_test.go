package server

import (
	"context"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/senet/senet/internal/base/must"
)

// doubleClick clicks a button twice in one place, and lets the page come to a state in between.
func (b browser) doubleClick(label, between string) {
	b.t.Helper()
	b.run(`addEventListener('click', (event) => (window.spot = [event.clientX, event.clientY]), {once: true})`)
	b.press(label)
	await[bool](b, between)
	spot := evaluate[[2]float64](b, `spot`)
	b.do(chromedp.MouseClickXY(spot[0], spot[1], chromedp.ClickCount(2)))
}

// outlastATable has a page on a phone play on through a dead line and a restart, until its friend closes the table.
func outlastATable(chromium context.Context, t *testing.T) {
	dir, config := t.TempDir(), testConfig(t)
	config.Lobby = claim(t, dir, 1)
	s := serveAt(t, "127.0.0.1:0", config)
	network := relayTo(s)
	friend := s.arrive(Request{Type: "start", Rules: "mehen", Name: "You", Secret: hostSecret})
	code := friend.last.Code
	b := openBrowser(chromium, network.site, phoneWidth, "#online")
	b.stopClock()
	b.typeIn("[name=code]", code+kb.Enter)
	b.text("#prompt", "Your friend invites you to play Mehen")
	b.press("Join")
	b.text("#panel", "Your friend is here")

	friend.send(Request{Type: "say", Text: "שלום!\u200f"})
	b.text(".chat", "Your friendשלום!\u200f")
	b.typeIn("[name=chat]", " "+kb.Enter)
	b.text("#alert", "empty")
	b.want(apart("[name=chat]") + "&&" + inSight("[name=chat]"))
	b.typeIn("[name=chat]", kb.Backspace+"unsent")
	b.want(`!$('#alert').textContent`)

	network.kill(true)
	b.press("Offer a new game")
	b.text("#prompt", "Asking for a new game")
	b.passTime()
	friend.until(func() bool { return friend.last.Players[friend.last.You.Other()].Rematch })
	friend.send(Request{Type: "decline"})
	friend.send(Request{Type: "rematch"})
	b.doubleClick("Accept a new game", `!$('#tools').textContent.includes('Accept')`)
	b.press("Resign")
	b.text("#prompt", "Your friend wins with the")
	if friend.until(func() bool { return friend.last.Record != "" }); friend.last.Game != 2 {
		t.Errorf("the friend is told %s", friend.raw)
	}
	friend.send(Request{Type: "rematch", At: friend.last.At})
	b.doubleClick("Accept a new game", `$('#stage').dataset.step !== 'over'`)
	b.text(".earlier", "game 2")
	b.want(`!$('#alert').textContent && !$('#notice').textContent.includes('resigned') && !$('#tools').textContent.includes('Offer')`)

	// The new server is up before the old one has let go of the tables.
	s.stop()
	old := config.Lobby
	config.Lobby = claim(t, dir, 1)
	s = serveAt(t, s.address, config)
	b.text("#prompt", "still with another server")
	if health := s.call("GET /healthz", ""); health.status != http.StatusServiceUnavailable {
		t.Errorf("without its tables, the server says %+v", health)
	}
	b.check(must.Get(old.Take()).Close())
	b.text("#notice", "Your friend is away")

	// The game ends and the table closes while the page is away.
	network.cut(true)
	friend = s.arrive(Request{Type: "join", Code: code, Secret: hostSecret})
	friend.send(Request{Type: "resign", At: friend.last.At})
	friend.send(Request{Type: "close"})
	friend.until(func() bool { return friend.last.Type != "table" })
	network.cut(false)
	b.text("#notice", "closed the table")
	b.reload()
	b.text("#prompt", "You win with the")
	b.awaitEqual(`$('[name=chat]').value`, "unsent")

	// No server knows of the table now.
	s.stop()
	serveAt(t, s.address, testConfig(t))
	b.reload()
	b.text("#notice", "Table "+code+" has closed")
	b.text("#prompt", "You win with the")
	b.goTo(await[string](b, `$('#tools a').hash`))
	b.text("#panel", "resigned, with a winning chance of")
}
