def max_sliding_window(nums, k):
    counts, heap, result = Counter(), [], []
    for i, x in enumerate(nums):
        counts[x] += 1
        heappush(heap, -x)
        if i >= k:
            counts[nums[i - k]] -= 1
        while not counts[-heap[0]]:
            heappop(heap)
        if i >= k - 1:
            result.append(-heap[0])
    return result
