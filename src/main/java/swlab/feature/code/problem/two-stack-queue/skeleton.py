class TwoStackQueue:
    def __init__(self):
        pass  # Make your lists here.

    def push(self, x):
        pass  # Add x.

    def pop(self):
        return 0  # Remove the oldest value and return it.

    def peek(self):
        return 0  # Return the oldest value.
