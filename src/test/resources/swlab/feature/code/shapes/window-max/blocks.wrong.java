class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        int n = nums.length;
        int[] prefix = new int[n];
        int[] suffix = new int[n];
        for (int i = 0; i < n; i++) {
            prefix[i] = i % k == 0 ? nums[i] : Math.max(prefix[i - 1], nums[i]);
        }
        for (int i = n - 1; i >= 0; i--) {
            boolean ends = i == n - 1 || (i + 1) % (k + 1) == 0;
            suffix[i] = ends ? nums[i] : Math.max(suffix[i + 1], nums[i]);
        }
        int[] ans = new int[n - k + 1];
        for (int i = 0; i + k <= n; i++) {
            ans[i] = Math.max(suffix[i], prefix[i + k - 1]);
        }
        return ans;
    }
}
