//go:build !noembed

package nn

import "embed"

// Embedded reports whether this build holds the shipped networks.
const Embedded = true

// These commands made them, with the whole of each game in the database, but seven and kendall only
// up to six pieces. Some learnt from earlier solvers' tables, so they would now give other bytes.
//
//	senet train --games 10000 -o base.net
//	senet train --from base.net --games 30000 --seed 2 -o standard.net
//	senet train --from standard.net --games 20000 -o backward.net --rules standard,enemy-blockade,backward
//	senet train --from backward.net --games 12000 -o common.net --rules common
//	senet train --from backward.net --games 40000 -o first.net --general
//	senet train --from first.net --games 97536 --seed 2 -o second.net --general
//	senet train --from second.net --games 100000 --seed 3 -o third.net --general
//	senet train --from third.net --games 141120 --seed 4 -o fourth.net --general
//	senet train --from fourth.net --games 219520 --seed 5 -o general.net --general
//	senet train --from first.net --time 20m --pieces 6 --threads 1 -o kendall.net --rules kendall
//	senet train --from base.net --games 5000 --pieces 6 -o seven.net --rules seven
//	senet train --games 50000 --pieces 6 -o a.net --rules bell
//	senet train --from a.net --games 40000 -o b.net --rules bell
//	senet train --from b.net --games 80000 --seed 2 -o bell.net --rules bell
//
//go:embed shipped/*.net
var embedded embed.FS
