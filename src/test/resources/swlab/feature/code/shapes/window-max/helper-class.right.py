class MonotonicQueue:
    def __init__(self):
        self.items = deque()

    def push(self, value):
        while self.items and self.items[-1] < value:
            self.items.pop()
        self.items.append(value)

    def pop(self, value):
        if self.items and self.items[0] == value:
            self.items.popleft()

    def max(self):
        return self.items[0]


class Solution:
    def maxSlidingWindow(self, nums, k):
        window = MonotonicQueue()
        res = []
        for i, x in enumerate(nums):
            window.push(x)
            if i >= k - 1:
                res.append(window.max())
                window.pop(nums[i - k + 1])
        return res
