def max_sliding_window(nums, k):
    n = len(nums)
    prefix, suffix = nums[:], nums[:]
    for i in range(1, n):
        if i % k != 0:
            prefix[i] = max(prefix[i - 1], nums[i])
    for i in range(n - 2, -1, -1):
        if (i + 1) % (k + 1) != 0:
            suffix[i] = max(suffix[i + 1], nums[i])
    return [max(suffix[i], prefix[i + k - 1])
            for i in range(n - k + 1)]
