// Analyze ranks the moves of a position, reviews games, and plays matches and rollouts.
package main

import "github.com/senet/senet/internal/cli/analyze"

func main() { analyze.Program().Main() }
