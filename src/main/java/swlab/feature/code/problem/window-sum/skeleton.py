def window_sums(nums, k):
    out = []
    for i, x in enumerate(nums):
        # Take in x, and forget what has left the window.
        if i >= k - 1:
            out.append(x)  # This should be the window's sum.
    return out
