// Package yield lets long work make way for other work where nothing pre-empts it.
package yield

import "runtime"

// Now lets timers fire, and so contexts end. A program that must also hear from its host
// while it works replaces it at the start.
var Now = runtime.Gosched
