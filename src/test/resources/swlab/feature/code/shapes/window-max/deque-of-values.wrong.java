static List<Integer> maxima(List<Integer> values, int k) {
    Deque<Integer> window = new ArrayDeque<>();
    List<Integer> result = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
        if (i >= k && window.peekFirst().equals(values.get(i - k + 1))) {
            window.pollFirst();
        }
        while (!window.isEmpty() && window.peekLast() < values.get(i)) {
            window.pollLast();
        }
        window.offerLast(values.get(i));
        if (i >= k - 1) {
            result.add(window.peekFirst());
        }
    }
    return result;
}
