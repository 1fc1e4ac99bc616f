package swlab.shell.ui.data;

/** Finds the lowest and highest of a range of rows without visiting them all: it remembers those of each block. */
final class RangeExtremes {
    /** A range that starts and ends at a multiple of this is quickest. */
    static final int BLOCK = 32;

    private final double[] numbers;
    private final Side lows;
    private final Side highs;

    RangeExtremes(double[] numbers) {
        this.numbers = numbers;
        lows = new Side(numbers, -1);
        highs = new Side(numbers, 1);
    }

    double[] numbers() {
        return numbers;
    }

    /** Returns the row with the lowest number. That number is NaN only if all in the range are. */
    int lowest(int from, int to) {
        return lows.best(from, to);
    }

    int highest(int from, int to) {
        return highs.best(from, to);
    }

    /** Finds the greatest number after multiplying by a sign, so -1 finds the lowest. */
    private static final class Side {
        private final double[] numbers;
        private final double sign;
        private final int[] rows;
        private final double[] heights;
        private int known;

        Side(double[] numbers, double sign) {
            this.numbers = numbers;
            this.sign = sign;
            rows = new int[numbers.length / BLOCK];
            heights = new double[rows.length];
            for (; known < rows.length; known++) {
                rows[known] = best(known * BLOCK, (known + 1) * BLOCK);
                heights[known] = sign * numbers[rows[known]];
            }
        }

        int best(int from, int to) {
            int best = from;
            double greatest = Double.NaN;
            for (int row = from; row < to; ) {
                int block = row / BLOCK;
                boolean whole = row % BLOCK == 0 && row + BLOCK <= to && block < known;
                double height = whole ? heights[block] : sign * numbers[row];
                if (height > greatest || Double.isNaN(greatest)) {
                    greatest = height;
                    best = whole ? rows[block] : row;
                }
                row += whole ? BLOCK : 1;
            }
            return best;
        }
    }
}
