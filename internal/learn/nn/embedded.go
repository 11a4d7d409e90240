//go:build !noembed

package nn

import "embed"

// Embedded reports whether this build holds the shipped networks.
const Embedded = true

// docs/training.md gives the command that made each.
//
//go:embed shipped/*.net
var embedded embed.FS
