class MonotonicQueue {
    private final Deque<Integer> items = new LinkedList<>();

    void push(int value) {
        while (!items.isEmpty() && items.getLast() <= value) {
            items.removeLast();
        }
        items.addLast(value);
    }

    void pop(int value) {
        if (!items.isEmpty() && items.getFirst() == value) {
            items.removeFirst();
        }
    }

    int max() {
        return items.getFirst();
    }
}

class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        MonotonicQueue window = new MonotonicQueue();
        int[] res = new int[nums.length - k + 1];
        for (int i = 0; i < nums.length; i++) {
            window.push(nums[i]);
            if (i >= k - 1) {
                res[i - k + 1] = window.max();
                window.pop(nums[i - k + 1]);
            }
        }
        return res;
    }
}
