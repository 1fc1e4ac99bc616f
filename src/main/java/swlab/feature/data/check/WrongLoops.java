package swlab.feature.data.check;

import java.util.ArrayDeque;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** Faulty loops that are common in the wild and have no lane in the playground. */
final class WrongLoops {
    enum Total {
        /** {@code sum += new; sum -= old} */
        ADD_FIRST,
        /** {@code sum += new - old} */
        DIFFERENCE,
        /** {@code cumsum[i] - cumsum[i - k]} */
        PREFIX_SUMS,
        /** Subtract, then add, with a missing value let in as NaN. */
        GAP_AS_NAN
    }

    private WrongLoops() {}

    static double[] total(Dataset data, Rolling rolling, Total kind) {
        double[] results = new double[data.size()];
        boolean mean = rolling.is("mean");
        double sum = 0;
        double prefixGone = 0;
        int count = 0;
        int oldest = 0;
        for (int row = 0; row < results.length; row++) {
            boolean gap = Gap.is(data.value(row));
            double entering = !gap ? data.value(row) : kind == Total.GAP_AS_NAN ? Double.NaN : 0;
            boolean addsFirst = kind == Total.ADD_FIRST || kind == Total.PREFIX_SUMS;
            sum += addsFirst ? entering : 0;
            for (; !data.holds(rolling, oldest, row); oldest++) {
                double leaving = Gap.is(data.value(oldest)) ? 0 : data.value(oldest);
                count -= Gap.is(data.value(oldest)) ? 0 : 1;
                switch (kind) {
                    case ADD_FIRST, GAP_AS_NAN -> sum -= leaving;
                    case DIFFERENCE -> entering -= leaving;
                    case PREFIX_SUMS -> prefixGone += leaving;
                }
            }
            sum += addsFirst ? 0 : entering;
            count += gap ? 0 : 1;
            results[row] = count == 0 ? Gap.VALUE : (sum - prefixGone) / (mean ? count : 1);
        }
        return results;
    }

    /** A deque that drops ties, yet tells by value whether its front is the one leaving. */
    static double[] dequeOfValues(Dataset data, Rolling rolling, boolean pushesFirst) {
        double[] results = new double[data.size()];
        double sign = rolling.is("max") ? 1 : -1;
        ArrayDeque<Double> deque = new ArrayDeque<>();
        int oldest = 0;
        for (int row = 0; row < results.length; row++) {
            if (pushesFirst) {
                push(deque, data.value(row), sign);
            }
            for (; !data.holds(rolling, oldest, row); oldest++) {
                if (!deque.isEmpty() && deque.getFirst() == data.value(oldest)) {
                    deque.removeFirst();
                }
            }
            if (!pushesFirst) {
                push(deque, data.value(row), sign);
            }
            results[row] = deque.isEmpty() ? Gap.VALUE : deque.getFirst();
        }
        return results;
    }

    private static void push(ArrayDeque<Double> deque, double value, double sign) {
        while (!deque.isEmpty() && sign * deque.getLast() <= sign * value) {
            deque.removeLast();
        }
        if (!Gap.is(value)) {
            deque.addLast(value);
        }
    }
}
