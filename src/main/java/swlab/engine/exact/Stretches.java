package swlab.engine.exact;

import org.jspecify.annotations.Nullable;
import swlab.engine.value.Value;

/** The true results of any stretches of one stream, with less work and garbage than filling a new {@link Reference}. */
public interface Stretches {
    /** From one index up to, but without, another. */
    @Nullable
    Value result(int from, int to);
}
