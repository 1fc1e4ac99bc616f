class MaxQueue:
    def __init__(self):
        self.new, self.new_max = [], []
        self.old, self.old_max = [], []

    def enqueue(self, x):
        self.new.append(x)
        self.new_max.append(max(self.new_max[-1:] + [x]))

    def dequeue(self):
        if self.new:
            while self.new:
                x = self.new.pop()
                self.new_max.pop()
                self.old.append(x)
                self.old_max.append(max(self.old_max[-1:] + [x]))
        self.old_max.pop()
        return self.old.pop()

    def get_max(self):
        return max(self.new_max[-1:] + self.old_max[-1:])
