class SlidingSum {
    private final List<Double> back = new ArrayList<>();
    private final List<Double> front = new ArrayList<>();
    private double backSum;

    public void add(double x) {
        back.add(x);
        backSum += x;
    }

    public void evict() {
        if (front.isEmpty()) {
            double sum = 0;
            for (int i = 0; i < back.size(); i++) {
                sum += back.get(i);
                front.add(sum);
            }
            back.clear();
            backSum = 0;
        }
        front.remove(front.size() - 1);
    }

    public double query() {
        return backSum + (front.isEmpty() ? 0 : front.get(front.size() - 1));
    }
}
