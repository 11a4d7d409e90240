// Package chancetext writes chances for people, the same way everywhere. A tilde marks an
// estimate.
package chancetext

import (
	"fmt"
	"strings"
)

// Percent writes a chance, as in "50.24%" or "~50.24%".
func Percent(chance float64, exact bool) string { return Points(chance, exact) + "%" }

// Estimate is Percent followed by the margin, if there is one, as in "~50.24% ±0.31".
func Estimate(chance, margin float64, exact bool) string {
	if margin == 0 {
		return Percent(chance, exact)
	}
	return Percent(chance, exact) + " ±" + Points(margin, true)
}

// Points writes a loss or a margin in hundredths of a win, as in "0.47".
func Points(loss float64, exact bool) string { return write("%.2f", loss, exact) }

// Swing is Points with a sign, for a gain that may be negative.
func Swing(gain float64, exact bool) string { return write("%+.2f", gain, exact) }

// Share writes how often something is so, as in "82%".
func Share(share float64, exact bool) string { return Number(100*share, 0, exact) + "%" }

// Number writes any other figure that is not below 0, with so many decimals.
func Number(x float64, decimals int, exact bool) string {
	return marked(fmt.Sprintf("%.*f", decimals, x), exact)
}

func write(format string, fraction float64, exact bool) string {
	text := fmt.Sprintf(format, 100*fraction)
	if strings.Trim(text, "+-0.") == "" {
		text = "0.00"
	}
	return marked(text, exact)
}

func marked(text string, exact bool) string {
	if exact {
		return text
	}
	return "~" + text
}

// Fraction writes a chance for a sheet, which has a column to say whether it is exact.
func Fraction(chance float64) string { return fmt.Sprintf("%.6f", chance) }

// Borrowed returns a sentence that tells of an engine's BorrowedNetwork, or "" for none.
func Borrowed(network string) string {
	if network == "" {
		return ""
	}
	return fmt.Sprintf("No network was made for these rules alone, so estimates come from the %s one.", network)
}

// Remedy is Borrowed for a terminal: a second line gives the command that makes a network for the rules.
func Remedy(network, rules string) string {
	if network == "" {
		return ""
	}
	return fmt.Sprintf("%s\n%s", Borrowed(network), Fit(rules))
}

// Fit returns the line that Remedy adds.
func Fit(rules string) string { return "To make one in a minute: senet train --rules " + rules }
