package server

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// matchALeaflet follows a link to a named rule set, and answers questions to make it another.
func matchALeaflet(chromium context.Context, t *testing.T) {
	b := openBrowser(chromium, serve(t), 390, "#play?rules=jequier")
	b.text("dialog footer", "Jéquier")
	b.text("dialog .borrowed", "No network was made for these rules alone")
	b.click("summary")
	b.click(`[name=safe][value="15"]`)
	b.text(".sheet .changed", "House of Rebirth")
	if focused := evaluate[string](b, `document.activeElement.value`); focused != "15" {
		t.Errorf("an answer moved the focus to %q", focused)
	}
	b.click(`[value="backward=no"]`)
	await[bool](b, `$('[name=back-from]').closest('fieldset').hidden`)

	b.click(`[name=again][value="2"]`)
	b.click(`[name=again][value="3"]`)
	b.text("dialog [role=alert]", "If every throw earned another")
	await[bool](b, `!$('[name=again][value="3"]').checked`)
	b.press("A 1, a 4 and any above 4")
	b.press("Start")
	const want = "--rules jequier,backward=no,safe=15+26+28+29"
	b.text("#guide .spelling", want)
	b.text("#panel .borrowed", "the general one.")
	if heading := b.text(".heading", "House rules"); strings.Contains(heading, "=") {
		t.Errorf("the heading is %q", heading)
	}
}

// playWithADie answers the questions of a leaflet with other lots and then a die, and plays its rules.
func playWithADie(chromium context.Context, t *testing.T) {
	b := openBrowser(chromium, serve(t), 390, "#play?rules=must-leave")
	b.click("summary")
	b.typeIn(`.weights label:last-child input`, kb.End+kb.Backspace+"2"+kb.Enter)
	b.text(".sheet .spelling", "odds=4+6+4+1+1+2")
	b.want(`$('dialog[open]') && $('[name=blank][value^=odds]').checked && $('[name=again][value="6"]').checked`)
	b.click(`[value="die=4"]`)
	await[bool](b, `!$('[name=again][value="5"]') && $('.weights label:last-child input').value === '0'`)
	b.click(`[name=lucky][value="12"]`)
	await[bool](b, `$('.preview .lucky') && $('[name=lucky][value="27"]').disabled`)
	b.press("Start")
	b.text("#guide .spelling", "--rules standard,die=4,lucky=12,must-leave")

	b.resume(`rules: 'die=6,lucky=12,must-leave', start: '9,29/20 c', begun: 3, ` + twoPeople)
	b.text("#prompt", "A piece that this throw leaves on 29 falls in the water")
	b.want(`document.querySelectorAll('.die .pip.up').length === 3 && !$('.stick') && $('#board .lucky')`)
	b.click(lit)
	b.text("#says", "the piece on 29 has not left, so it falls in the water, back to 15")
	b.text("#prompt", "a lucky square earns another throw")
	b.text("#offer", "Throw the die")
	b.press("Analyse")
	b.text(".tabs", "61 in 6")
}

// waitInTheWater plays a pass by choice, and takes it back.
func waitInTheWater(chromium context.Context, t *testing.T) {
	b := openBrowser(chromium, serve(t), 1000, "")
	b.text("#offer", "Throw")
	evaluate[bool](b, `localStorage['senet.1.game'] = JSON.stringify({rules: 'kendall', start: '3,27/5,28 c', opponent: {level: '', side: 0}, turns: [], begun: 2}), true`)
	b.do(chromedp.Reload())
	b.press("Wait in the water")
	b.text("[aria-label=Moves]", "2:passwaits in the water")
	b.press("Undo")
	b.text("#prompt", "or wait there")
	b.click(lit)
	b.text("[aria-label=Moves]", "2:27-15")
}
