class MinQueue:
    def __init__(self):
        pass  # Make your lists here.

    def push(self, x):
        pass  # Add x.

    def pop(self):
        pass  # Remove the oldest value.

    def eval(self):
        return 0  # Return the smallest value.
