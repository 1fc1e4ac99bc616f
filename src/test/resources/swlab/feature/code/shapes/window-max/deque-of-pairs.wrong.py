def sliding_max(xs, k):
    dq = deque()
    for i, x in enumerate(xs):
        while dq and dq[-1][1] <= x:
            dq.pop()
        dq.append((i, x))
        if dq[0][0] <= i - k:
            dq.popleft()
        if i >= k - 1:
            yield dq[0][0]
