class SumQueue:
    def __init__(self):
        self.values = []
        self.values_agg = 0.0
        self.cum_aggs = []

    def push(self, x):
        self.values.append(x)
        self.values_agg += x

    def pop(self):
        if not self.cum_aggs:
            self.flip()
        self.cum_aggs.pop()

    def flip(self):
        suffix = 0.0
        while self.values:
            suffix += self.values.pop()
            self.cum_aggs.append(suffix)

    def eval(self):
        older = self.cum_aggs[-1] if self.cum_aggs else 0.0
        return older + self.values_agg
