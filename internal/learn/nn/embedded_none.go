//go:build noembed

package nn

import "embed"

// Embedded reports whether this build holds the shipped networks.
const Embedded = false

var embedded embed.FS
