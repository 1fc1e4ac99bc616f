class MaxQueue {
    private static class Node {
        final int value, max;
        final Node below;

        Node(int value, Node below) {
            this.value = value;
            this.below = below;
            this.max = below == null ? value : Math.max(value, below.max);
        }
    }

    private Node in, out;

    void push(int value) {
        in = new Node(value, in);
    }

    void pop() {
        if (out == null) {
            for (; in != null; in = in.below) {
                out = new Node(in.max, out);
            }
        }
        out = out.below;
    }

    int max() {
        if (in == null) return out.max;
        return out == null ? in.max : Math.max(in.max, out.max);
    }
}
