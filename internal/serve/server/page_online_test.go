package server

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// stopClock holds back the timers with which the page watches its line, until passTime.
func (b browser) stopClock() {
	evaluate[bool](b, `{
		const [later, cancel, held] = [setTimeout, clearTimeout, new Map()];
		let next = -1;
		window.setTimeout = (then, ms) => (ms >= 8000 && ms <= 10000 ? (held.set(next, then), next--) : later(then, ms));
		window.clearTimeout = (timer) => held.delete(timer) || cancel(timer);
		window.passTime = () => [...held].forEach(([timer, then]) => held.delete(timer) && then());
		window.confirm = () => true;
		true;
	}`)
}

func (b browser) passTime() { evaluate[bool](b, `passTime(), true`) }

// sitAtTables has a page on a phone, and on a bad network, play with friends who have no page.
func sitAtTables(chromium context.Context, t *testing.T) {
	s := serve(t)
	network := relayTo(s)
	b := openBrowser(chromium, network.site, 390, "#online")
	address := "http://" + network.address + "/#online?code="

	b.typeIn("[name=name]", "Ann")
	b.press("Change")
	b.click(".card:nth-of-type(2)")
	b.press("Use these rules")
	b.text(".heading", "Common")
	b.typeIn("[name=name]", kb.Enter)
	first := b.text("#code", "")
	b.text("#players", "Ann (you)")

	friend := s.arrive(Request{Type: "start", Rules: "mehen", Name: "Bob", Secret: hostSecret})
	second := friend.last.Code
	b.visit(address + second)
	b.text("#panel", "Bob invites you to play Mehen")
	b.want(`$('#stage').dataset.shape === 'round'`)
	b.press("Open a table of your own")
	b.typeIn("[name=code]", address+second+kb.Enter)
	b.text("#panel", "Bob invites you to play Mehen")
	b.press("Join")
	b.text("#players", "Bob")

	b.visit(address + first)
	b.text("#code", first)
	b.reload()
	b.text("#code", first)
	b.stopClock()
	b.visit(address + second)
	b.text("#panel", "Bob is here")

	declineANewGame(b, friend)
	chatOnADeadLine(b, friend, network)

	_ = friend.conn.CloseNow()
	b.text("#notice", "Bob is away")
	evaluate[bool](b, `scrollTo(0, 0), true`)
	b.want(inSight("#notice p"))

	// A tab whose line died before another took the seat does not take it back.
	network.kill(true)
	other := b.newTab(address + second)
	other.text("#players", "Bob")
	b.passTime()
	b.passTime()
	b.text("#notice", "open in another window")
	other.want(`$('#tools').textContent.includes('Close table')`)
	b.press("Play here")
	other.text("#notice", "open in another window")

	b.text("#tools", "Close table")
	network.kill(true)
	b.press("Close table")
	b.text("#prompt", "Closing the table")
	b.passTime()
	b.text("#panel", "Go back to table "+first)
	b.want(`!$('#panel').textContent.includes('` + second + `')`)
	if late := s.arrive(Request{Type: "join", Code: second, Secret: hostSecret}); late.last.Type != "ended" {
		t.Errorf("the table is still open: %s", late.raw)
	}
	b.visit(address + second)
	b.text("#alert", "Table "+second+" has closed")
}

func declineANewGame(b browser, friend *player) {
	own := friend.last.You
	friend.send(Request{Type: "rematch"})
	friend.until(func() bool { return friend.last.Players[own].Rematch })
	b.text("#notice", "Bob offers a new game")
	b.press("Decline")
	friend.until(func() bool { return !friend.last.Players[own].Rematch })

	b.press("Offer a new game")
	b.text("#tools", "Offer sent")
	friend.send(Request{Type: "decline"})
	b.text("#notice", "Bob has declined")
}

func chatOnADeadLine(b browser, friend *player, network *relay) {
	const box, lines = `$('[name=chat]').value`, `$('.chat').children.length`

	// With nothing to send, the page first asks for a sign of life.
	network.kill(true)
	friend.send(Request{Type: "say", Text: "Hello?"})
	b.passTime()
	b.passTime()
	b.text(".chat", "Hello?")

	// First the line of chat is lost, and then only its answer. Each arrives once.
	for i, bothWays := range []bool{true, false} {
		network.kill(bothWays)
		b.typeIn("[name=chat]", "Hi"+kb.Enter)
		b.text("#panel form", "Sending")
		b.want(box + ` === 'Hi'`)
		heard := func() bool { return friend.last.Said == i+2 }
		if !bothWays {
			friend.until(heard)
		}
		b.passTime()
		await[bool](b, `!`+box)
	}

	// Lines are sent until one is too many, and that one stays.
	sent := evaluate[int](b, `(async ($) => {
		for (let sent = 0; ; sent++) {
			`+box+` = 'More';
			$('#panel form').requestSubmit();
			while ($('#panel form button').disabled) await new Promise((later) => setTimeout(later, 5));
			if (`+box+`) return sent;
		}
	})((selector) => document.querySelector(selector))`)
	b.text("#alert", "too fast")
	b.press("Dismiss")
	if shown := await[int](b, lines); shown != 3+sent {
		b.t.Errorf("%d lines were sent, and the chat has %d", 3+sent, shown)
	}
}
