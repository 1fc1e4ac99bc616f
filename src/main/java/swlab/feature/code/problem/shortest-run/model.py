def shortest_run(nums, target):
    sums = [0]
    for x in nums:
        sums.append(sums[-1] + x)
    q = deque()
    best = len(sums)
    for i, total in enumerate(sums):
        while q and total - sums[q[0]] >= target:
            best = min(best, i - q.popleft())
        while q and sums[q[-1]] >= total:
            q.pop()
        q.append(i)
    return best if best < len(sums) else -1
