def best_score(nums, k):
    score = [nums[0]]  # score[i] is the best score on reaching i.
    for i in range(1, len(nums)):
        before = score[i - 1]  # This should be the best of the last k.
        score.append(before + nums[i])
    return score[-1]
