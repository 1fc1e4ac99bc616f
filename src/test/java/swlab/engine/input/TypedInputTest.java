package swlab.engine.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

class TypedInputTest {
    @ParameterizedTest
    @CsvSource({
        "DOUBLE, +.5, 0.5",
        "DOUBLE, 5., 5",
        "DOUBLE, −0, -0",
        "DOUBLE, –1E3, -1000",
        "DOUBLE, -inf, -Infinity",
        "DOUBLE, ∞, Infinity",
        "DOUBLE, 2e23, 2e23",
        "FLOAT, 0.1, 0.1",
        "FLOAT, 16777217, 16777216",
        "INTEGER, 1e20, 100000000000000000000",
        "INTEGER, 12.0, 12"
    })
    void readsANumber(NumberType type, String typed, String expected) {
        assertThat(Numbers.require(typed, type).text()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DOUBLE  | 1d       | not a number
            DOUBLE  | 0x10     | not a number
            DOUBLE  | 1,5      | not a number
            DOUBLE  | ٣        | not a number
            DOUBLE  | 1e309    | too large
            FLOAT   | 1e39     | too large
            INTEGER | NaN      | not an integer
            INTEGER | 1e999999 | not an integer
            """)
    void refusesWhatTheTypeCannotHold(NumberType type, String typed, String cause) {
        assertThatThrownBy(() -> Numbers.require(typed, type))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Property(tries = 1_000, seed = "1")
    void everyFloatReadsBackFromItsText(@ForAll long seed) {
        long bits = new Random(seed).nextLong();
        Value real = new Value.Real(Double.longBitsToDouble(bits));
        Value single = new Value.Single(Float.intBitsToFloat((int) bits));
        assertThat(Numbers.require(real.text(), NumberType.DOUBLE)).isEqualTo(real);
        assertThat(Numbers.require(single.text(), NumberType.FLOAT)).isEqualTo(single);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1000", "1,000", "1_000", "1 000", "1'000", "1e3"})
    void readsACount(String typed) {
        assertThat(WindowSize.parse(typed)).isEqualTo(new WindowSize.Count(1000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "0s", "1.000", "1,00", "2.5", "-1", "1e10", "5 parsecs", "99999999d", "1,5s"})
    void refusesAWindow(String typed) {
        assertThatThrownBy(() -> WindowSize.parse(typed)).isInstanceOf(BadInput.class);
    }

    @ParameterizedTest
    @CsvSource({"500ms, PT0.5S", "30, PT30S", "1.5 Minutes, PT90S", "1H, PT1H", "7d, P7D", "250us, PT0.00025S"})
    void readsADuration(String typed, Duration expected) {
        assertThat(Durations.parse(typed)).isEqualTo(expected.toNanos());
    }

    @Property(tries = 300, seed = "2")
    void aDurationReadsBackFromItsText(@ForAll long seed) {
        Random random = new Random(seed);
        long nanos = random.nextInt(100_000) * (long) Math.pow(10, random.nextInt(13));
        assertThat(Durations.parse(Durations.write(nanos))).isEqualTo(nanos);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,2,3              | 1 2 3
            1, 2; 3            | 1 2 3
            [1,000, 2]         | 1 000 2
            {0.5,0.25}         | 0.5 0.25
            1 .. 4 9           | 1..4 9
            'a' “b c” "d\\"e"  | "a" "b c" "d\\"e"
            5@30s 6@1.5m       | 5@30s 6@1.5m
            """)
    void splitsAList(String typed, String expected) {
        assertThat(ValueList.split(typed).stream().map(Token::written).collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @Test
    void splitsAColumnPastedFromASpreadsheet() {
        assertThat(ValueList.split("1.5\r\n2\t3\r\n")).extracting(Token::text).containsExactly("1.5", "2", "3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"0,1 0,3", "1,5;2,5", "1,5\n2,5", "1,000", "1.234,5 2.345,6", "1,234.5 2", "\"open", "5@", "[]"})
    void refusesToGuess(String typed) {
        assertThatThrownBy(() -> ValueList.split(typed)).isInstanceOf(BadInput.class);
    }

    @Test
    void shapesAreWhatTheyAreCalled() {
        assertThat(InputShape.ASCENDING.generate(3, 1)).containsExactly(1, 2, 3);
        assertThat(InputShape.DESCENDING.generate(3, 1)).containsExactly(3, 2, 1);
        assertThat(InputShape.SAWTOOTH.generate(6, 1)).containsExactly(1, 2, 3, 4, 1, 2);
        assertThat(InputShape.TIES.generate(9, 1)).containsOnly(7);
        assertThat(DoubleStream.of(InputShape.SPIKES.generate(800, 1))
                        .filter(value -> value >= 50)
                        .count())
                .isBetween(60L, 140L);
    }

    /** Saved scenarios hold only the seed, so these values may never change. */
    @Test
    void aSeedKeepsItsValues() {
        assertThat(InputShape.RANDOM.generate(4, 7)).containsExactly(41, 44, 62, 38);
        assertThat(InputShape.RANDOM.generate(4, 8)).isNotEqualTo(InputShape.RANDOM.generate(4, 7));
    }

    @Test
    void inGermanALoneDecimalCommaIsRefusedAndAPrintedCountReadsBack() {
        assertThat(ValueList.typed("0,5")).hasSize(2);
        Messages.setLanguage(Locale.GERMAN);
        try {
            assertThatThrownBy(() -> ValueList.typed("0,5")).isInstanceOf(BadInput.class);
            assertThat(ValueList.split("0,5")).hasSize(2);
            assertThat(WindowSize.parse(Messages.count(100_000))).isEqualTo(new WindowSize.Count(100_000));
        } finally {
            Messages.setLanguage(Locale.ENGLISH);
        }
    }
}
