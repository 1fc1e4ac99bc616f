def window_sums(nums, k):
    out = []
    total = 0
    for i, x in enumerate(nums):
        total += x
        if i >= k:
            total -= nums[i - k + 1]
        if i >= k - 1:
            out.append(total)
    return out
