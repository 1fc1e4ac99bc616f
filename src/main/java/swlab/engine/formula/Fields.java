package swlab.engine.formula;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The aggregate of an aggregation made of formulas: one number per field. Equality is by bits, as for a {@link Value}. */
public final class Fields {
    final double[] numbers;

    Fields(double... numbers) {
        this.numbers = numbers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fields that && Arrays.equals(numbers, that.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }
}
