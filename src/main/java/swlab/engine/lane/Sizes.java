package swlab.engine.lane;

import swlab.engine.picture.Fit;

/**
 * The two text sizes of a stage: one for the digits in cells, and one for the small words around them. Other lengths
 * follow from these.
 *
 * @param least the size below which the viewer cannot read a text
 */
public record Sizes(double digit, double small, double least) {
    public static final double USUAL_SMALL = 13.5;

    private static final double PROJECTED = 20;

    public static Sizes of(double width, double height, int lanes, ViewOptions options) {
        double room = Math.max(0.85, Math.min(width / 940, height / 450));
        // A stage that shares the screen with the code keeps the digits of a whole screen.
        double across = Math.max(width / 1000, Math.min(1, width / 620));
        double digit = options.large() ? 46 * Math.min(across, height / 600) : 24 * room * options.textScale();
        double small = (options.large() ? 17 : USUAL_SMALL) * room * options.textScale();
        double crowding = 4 + 3.5 * lanes;
        double fitting = Math.max(12, Math.min(small, Math.min(height / crowding / 2.3, width / 42)));
        // Larger text is had at the price of less space around it.
        double airiness = options.large() ? 1.6 : 1.6 - 0.25 * (options.textScale() - 1);
        // On a projector's screen, the small words too can be read from the back.
        boolean projected = options.large() && width >= 600 && height >= 440;
        return new Sizes(
                Math.max(projected ? PROJECTED : 14, Math.min(digit, height / crowding / airiness)),
                projected ? Math.max(PROJECTED, fitting) : fitting,
                projected ? PROJECTED : Fit.SMALLEST);
    }

    /** Whether the stage is large enough, and meant, to be read from the back of a hall. */
    public boolean isProjected() {
        return least == PROJECTED;
    }

    /** The height of a cell that has room. */
    public double cell() {
        return digit * 1.75;
    }

    /** The margin beside the columns of a stage this wide, for the names of rows. */
    public double gutter(double width) {
        return Math.max(Math.min(width * 0.13, 76.5), Math.min(width * 0.1, small * 5.8));
    }

    /** The height of a line of small words. */
    public double line() {
        return small * 1.45;
    }
}
