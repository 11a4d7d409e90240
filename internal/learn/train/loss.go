package train

// The loss is mostly on the differences between the moves of one throw, since those alone
// decide the choice. All sizes are in units of winning chance.
const (
	valueWeight     = 0.1  // of a value's own error, against 1 for a difference's
	valueLimit      = 0.02 // errors past these limits pull no harder
	differenceLimit = 0.001
	contention      = 0.004 // a move this far behind the best counts half
)

// lossGradient returns that of the loss by the values of a throw's moves, which are the mover's chances.
func lossGradient(values []float64, options []option) (gradient [mostOptions]float64) {
	bestValue, bestTarget := 0.0, float32(0)
	for i, o := range options {
		bestValue, bestTarget = max(bestValue, values[i]), max(bestTarget, o.Target)
	}
	var errors, weights [mostOptions]float64
	for i, o := range options {
		behind := min(bestValue-values[i], float64(bestTarget-o.Target))
		errors[i], weights[i] = values[i]-float64(o.Target), contention/(contention+behind)
		gradient[i] = float64(valueWeight * clamp(errors[i], valueLimit))
		for j := range i {
			pull := float64(weights[i] * weights[j] * clamp(errors[i]-errors[j], differenceLimit))
			gradient[i] += pull
			gradient[j] -= pull
		}
	}
	return gradient
}

func clamp(x, limit float64) float64 { return min(max(x, -limit), limit) }
