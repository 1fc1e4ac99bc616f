package swlab.feature.data.check;

import swlab.feature.csv.Gap;
import swlab.feature.data.Rolling;

/** The other orders in which people write a running sum or mean. Each rounds in its own way. */
enum RunningTotal implements Program {
    /** {@code sum += new; sum -= old} */
    ADD_FIRST,
    /** {@code sum += new - old} */
    DIFFERENCE,
    /** {@code cumsum[i] - cumsum[i - k]} */
    PREFIX_SUMS,
    /** Subtract, then add, with a missing value let in as NaN. */
    GAP_AS_NAN;

    @Override
    public Results run(CheckedSeries series, Rolling rolling) {
        double[] results = new double[series.size()];
        boolean mean = rolling.is("mean");
        boolean addsFirst = this == ADD_FIRST || this == PREFIX_SUMS;
        double sum = 0;
        double prefixGone = 0;
        int count = 0;
        int oldest = 0;
        for (int row = 0; row < results.length; row++) {
            if (series.startsKey(row)) {
                sum = 0;
                prefixGone = 0;
                count = 0;
                oldest = row;
            }
            boolean gap = Gap.is(series.value(row));
            double entering = !gap ? series.value(row) : this == GAP_AS_NAN ? Double.NaN : 0;
            sum += addsFirst ? entering : 0;
            for (; !series.holds(rolling, oldest, row); oldest++) {
                double leaving = Gap.is(series.value(oldest)) ? 0 : series.value(oldest);
                count -= Gap.is(series.value(oldest)) ? 0 : 1;
                switch (this) {
                    case ADD_FIRST, GAP_AS_NAN -> sum -= leaving;
                    case DIFFERENCE -> entering -= leaving;
                    case PREFIX_SUMS -> prefixGone += leaving;
                }
            }
            sum += addsFirst ? 0 : entering;
            count += gap ? 0 : 1;
            results[row] = count == 0 ? Gap.VALUE : (sum - prefixGone) / (mean ? count : 1);
        }
        return new Results(results, series.notFull(rolling));
    }
}
