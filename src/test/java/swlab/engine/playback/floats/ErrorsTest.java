package swlab.engine.playback.floats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Runs;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Digits;
import swlab.engine.value.Element;

class ErrorsTest {
    private static Errors measure(String script) {
        return Errors.measure(Runs.open(script), share -> {});
    }

    private static Picture draw(Errors errors, Unit unit) {
        Sketch sketch = new Sketch(300, 190);
        new ErrorChart(errors, unit).draw(sketch, 1, 1);
        return sketch.finish();
    }

    @Property(tries = 30, seed = "1")
    void theCurveIsTheGapBetweenAPlainLoopAndBigDecimal(@ForAll long seed) {
        Random random = new Random(seed);
        String values = random.doubles(30)
                .mapToObj(x -> Digits.of(Math.scalb(x, random.nextInt(60))))
                .collect(Collectors.joining(" "));
        Errors errors = measure("algorithms running two-stack\nwindow 4\npush " + values);
        Operations operations = errors.playback().operations();
        ErrorCurve curve = errors.curves().get(0);
        double sum = 0;
        BigDecimal exact = BigDecimal.ZERO;
        for (int operation = 1; operation <= operations.count(); operation++) {
            double change = operations.element(operation).number() * (operations.isPush(operation) ? 1 : -1);
            sum += change;
            exact = exact.add(new BigDecimal(change));
            double rounded = Double.parseDouble(exact.toString());
            assertThat(curve.result(operation)).hasValue(sum);
            double magnitude = operations.window(operation).stream()
                    .mapToDouble(Element::number)
                    .sum();
            double allowed = (operations.window(operation).size() + 8) * Math.ulp(1.0) * magnitude;
            assertThat(curve.isWrong(operation)).isEqualTo(Math.abs(sum - rounded) > allowed);
            assertThat(curve.points(Unit.ABSOLUTE)[operation - 1]).isEqualTo(Math.abs(sum - rounded));
        }
        for (Unit unit : Unit.values()) {
            PictureAssert.assertTidy(draw(errors, unit), values);
        }
    }

    @Test
    void aLongRunKeepsItsOnlyErrorAndFewPoints() {
        Errors errors = measure("window 3\npush 1..9000 1e20 1 -1e20 0 0 1..9000");
        ErrorCurve curve = errors.curves().get(0);

        assertThat(curve.points(Unit.ABSOLUTE)).hasSizeLessThanOrEqualTo(1_000).contains(1.0);
        assertThat(errors.playback().operations().end(curve.worstOperation())).isBetween(9_001, 9_005);
    }

    @Test
    void marksNaNWhereItIsRightAndWhereItIsStuck() {
        Errors errors = measure("algorithms running two-stack\nwindow 2\npush 1 NaN 2 3 4 5");

        assertThat(errors.curves().get(0).notFinite(true, false).stream()).containsExactly(2, 3, 4);
        assertThat(errors.curves().get(0).notFinite(true, true).stream()).containsExactly(5, 6, 7, 8, 9, 10);
        assertThat(errors.curves().get(1).wrongCount()).isZero();
        assertThat(draw(errors, Unit.RELATIVE).texts())
                .extracting(Shape.Text::text)
                .contains("NaN", "✗ NaN");
    }

    @Test
    void drawsEmptyAndExtremeRuns() {
        for (String script : List.of(
                "",
                "push 1",
                "push 1e308 1e292 1e308 1 2 3",
                "push 1e-310 1e-290 5e-324 0 0",
                "push" + " NaN 1 1 1".repeat(2_000))) {
            for (Unit unit : Unit.values()) {
                Picture picture = draw(measure("algorithms running two-stack\nwindow 2\n" + script), unit);
                PictureAssert.assertTidy(picture, AggregateFormatter.brief(script));
                assertThat(picture.shapes()).hasSizeBetween(3, 400);
            }
        }
    }

    @Test
    void saysWhichLaneIsTooSlowToMeasure() {
        Errors errors = measure("algorithms recompute\npush 1..30000");

        assertThat(errors.curves()).isEmpty();
        assertThat(errors.summary(errors.skipped().get(0))).contains("left out");
    }

    @Test
    void stopsWhenInterrupted() {
        Playback playback = Runs.open("window 3\npush 1..3000");
        try {
            assertThatThrownBy(() -> Errors.measure(
                            playback, share -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
