package swlab.engine.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ValueTest {
    @Test
    void eachNumberTypeRoundsInItsOwnWay() {
        assertThat(NumberType.values())
                .extracting(type -> type.add(type.of(0x1p24), type.of(1)).text())
                .containsExactly("16777217", "16777216", "16777217");
        assertThat(NumberType.values())
                .extracting(type -> type.subtract(type.add(type.of(0x1p53), type.of(1)), type.of(0x1p53))
                        .text())
                .containsExactly("0", "0", "1");
    }

    @Test
    void minusZeroIsBelowZeroAndNanAboveAll() {
        assertThat(DoubleStream.of(Double.NaN, 0.0, Double.POSITIVE_INFINITY, -0.0, -1)
                        .mapToObj(NumberType.DOUBLE::of)
                        .sorted(Value::compare)
                        .map(Value::text))
                .containsExactly("-1", "-0", "0", "Infinity", "NaN");
    }

    @Test
    void integersCompareBeyondTheDigitsOfADouble() {
        assertThat(Value.compare(new Value.Whole(Long.MAX_VALUE - 1), new Value.Whole(Long.MAX_VALUE)))
                .isNegative();
    }
}
