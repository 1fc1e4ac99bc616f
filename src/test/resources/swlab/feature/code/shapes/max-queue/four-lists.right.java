class MaxQueue {
    Deque<Integer> in = new ArrayDeque<>(), inMax = new ArrayDeque<>();
    Deque<Integer> out = new ArrayDeque<>(), outMax = new ArrayDeque<>();

    public void push_back(int value) {
        in.push(value);
        inMax.push(inMax.isEmpty() ? value : Math.max(value, inMax.peek()));
    }

    public int pop_front() {
        if (out.isEmpty()) {
            while (!in.isEmpty()) {
                int value = in.pop();
                inMax.pop();
                out.push(value);
                outMax.push(outMax.isEmpty() ? value : Math.max(value, outMax.peek()));
            }
        }
        outMax.pop();
        return out.pop();
    }

    public int max_value() {
        if (in.isEmpty()) return outMax.peek();
        if (out.isEmpty()) return inMax.peek();
        return Math.max(inMax.peek(), outMax.peek());
    }
}
