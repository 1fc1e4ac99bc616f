package swlab.engine.picture;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import swlab.engine.value.Digits;

class FitTest {
    private static final Pen MONO = Pen.mono(20, Role.PLAIN);

    @Property(seed = "1")
    void whateverTheTextItFitsAndCanBeRead(
            @ForAll @StringLength(max = 60) String text,
            @ForAll @IntRange(min = 1, max = 400) int width,
            @ForAll @IntRange(min = 1, max = 40) int height,
            @ForAll Face face) {
        Fit fit = Fit.of(new Rect(0, 0, width, height), new Pen(face, 20, Role.PLAIN, Align.LEFT), text);

        assertThat(face.width(fit.text(), fit.size())).isLessThanOrEqualTo(width + 1e-9);
        assertThat(fit.size()).isBetween(Fit.SMALLEST, fit.text().isEmpty() ? 20.0 : Math.min(20.0, height));
    }

    @Property(seed = "2", tries = 500)
    void aNumberIsWholeOrMarkedAsRoundedButNeverCut(
            @ForAll long bits, @ForAll @IntRange(min = 8, max = 200) int width) {
        double number = bits / 7e9;
        String shown =
                Fit.of(new Rect(0, 0, width, 30), MONO, Digits.of(number)).text();

        if (shown.startsWith("≈")) {
            assertThat(Double.parseDouble(shown.substring(1)) / number).isBetween(0.6, 1.4);
        } else if (shown.matches(".+….+")) {
            assertThat(Digits.of(number)).matches(shown.replace("…", "(0+|9+)"));
        } else {
            assertThat(shown).isIn(Digits.of(number), "…");
        }
    }

    @Property(seed = "3")
    void aTotalThatIsOffInItsLastDigitsNeverLooksRight(@ForAll @IntRange(min = 8, max = 200) int width) {
        for (String total : new String[] {"0.9000000000000001", "0.8999999999999999", "0.7000000000003638"}) {
            assertThat(Fit.of(new Rect(0, 0, width, 30), MONO, total).text())
                    .matches(shown -> shown.equals("…") || shown.endsWith(total.substring(total.length() - 1)))
                    .doesNotContain("≈");
        }
    }

    @Test
    void theFirstTextThatReadsWellIsTaken() {
        assertThat(Fit.of(new Rect(0, 0, 100, 30), MONO, "2+3+4", "9")).isEqualTo(new Fit("2+3+4", 20));
        assertThat(Fit.of(new Rect(0, 0, 30, 30), MONO, "2+3+4", "9")).isEqualTo(new Fit("9", 20));
    }

    @Test
    void wrappingFillsLinesAndCutsOnlyAWordLongerThanOne() {
        assertThat(Fit.wrap("the older part flips immediately", MONO, 108))
                .containsExactly("the older", "part", "flips", "immediat…");
    }
}
