class MinQueue {
    record Item(int value, int min) {}

    private final Stack<Item> in = new Stack<>();
    private final Stack<Item> out = new Stack<>();

    private void put(Stack<Item> stack, int value) {
        int min = stack.isEmpty() ? value : Math.min(value, stack.peek().min());
        stack.push(new Item(value, min));
    }

    void offer(int value) {
        put(in, value);
    }

    void poll() {
        if (out.isEmpty()) {
            while (!in.isEmpty()) out.push(in.pop());
        }
        out.pop();
    }

    int getMin() {
        int a = in.isEmpty() ? Integer.MAX_VALUE : in.peek().min();
        int b = out.isEmpty() ? Integer.MAX_VALUE : out.peek().min();
        return Math.min(a, b);
    }
}
