package yield

import "runtime"

// ToHost lets timers fire, and so contexts end. A program that must also hear from its host
// while it works replaces it at the start.
var ToHost = runtime.Gosched
