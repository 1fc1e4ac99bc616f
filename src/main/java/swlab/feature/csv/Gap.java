package swlab.feature.csv;

/** A missing value, held in a double as a NaN that no arithmetic produces, so that columns stay plain arrays. */
public final class Gap {
    private static final long BITS = 0x7FF8_0000_0000_07A2L;

    public static final double VALUE = Double.longBitsToDouble(BITS);

    private Gap() {}

    public static boolean is(double number) {
        return Double.doubleToRawLongBits(number) == BITS;
    }
}
