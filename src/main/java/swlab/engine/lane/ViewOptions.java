package swlab.engine.lane;

/**
 * How the viewer wants a run drawn.
 *
 * @param large digits for the back row of a lecture hall
 */
public record ViewOptions(
        boolean expressions, boolean upright, boolean coins, boolean hideResult, boolean large, double textScale) {
    public static final ViewOptions DEFAULT = new ViewOptions(true, false, true, false, false, 1);

    public ViewOptions withExpressions(boolean value) {
        return new ViewOptions(value, upright, coins, hideResult, large, textScale);
    }

    public ViewOptions withUpright(boolean value) {
        return new ViewOptions(expressions, value, coins, hideResult, large, textScale);
    }

    public ViewOptions withCoins(boolean value) {
        return new ViewOptions(expressions, upright, value, hideResult, large, textScale);
    }

    public ViewOptions withHideResult(boolean value) {
        return new ViewOptions(expressions, upright, coins, value, large, textScale);
    }

    public ViewOptions withLarge(boolean value) {
        return new ViewOptions(expressions, upright, coins, hideResult, value, textScale);
    }

    public ViewOptions withTextScale(double value) {
        return new ViewOptions(expressions, upright, coins, hideResult, large, value);
    }
}
