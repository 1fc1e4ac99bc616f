def min_sliding_window(nums, k):
    minima = []
    for i, x in enumerate(nums):
        # Forget what has left the window.
        # Take in x.
        if i + 1 >= k:
            minima.append(x)  # This should be the window's smallest value.
    return minima
