package lobby

import (
	"crypto/rand"
	"encoding/binary"
	"maps"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

const (
	codeLength = 4
	// codeLetters leaves out 0, O, 1, I and L, which are mistaken for each other.
	codeLetters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

	wrongCodes    = 10          // that a client may try at once
	wrongCodeWait = time.Minute // for each one after those
)

var errTooManyGuesses = badinput.Errorf("too many wrong codes: wait a minute, then try again")

// secureBits returns bits that no player can predict.
func secureBits() uint64 {
	var bits [8]byte
	_, _ = rand.Read(bits[:]) // documented never to fail
	return binary.LittleEndian.Uint64(bits[:])
}

func newCode() string {
	var code [codeLength]byte
	for i := range code {
		code[i] = codeLetters[secureBits()%uint64(len(codeLetters))]
	}
	return string(code[:])
}

func isCode(text string) bool {
	return len(text) == codeLength && strings.Trim(text, codeLetters) == ""
}

// parseCode reads a code in any letter case, with or without spaces and dashes.
func parseCode(typed string) (string, error) {
	text, err := usertext.Tidy("code", typed)
	if err != nil {
		return "", err
	}
	code := strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(text))
	if !isCode(code) {
		return "", badinput.Errorf("%s is not a table's code, which has %d letters or digits and never 0, O, 1, I or L",
			usertext.Quote(typed), codeLength)
	}
	return code, nil
}

// codeGuesses holds what is left of each client's allowance of wrong codes.
type codeGuesses map[string]*rate.Limiter

func (g codeGuesses) barred(client string) bool { return g[client] != nil && g[client].Tokens() < 1 }

func (g codeGuesses) count(client string) {
	if g[client] == nil {
		g[client] = rate.NewLimiter(rate.Every(wrongCodeWait), wrongCodes)
	}
	g[client].Allow()
}

// forget drops the clients whose allowance is whole again.
func (g codeGuesses) forget() {
	maps.DeleteFunc(g, func(_ string, left *rate.Limiter) bool { return left.Tokens() >= wrongCodes })
}
