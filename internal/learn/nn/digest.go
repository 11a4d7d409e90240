package nn

import (
	"crypto/sha256"

	"github.com/senet/senet/internal/base/checksummed"
)

// Digest identifies a network's rules and rounded weights. Checkpoints store it, so it never
// changes: it is the SHA-256 of the network as the first version of the file with its kind lays it out.
func (n *Network) Digest() [sha256.Size]byte {
	first, body := checksummed.Format{Name: format.Name, Version: 1}, n.contents()
	if n.Wide() {
		first.Version, body = 3, append([]byte{n.kind()}, body...)
	} else if len(n.Rules.String()) > len(header{}.Rules) {
		first.Version = 2
	}
	return sha256.Sum256(first.Seal(body))
}
