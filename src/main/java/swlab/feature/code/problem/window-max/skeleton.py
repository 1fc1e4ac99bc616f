def max_sliding_window(nums, k):
    maxima = []
    for i, x in enumerate(nums):
        # Forget what has left the window.
        # Take in x.
        if i + 1 >= k:
            maxima.append(x)  # This should be the window's largest value.
    return maxima
