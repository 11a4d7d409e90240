//go:build !noembed

package book

import "embed"

// These commands build them. The database holds the whole of each of the first three games, and six
// pieces of the others. For jequier, `senet train --rules jequier --time 9m` comes first.
//
//	analyze book --extra 70000 -o standard.book
//	analyze book --rules common --extra 100000 --bytes 2000000 -o common.book
//	analyze book --rules bell --extra 100000 --bytes 2000000 -o bell.book
//	analyze book --rules kendall --throws 0 --extra 6 --depth 4 --games 1200 -o kendall.book
//	analyze book --rules jequier --throws 0 --extra 6 --depth 4 --games 400 -o jequier.book
//
//go:embed books/*.book
var embedded embed.FS
