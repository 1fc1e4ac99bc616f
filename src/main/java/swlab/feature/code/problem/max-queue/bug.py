class MaxQueue:
    def __init__(self):
        self.values = deque()
        self.best = deque()

    def push(self, x):
        self.values.append(x)
        if self.best and self.best[-1] < x:
            self.best.pop()
        self.best.append(x)

    def pop(self):
        oldest = self.values.popleft()
        if oldest == self.best[0]:
            self.best.popleft()

    def eval(self):
        return self.best[0]
