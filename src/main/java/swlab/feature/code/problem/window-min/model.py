def min_sliding_window(nums, k):
    dq = deque()
    minima = []
    for i, x in enumerate(nums):
        if dq and dq[0] <= i - k:
            dq.popleft()
        while dq and x <= nums[dq[-1]]:
            dq.pop()
        dq.append(i)
        if i + 1 >= k:
            minima.append(nums[dq[0]])
    return minima
