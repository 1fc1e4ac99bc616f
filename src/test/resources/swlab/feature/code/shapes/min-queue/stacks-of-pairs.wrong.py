class MinStack:
    def __init__(self):
        self.items = []

    def push(self, x):
        self.items.append((x, min(x, self.min())))

    def pop(self):
        return self.items.pop()[0]

    def min(self):
        return self.items[-1][1] if self.items else 0


class Fifo:
    def __init__(self):
        self.inbox, self.outbox = MinStack(), MinStack()

    def push(self, x):
        self.inbox.push(x)

    def pop(self):
        if not self.outbox.items:
            while self.inbox.items:
                self.outbox.push(self.inbox.pop())
        return self.outbox.pop()

    def min(self):
        return min(self.inbox.min(), self.outbox.min())
