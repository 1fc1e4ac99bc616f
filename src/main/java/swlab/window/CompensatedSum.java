package swlab.window;

/** A sum of doubles that does its own arithmetic, and so takes no aggregation. See {@link Watchable} for its methods. */
public interface CompensatedSum extends Window<Double, Double> {
    void inspect(Inspector<?, ?> inspector);

    void copyFrom(CompensatedSum other);
}
