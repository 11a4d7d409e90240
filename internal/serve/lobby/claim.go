package lobby

import (
	"errors"
	"sync"
)

// Claim is a lobby that may have to wait for its folder, as when a server is started again before
// the old one has exited. It is safe for concurrent use.
type Claim struct {
	open func() (*Lobby, error)

	mu    sync.Mutex
	lobby *Lobby
	err   error
}

// NewClaim returns a claim on what open gives, which it has yet to call.
func NewClaim(open func() (*Lobby, error)) *Claim { return &Claim{open: open, err: ErrInUse} }

// Take returns the lobby. For as long as the error is ErrInUse, each call tries again.
func (c *Claim) Take() (*Lobby, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if errors.Is(c.err, ErrInUse) {
		c.lobby, c.err = c.open()
	}
	return c.lobby, c.err
}

// Expire is that of the lobby, if it has been taken.
func (c *Claim) Expire() error { return c.ifTaken((*Lobby).Expire) }

// Close is that of the lobby, if it has been taken.
func (c *Claim) Close() error { return c.ifTaken((*Lobby).Close) }

func (c *Claim) ifTaken(do func(*Lobby) error) error {
	c.mu.Lock()
	l := c.lobby
	c.mu.Unlock()
	if l == nil {
		return nil
	}
	return do(l)
}
