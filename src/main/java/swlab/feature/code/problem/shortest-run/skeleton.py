def shortest_run(nums, target):
    sums = [0]  # sums[i] is the sum of the first i values.
    for x in nums:
        sums.append(sums[-1] + x)
    best = len(sums)
    for i, total in enumerate(sums):
        pass  # Find the latest start whose run up to i reaches the target.
    return best if best < len(sums) else -1
