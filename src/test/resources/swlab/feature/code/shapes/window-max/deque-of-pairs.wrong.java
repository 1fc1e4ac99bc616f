class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        Deque<Pair<Integer, Integer>> dq = new ArrayDeque<>();
        int[] ans = new int[nums.length - k + 1];
        for (int i = 0; i < nums.length; i++) {
            while (!dq.isEmpty() && dq.peekLast().getKey() <= nums[i]) dq.pollLast();
            dq.addLast(new Pair<>(nums[i], i));
            if (dq.peekFirst().getValue() <= i - k) dq.pollFirst();
            if (i >= k - 1) ans[i - k + 1] = dq.peekLast().getKey();
        }
        return ans;
    }
}
