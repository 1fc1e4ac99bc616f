def longest_run(nums, limit):
    highs, lows = deque(), deque()
    left = best = 0
    for i, x in enumerate(nums):
        while highs and nums[highs[-1]] <= x:
            highs.pop()
        highs.append(i)
        while lows and nums[lows[-1]] >= x:
            lows.pop()
        lows.append(i)
        while nums[highs[0]] - nums[lows[0]] > limit:
            left += 1
            if highs[0] < left:
                highs.popleft()
            if lows[0] < left:
                lows.popleft()
        best = max(best, i - left + 1)
    return best
