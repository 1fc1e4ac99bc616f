package swlab.engine.picture.chart;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;
import swlab.engine.scenario.Bisection;

/** Named data for a chart. The x values must not descend. A y that is NaN leaves a gap. Arrays are not copied. */
public final class Series {
    enum Kind {
        LINE,
        POINTS
    }

    /** Seven inks that tell series apart; with {@link Marker}s there are more combinations than a chart can hold. */
    private static final List<Role> INKS =
            List.of(Role.OLDER, Role.NEWER, Role.ANSWER, Role.MIDDLE, Role.EXTRA, Role.WRONG, Role.MUTED);

    final Kind kind;
    final String name;
    final Role role;
    final int size;
    final IntToDoubleFunction x;
    final IntToDoubleFunction y;
    Stroke stroke = Stroke.SOLID;
    double width = 2;
    boolean marked = true;
    boolean mayFill;

    @Nullable
    Marker marker;

    double[] lows = {};
    double[] highs = {};

    private Series(Kind kind, String name, Role role, int size, IntToDoubleFunction x, IntToDoubleFunction y) {
        this.kind = kind;
        this.name = name;
        this.role = role;
        this.size = size;
        this.x = x;
        this.y = y;
    }

    /** A role for the series at an index, where the data suggests none. */
    public static Role role(int index) {
        return INKS.get(index % INKS.size());
    }

    /** Once the inks have run out, lines are dashed. */
    public static Stroke stroke(int index) {
        return index < INKS.size() ? Stroke.SOLID : Stroke.DASHED;
    }

    /** A series with an empty name stays out of the legend. */
    public static Series line(String name, Role role, int size, IntToDoubleFunction x, IntToDoubleFunction y) {
        return new Series(Kind.LINE, name, role, size, x, y);
    }

    public static Series line(String name, Role role, double[] xs, double[] ys) {
        return line(name, role, ys.length, i -> xs[i], i -> ys[i]);
    }

    public static Series points(String name, Role role, int size, IntToDoubleFunction x, IntToDoubleFunction y) {
        return new Series(Kind.POINTS, name, role, size, x, y);
    }

    public Series dashed() {
        stroke = Stroke.DASHED;
        return this;
    }

    /** A thin line without markers, for the background of another. */
    public Series thin() {
        width = 1;
        marked = false;
        return this;
    }

    /** Lets a line that would be a blur be drawn as the area it covers. */
    public Series filledWhenDense() {
        mayFill = true;
        return this;
    }

    /** Otherwise the marker follows from the series' place in the chart. */
    public Series marker(Marker chosen) {
        marker = chosen;
        return this;
    }

    /** The marker and the stroke that go with {@link #role(int)}. */
    public Series numbered(int index) {
        stroke = stroke(index);
        return marker(Marker.at(index));
    }

    /** Adds a whisker from the lowest to the highest value at each point. */
    public Series spread(double[] lowest, double[] highest) {
        lows = lowest;
        highs = highest;
        return this;
    }

    /** The first index whose x is at least the value, or above it if {@code strictly}. */
    int indexFrom(double value, boolean strictly) {
        return Bisection.first(0, size, index -> {
            double at = x.applyAsDouble(index);
            return !(at < value || (strictly && at == value));
        });
    }
}
