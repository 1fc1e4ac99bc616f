class Solution {
    public int[] maxSlidingWindow(int[] a, int k) {
        LinkedList<Integer> dq = new LinkedList<>();
        List<Integer> found = new ArrayList<>();
        for (int r = 0; r < a.length; r++) {
            while (!dq.isEmpty() && a[dq.getLast()] < a[r]) dq.removeLast();
            dq.add(r);
            if (dq.getFirst() == r - k) dq.removeFirst();
            if (r + 1 >= k) found.add(a[dq.getFirst()]);
        }
        return found.stream().mapToInt(Integer::intValue).toArray();
    }
}
