package swlab.engine.lane;

/**
 * How the viewer wants a run drawn.
 *
 * @param upright stacks as containers where that is legible, or else always as bars under the stream
 * @param cost whether cost is the subject: only then are coins and counters drawn
 * @param large digits for the back row of a lecture hall
 */
public record ViewOptions(
        boolean expressions, boolean upright, boolean cost, boolean hideResult, boolean large, double textScale) {
    public static final ViewOptions DEFAULT = new ViewOptions(true, true, false, false, false, 1);

    public ViewOptions withExpressions(boolean value) {
        return new ViewOptions(value, upright, cost, hideResult, large, textScale);
    }

    public ViewOptions withUpright(boolean value) {
        return new ViewOptions(expressions, value, cost, hideResult, large, textScale);
    }

    public ViewOptions withCost(boolean value) {
        return new ViewOptions(expressions, upright, value, hideResult, large, textScale);
    }

    public ViewOptions withHideResult(boolean value) {
        return new ViewOptions(expressions, upright, cost, value, large, textScale);
    }

    public ViewOptions withLarge(boolean value) {
        return new ViewOptions(expressions, upright, cost, hideResult, value, textScale);
    }

    public ViewOptions withTextScale(double value) {
        return new ViewOptions(expressions, upright, cost, hideResult, large, value);
    }
}
