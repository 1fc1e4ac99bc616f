public class Main {
    public static int[] solve(int[] nums, int n, int k) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        int[] result = new int[n - k + 1];
        for (int i = 0; i < n; i++) {
            counts.merge(nums[i], 1, Integer::sum);
            if (i >= k) {
                counts.remove(nums[i - k]);
            }
            if (i >= k - 1) result[i - k + 1] = counts.lastKey();
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] nums = IntStream.range(0, in.nextInt()).map(i -> in.nextInt()).toArray();
        System.out.println(Arrays.toString(solve(nums, nums.length, in.nextInt())));
    }
}
