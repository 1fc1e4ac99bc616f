def window_max(nums, k):
    n = len(nums)
    q = [0] * n
    head, tail = 0, -1
    ans = [0] * (n - k + 1)
    for i in range(n):
        if head <= tail and q[head] < i - k:
            head += 1
        while head <= tail and nums[q[tail]] <= nums[i]:
            tail -= 1
        tail += 1
        q[tail] = i
        if i >= k - 1:
            ans[i - k + 1] = nums[q[head]]
    return ans
