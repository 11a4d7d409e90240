//go:build noembed

package book

import "embed"

var embedded embed.FS
