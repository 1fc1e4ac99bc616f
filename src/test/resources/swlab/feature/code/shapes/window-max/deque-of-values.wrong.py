def maxima(values, k):
    window = deque()
    result = []
    for i, v in enumerate(values):
        if i >= k and window[0] == values[i - k]:
            window.popleft()
        while window and window[-1] <= v:
            window.pop()
        window.append(v)
        if i >= k - 1:
            result.append(window[0])
    return result
