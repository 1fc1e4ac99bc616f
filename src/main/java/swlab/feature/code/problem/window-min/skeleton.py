def min_sliding_window(nums, k):
    out = []
    for i, x in enumerate(nums):
        # Forget what has left the window.
        # Take in x.
        if i >= k - 1:
            out.append(x)  # This should be the window's smallest value.
    return out
