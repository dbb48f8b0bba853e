package progression

import (
	"cmp"
	"slices"
)

func tail[T any](items []T, n int) []T { return items[max(len(items)-n, 0):] }

// median is the upper of two middle values.
func median[T cmp.Ordered](values []T) T {
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[len(sorted)/2]
}

func each[T, U any](items []T, of func(T) U) []U {
	values := make([]U, len(items))
	for i, item := range items {
		values[i] = of(item)
	}
	return values
}

func sum(values []int) int {
	total := 0
	for _, value := range values {
		total += value
	}
	return total
}
