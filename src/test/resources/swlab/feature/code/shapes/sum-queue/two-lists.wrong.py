class SlidingSum:
    def __init__(self):
        self.back, self.front = [], []
        self.back_sum = 0

    def append(self, x):
        self.back.append(x)
        self.back_sum += x

    def popleft(self):
        if not self.front:
            self.front = list(accumulate(self.back))
            self.back, self.back_sum = [], 0
        self.front.pop()

    def total(self):
        return self.back_sum + (self.front[-1] if self.front else 0)
