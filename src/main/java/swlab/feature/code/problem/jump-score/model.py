def best_score(nums, k):
    score = [nums[0]]
    q = deque([0])
    for i in range(1, len(nums)):
        if q[0] < i - k:
            q.popleft()
        score.append(score[q[0]] + nums[i])
        while q and score[q[-1]] <= score[i]:
            q.pop()
        q.append(i)
    return score[-1]
