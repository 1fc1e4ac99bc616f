package swlab.engine.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitsTest {
    @ParameterizedTest
    @CsvSource({
        "3.0, 3",
        "-0.0, -0",
        "0.0001, 0.0001",
        "0.00001, 1e-5",
        "1e15, 1000000000000000",
        "1e16, 1e16",
        "2e23, 2e23",
        "12345678.5, 12345678.5",
        "-1.1102230246251565E-16, -1.1102230246251565e-16",
        "NaN, NaN",
        "-Infinity, -Infinity"
    })
    void writesADouble(double number, String expected) {
        assertThat(Digits.of(number)).isEqualTo(expected);
    }

    @Property(tries = 1_000, seed = "1")
    void noShorterTextGivesTheSameDouble(@ForAll long seed) {
        Random random = new Random(seed);
        double number =
                Double.parseDouble((random.nextLong() >> random.nextInt(60)) + "e" + (random.nextInt(400) - 200));
        BigDecimal written = new BigDecimal(Digits.of(number)).stripTrailingZeros();
        assertThat(Double.parseDouble(written.toString())).isEqualTo(number);
        for (RoundingMode way :
                written.precision() > 1 ? List.of(RoundingMode.UP, RoundingMode.DOWN) : List.<RoundingMode>of()) {
            assertThat(Double.parseDouble(written.round(new MathContext(written.precision() - 1, way))
                            .toString()))
                    .isNotEqualTo(number);
        }
    }

    @ParameterizedTest
    @CsvSource({"1234.5, 1230", "0.00012345, 0.000123", "99999999, 1e8", "0, 0", "NaN, NaN"})
    void roundsToThreeDigits(double number, String expected) {
        assertThat(Digits.rounded(number, 3)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (3, 5.666666666666667) | ≈(3, 5.67)
            0.30000000000000004    | ≈0.3
            1000000000000          | 1e12
            1234                   | 1234
            ≈0.123456              | ≈0.123
            a1234567890            | a1234567890
            """)
    void shorteningOwnsUpToWhatItLoses(String text, String expected) {
        assertThat(Digits.shorten(text, 3)).isEqualTo(expected);
    }
}
