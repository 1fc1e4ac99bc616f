def longest_run(nums, limit):
    left = best = 0
    for i, x in enumerate(nums):
        # Take in x.
        # Move left on while the run's values are too far apart.
        best = max(best, i - left + 1)
    return best
