from dataclasses import dataclass


@dataclass
class Node:
    value: int
    best: int
    below: Optional["Node"]


def on_top(value, below):
    return Node(value, max(value, below.best) if below else value, below)


class MaxQueue:
    def __init__(self):
        self.back = self.front = None

    def push(self, value):
        self.back = on_top(value, self.back)

    def pop(self):
        if self.front is None:
            while self.back:
                self.front = on_top(self.back.value, self.front)
                self.back = self.back.below
        self.front = self.front.below

    def max(self):
        return max(node.best for node in (self.back, self.front) if node)
