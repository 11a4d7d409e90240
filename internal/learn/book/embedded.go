//go:build !noembed

package book

import "embed"

//go:embed books/*.book
var embedded embed.FS
