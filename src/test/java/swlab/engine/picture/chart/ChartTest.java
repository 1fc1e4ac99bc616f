package swlab.engine.picture.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;

class ChartTest {
    private static final Rect AREA = new Rect(0, 0, 600, 300);

    private final Sketch sketch = new Sketch(600, 300);

    private List<Shape.Line> runs() {
        return sketch.finish().shapes().stream()
                .filter(shape -> shape.key().contains(":run") && shape instanceof Shape.Line)
                .map(Shape.Line.class::cast)
                .toList();
    }

    private Plot draw(Axis x, Axis y, Series series) {
        return new Chart(x, y).add(series).draw(sketch, "c", AREA);
    }

    @Test
    void aMillionPointsShrinkToAFewPerPixelAndKeepTheirOneSpike() {
        Plot plot = draw(
                Axis.linear(""),
                Axis.linear(""),
                Series.line("", Role.OLDER, 1_000_000, i -> i, i -> i == 654_321 ? 9 : Math.sin(i)));
        assertThat(runs()).hasSize(1);
        assertThat(runs().get(0).points()).hasSizeLessThan(4 * 600).contains(plot.pixel(654_321, 9));
    }

    @Test
    void nanBreaksALine() {
        draw(Axis.linear(""), Axis.linear(""), Series.line("", Role.OLDER, 5, i -> i, i -> i == 2 ? Double.NaN : i));
        assertThat(runs()).extracting(run -> run.points().size()).containsExactly(2, 2);
    }

    @Test
    void aLineIsCutAtTheEdgesOfThePlot() {
        Plot plot = draw(
                Axis.linear("").range(2, 4),
                Axis.linear("").range(0, 10),
                Series.line("", Role.OLDER, new double[] {0, 10}, new double[] {0, 10}));
        assertThat(runs().get(0).points())
                .extracting(point -> Math.round(plot.y().value(point.y())))
                .containsExactly(2L, 4L);
    }

    @Test
    void pixelsMapBackToData() {
        Plot plot = draw(
                Axis.log(""), Axis.linear(""), Series.line("", Role.OLDER, new double[] {1, 1e6}, new double[] {-5, 5
                }));
        assertThat(plot.dataX(plot.pixel(1234, 2).x())).isCloseTo(1234, within(1e-6));
        assertThat(plot.y().value(plot.pixel(1234, 2).y())).isCloseTo(2, within(1e-9));
    }

    @Test
    void ticksAreRoundDecimals() {
        draw(Axis.linear("").ticks(), Axis.linear("").range(0, 0.5), Series.line("", Role.OLDER, 0, i -> i, i -> i));
        assertThat(sketch.finish().texts().stream()
                        .filter(text -> text.key().startsWith("c:y"))
                        .map(Shape.Text::text))
                .containsExactly("0", "0.1", "0.2", "0.3", "0.4", "0.5");
    }

    @Property(seed = "1", tries = 400)
    void anyChartIsTidy(@ForAll long seed) {
        Random random = new Random(seed);
        double[] odd = {
            0,
            -0.0,
            1,
            1e15,
            1e15 + 1,
            1e-320,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            Double.NaN,
            Double.POSITIVE_INFINITY
        };
        Chart chart = new Chart(
                        random.nextBoolean()
                                ? Axis.log("window size")
                                : Axis.linear("operation").whole(),
                        random.nextBoolean() ? Axis.log("error in ulps") : Axis.linear(""))
                .textScale(1 + random.nextDouble())
                .band(2, random.nextInt(50), Role.WRONG, "NaN")
                .cursor(3);
        int few = random.nextInt(odd.length);
        for (int i = random.nextInt(13); i > 0; i--) {
            double[] ys = random.doubles(random.nextInt(60))
                    .map(y -> seed % 2 == 0 ? y : odd[Math.min(odd.length - 1, few + (int) (y * 1.5))])
                    .toArray();
            String name = "Algorithm number " + i;
            chart.add(
                    random.nextBoolean()
                            ? Series.line(name, Series.role(i), ys.length, x -> x, x -> ys[x])
                            : Series.points(name, Series.role(i), ys.length, x -> x, x -> ys[x]));
        }
        Sketch any = new Sketch(90 + random.nextInt(900), 50 + random.nextInt(500));
        chart.draw(any, "c", any.area());
        PictureAssert.assertTidy(any.finish(), "seed " + seed);
    }
}
