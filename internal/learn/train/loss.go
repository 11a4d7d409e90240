package train

// The loss is mostly on the differences between the moves of one throw, since those alone
// decide the choice. All sizes are in units of winning chance.
const (
	valueWeight     = 0.1  // of a value's own error, against 1 for a difference's
	valueLimit      = 0.02 // errors past these limits pull no harder
	differenceLimit = 0.001
	contention      = 0.004 // a move this far behind the best counts half
)

// lossGradient sets gradient to that of the loss by the values of a throw's moves.
// Values and targets are the mover's chances.
func lossGradient(gradient, values []float64, targets []float32) {
	bestValue, bestTarget := 0.0, float32(0)
	for i, value := range values {
		bestValue, bestTarget = max(bestValue, value), max(bestTarget, targets[i])
	}
	var errors, weights [len(Decision{}.Targets)]float64
	for i, value := range values {
		behind := min(bestValue-value, float64(bestTarget-targets[i]))
		errors[i], weights[i] = value-float64(targets[i]), contention/(contention+behind)
		gradient[i] = float64(valueWeight * clamp(errors[i], valueLimit))
		for j := range i {
			pull := float64(weights[i] * weights[j] * clamp(errors[i]-errors[j], differenceLimit))
			gradient[i] += pull
			gradient[j] -= pull
		}
	}
}

func clamp(x, limit float64) float64 { return min(max(x, -limit), limit) }
