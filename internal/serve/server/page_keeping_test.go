package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const phoneWidth = 390

// onPhones runs each scenario in a narrow window of its own.
func onPhones(t *testing.T, scenarios map[string]func(browser)) {
	chromium, s := startChromium(t), serve(t)
	for name, use := range scenarios {
		t.Run(name, func(t *testing.T) { use(openAt(chromium, t, "http://"+s.address, phoneWidth, "/")) })
	}
}

func TestNothingIsThrownAway(t *testing.T) {
	onPhones(t, map[string]func(browser){
		"a replaced game": replaceAGame, "house rules": shareHouseRules, "set up": keepASetUp, "a pasted text": mendAText,
		"no storage": playWithoutStorage, "a score and a throw": keepAScoreAndAThrow,
	})
}

// holdRequests keeps back the page's requests for a route, until the script release() is run.
func (b browser) holdRequests(route string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`{
		const real = fetch, held = new Promise((release) => (window.release = release));
		window.fetch = (url, options) => (url.startsWith(%q) ? held : Promise.resolve()).then(() => real(url, options));
		true;
	}`, route))
}

func (b browser) run(script string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`(($) => { %s; return true; })((selector) => document.querySelector(selector))`, script))
}

func replaceAGame(b browser) {
	b.resume(twoPeople + `, turns: ['2:9-11']`)
	b.openDialog("Change")
	b.click("dialog summary")
	b.run(`$('[name=safe][value="5"]').focus()`)
	b.keys(kb.Enter)
	b.text("dialog footer", "House rules")
	b.want(`$('dialog').open && $('[name=safe][value="5"]').checked`)

	b.reload()
	b.text("dialog[open] footer", "House rules")
	b.press("Start")
	b.text("#guide .spelling", "safe=5")
	b.text("#notice", "Your last game is kept")
	b.want(inSight("#board") + "&&" + inSight("#offer"))
	b.press("Throw the sticks")
	b.click(lit)
	second := b.text("[aria-label=Moves] code", ":")

	b.reload()
	b.click(".earlier summary")
	b.press("Resume")
	await[bool](b, `$('#guide .spelling').textContent === '--rules standard' && `+movesLogged+` === '2:9-11'`)
	b.want(inSight("#board") + `&& $('.earlier ul').children.length === 1`)
	b.click(".earlier summary")
	b.press("Resume")
	await[bool](b, fmt.Sprintf(`$('#guide .spelling').textContent.endsWith('safe=5') && %s === %q`, movesLogged, second))
}

func shareHouseRules(b browser) {
	b.goTo("play?rules=kendall")
	b.text("dialog[open] footer", "Kendall")
	b.reload()
	b.text("dialog[open] footer", "Kendall")

	b.click("dialog summary")
	b.holdRequests("page/form")
	b.click(`[name=lucky][value="12"]`)
	b.run(`addEventListener('click', () => setTimeout(release), {once: true})`)
	link := b.copiedLink()
	if !strings.Contains(link, "lucky=12") {
		b.t.Errorf("the link is %s", link)
	}
	b.click(".card")
	b.text("dialog footer", "Standard")
	b.click(".own .card")
	b.text("dialog footer", "with 1 change")
	b.press("Start")
	b.text("#offer", "Throw")
	if inGame := b.copiedLink(); inGame != link {
		b.t.Errorf("the game's link is %s, and was %s", inGame, link)
	}

	b.run(`localStorage.clear()`)
	b.goTo(strings.Split(link, "#")[1])
	b.text("dialog[open] .card:has(:checked)", "Kendall, with 1 change")
}

func keepASetUp(b browser) {
	b.goTo("analyse?position=19,27,29/20+s")
	b.text(".fault", "27")
	b.press("Set up")
	b.text("#described", "Cones on 19, 27, 29.")
	b.press("Done")
	b.text("#alert", "27")
	b.click(`[data-square="27"]`)
	b.text(".player.side0", "3 off")
	b.want(`!$('#alert').textContent && !$('.fault')`)

	b.press("Clear board")
	b.text(".player.side1", "5 off")
	b.want(inSight("#board"))
	b.click(`[data-square="12"]`)
	b.reload()
	b.text("#prompt", "Set up")
	b.awaitEqual(positionTyped, "12/- s")

	b.typeIn("[name=position]", kb.End+strings.Repeat(kb.Backspace, 3)+"29 c")
	b.text("#described", "Spools on 29.")
	b.press("Done")
	b.text(".ranks", "12-")
	b.awaitEqual(positionTyped, "12/29 c")

	b.typeIn("[name=position]", kb.Home+"3,")
	b.reload()
	b.awaitEqual(positionTyped, "3,12/29 c")
}

func mendAText(b browser) {
	const box = `$('[name=record]')?.value`
	b.goTo("review")
	await[bool](b, fmt.Sprintf(`$('[name=record]') && ($('[name=record]').value = %q, true)`, threeGames))
	b.click(".door button")
	b.text(".totals", "first")
	b.run(`history.back()`)
	b.awaitEqual(box, threeGames)

	b.click(".door button")
	b.press("Later")
	b.text("#says", "Game 2, line 5")
	b.want(inSight("#says"))
	b.press("Mend the text")
	b.awaitEqual(box, threeGames)
	b.typeIn("[name=record]", "#")
	typed := await[string](b, box)
	b.reload()
	b.awaitEqual(box, typed)
}

func playWithoutStorage(b browser) {
	b.text("#offer", "Throw")
	b.run(`Storage.prototype.getItem = Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); }`)
	b.press("Throw the sticks")
	b.text("#notice", "will not keep the game")
	b.click(lit)
	first := b.text("[aria-label=Moves] code", ":")
	b.click("#panel .actions > :nth-child(2)")
	b.text(".totals", "Easy AI")
	b.run(`history.back()`)
	b.text("[data-view=play] [aria-label=Moves] code", first)
}

func keepAScoreAndAThrow(b browser) {
	b.goTo("practice?position=22/21,23,25,28+s&throw=3")
	b.click(`[data-square="28"]`)
	b.text("#prompt", "Best is 21-24 (builds a blockade")
	b.want(inSight("#prompt") + "&&" + inSight(".sequel") + "&&" + inSight("#board"))
	b.reload()
	b.text(".tally", "0 of 1 right")
	b.press("Clear")
	b.reload()
	b.text(".ranks", "yours")
	b.want(`!$('.tally')`)

	b.goTo("opening?moves=3:1x4")
	b.text(".trail", "3:1x4")
	b.press("Back")
	b.awaitEqual(`$('.trail').textContent + `+pressedThrow, "Start3")
}
