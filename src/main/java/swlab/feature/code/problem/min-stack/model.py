class MinStack:
    def __init__(self):
        self.values = []
        self.mins = []

    def push(self, x):
        self.values.append(x)
        if not self.mins or x <= self.mins[-1]:
            self.mins.append(x)

    def pop(self):
        newest = self.values.pop()
        if newest == self.mins[-1]:
            self.mins.pop()

    def eval(self):
        return self.mins[-1]
